package io.unbundle.tpk;

import io.unbundle.model.ClassIds;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.Collectors;

/** The program behind {@code tools/layouts}. It prints what a type package changes, or renews the listing of hashes. */
final class LayoutTool {
    private static final int HASH_DIGITS = 8;
    private static final int RELEASES_IN_A_LINE = 8;
    private static final String HEAD = """
            # Unity's hash of each class that a player can hold. `tools/layouts PACKAGE --renew` writes this file.
            # The hashes are computed from the trees of a type package in AssetRipper's format, never from our layouts.
            # The package was %s, of %d releases.
            #
            # First come the releases. Under each class, a line then gives the release at which a range starts, and the
            # first digits of the hash in that range, or `none` where the class is absent.

            """;

    private LayoutTool() {}

    /** Takes the package, and to renew the listing also its path. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        PublishedTypes unity = PublishedTypes.read(file);
        if (args.length > 1) {
            String head = HEAD.formatted(file.getFileName(), unity.releases().size());
            Files.writeString(Path.of(args[1]), head + listing(unity));
        } else {
            LayoutChanges changes = new LayoutChanges(unity.releases());
            unity.treesOfPlayers().forEach((classId, trees) -> compare(classId, trees, changes));
            String text = changes.toString();
            System.out.print(text.isEmpty() ? "# The built-in layouts have all that this package has.\n" : text);
        }
    }

    private static void compare(int classId, NavigableMap<UnityVersion, TypeNode> trees, LayoutChanges changes) {
        Map<UnityVersion, Optional<TypeNode>> ours = new LinkedHashMap<>();
        trees.forEach((release, tree) -> ours.put(release, PublishedTypes.builtIn(ClassIds.name(classId), release)));
        if (ours.entrySet().stream()
                .anyMatch(own -> own.getValue()
                        .filter(tree -> alike(tree, trees.get(own.getKey())))
                        .isEmpty())) {
            trees.forEach((release, tree) -> changes.addClass(classId, release, tree, ours.get(release)));
        }
    }

    /** Compares what the hash covers, which is far quicker than hashing. */
    private static boolean alike(TypeNode one, TypeNode other) {
        boolean alike = one.type().equals(other.type())
                && one.name().equals(other.name())
                && one.byteSize() == other.byteSize()
                && one.typeFlags() == other.typeFlags()
                && one.version() == other.version()
                && one.isAligned() == other.isAligned()
                && one.children().size() == other.children().size();
        for (int i = 0; alike && i < one.children().size(); i++) {
            alike = alike(one.children().get(i), other.children().get(i));
        }
        return alike;
    }

    private static String listing(PublishedTypes unity) {
        StringBuilder text = new StringBuilder("releases\n");
        List<UnityVersion> releases = unity.releases();
        for (int at = 0; at < releases.size(); at += RELEASES_IN_A_LINE) {
            text.append(releases.subList(at, Math.min(releases.size(), at + RELEASES_IN_A_LINE)).stream()
                    .map(UnityVersion::toString)
                    .collect(Collectors.joining(" ", "  ", "\n")));
        }
        unity.treesOfPlayers().forEach((classId, trees) -> {
            text.append(ClassIds.name(classId)).append('\n');
            TypeNode before = null;
            for (UnityVersion release : releases) {
                TypeNode tree = trees.get(release);
                if (tree == null || before == null ? tree != before : !alike(tree, before)) {
                    String hash = tree == null ? "none" : tree.hash().toString().substring(0, HASH_DIGITS);
                    text.append("  ").append(release).append(' ').append(hash).append('\n');
                }
                before = tree;
            }
        });
        return text.toString();
    }
}
