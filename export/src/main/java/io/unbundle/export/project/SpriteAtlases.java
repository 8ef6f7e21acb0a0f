package io.unbundle.export.project;

import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;

/**
 * Gives an atlas the settings by which the editor packs it again from its sprites. The atlas that their pictures were
 * cut from is a master, even if it was built as a variant, and other variants are scaled from it.
 */
record SpriteAtlases(Plan plan) {
    /** The atlas that a sprite was cut from, and the scale of that cut. */
    private record Source(Piece atlas, double scale, Sprite sprite) {}

    void restore(SpriteAtlas atlas, Mapping fields) {
        Optional<Source> master = masterOf(atlas).filter(found -> isMaster(found.atlas));
        fields.set("m_IsVariant", master.isPresent());
        Optional<Value> sprites = atlas.spriteSlots();
        if (sprites.isEmpty()) {
            return;
        }
        Mapping settings = Mapping.of("serializedVersion", 2);
        master.ifPresent(found -> settings.add("variantMultiplier", multiplierOf(atlas, found)));
        settings.add("packables", master.isPresent() ? List.of() : sprites.get(), "bindAsDefault", 1);
        Link link = master.map(found -> found.atlas.link).orElse(Link.NULL);
        fields.set("m_RenderDataMap", new Mapping())
                .addAfter("m_Name", "m_EditorData", settings, "m_MasterAtlas", link);
    }

    private boolean isMaster(Piece atlas) {
        return masterOf(atlas.main.as(SpriteAtlas.TYPE)).isEmpty();
    }

    private Optional<Source> masterOf(SpriteAtlas atlas) {
        if (!atlas.isVariant()) {
            return Optional.empty();
        }
        Piece own = plan.pieceOf(atlas.asset()).orElseThrow().original;
        return atlas.spriteSlots().stream()
                .flatMap(Value::stream)
                .flatMap(reference -> atlas.asset().resolve(reference).flatMap(plan::pieceOf).stream())
                .filter(piece -> piece.form == Form.PICTURE && piece.main.is(Sprite.TYPE))
                .findFirst()
                .flatMap(piece -> sourceOf(piece.original.main))
                .filter(source -> !source.atlas.equals(own));
    }

    private Optional<Source> sourceOf(Asset sprite) {
        StoredSprite cut = plan.sprites.open(sprite).orElseThrow();
        return cut.sources().stream()
                .filter(source -> source.is(SpriteAtlas.TYPE))
                .findFirst()
                .flatMap(plan::pieceOf)
                .map(atlas -> new Source(atlas.original, cut.scale(), sprite.as(Sprite.TYPE)));
    }

    /** The editor cannot enlarge a variant. */
    private static float multiplierOf(SpriteAtlas variant, Source master) {
        double scale =
                variant.placementOf(master.sprite).map(SpritePlacement::scale).orElse(1.0);
        return (float) Math.min(1, scale / master.scale);
    }
}
