/** Writes changed bundles with their wrappings, catalogs and manifests, all or none. */
package io.unbundle.edit.save;
