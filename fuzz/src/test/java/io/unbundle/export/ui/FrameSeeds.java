package io.unbundle.export.ui;

import io.unbundle.Scene;
import io.unbundle.fuzz.Inside;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Seed;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.ArcadeFixture;
import java.util.List;
import java.util.Optional;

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
        Reach.open(file, build -> {
            Reach.exports(build);
            build.files()
                    .forEach(scene ->
                            new Frames(build).of(new Scene("", scene), new Frames.Options(Optional.empty(), true)));
        });
    }
}
