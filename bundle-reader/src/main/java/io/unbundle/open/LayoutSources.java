package io.unbundle.open;

import io.unbundle.io.ByteSource;
import io.unbundle.resolve.BundleSet;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.script.PlayerFinder;
import io.unbundle.storage.Storage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that may give a layout to a file that has none of its own. */
record LayoutSources(
        OpenSettings settings, Storage storage, PlayerFinder players, LayoutChooser layouts, BundleSet bundles) {
    /** Puts them end to end, unread. A tree is used only if its hash fits, so the hash stands for it. */
    ByteSource join() {
        SortedMap<String, List<ByteSource>> code =
                players.codeFor(bundles.all().stream().map(OpenBundle::node));
        String names = Stream.of(code.keySet().stream(), layouts.storedTrees(), bundles.archivedTrees())
                .flatMap(Stream::sorted)
                .collect(Collectors.joining("\n", settings.allowEditorFields() + "\n", ""));
        List<ByteSource> parts = new ArrayList<>(List.of(ByteSource.of(names.getBytes(StandardCharsets.UTF_8))));
        // Files that are compressed in one archive are all stored as the whole of it.
        code.values().stream().flatMap(List::stream).distinct().forEach(parts::add);
        settings.typePackages().forEach(file -> parts.add(storage.file(file)));
        return ByteSource.concat(parts);
    }
}
