/** What models and frames share: flat shapes, where and in which order they are drawn, and what is left out. */
package io.unbundle.export.draw;
