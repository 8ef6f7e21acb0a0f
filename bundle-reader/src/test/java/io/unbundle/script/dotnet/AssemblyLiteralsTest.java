package io.unbundle.script.dotnet;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.internal.ByteWriter;
import io.unbundle.typetree.Hash128;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssemblyLiteralsTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedAssemblyHidesNoOther() throws IOException {
        String longText = "long ".repeat(100);
        byte[] game = new AssemblyWriter()
                .literal("Hello, 世界")
                .literal("")
                .literal(longText)
                .write("");
        byte[] damaged = new AssemblyWriter().literal("AB").write("");
        damaged[new String(damaged, StandardCharsets.ISO_8859_1).indexOf("\5A\0B\0")] = 0x7F;
        Path managed = Files.createDirectories(folder.resolve("Managed"));
        Files.write(managed.resolve("Damaged.dll"), damaged);
        Files.write(managed.resolve("Game.dll"), game);
        Files.write(folder.resolve("level0"), PlayerFile.of("2021.3.1f1", Hash128.ZERO, new ByteWriter()));

        try (Build build = Build.open(folder)) {
            List<String> found = new ArrayList<>();
            build.forEachLiteral((source, text) -> found.add(Path.of(source).getFileName() + " " + text));

            assertThat(found).containsExactly("Game.dll Hello, 世界", "Game.dll " + longText);
            assertThat(build.problems()).singleElement().asString().contains("Damaged.dll", "string literals");
        }
    }
}
