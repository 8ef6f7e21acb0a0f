package io.unbundle.export.mesh;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.extract.Outcome;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One extraction of the object with the container path {@code root}, and parts to make such objects from. */
record Models(Outcome outcome, GlbFile glb, List<Problem> problems) {
    static Models extract(Path folder, BundleFixture... bundles) throws IOException {
        for (BundleFixture bundle : bundles) {
            bundle.writeTo(folder.resolve("in"));
        }
        Path out = folder.resolve("out");
        try (Build build = Build.open(folder.resolve("in"));
                Extractor extractor = Extractor.open(build, out, new ExtractOptions().prefabs(true))) {
            Outcome outcome = extractor.extract(build.find("root").get(0));
            String output = outcome.output().orElseThrow(() -> new AssertionError(outcome.message()));
            return new Models(outcome, new GlbFile(Files.readAllBytes(out.resolve(output))), build.problems());
        }
    }

    static void draw(Handle gameObject, Handle mesh, Handle... materials) {
        FileFixture file = gameObject.file();
        Assets.attach(gameObject, file.add("MeshFilter", Fields.of("m_Mesh", mesh)));
        Assets.attach(
                gameObject, file.add("MeshRenderer", Fields.of("m_Enabled", true, "m_Materials", List.of(materials))));
    }

    /** Adds a texture of pixels such as {@code 0xRRGGBBAA}, from the bottom row up. */
    static Handle texture(FileFixture file, String name, int width, int... pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length);
        bytes.asIntBuffer().put(pixels);
        return Assets.texture(file, name, TextureFormat.RGBA32, width, pixels.length / width, bytes.array());
    }
}
