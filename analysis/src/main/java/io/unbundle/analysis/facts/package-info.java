/** What a comparison needs to know of a build, whether that is open or only its index is left. */
package io.unbundle.analysis.facts;
