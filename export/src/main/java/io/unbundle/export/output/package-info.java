/** The rules for all that is written: which file may be replaced, how it is named, and that it appears whole. */
package io.unbundle.export.output;
