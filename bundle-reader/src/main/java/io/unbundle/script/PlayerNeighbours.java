package io.unbundle.script;

import io.unbundle.io.ByteSource;
import io.unbundle.io.SourcePath;
import io.unbundle.scan.DiskWalker;
import io.unbundle.scan.Found;
import io.unbundle.scan.Il2CppFiles;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.scan.Scanner;
import io.unbundle.script.il2cpp.GlobalMetadata;
import io.unbundle.storage.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks on disk for the parts of a player that the user did not open, in the places where Unity puts them. */
final class PlayerNeighbours {
    private static final List<String> METADATA_FOLDERS = List.of("il2cpp_data", "Managed", "Il2CppData");
    private static final String METADATA_TO_DATA = "../../";

    /** Seen from the data folder, on Windows, Linux, macOS, iOS, and Android unzipped or as a Gradle project. */
    private static final List<String> BINARIES = List.of(
            "../GameAssembly.dll",
            "../GameAssembly.so",
            "../../Frameworks/GameAssembly.dylib",
            "../Frameworks/UnityFramework.framework/UnityFramework",
            "../../../lib/arm64-v8a/libil2cpp.so",
            "../../../lib/armeabi-v7a/libil2cpp.so",
            "../../../jniLibs/arm64-v8a/libil2cpp.so",
            "../../../jniLibs/armeabi-v7a/libil2cpp.so");

    private final Storage storage;
    private final Scanner scanner;
    private final Reporter problems;
    private final Map<String, Path> roots = new HashMap<>();

    PlayerNeighbours(Storage storage, Scanner scanner, Reporter problems) {
        this.storage = storage;
        this.scanner = scanner;
        this.problems = problems;
    }

    void addRoot(Path root) {
        roots.put(DiskWalker.sourceOf(root), root);
    }

    Map<String, ByteSource> assembliesIn(Path folder) {
        Map<String, ByteSource> found = new HashMap<>();
        for (InputFile node : new DiskWalker(storage, problems).list(folder)) {
            if (node.name().endsWith(".dll")) {
                found.putIfAbsent(node.name(), node.data());
            }
        }
        return found;
    }

    Map<String, ByteSource> assembliesBeside(Path file) {
        Path folder = file.resolveSibling("Managed");
        return Files.isDirectory(folder) ? assembliesIn(folder) : Map.of();
    }

    Optional<InputFile> metadataBeside(Path file) {
        return scan(metadataPlaces(file), Found.Kind.IL2CPP_METADATA).stream().findFirst();
    }

    private static Stream<Path> metadataPlaces(Path file) {
        return METADATA_FOLDERS.stream()
                .map(name -> file.resolveSibling(name + "/Metadata/" + GlobalMetadata.FILE_NAME));
    }

    /** Adds the files that may be found for one in a data folder, by their names. None is read. */
    void addCodeBeside(InputFile file, Path path, Map<String, ByteSource> code) {
        assembliesBeside(path).forEach((name, bytes) -> code.put(path.resolveSibling("Managed") + "/" + name, bytes));
        add(Stream.concat(metadataPlaces(path), binaryPlaces(file, "")), code);
    }

    /** Does the same for the binaries of some metadata. */
    void addBinariesFor(InputFile metadata, Map<String, ByteSource> code) {
        add(binaryPlaces(metadata, METADATA_TO_DATA), code);
    }

    private void add(Stream<Path> places, Map<String, ByteSource> code) {
        places.filter(Files::isRegularFile).forEach(path -> code.put(path.toString(), storage.file(path)));
    }

    List<InputFile> binariesForMetadata(InputFile metadata) {
        return scan(binaryPlaces(metadata, METADATA_TO_DATA), Found.Kind.IL2CPP_BINARY);
    }

    /** Takes a file that lies in the data folder itself. */
    List<InputFile> binariesForData(InputFile file) {
        return scan(binaryPlaces(file, ""), Found.Kind.IL2CPP_BINARY);
    }

    private Stream<Path> binaryPlaces(InputFile file, String toDataFolder) {
        Path path = file.path();
        if (path != null) {
            return BINARIES.stream()
                    .map(place -> path.resolveSibling(toDataFolder + place).normalize());
        }
        Path archive = roots.get(SourcePath.of(file.source()).outermost());
        return archive == null ? Stream.empty() : companionsOf(archive).stream();
    }

    /** A WebGL data file has its program beside it, and the base APK of a split app one APK for each processor. */
    private static List<Path> companionsOf(Path archive) {
        boolean isApk = archive.toString().endsWith(".apk");
        return DiskWalker.filesIn(archive.toAbsolutePath().resolveSibling(""), "*").stream()
                .map(sibling -> String.valueOf(sibling.getFileName()))
                .filter(name -> isApk ? name.matches(".*config\\.(arm|x86).*\\.apk") : Il2CppFiles.isWebProgram(name))
                .map(archive::resolveSibling)
                .toList();
    }

    private List<InputFile> scan(Stream<Path> places, Found.Kind kind) {
        List<InputFile> matches = new ArrayList<>();
        for (Found found : scanner.scanNearby(places.filter(Files::isRegularFile))) {
            if (found instanceof Found.Loose loose && loose.kind() == kind) {
                matches.add(loose.node());
            }
        }
        return matches;
    }
}
