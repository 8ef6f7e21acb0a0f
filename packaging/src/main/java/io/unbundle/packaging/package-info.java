/** Makes the archives that bring their own Java. Only the build runs it. */
@NullMarked
package io.unbundle.packaging;

import org.jspecify.annotations.NullMarked;
