import org.jspecify.annotations.NullMarked;

/** Objects to standard files: images, meshes, audio, shader code and JSON. */
@NullMarked
@SuppressWarnings("module") // The modules that an export names are compiled later.
module io.unbundle.export {
    requires transitive io.unbundle.reader;
    requires transitive com.fasterxml.jackson.core;
    requires be.twofold.tinybcdec;
    requires org.yaml.snakeyaml;
    requires static java.desktop;

    exports io.unbundle.export;
    exports io.unbundle.export.audio;
    exports io.unbundle.export.extract;
    exports io.unbundle.export.image;
    exports io.unbundle.export.json;
    exports io.unbundle.export.mesh;
    exports io.unbundle.export.project;
    exports io.unbundle.export.shader;
    exports io.unbundle.export.draw to
            io.unbundle.viewer;
    exports io.unbundle.export.ui to
            io.unbundle.viewer;
    exports io.unbundle.export.output to
            io.unbundle.analysis,
            io.unbundle.edit,
            io.unbundle.viewer,
            io.unbundle.cli;
}
