package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Select;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Workspace;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Runs extractions from one folder into another, and makes objects for them. */
record Extractions(Path in, Path out) {
    static Extractions under(Path root) {
        return new Extractions(root.resolve("in"), root.resolve("out"));
    }

    List<Outcome> run(ExtractOptions options, Predicate<Asset> filter, int threads) {
        List<Outcome> outcomes = new ArrayList<>();
        try (Build build = Build.open(List.of(in), new BuildOptions().threads(threads));
                Extractor extractor = Extractor.open(build, out, options)) {
            extractor.extractAll(filter.and(Select.types(List.of("AssetBundle")).negate()), outcomes::add);
        }
        return outcomes;
    }

    List<String> run() {
        return run(new ExtractOptions());
    }

    List<String> run(ExtractOptions options) {
        return describe(run(options, Select.all(), 2));
    }

    List<String> run(Predicate<Asset> filter) {
        return describe(run(new ExtractOptions(), filter, 2));
    }

    /** Gives lines such as {@code written a.txt}, with any message after a colon. */
    static List<String> describe(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(outcome ->
                        (outcome.status().name().toLowerCase(Locale.ROOT) + " " + String.join(" ", outcome.outputs()))
                                        .strip()
                                + (outcome.message().isEmpty() ? "" : ": " + outcome.message()))
                .toList();
    }

    /** Lists all files of the output but the state, the memo and the lock. */
    List<String> files() {
        try (Stream<Path> all = Files.walk(out)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> out.relativize(file).toString().replace('\\', '/'))
                    .filter(name ->
                            !List.of(Ledger.STATE, Ledger.MEMO, Workspace.LOCK).contains(name))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a bundle of text assets from container paths and contents in turn. */
    void texts(String... pathsAndContents) {
        BundleFixture bundle = new BundleFixture("texts");
        for (int i = 0; i < pathsAndContents.length; i += 2) {
            bundle.publish(pathsAndContents[i], Assets.text(bundle, "text", pathsAndContents[i + 1]));
        }
        bundle.writeTo(in);
    }

    /** Adds a texture of 2 by 2 opaque pixels of one red. */
    static Handle red(BundleFixture bundle, String name, int red) {
        byte[] pixels = new byte[12];
        for (int i = 0; i < pixels.length; i += 3) {
            pixels[i] = (byte) red;
        }
        return Assets.texture(bundle, name, TextureFormat.RGB24, 2, 2, pixels);
    }

    /** Returns the red at the top left of a PNG file, as the JDK reads it. */
    static int firstRed(Path png) throws IOException {
        return ImageIO.read(png.toFile()).getRaster().getSample(0, 0, 0);
    }
}
