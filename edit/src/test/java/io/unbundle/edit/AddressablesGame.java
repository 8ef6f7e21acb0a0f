package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Select;
import io.unbundle.model.TextAsset;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** A player's {@code aa} folder: a catalog with CRCs, and below it bundles that each hold a text of their name. */
public record AddressablesGame(Path root) {
    static final List<String> NAMES = List.of("a", "b", "c", "d");

    static AddressablesGame writeTo(Path root) throws IOException {
        AddressablesGame game = new AddressablesGame(root);
        CatalogFixture catalog = new CatalogFixture();
        for (String name : NAMES) {
            BundleFixture bundle = new BundleFixture(name);
            Assets.text(bundle, name, "hello");
            Path file = bundle.writeTo(Files.createDirectories(root.resolve("Win")));
            catalog.bundle(CatalogFixture.LOCAL + "Win/" + name, name, crcOf(file), Files.size(file));
        }
        catalog.writeTo(game.catalog());
        Files.writeString(root.resolve("catalog.hash"), "0".repeat(32));
        return game;
    }

    Path catalog() {
        return root.resolve("catalog.json");
    }

    Path bundle(String name) {
        return root.resolve("Win").resolve(name);
    }

    static Asset textOf(Build build, String name) {
        return build.select(Select.name(name).and(asset -> asset.is(TextAsset.TYPE)))
                .get(0);
    }

    public static Edit changed(Build build, String name) {
        Asset text = textOf(build, name);
        return Edit.of(build, text).set(text, "m_Script", "a text of another length");
    }

    static long crcOf(Path file) {
        try (Build build = Build.open(file)) {
            return build.bundles().stream().mapToLong(Bundle::crc).sum();
        }
    }

    /** Returns a copy of the game with a mod laid over it. */
    AddressablesGame with(Path mod) throws IOException {
        Path copy = Files.createTempDirectory(root.resolveSibling(""), "played");
        for (Path layer : List.of(root, mod)) {
            try (Stream<Path> files = Files.walk(layer)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path target = copy.resolve(layer.relativize(file));
                    Files.createDirectories(target.resolveSibling(""));
                    Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        return new AddressablesGame(copy);
    }

    /** Returns the bundles that a player would reject, as the reader sees them. */
    List<String> mismatches() {
        try (Build build = Build.open(root)) {
            return build.bundles().stream()
                    .filter(bundle -> build.expectedCrcs(bundle).isEmpty()
                            || build.expectedCrcs(bundle).stream().anyMatch(listed -> listed.crc() != bundle.crc()))
                    .map(Bundle::name)
                    .toList();
        }
    }
}
