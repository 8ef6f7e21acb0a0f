package io.unbundle.script.il2cpp;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.binary.MemoryImage;
import io.unbundle.script.binary.WasmFile;
import io.unbundle.script.dotnet.Scripts;
import io.unbundle.script.rules.ScriptLayouts;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The game of {@link MetadataWriter}, with the binaries that clang and lld made from {@code game.c}. */
final class Il2CppGame {
    private Il2CppGame() {}

    static byte[] metadata(int versionInTenths) {
        return new MetadataWriter(versionInTenths, 2).write();
    }

    static byte[] binary(String name) {
        try (InputStream in = Objects.requireNonNull(Il2CppGame.class.getResourceAsStream(name))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static MemoryImage image(String name, byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        if (name.endsWith(".mem")) {
            return WasmFile.loadMemory(in, bytes.length, false, Limits.DEFAULT);
        }
        return name.endsWith(".wasm")
                ? WasmFile.load(in, bytes.length, Limits.DEFAULT)
                : MemoryImage.load(ByteSource.of(bytes), Limits.DEFAULT);
    }

    static TypeNode script(byte[] metadata, String binaryName, byte[] binary) throws IOException {
        Il2CppClasses classes = new Il2CppClasses(
                new GlobalMetadata(ByteSource.of(metadata), Limits.DEFAULT), image(binaryName, binary));
        return Scripts.script(new ScriptLayouts(classes, Limits.DEFAULT), Scripts.RECENT);
    }
}
