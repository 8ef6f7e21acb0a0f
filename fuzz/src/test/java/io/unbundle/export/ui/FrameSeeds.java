package io.unbundle.export.ui;

import io.unbundle.fuzz.Inside;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Seed;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.ArcadeFixture;
import java.util.List;

/** A scene with sprites, a tilemap, a layout group, a mask and texts. */
public final class FrameSeeds {
    private FrameSeeds() {}

    public static List<Seed> all() {
        return new Inside("scene", ArcadeFixture.scene(), FrameSeeds::read)
                .objects(
                        "Camera",
                        "Sprite",
                        "SpriteRenderer",
                        "Grid",
                        "Tilemap",
                        "Canvas",
                        "RectTransform",
                        "MonoBehaviour");
    }

    private static void read(ByteSource file) {
        Reach.open(file, Reach::exports, Reach::frames);
    }
}
