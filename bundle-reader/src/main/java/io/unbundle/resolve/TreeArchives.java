package io.unbundle.resolve;

import io.unbundle.container.BundleFile;
import io.unbundle.container.Entry;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.Hash128;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The {@code .typetreedata} archives of a build: bundles whose entries are type trees, each named by the hash of its
 * bytes. So any archive that has a name will do, wherever it lies and whatever it is called.
 */
final class TreeArchives {
    private static final int NAME_LENGTH = 32;

    private final Lazy<Map<String, ByteSource>> opened;
    private final Lazy<Map<String, ByteSource>> nearby;

    TreeArchives(List<OpenBundle> bundles, SiblingFiles neighbours) {
        opened = new Lazy<>(() -> index(
                bundles.stream().flatMap(bundle -> bundle.archive().stream()).toList()));
        nearby = new Lazy<>(() -> index(neighbours.treeArchives(bundles)));
    }

    static boolean isTree(Entry entry) {
        return entry.path().length() == NAME_LENGTH && entry.path().chars().allMatch(HexFormat::isHexDigit);
    }

    Optional<ByteSource> find(Hash128 contentHash) {
        String name = contentHash.toString();
        return Optional.ofNullable(opened.get().get(name))
                .or(() -> Optional.ofNullable(nearby.get().get(name)));
    }

    /** Returns the names of all trees, each of which is the hash of its content. */
    Stream<String> names() {
        return Stream.of(opened, nearby).flatMap(trees -> trees.get().keySet().stream());
    }

    private static Map<String, ByteSource> index(List<BundleFile> archives) {
        Map<String, ByteSource> byName = new HashMap<>();
        for (BundleFile archive : archives) {
            for (Entry entry : archive.entries()) {
                if (isTree(entry)) {
                    byName.putIfAbsent(entry.path().toLowerCase(Locale.ROOT), entry.data());
                }
            }
        }
        return byName;
    }
}
