/** Text in the objects and the code of a build. */
package io.unbundle.analysis.search;
