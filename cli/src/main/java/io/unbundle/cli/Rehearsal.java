package io.unbundle.cli;

import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Runs the usual commands on small builds, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    static final String GAME = "rehearsal.data.br";

    private static final List<String> COMMANDS = List.of(
            "ls",
            "ls --json",
            "info --crc",
            "tree",
            "grep e",
            "dump",
            "dump --json",
            "deps",
            "shaders --variants",
            "shaders --code -o OUTPUT",
            "size",
            "why",
            "dupes",
            "diff INPUT",
            "check",
            "extract -o OUTPUT",
            "extract --json --type Texture2D -o OUTPUT",
            "report -o OUTPUT/report.html",
            "unpack -o OUTPUT");

    private static final Pattern READING_CLASS =
            Pattern.compile("((?:io/unbundle/(?!edit|viewer)|be/twofold/)[\\w/$]+)\\.class");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Console silent =
                new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Map.of(), Terminal.NONE);
        Main.prepareProcess(Console.system());
        loadReadingClasses();
        Path scratch = Files.createTempDirectory("unbundle-");
        try {
            run(silent, Path.of(args[0]), scratch);
        } finally {
            try (Stream<Path> written = Files.walk(scratch)) {
                for (Path path : written.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    /** The small builds have few kinds of assets. A class in the archive costs nothing until it is used. */
    private static void loadReadingClasses() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Matcher name = READING_CLASS.matcher(entry.getName());
                if (name.matches()) {
                    Class.forName(Rehearsal.class.getModule(), name.group(1).replace('/', '.'));
                }
            }
        }
    }

    static void run(Console console, Path bundles, Path scratch) throws IOException {
        for (Path input : List.of(bundles, zippedGame(scratch))) {
            for (String command : COMMANDS) {
                String output = Files.createTempDirectory(scratch, "out").toString();
                String[] words = Stream.of((command + " INPUT").split(" ", -1))
                        .map(word -> word.equals("INPUT") ? input.toString() : word.replace("OUTPUT", output))
                        .toArray(String[]::new);
                Main.run(console, words);
                if (command.startsWith("extract")) {
                    // A repeated run goes another way.
                    Main.run(console, words);
                }
            }
        }
        // Only a game whose layouts are not those of its release needs this search.
        BuiltInLayouts.get().find(ClassIds.SHADER, Hash128.ZERO, UnityVersion.of(6000, 0, 0));
    }

    /** A game has no type trees, and comes in a zip file if it is for Android and in Brotli if it is for the web. */
    private static Path zippedGame(Path folder) throws IOException {
        Path file = folder.resolve("game.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file));
                InputStream game = Objects.requireNonNull(Rehearsal.class.getResourceAsStream(GAME))) {
            zip.putNextEntry(new ZipEntry(GAME));
            game.transferTo(zip);
        }
        return file;
    }
}
