/** A bundle with the changes so far: its objects, streams and entries. */
package io.unbundle.edit.draft;
