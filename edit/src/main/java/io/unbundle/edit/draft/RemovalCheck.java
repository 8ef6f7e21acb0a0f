package io.unbundle.edit.draft;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.model.AssetBundle;
import io.unbundle.ondisk.DependantSearch;
import io.unbundle.ondisk.Referrer;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.LinkVisitor;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Objects and stream files that are going away, and the search for what still points at them. */
final class RemovalCheck {

    private static final int MOST_NAMED = 3;
    private static final String REFUSED = "nothing is removed";

    private final Map<SerializedFile, Set<Long>> objects = new HashMap<>();
    private final Set<String> streams = new HashSet<>();

    private final Draft draft;

    RemovalCheck(Draft draft) {
        this.draft = draft;
    }

    void add(Asset asset) {
        objects.computeIfAbsent(asset.file(), file -> new HashSet<>()).add(asset.pathId());
    }

    void addStream(String path) {
        streams.add(keyOf(path));
    }

    void keepStream(String path) {
        streams.remove(keyOf(path));
    }

    boolean isEmpty() {
        return objects.isEmpty() && streams.isEmpty();
    }

    /** Returns the removed objects as a file's references would name them. */
    private Set<Reference> seenFrom(Referrer holder) {
        Set<Reference> references = new HashSet<>();
        objects.forEach((file, pathIds) -> references.addAll(holder.referencesTo(file, pathIds)));
        return references;
    }

    /** Takes the removed objects out of the tables that say what to load, and refuses if anything else uses them. */
    void finish() {
        if (isEmpty()) {
            return;
        }
        draft.bundle().files().stream().filter(draft::isPresent).forEach(this::pruneTables);
        if (!draft.isForced()) {
            try (DependantSearch dependants = new DependantSearch(draft.build(), draft.bundle())) {
                check(draft.build(), dependants);
            }
        }
    }

    private void pruneTables(SerializedFile file) {
        Set<Reference> gone = seenFrom(new Referrer(file, true));
        for (Asset asset : file.assets()) {
            boolean removed = !draft.holds(asset);
            if (removed && asset.is(AssetBundle.TYPE) && !draft.isForced()) {
                throw refusal(asset + " is the table of contents, without which nothing can be loaded");
            }
            if (!removed && !gone.isEmpty() && LoadTablePruner.areIn(asset)) {
                draft.change(asset, tables -> LoadTablePruner.without(gone, tables));
            }
        }
    }

    private void check(Build build, DependantSearch dependants) {
        dependants.gaps().findFirst().ifPresent(gap -> {
            throw Obstacle.unsearched("references", gap).refusal(REFUSED);
        });
        // Only the bundle's own files can use its streams.
        Set<SerializedFile> own = Set.copyOf(draft.bundle().files());
        List<Referrer> users = dependants.all().stream()
                .filter(user -> !own.contains(user.file()) || draft.isPresent(user.file()))
                .toList();
        List<SerializedFile> asSaved =
                users.stream().map(user -> draft.asSaved(user.file())).toList();
        List<List<String>> found = new ArrayList<>();
        users.forEach(user -> found.add(new ArrayList<>()));
        build.forEachIndex(users.size(), index -> {
            Referrer user = users.get(index);
            Set<Reference> gone = seenFrom(user);
            Set<String> goneStreams = own.contains(user.file()) ? streams : Set.of();
            if (!gone.isEmpty() || !goneStreams.isEmpty()) {
                asSaved.get(index).assets().forEach(asset -> found.get(index).addAll(usesIn(asset, gone, goneStreams)));
            }
        });
        List<String> uses = found.stream().flatMap(List::stream).toList();
        if (!uses.isEmpty()) {
            throw refusal(String.join("; ", uses.subList(0, Math.min(MOST_NAMED, uses.size())))
                    + (uses.size() > MOST_NAMED ? "; and " + (uses.size() - MOST_NAMED) + " more" : ""));
        }
    }

    private static UsageException refusal(String reason) {
        return new Obstacle(reason).refusal(REFUSED);
    }

    private static Set<String> usesIn(Asset asset, Set<Reference> gone, Set<String> goneStreams) {
        Set<String> uses = new LinkedHashSet<>();
        try {
            asset.scan(new LinkVisitor() {
                @Override
                public void reference(long start, long end, int fileId, long pathId) {
                    if (gone.contains(new Reference(fileId, pathId))) {
                        uses.add(asset + " refers to the object " + pathId);
                    }
                }

                @Override
                public void stream(long start, long end, StreamRange range) {
                    if (!range.isEmpty() && goneStreams.contains(keyOf(range.path()))) {
                        uses.add(asset + " has its data in " + External.baseName(range.path()));
                    }
                }
            });
        } catch (UnbundleException e) {
            searchBytes(asset, gone, goneStreams, uses);
        }
        return uses;
    }

    /** Without a layout, any bytes that spell a reference or a stream's name are taken for one. */
    private static void searchBytes(Asset asset, Set<Reference> gone, Set<String> goneStreams, Set<String> uses) {
        Referrer.spelledIn(asset, gone)
                .forEach(found ->
                        uses.add(asset + " cannot be read, and seems to refer to the object " + found.pathId()));
        if (!goneStreams.isEmpty()) {
            String text =
                    new String(asset.bytes().readAll(asset.limits()), StandardCharsets.UTF_8).toLowerCase(Locale.ROOT);
            goneStreams.stream()
                    .filter(text::contains)
                    .forEach(name -> uses.add(asset + " cannot be read, and seems to have its data in " + name));
        }
    }

    private static String keyOf(String streamPath) {
        return External.baseName(streamPath).toLowerCase(Locale.ROOT);
    }
}
