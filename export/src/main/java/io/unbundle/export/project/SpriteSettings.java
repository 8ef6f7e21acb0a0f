package io.unbundle.export.project;

import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Sprite;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The importer settings of the sprites in one picture. */
final class SpriteSettings {
    // From Unity's SpriteAlignment.
    private static final int CUSTOM_PIVOT = 9;

    private final Piece picture;
    private final List<Sprite> sprites;
    private final float scale;
    private final List<Mapping> secondaryTextures;
    private final boolean isSheet;

    /**
     * Reads the sprites of a picture, of which there may be none.
     *
     * @param scale the picture's size over that in which its sprites are measured
     */
    SpriteSettings(Piece picture, double scale, List<Mapping> secondaryTextures) {
        this.picture = picture;
        this.scale = (float) scale;
        this.secondaryTextures = secondaryTextures;
        sprites = picture.sprites().stream()
                .map(piece -> piece.main.as(Sprite.TYPE))
                .toList();
        isSheet = picture.guests.stream().anyMatch(sprite -> sprite.link.fileId() != IdAllocator.main(ClassIds.SPRITE))
                || (picture.guests.size() == 1 && !picture.isSingleSprite());
    }

    boolean isEmpty() {
        return sprites.isEmpty();
    }

    /** Starts an importer with the ids of a sheet's sprites. */
    Mapping idTable() {
        if (!isSheet) {
            return new Mapping();
        }
        if (picture.release().hasInternalIds()) {
            List<Mapping> table = picture.guests.stream()
                    .map(sprite -> Mapping.of("first", Mapping.of("213", sprite.link.fileId()), "second", sprite.name))
                    .toList();
            return Mapping.of("internalIDToNameTable", table);
        }
        Mapping names = new Mapping();
        picture.guests.forEach(sprite -> names.add(Long.toString(sprite.link.fileId()), sprite.name));
        return Mapping.of("fileIDToRecycleName", names);
    }

    void addTo(Mapping importer) {
        Sprite sprite = sprites.get(0);
        int extrude = sprite.value().find("m_Extrude").map(Value::asInt).orElse(1);
        Mapping settings = Mapping.of("spriteExtrude", extrude)
                .add("spriteMeshType", sprite.placement().hasTightMesh())
                .add("spritePixelsToUnits", sprite.pixelsPerUnit() * scale);
        if (!isSheet) {
            settings.add(
                    "alignment", alignmentOf(sprite), "spritePivot", pivotOf(sprite), "spriteBorder", borderOf(sprite));
        }
        importer.set("spriteMode", isSheet ? 2 : 1).addAfter("spriteMode", settings);
        Mapping sheet = isSheet
                ? sheet()
                : Mapping.of("serializedVersion", 2, "sprites", List.of(), "physicsShape", physicsShapeOf(sprite));
        if (!secondaryTextures.isEmpty()) {
            sheet.add("secondaryTextures", secondaryTextures);
        }
        importer.add("spriteSheet", sheet);
    }

    private Mapping sheet() {
        List<Mapping> entries = new ArrayList<>();
        Mapping ids = new Mapping();
        for (int i = 0; i < sprites.size(); i++) {
            Sprite sprite = sprites.get(i);
            Link link = picture.guests.get(i).link;
            entries.add(Mapping.of("serializedVersion", 2, "name", sprite.name(), "rect", rectOf(sprite))
                    .add("alignment", alignmentOf(sprite), "pivot", pivotOf(sprite), "border", borderOf(sprite))
                    .add(
                            "physicsShape",
                            physicsShapeOf(sprite),
                            "spriteID",
                            IdAllocator.guid(link.guid() + link.fileId()))
                    .add("internalID", link.fileId()));
            ids.add(sprite.name(), link.fileId());
        }
        return Mapping.of("serializedVersion", 2, "sprites", entries, "nameFileIdTable", ids);
    }

    private Mapping rectOf(Sprite sprite) {
        Value rect = sprite.value().get("m_Rect");
        Mapping scaled = Mapping.fieldsOf(rect);
        rect.fieldNames().forEach(side -> scaled.set(side, rect.get(side).asFloat() * scale));
        return scaled;
    }

    private static float[] relativePivot(Sprite sprite) {
        float[] pivot = sprite.pivot();
        float[] rect = sprite.rect();
        return sprite.value().find("m_Pivot").map(Value::asFloats).orElse(new float[] {
            pivot[0] / rect[2], pivot[1] / rect[3]
        });
    }

    private static int alignmentOf(Sprite sprite) {
        return Arrays.equals(relativePivot(sprite), new float[] {0.5f, 0.5f}) ? 0 : CUSTOM_PIVOT;
    }

    private static Mapping pivotOf(Sprite sprite) {
        float[] pivot = relativePivot(sprite);
        return Mapping.inline("x", pivot[0], "y", pivot[1]);
    }

    private Mapping borderOf(Sprite sprite) {
        float[] border = sprite.border();
        return Mapping.inline(
                "x", border[0] * scale, "y", border[1] * scale, "z", border[2] * scale, "w", border[3] * scale);
    }

    /** A build measures in units from the pivot, and the importer in pixels from the centre. */
    private List<List<Mapping>> physicsShapeOf(Sprite sprite) {
        float pixels = sprite.pixelsPerUnit();
        float[] offset = sprite.value().get("m_Offset").asFloats();
        return sprite.value().find("m_PhysicsShape").map(Value::elements).orElse(List.of()).stream()
                .map(path -> path.stream()
                        .map(point -> Mapping.inline(
                                "x",
                                (point.get("x").asFloat() * pixels + offset[0]) * scale,
                                "y",
                                (point.get("y").asFloat() * pixels + offset[1]) * scale))
                        .toList())
                .toList();
    }
}
