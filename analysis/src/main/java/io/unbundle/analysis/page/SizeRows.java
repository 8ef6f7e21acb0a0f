package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.DiskFile;
import io.unbundle.FileKind;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.grouping.FormatNames;
import io.unbundle.analysis.grouping.RootAccounts;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.serialized.Asset;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The groups of sizes, and what the page needs to list the objects of each. */
final class SizeRows {
    private final ReferenceGraph scanned;
    private final Build build;
    private final Map<String, Integer> bundles = new HashMap<>();
    private final Map<String, DiskFile.Part> otherFiles = new HashMap<>();

    SizeRows(ReferenceGraph scanned, PageIds places) {
        this.scanned = scanned;
        build = scanned.build();
        build.bundles().forEach(bundle -> bundles.put(bundle.source(), places.numberOf(bundle)));
        build.diskFiles().forEach(file -> file.parts().forEach(part -> otherFiles.put(part.source(), part)));
    }

    /** Returns the groups of each grouping. */
    PageJson groups(Sizes sizes) {
        PageJson groupings = new PageJson();
        for (Sizes.By grouping : EnumSet.complementOf(EnumSet.of(Sizes.By.OBJECT))) {
            groupings.andEach(
                    grouping.name().toLowerCase(Locale.ROOT),
                    sizes.by(grouping),
                    group -> (grouping == Sizes.By.BUNDLE ? fileOf(group) : PageJson.of("key", group.key()))
                            .and("objects", group.objects())
                            .and("decoded", group.size())
                            .and("stored", group.downloadSize())
                            .and("memory", group.memory()));
        }
        return groupings;
    }

    /** A bundle goes by its number, and another file by its path. The kind is its key in the other groupings. */
    private PageJson fileOf(Sizes.Group group) {
        Integer bundle = bundles.get(group.key());
        DiskFile.Part part = bundle == null ? otherFiles.get(group.key()) : null;
        return PageJson.of("bundle", bundle)
                .and("key", part == null ? null : part.relativePath())
                .and(
                        "kind",
                        group.objects() > 0 ? null : "(" + (part == null ? FileKind.OTHER_FILES : part.kind()) + ")");
    }

    /** Returns the format of each listed object as the number of a text. */
    int[] formats(List<Asset> listed, TextTable texts) {
        FormatNames formats = FormatNames.of(build);
        return listed.stream()
                .mapToInt(asset -> texts.numberOf(formats.find(asset).orElse("")))
                .toArray();
    }

    /** Returns the accounts. That of each listed object is a step from the one before, which is mostly a short 0. */
    PageJson accounts(List<Asset> listed, TextTable texts) {
        ObjectGraph graph = ObjectGraph.of(scanned);
        RootAccounts accounts = new RootAccounts(scanned);
        // The scan may have refused a bundle that could be listed.
        int[] steps = listed.stream()
                .mapToInt(graph::indexOf)
                .map(object -> object < 0 ? -1 : accounts.accountOf(object))
                .toArray();
        for (int row = steps.length - 1; row > 0; row--) {
            steps[row] -= steps[row - 1];
        }
        return PageJson.of("steps", steps)
                .andEach("root", accounts.owners(), owner -> texts.numberOf(owner.root()))
                .andEach("folder", accounts.owners(), owner -> texts.numberOf(owner.folder()))
                .and("shared", accounts.shared());
    }
}
