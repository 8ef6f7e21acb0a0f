import org.jspecify.annotations.NullMarked;

/** Files on disk to a {@code Build}: bundles, players, archives and their dependencies. */
@NullMarked
@SuppressWarnings("module") // The modules that an export names are compiled later.
module io.unbundle.reader {
    requires transitive io.unbundle.core;
    requires static com.aayushatharva.brotli4j;
    requires com.fasterxml.jackson.core;
    requires static com.github.luben.zstd_jni;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;
    requires org.bouncycastle.provider;
    requires org.tukaani.xz;

    exports io.unbundle;
    exports io.unbundle.container;
    exports io.unbundle.footprint to
            io.unbundle.export;
    exports io.unbundle.ondisk to
            io.unbundle.edit;
}
