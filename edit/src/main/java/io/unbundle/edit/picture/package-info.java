/** Puts pictures into textures and sprites, and makes the sprites follow. */
package io.unbundle.edit.picture;
