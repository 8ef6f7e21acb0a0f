/** Puts standard files back into their objects, singly or as the folder of an extraction. */
package io.unbundle.edit.content;
