package io.unbundle.analysis.duplicates;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.duplicates.Fix.Item;
import io.unbundle.analysis.duplicates.Fix.Remedy;
import io.unbundle.analysis.internal.StoredBytes;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.StreamRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides where the one copy of each duplicate goes, and what that saves. */
final class Planner {
    /**
     * Where the copies in some bundles end up.
     *
     * @param existing the file that keeps its copy; nothing for a new bundle
     */
    private record Move(Remedy remedy, Optional<Bundle> existing, List<Bundle> usedBy) {}

    /** A move itself, or the removal of the player's copies after it. */
    private record Step(Move move, boolean ofPlayer) {}

    private final ReferenceGraph graph;
    private final Build build;
    private final OriginGuesser origins;
    private final Map<Bundle, Boolean> players = new HashMap<>();

    /** The stored bytes of each copy, as a part of its size. */
    private final Map<Asset, Double> shrinkage = new HashMap<>();

    private final Map<Step, List<Item>> steps = new LinkedHashMap<>();

    private Planner(ReferenceGraph graph, OriginGuesser origins) {
        this.graph = graph;
        this.origins = origins;
        build = graph.build();
    }

    static List<Fix> plan(ReferenceGraph graph, OriginGuesser origins, List<Duplicate> duplicates) {
        Planner planner = new Planner(graph, origins);
        planner.measure(duplicates);
        // A Font's texture cannot be assigned by itself, and moves with the font.
        duplicates.stream()
                .filter(duplicate -> !duplicate.name().equals("Font Texture"))
                .forEach(planner::place);
        return planner.fixes();
    }

    /** A pass reads the copies in the order of their bytes, for where their streams lie. */
    private void measure(List<Duplicate> duplicates) {
        Set<Asset> copies = new HashSet<>();
        duplicates.forEach(duplicate -> copies.addAll(duplicate.copies()));
        Map<Bundle, StoredBytes> blocks = new HashMap<>();
        build.skim(
                copies::contains,
                copy -> graph.streamSize(copy) == 0 ? StreamRange.NONE : copy.streamRange(),
                (copy, stream) -> {
                    Bundle bundle = build.bundleOf(copy);
                    long stored =
                            blocks.computeIfAbsent(bundle, StoredBytes::new).of(copy, stream);
                    shrinkage.put(
                            copy, StoredBytes.packingOf(bundle) * stored / Math.max(1, copy.size() + stream.size()));
                });
    }

    private void place(Duplicate duplicate) {
        List<Asset> inPlayer =
                duplicate.copies().stream().filter(this::isInPlayer).toList();
        List<Asset> inBundles =
                duplicate.copies().stream().filter(copy -> !isInPlayer(copy)).toList();
        List<Asset> copies = inBundles.isEmpty() ? inPlayer : inBundles;
        Optional<Asset> home = copies.stream()
                .filter(copy -> !copy.containers().isEmpty())
                .findFirst()
                .or(() -> inBundles.size() < 2 ? Optional.of(copies.get(0)) : Optional.empty());
        Optional<Bundle> existing = home.map(build::bundleOf);
        List<Bundle> users = inBundles.stream()
                .map(build::bundleOf)
                .filter(bundle -> !existing.equals(Optional.of(bundle)))
                .distinct()
                .toList();
        Move move = new Move(origins.remedyFor(duplicate, copies, inBundles.isEmpty()), existing, users);
        // Unity alone decides which of a player's files hold its own assets.
        if (copies.size() > 1 && !(inBundles.isEmpty() && move.remedy == Remedy.BUILT_IN)) {
            Asset kept = home.orElseGet(
                    () -> Collections.max(copies, Comparator.comparingLong(copy -> sizeOf(copy, duplicate))));
            List<Asset> others =
                    copies.stream().filter(copy -> !copy.equals(kept)).toList();
            add(new Step(move, false), duplicate, others);
        }
        if (!inBundles.isEmpty() && !inPlayer.isEmpty()) {
            Move follows = existing.isEmpty() ? move : new Move(Remedy.PLAYER, existing, List.of());
            add(new Step(follows, true), duplicate, inPlayer);
        }
    }

    private void add(Step step, Duplicate duplicate, List<Asset> removed) {
        long saved = 0;
        double downloadSaved = 0;
        for (Asset copy : removed) {
            saved += sizeOf(copy, duplicate);
            downloadSaved += sizeOf(copy, duplicate) * shrinkage.getOrDefault(copy, 0.0);
        }
        steps.computeIfAbsent(step, key -> new ArrayList<>())
                .add(new Item(duplicate, removed, saved, Math.round(downloadSaved)));
    }

    /** A prefab counts as a whole. */
    private long sizeOf(Asset copy, Duplicate duplicate) {
        return copy.is(GameObject.TYPE) ? duplicate.size() : copy.size() + graph.streamSize(copy);
    }

    /** The scene bundles of Unity 4 have no table of contents either. */
    private boolean isInPlayer(Asset copy) {
        return players.computeIfAbsent(
                build.bundleOf(copy),
                bundle -> bundle.archive().isEmpty()
                        ? bundle.assetBundle().isEmpty()
                        : bundle.file("globalgamemanagers")
                                .or(() -> bundle.file("mainData"))
                                .isPresent());
    }

    private List<Fix> fixes() {
        Map<Move, String> names = new HashMap<>();
        Comparator<Item> bySaving = Comparator.comparingLong(Item::downloadSaved);
        List<Step> order = new ArrayList<>(steps.keySet());
        Map<Step, Long> savings = new HashMap<>();
        steps.forEach((step, items) ->
                savings.put(step, items.stream().mapToLong(Item::downloadSaved).sum()));
        order.sort(Comparator.comparingLong(step -> -savings.getOrDefault(step, 0L)));
        List<Fix> fixes = new ArrayList<>();
        for (Step step : order) {
            Move move = step.move;
            fixes.add(new Fix(
                    step.ofPlayer ? Remedy.PLAYER : move.remedy,
                    move.existing
                            .map(Bundle::source)
                            .orElseGet(() -> names.computeIfAbsent(move, key -> "shared-" + (names.size() + 1))),
                    step.ofPlayer ? List.of() : move.usedBy,
                    steps.getOrDefault(step, List.of()).stream()
                            .sorted(bySaving.reversed())
                            .toList()));
        }
        return List.copyOf(fixes);
    }
}
