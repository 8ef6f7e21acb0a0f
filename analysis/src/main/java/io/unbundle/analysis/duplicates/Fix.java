package io.unbundle.analysis.duplicates;

import io.unbundle.Bundle;
import io.unbundle.serialized.Asset;
import java.util.List;

/**
 * One step of a plan: a remedy for the duplicates that exactly the same bundles hold, so that none of them comes to
 * download what it does not use.
 *
 * @param remedy what to do
 * @param bundle where the one copy ends up: a new name that is unique in the plan, or the source of an existing file
 * @param usedBy the bundles that would depend on that; never a player's file
 * @param items what it applies to, with the greatest saving first
 */
public record Fix(Remedy remedy, String bundle, List<Bundle> usedBy, List<Item> items) {

    /** What Unity lets you do about a duplicate. */
    public enum Remedy {
        /** The asset is in no bundle, so each user has a copy. Assign it to a new one. */
        SHARE,
        /** The asset has a bundle. Its other users were built apart from that, or use another file like it. */
        REUSE,
        /** Several files have the same content. Keep one, and point the references at it. */
        MERGE,
        /** A sprite atlas is copied into each bundle that has one of its sprites. Keep them all in one. */
        ATLAS,
        /** It comes with Unity and cannot be assigned. Use a copy in the project, which can. */
        BUILT_IN,
        /** Unity makes it for each scene. Only an asset that takes its place can be shared. */
        GENERATED,
        /** A player cannot depend on a bundle. Its copy goes only if what uses it is loaded from bundles too. */
        PLAYER
    }

    /**
     * What a fix does for one duplicate. One that is in a player and in several bundles has two fixes.
     *
     * @param duplicate the content
     * @param removed the copies that would go
     * @param saved the bytes that the build would lose, before compression
     * @param downloadSaved an estimate of those bytes as they are stored
     */
    public record Item(Duplicate duplicate, List<Asset> removed, long saved, long downloadSaved) {}

    /** Says in one sentence what to do, and calls {@link #bundle} by some name, such as a shorter path. */
    public String advice(String bundleName) {
        // Within a player, nobody chooses the file.
        String place = usedBy.isEmpty() ? "" : " in " + bundleName;
        return switch (remedy) {
            case SHARE -> "Assign to a new bundle, " + bundleName;
            case REUSE -> "Already assigned to " + bundleName + "; build the other bundles together with it";
            case MERGE -> "Keep one of the equal files" + place + ", and point all references at it";
            case ATLAS -> "Assign the atlas and all its sprites to " + bundleName;
            case BUILT_IN -> "Unity's own assets cannot be assigned; use a copy in your project, in " + bundleName;
            case GENERATED -> "Unity makes these for each scene; where it allows that, use one asset" + place;
            case PLAYER -> "The player cannot use the copy in " + bundleName + "; move what needs it into bundles";
        };
    }

    /** Returns the bytes of one copy of each item, before compression. */
    public long size() {
        return items.stream().mapToLong(item -> item.duplicate.size()).sum();
    }

    /** Returns the bytes that the build would lose, before compression. */
    public long saved() {
        return items.stream().mapToLong(Item::saved).sum();
    }

    /** Estimates the bytes that the download would lose. A new bundle's own header and type trees are not deducted. */
    public long downloadSaved() {
        return items.stream().mapToLong(Item::downloadSaved).sum();
    }
}
