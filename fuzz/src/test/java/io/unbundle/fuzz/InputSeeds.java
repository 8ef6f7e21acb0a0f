package io.unbundle.fuzz;

import io.unbundle.analysis.rules.Baseline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** Files that users supply beside a build. */
public final class InputSeeds {
    private InputSeeds() {}

    static List<Seed> baseline() throws IOException {
        byte[] baseline = Resources.read("analysis/rules/baseline-version-1.json");
        return List.of(Seed.of("baseline", baseline, inFile(Baseline::read)));
    }

    /** Adapts a reader that takes a path. */
    public static Seed.Reader inFile(IOConsumer<Path> reader) {
        return input -> {
            Path file = Files.createTempFile("unbundle-fuzz", null);
            try {
                reader.accept(Files.write(file, input));
            } finally {
                Files.delete(file);
            }
        };
    }
}
