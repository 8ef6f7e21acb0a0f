package io.unbundle.edit;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Temporary;
import io.unbundle.internal.IoErrors;
import io.unbundle.place.PartBackup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The {@code .splitN} parts of a file on disk. */
final class SplitParts {
    static final String SPLIT = ".split";

    private static final Pattern ENDING = Pattern.compile("\\.split\\d+$");

    private SplitParts() {}

    /** Returns the name that Unity knows a file or a part by. */
    static String stemOf(Path file) {
        return wholeOf(String.valueOf(file.getFileName()));
    }

    static String wholeOf(String path) {
        return ENDING.matcher(path).replaceFirst("");
    }

    /** Returns the parts that a player would read: it goes on until one is missing. */
    static List<Path> of(Path file) {
        return IntStream.iterate(0, part -> part + 1)
                .mapToObj(part -> file.resolveSibling(stemOf(file) + SPLIT + part))
                .takeWhile(Files::isRegularFile)
                .toList();
    }

    /** Returns the size of a file, or of all the parts of which it is one. */
    static long sizeOf(Path file) {
        long size = 0;
        for (Path each : isPart(file) ? of(file) : List.of(file)) {
            try {
                size += Files.size(each);
            } catch (IOException e) {
                throw IoErrors.cannotRead(each, e);
            }
        }
        return size;
    }

    private static boolean isPart(Path file) {
        return ENDING.matcher(file.toString()).find();
    }

    /** Runs the renames of some files. No one rename can replace several parts, so the old ones are kept meanwhile. */
    static void replace(List<Path> files, Runnable renames) {
        List<PartBackup> backups = files.stream()
                .filter(SplitParts::isPart)
                .map(part -> new PartBackup(part.resolveSibling(stemOf(part))))
                .distinct()
                .filter(backup -> !of(backup.whole()).isEmpty() || Files.exists(backup.folder()))
                .toList();
        for (int kept = 0; kept < backups.size(); kept++) {
            try {
                keep(backups.get(kept));
            } catch (UncheckedIOException e) {
                backups.subList(0, kept).forEach(SplitParts::drop);
                throw e;
            }
        }
        try {
            renames.run();
        } catch (UncheckedIOException e) {
            throw backups.isEmpty()
                    ? e
                    : new UncheckedIOException(new IOException(
                            IoErrors.describe(e) + "; " + backups.get(0).advice(), e));
        }
        backups.forEach(SplitParts::drop);
    }

    private static void keep(PartBackup backup) {
        AtomicFile.create(backup.whole(), folder -> {
            if (Files.exists(backup.folder())) {
                throw new IOException(backup.advice());
            }
            Files.createDirectory(folder);
            for (Path part : of(backup.whole())) {
                link(folder.resolve(String.valueOf(part.getFileName())), part);
            }
            AtomicFile.rename(folder, backup.folder());
        });
    }

    /** FAT, which memory cards have, knows no links. */
    private static void link(Path copy, Path part) throws IOException {
        try {
            Files.createLink(copy, part.toRealPath());
        } catch (IOException | UnsupportedOperationException e) {
            Files.copy(part, copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    /** It loses its name first, since some of the old parts are no backup. */
    private static void drop(PartBackup backup) {
        try (Temporary trash = Temporary.beside(backup.folder())) {
            AtomicFile.rename(backup.folder(), trash.path());
        } catch (IOException e) {
            throw IoErrors.cannotWrite(backup.folder(), e);
        }
    }
}
