package io.unbundle.edit.picture;

import io.unbundle.internal.Attempt;
import io.unbundle.model.FontAsset;
import io.unbundle.model.Material;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.ondisk.Referrer;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the scripts' objects that divide their own pixel rectangles by a texture's size, and so break when that
 * changes. They are known by their fields. A static TextMeshPro font, a bitmap Font and a Spine atlas keep the size
 * that they were made for, and work with any.
 */
final class PixelScriptFinder {
    private PixelScriptFinder() {}

    /** Describes the first of them in a file. */
    static Optional<String> find(Referrer referrer, Asset texture) {
        Set<Reference> names = referrer.referencesTo(texture);
        return (names.isEmpty() ? List.<Asset>of() : referrer.file().assets())
                .stream()
                        .filter(asset -> asset.is(MonoBehaviour.TYPE))
                        .flatMap(script -> kindOf(script, names, texture).map(kind -> kind + " " + script).stream())
                        .findFirst();
    }

    private static Optional<String> kindOf(Asset script, Set<Reference> names, Asset texture) {
        List<String> fields = Attempt.orElse(
                () -> script.tree().root().children().stream()
                        .map(TypeNode::name)
                        .toList(),
                List.of());
        if (fields.containsAll(List.of("spriteSheet", "spriteInfoList"))
                && isAmong(script.read().get("spriteSheet"), names)) {
            return Optional.of("the TextMeshPro sprite asset");
        }
        if (!fields.isEmpty()
                && FontAsset.of(script)
                        .filter(font ->
                                !font.isStatic() && font.atlases().stream().anyMatch(names::contains))
                        .isPresent()) {
            return Optional.of("the dynamic TextMeshPro font");
        }
        if (fields.containsAll(List.of("material", "mSprites", "mPixelSize"))) {
            return script.follow(script.read().get("material"), Material.TYPE)
                    .map(material -> material.textures().get("_MainTex"))
                    .filter(texture::equals)
                    .map(page -> "the NGUI atlas");
        }
        return Optional.empty();
    }

    private static boolean isAmong(Value field, Set<Reference> names) {
        return field.isReference() && names.contains(field.asReference());
    }
}
