/** What the reading of a bundle rests on, by which a later run can tell that it would read the same. */
package io.unbundle.footprint;
