package io.unbundle.export.draw;

import io.unbundle.internal.Matrix;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.model.Sorting;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The order in which the sprites and tilemaps of a world are drawn: by sorting layer, by order in it, and then from far
 * to near. A sorting group takes one place for all that is below it.
 */
public final class DrawOrder {
    private static final AssetType<Value> GROUP = AssetType.of(Asset::read, ClassIds.SORTING_GROUP);
    private static final Comparator<Entry> BACK_TO_FRONT =
            Comparator.comparing((Entry entry) -> entry.sorting).thenComparingDouble(entry -> -entry.distance);

    private final World world;
    private final Entry root = new Entry(new Sorting(0, 0), 0, Optional.empty());
    private final Map<GameObject, Entry> groups = new HashMap<>();
    private final List<GameObject> renderers = new ArrayList<>();

    /** A renderer's game object, or a group with its members. */
    private static final class Entry {
        final Sorting sorting;
        final double distance;
        final Optional<GameObject> renderer;
        final List<Entry> members = new ArrayList<>();

        /** How many renderers are drawn before it. */
        int rank;

        /** How many it holds. */
        int size;

        Entry(Sorting sorting, double distance, Optional<GameObject> renderer) {
            this.sorting = sorting;
            this.distance = distance;
            this.renderer = renderer;
        }
    }

    /** Sorts for the first camera, or else for one that looks along +Z. Inactive objects have their places too. */
    public DrawOrder(World world) {
        this.world = world;
        world.members().forEach(this::add);
        Deque<Entry> waiting = new ArrayDeque<>(List.of(root));
        Deque<Entry> lastFirst = new ArrayDeque<>();
        while (!waiting.isEmpty()) {
            Entry entry = waiting.pop();
            lastFirst.push(entry);
            entry.rank = renderers.size();
            entry.renderer.ifPresent(renderers::add);
            entry.members.sort(BACK_TO_FRONT);
            for (int i = entry.members.size() - 1; i >= 0; i--) {
                waiting.push(entry.members.get(i));
            }
        }
        for (Entry entry : lastFirst) {
            entry.size = entry.renderer.isPresent()
                    ? 1
                    : entry.members.stream().mapToInt(member -> member.size).sum();
        }
    }

    private void add(GameObject member) {
        Entry outer = member.parent().map(groups::get).orElse(root);
        Entry group = member.component(GROUP)
                .filter(fields -> fields.get("m_Enabled").asBoolean())
                .map(fields -> {
                    Entry own = new Entry(Sorting.of(fields), distanceTo(world.matrixOf(member)), Optional.empty());
                    boolean isAtRoot =
                            fields.find("m_SortAtRoot").map(Value::asBoolean).orElse(false);
                    (isAtRoot ? root : outer).members.add(own);
                    return own;
                })
                .orElse(outer);
        groups.put(member, group);
        member.component(Renderer.OF_SPRITES)
                .ifPresent(renderer -> group.members.add(
                        new Entry(renderer.sorting(), distanceTo(world.matrixOf(member)), Optional.of(member))));
    }

    /** Returns the distance by which something at a place is sorted. */
    public double distanceTo(Matrix place) {
        return world.eyes().isEmpty() ? place.at(2, 3) : world.eyes().get(0).distanceTo(place);
    }

    /** Returns the game objects that have a SpriteRenderer or a TilemapRenderer, from back to front. */
    public List<GameObject> renderers() {
        return renderers;
    }

    /**
     * Returns how many of those are drawn before something else, such as a canvas.
     *
     * @param grouped the game object whose sorting group it is in
     */
    public int countBehind(Sorting sorting, Matrix place, Optional<GameObject> grouped) {
        Entry group = grouped.map(groups::get).orElse(root);
        Entry other = new Entry(sorting, distanceTo(place), Optional.empty());
        return group.members.stream()
                .filter(entry -> BACK_TO_FRONT.compare(entry, other) > 0)
                .findFirst()
                .map(entry -> entry.rank)
                .orElse(group.rank + group.size);
    }
}
