/** Applies edited JSON to objects. */
package io.unbundle.edit.json;
