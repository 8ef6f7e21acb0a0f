/** Which group of sizes an object belongs to, for the sums and for the page that lists what they count. */
package io.unbundle.analysis.grouping;
