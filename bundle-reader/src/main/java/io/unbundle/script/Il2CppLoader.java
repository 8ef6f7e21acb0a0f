package io.unbundle.script;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.Limits;
import io.unbundle.scan.Il2CppFiles;
import io.unbundle.scan.InputFile;
import io.unbundle.script.binary.MemoryImage;
import io.unbundle.script.binary.WasmFile;
import io.unbundle.script.il2cpp.GlobalMetadata;
import io.unbundle.script.il2cpp.Il2CppClasses;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Pairs an IL2CPP player's metadata with the binary that belongs to it. */
final class Il2CppLoader {
    /** An app has one binary for each processor. Those further away are other games'. */
    private static final int MOST_TRIES = 6;

    private Il2CppLoader() {}

    /** Tries the nearest open binaries, and then those that lie beside what was opened. */
    static Player load(InputFile metadataFile, List<InputFile> open, Supplier<List<InputFile>> beside, Limits limits) {
        GlobalMetadata metadata;
        try {
            Il2CppFiles.checkCopy(metadataFile);
            metadata = new GlobalMetadata(metadataFile.data(), limits);
        } catch (CorruptDataException | UnsupportedFormatException e) {
            throw unusable(metadataFile, e);
        }
        List<UnbundleException> failures = new ArrayList<>();
        for (Supplier<List<InputFile>> binaries : List.<Supplier<List<InputFile>>>of(() -> open, beside)) {
            for (InputFile binary : nearest(binaries.get(), metadataFile)) {
                try {
                    return new Player(
                            new Il2CppClasses(metadata, imageOf(binary, limits)), metadata.unknownFormat(), limits);
                } catch (CorruptDataException | UnsupportedFormatException e) {
                    failures.add(unusable(binary, e));
                }
            }
        }
        throw failures.isEmpty()
                ? Player.noLayout("its script is compiled with IL2CPP, and the game's binary"
                        + " (libil2cpp.so, GameAssembly, UnityFramework or the .wasm file) is missing; open it too,"
                        + " with all APKs of a split app")
                : failures.get(0);
    }

    static UnbundleException noMetadata() {
        return Player.noLayout("its script is compiled with IL2CPP, and the game's " + GlobalMetadata.FILE_NAME
                + " is missing; put it back in the Metadata folder");
    }

    private static List<InputFile> nearest(List<InputFile> binaries, InputFile metadata) {
        char[] from = metadata.source().toCharArray();
        return binaries.stream()
                .sorted(Comparator.comparingInt(
                        binary -> -Arrays.mismatch(from, binary.source().toCharArray())))
                .limit(MOST_TRIES)
                .toList();
    }

    private static UnbundleException unusable(InputFile file, UnbundleException cause) {
        return new UnsupportedFormatException(
                        "its script's layout is in " + file.source() + ", which cannot be used: " + cause.reason(),
                        cause)
                .as(ProblemKind.NO_LAYOUT)
                .with(Remedy.ASSEMBLIES);
    }

    private static MemoryImage imageOf(InputFile binary, Limits limits) {
        Il2CppFiles.checkCopy(binary);
        if (!Il2CppFiles.isWebProgram(binary.name())) {
            return MemoryImage.load(binary.data(), limits);
        }
        try (InputStream in = Il2CppFiles.unwrapped(binary)) {
            return Il2CppFiles.isSavedMemory(binary.name())
                    ? WasmFile.loadMemory(
                            in, binary.data().size(), binary.name().contains(".wasm."), limits)
                    : WasmFile.load(in, binary.data().size(), limits);
        } catch (IOException e) {
            throw new CorruptDataException("it is damaged or cut short", e);
        }
    }
}
