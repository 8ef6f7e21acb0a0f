package io.unbundle.edit.picture;

import io.unbundle.edit.draft.Draft;
import io.unbundle.serialized.Asset;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A texture with a new picture, the objects that were changed for it, and what the game would still show wrongly. */
final class RepaintedTexture {
    static final String EDIT_TOGETHER = "edit a folder that holds both";

    private final Asset texture;
    private final NewArt art;
    private final Function<Asset, Optional<Draft>> drafts;
    private final Set<Asset> followers = new LinkedHashSet<>();
    private final Map<String, String> harms = new LinkedHashMap<>();
    private boolean settled;

    /** @param drafts gives the draft of an object's bundle, unless that is only read */
    RepaintedTexture(Asset texture, NewArt art, Function<Asset, Optional<Draft>> drafts) {
        this.texture = texture;
        this.art = art;
        this.drafts = drafts;
    }

    static String named(Asset asset) {
        return asset.name().isEmpty() ? asset.toString() : asset + " (" + asset.name() + ")";
    }

    Asset texture() {
        return texture;
    }

    NewArt art() {
        return art;
    }

    Set<Asset> followers() {
        return followers;
    }

    void followedBy(Asset follower) {
        followers.add(follower);
    }

    /** Returns the first harm that each remedy would mend. */
    Map<String, String> harms() {
        return harms;
    }

    void harm(String what, String remedy) {
        harms.putIfAbsent(remedy, named(texture) + ": " + what);
    }

    void forgetHarms() {
        harms.clear();
    }

    boolean isSettled() {
        return settled;
    }

    void settleIfHarmless() {
        settled = harms.isEmpty();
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
