package io.unbundle.export.ui;

import io.unbundle.fuzz.Inside;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Seed;
import io.unbundle.testdata.ArcadeFixture;
import io.unbundle.typetree.TypeNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A scene with sprites, a tilemap, a layout group, a mask and texts. */
public final class FrameSeeds {
    private static final List<String> TYPES = List.of(
            "Camera", "Sprite", "SpriteRenderer", "Grid", "Tilemap", "Canvas", "RectTransform", "MonoBehaviour");

    private FrameSeeds() {}

    /** Takes the first object of each layout. */
    public static List<Seed> all() {
        Set<TypeNode> layouts = new HashSet<>();
        return new Inside("scene", ArcadeFixture.scene(), file -> Reach.open(file, Reach::scenes))
                .objects(asset ->
                        TYPES.contains(asset.type()) && layouts.add(asset.tree().root()));
    }
}
