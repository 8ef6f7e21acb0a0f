package io.unbundle.export.project;

import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.TextForms;
import io.unbundle.model.BuiltInObjects;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Material;
import io.unbundle.model.Sprite;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import java.util.Locale;
import java.util.Optional;

/** Finds Unity's own ids for the objects that come with the editor. */
final class BuiltIns {
    private static final String EXTRA = "0000000000000000f000000000000000";
    private static final String DEFAULT = "0000000000000000e000000000000000";
    private static final String EDITOR = "0000000000000000d000000000000000";
    private static final int SPRITE_PIXELS_PER_UNIT = 200;
    private static final int LARGEST_SPRITE = 64;

    private BuiltIns() {}

    /** Returns the link for a reference into one of Unity's resource files, which keep their ids in a build. */
    static Optional<Link> target(SerializedFile from, Reference reference) {
        return from.external(reference.fileId())
                .filter(External::isBuiltIn)
                .map(file -> in(file.name(), reference.pathId()));
    }

    /** Returns the link to a shader of Unity's, which a build may have copied under another id. */
    static Optional<Link> shader(Asset shader, String name) {
        if (shader.file().isBuiltIn()) {
            return Optional.of(in(shader.file().name(), shader.pathId()));
        }
        boolean beforeLegacy = shader.file()
                .release()
                .filter(release -> name.startsWith("Particles/") ? !release.isAtLeast(2018, 3, 0) : release.major() < 5)
                .isPresent();
        return named(ClassIds.SHADER, name)
                .or(() -> beforeLegacy ? named(ClassIds.SHADER, "Legacy Shaders/" + name) : Optional.empty());
    }

    /** Returns the link to the object that a build has copied, where more than its name shows that it is Unity's. */
    static Optional<Link> copied(Asset asset, String name) {
        if (!asset.container().isEmpty()) {
            return Optional.empty();
        }
        if (asset.classId() == ClassIds.SHADER) {
            return shader(asset, name);
        }
        return named(asset.classId(), name).filter(link -> switch (asset.classId()) {
            case ClassIds.SPRITE -> isOwn(asset.as(Sprite.TYPE));
            case ClassIds.MATERIAL ->
                asset.as(Material.TYPE)
                        .shader()
                        .map(shader -> shader(shader, shader.name()).isPresent())
                        .orElse(true);
            default -> true;
        });
    }

    /** From 2017 a sprite has the GUID of its file. */
    private static boolean isOwn(Sprite sprite) {
        return sprite.value()
                .find("m_RenderDataKey")
                .map(key -> TextForms.guid(key.get(0)).equals(EXTRA))
                .orElseGet(
                        () -> sprite.pixelsPerUnit() == SPRITE_PIXELS_PER_UNIT && sprite.rect()[2] <= LARGEST_SPRITE);
    }

    static Optional<Link> named(int classId, String name) {
        return BuiltInObjects.idOf(classId, name).map(id -> new Link(id, EXTRA, Link.BUILT_IN));
    }

    private static Link in(String fileName, long pathId) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return new Link(
                pathId, name.contains("extra") ? EXTRA : name.contains("editor") ? EDITOR : DEFAULT, Link.BUILT_IN);
    }
}
