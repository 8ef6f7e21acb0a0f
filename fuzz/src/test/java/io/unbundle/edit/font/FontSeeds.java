package io.unbundle.edit.font;

import io.unbundle.fuzz.Seed;
import io.unbundle.testdata.FontFixture;
import java.util.List;

/** Font files, as an edit checks them. */
public final class FontSeeds {
    private FontSeeds() {}

    public static List<Seed> all() {
        return List.of(
                Seed.whole("font", FontFixture.font(1000, FontFixture.TRUE_TYPE), FontFile::read),
                Seed.whole("font collection", FontFixture.collection(1000, 2048), FontFile::read));
    }
}
