package io.unbundle.export.output;

import io.unbundle.fuzz.InputSeeds;
import io.unbundle.fuzz.Seed;
import java.nio.charset.StandardCharsets;

/** The state that an extraction leaves for the next. */
public final class StateSeed {
    private static final String STATE = """
            {"format":"unbundle-extract","version":1}
            {"output":"a.txt","origin":"a","pathId":2,"path":"a.txt","inputs":"00000000000000ff","content":"ff00000000000000","leftOut":"x"}
            """;

    private StateSeed() {}

    public static Seed seed() {
        return Seed.of(
                "state", STATE.getBytes(StandardCharsets.UTF_8), InputSeeds.inFile(file -> StateFile.read(file)));
    }
}
