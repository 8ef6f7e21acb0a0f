package io.unbundle.export.extract;

import io.unbundle.model.ClassIds;

/** A class of objects that a conversion looks for all over the build, since no reference leads to them. */
enum Search {
    NONE(-1),
    /** Only the files that refer to a texture's own count. */
    SPINE_ATLASES(ClassIds.TEXT_ASSET),
    SPRITE_ATLASES(ClassIds.SPRITE_ATLAS),
    TABLES(ClassIds.MONO_BEHAVIOUR),
    CLIPS(ClassIds.ANIMATION_CLIP);

    final int classId;

    Search(int classId) {
        this.classId = classId;
    }
}
