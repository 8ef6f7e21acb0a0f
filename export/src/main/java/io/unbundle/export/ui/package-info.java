/** Lays out canvases, and says what a scene or prefab shows before any script has run. */
package io.unbundle.export.ui;
