/** What an edit must know of a build on disk: where its files lie, and the lists and bundles around them. */
package io.unbundle.ondisk;
