package io.unbundle.script.il2cpp;

import io.unbundle.fuzz.Seed;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.List;
import java.util.stream.Stream;

/** The two halves of an IL2CPP player, each read together with a sound other half. */
public final class Il2CppSeeds {
    private Il2CppSeeds() {}

    public static List<Seed> metadata() {
        return Stream.of(230, 240, 241, 242, 270, 310, 390, 1060, 1100)
                .map(version -> {
                    String name = version < 270 ? "before-27.mem" : "game.wasm";
                    byte[] binary = Il2CppGame.binary(name);
                    return Seed.whole(
                            "version " + version,
                            new MetadataWriter(version, 2)
                                    .literals("Game", "Over")
                                    .write(),
                            input -> {
                                MetadataLiterals.read(ByteSource.of(input), Limits.DEFAULT);
                                Il2CppGame.script(input, name, binary);
                            });
                })
                .toList();
    }

    public static List<Seed> nativeBinaries() {
        return binaries(
                "arm64.so", "arm64-symbols.so", "armv7-packed.so", "x86.so", "x86-64.dll", "x86-64-chained.dylib");
    }

    public static List<Seed> webBinaries() {
        return binaries("game.wasm", "before-27.mem");
    }

    private static List<Seed> binaries(String... names) {
        return Stream.of(names)
                .map(name -> {
                    byte[] metadata = Il2CppGame.metadata(name.startsWith("before") ? 242 : 310);
                    return Seed.of(name, Il2CppGame.binary(name), input -> Il2CppGame.script(metadata, name, input));
                })
                .toList();
    }
}
