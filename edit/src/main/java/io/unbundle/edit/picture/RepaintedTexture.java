package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.serialized.Asset;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A texture with a new picture, the objects that were changed for it, and what the game would still show wrongly.
 *
 * @param drafts gives the draft of an object's bundle, unless that is only read
 * @param harms the first harm that each remedy would mend
 */
record RepaintedTexture(
        Asset texture,
        NewArt art,
        Function<Asset, Optional<Draft>> drafts,
        Set<Asset> followers,
        Map<String, String> harms) {
    static final String EDIT_TOGETHER = "edit a folder that holds both";

    RepaintedTexture(Asset texture, NewArt art, Function<Asset, Optional<Draft>> drafts) {
        this(texture, art, drafts, new LinkedHashSet<>(), new LinkedHashMap<>());
    }

    static String named(Asset asset) {
        return asset.name().isEmpty() ? asset.toString() : asset + " (" + asset.name() + ")";
    }

    void harm(String what, String remedy) {
        harms.putIfAbsent(remedy, named(texture) + ": " + what);
    }

    void note(String text) {
        drafts.apply(texture).orElseThrow().note(texture + ": " + text);
    }

    /** Returns the edit of an object that must change. If it is only read, that is a harm. */
    Optional<Draft> draftOf(Asset follower, String reason) {
        Optional<Draft> draft = drafts.apply(follower);
        if (draft.isEmpty()) {
            harm(reason + ", which is only read", EDIT_TOGETHER);
        }
        return draft;
    }
}
