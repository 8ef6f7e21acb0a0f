package io.unbundle.analysis.listing;

import io.unbundle.analysis.internal.ScriptNames;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds objects back until the pass has come by their game objects and scripts, which lie anywhere in a file. Jumping
 * to each would decode LZMA data again. Those that the pass leaves out are read in one sweep at the file's end.
 */
final class WaitingObjects {
    private final ScriptNames scripts;
    private final Consumer<ListedObject> action;
    private final Deque<Peeked> waiting = new ArrayDeque<>();
    private final Map<Asset, String> ownerNames = new HashMap<>();
    private @Nullable SerializedFile file;

    /** What an object's own bytes tell of it. The names of its script and its owner lie elsewhere. */
    record Peeked(
            Asset asset,
            String name,
            long streamSize,
            String container,
            Optional<Asset> script,
            Optional<Asset> owner,
            Optional<Details> details) {
        ListedObject named(ScriptNames scripts, Function<Asset, String> ownerNames) {
            String scriptName = script.map(scripts::of).orElse("");
            String ownerName = owner.map(ownerNames).orElse("");
            return new ListedObject(asset, name, streamSize, container, scriptName, ownerName, details);
        }
    }

    WaitingObjects(ScriptNames scripts, Consumer<ListedObject> action) {
        this.scripts = scripts;
        this.action = action;
    }

    void add(Peeked object) {
        if (!object.asset().file().equals(file)) {
            finish();
            file = object.asset().file();
        }
        if (object.asset().is(GameObject.TYPE)) {
            ownerNames.put(object.asset(), object.name());
        }
        waiting.addLast(object);
        while (!waiting.isEmpty() && isReady(waiting.getFirst())) {
            passOn();
        }
    }

    void finish() {
        waiting.stream()
                .flatMap(object -> Stream.concat(object.owner().stream(), object.script().stream()))
                .sorted(Comparator.comparingInt(Asset::position))
                .forEachOrdered(this::readName);
        while (!waiting.isEmpty()) {
            passOn();
        }
        ownerNames.clear();
    }

    private boolean isReady(Peeked object) {
        return object.owner().map(ownerNames::containsKey).orElse(true)
                && object.script().map(scripts::knows).orElse(true);
    }

    private void passOn() {
        action.accept(waiting.removeFirst().named(scripts, this::nameOf));
    }

    private void readName(Asset named) {
        if (named.is(GameObject.TYPE)) {
            nameOf(named);
        } else {
            scripts.of(named);
        }
    }

    private String nameOf(Asset owner) {
        return ownerNames.computeIfAbsent(owner, Asset::name);
    }
}
