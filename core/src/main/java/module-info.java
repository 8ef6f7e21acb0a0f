import org.jspecify.annotations.NullMarked;

/** Bytes to objects: serialized files, type trees, typed models and shader variants. */
@NullMarked
@SuppressWarnings("module") // The modules that the exports name are compiled later.
module io.unbundle.core {
    requires transitive org.jspecify;
    requires transitive com.fasterxml.jackson.core;
    requires org.bouncycastle.provider;
    requires org.lz4.java;

    exports io.unbundle.error;
    exports io.unbundle.io;
    exports io.unbundle.layout;
    exports io.unbundle.model;
    exports io.unbundle.serialized;
    exports io.unbundle.shader;
    exports io.unbundle.typetree;
    exports io.unbundle.internal to
            io.unbundle.reader,
            io.unbundle.export,
            io.unbundle.analysis,
            io.unbundle.edit,
            io.unbundle.cli,
            io.unbundle.testdata;
}
