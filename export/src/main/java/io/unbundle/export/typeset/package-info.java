/** Sets the text of UI Text and TextMeshPro in lines, as shapes. */
package io.unbundle.export.typeset;
