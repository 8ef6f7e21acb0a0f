/** Gives a Font another file, and clears the font assets that drew from the old one. */
package io.unbundle.edit.font;
