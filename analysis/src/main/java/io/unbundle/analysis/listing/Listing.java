package io.unbundle.analysis.listing;

import io.unbundle.Build;
import io.unbundle.analysis.internal.ScriptNames;
import io.unbundle.analysis.listing.WaitingObjects.Peeked;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoScript;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Lists a build's objects with their scripts, game objects and details. It reads a few fields of each, and needs no
 * script's layout. What cannot be read is left empty and joins the build's problems. Safe to share between threads.
 */
public final class Listing {
    private final Build build;
    private final ScriptNames scripts;
    private final boolean allDetails;
    private final Map<Asset, Peeked> readAhead = new ConcurrentHashMap<>();

    private Listing(Build build, ScriptNames scripts, boolean allDetails) {
        this.build = build;
        this.scripts = scripts;
        this.allDetails = allDetails;
    }

    /** Prepares a listing in which only textures have details. It reads nothing yet. */
    public static Listing of(Build build) {
        return new Listing(build, new ScriptNames(build), false);
    }

    /** Returns a listing in which sounds and meshes have details too, for which each mesh is read. */
    public Listing withAllDetails() {
        return new Listing(build, scripts, true);
    }

    /** Hands the objects that pass a filter to the calling thread, in the build's order. It reads them in parallel. */
    public void forEach(Predicate<Asset> filter, Consumer<ListedObject> action) {
        WaitingObjects waiting = new WaitingObjects(scripts, action);
        build.skim(
                filter,
                asset -> Objects.requireNonNullElseGet(readAhead.remove(asset), () -> peek(asset)),
                (asset, peeked) -> waiting.add(peeked));
        waiting.finish();
    }

    /** Reads an object now, while its bundle is decoded for other work, and keeps that for {@link #forEach}. */
    public void readAhead(Asset asset) {
        readAhead.put(asset, peek(asset));
    }

    /** Reads one object, and the names of its script and game object. For many, {@link #forEach} is faster. */
    public ListedObject describe(Asset asset) {
        return peek(asset).named(scripts, Asset::name);
    }

    private Peeked peek(Asset asset) {
        if (asset.is(MonoScript.TYPE)) {
            // Its bytes are at hand now, and may not be when an instance asks.
            scripts.of(asset);
        }
        return new Peeked(
                asset,
                asset.name(),
                asset.streamSize(),
                asset.container(),
                attempt(asset, MonoScript::assetOf),
                attempt(asset, GameObject::assetOf),
                allDetails || asset.is(Texture.TYPE) ? attempt(asset, Details::of) : Optional.empty());
    }

    private <T> Optional<T> attempt(Asset asset, Function<Asset, Optional<T>> read) {
        return build.attempt(asset, () -> read.apply(asset)).flatMap(Function.identity());
    }
}
