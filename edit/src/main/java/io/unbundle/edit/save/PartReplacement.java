package io.unbundle.edit.save;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Temporary;
import io.unbundle.internal.IoErrors;
import io.unbundle.ondisk.SplitParts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** No one rename can replace several {@code .splitN} parts, so the old ones are kept meanwhile. */
final class PartReplacement {
    private PartReplacement() {}

    /** Runs the renames of some files. */
    static void replace(List<Path> files, Runnable renames) {
        List<Path> backups = files.stream()
                .filter(SplitParts::isPart)
                .map(part -> part.resolveSibling(SplitParts.stemOf(part)))
                .distinct()
                .filter(whole -> !SplitParts.of(whole).isEmpty() || Files.exists(SplitParts.backupOf(whole)))
                .toList();
        for (int kept = 0; kept < backups.size(); kept++) {
            try {
                keep(backups.get(kept));
            } catch (UncheckedIOException e) {
                backups.subList(0, kept).forEach(PartReplacement::drop);
                throw e;
            }
        }
        try {
            renames.run();
        } catch (Renames.Undone e) {
            for (Path whole : backups) {
                try {
                    drop(whole);
                } catch (UncheckedIOException stillOpen) {
                    e.addSuppressed(stillOpen);
                }
            }
            throw e;
        } catch (UncheckedIOException e) {
            throw backups.isEmpty()
                    ? e
                    : new UncheckedIOException(
                            new IOException(IoErrors.describe(e) + "; " + SplitParts.adviceOn(backups.get(0)), e));
        }
        backups.forEach(PartReplacement::drop);
    }

    private static void keep(Path whole) {
        AtomicFile.create(whole, folder -> {
            if (Files.exists(SplitParts.backupOf(whole))) {
                throw new IOException(SplitParts.adviceOn(whole));
            }
            Files.createDirectory(folder);
            for (Path part : SplitParts.of(whole)) {
                Renames.link(folder.resolve(String.valueOf(part.getFileName())), part);
            }
            AtomicFile.rename(folder, SplitParts.backupOf(whole));
        });
    }

    /** It loses its name first, since some of the old parts are no backup. */
    private static void drop(Path whole) {
        try (Temporary trash = Temporary.beside(SplitParts.backupOf(whole))) {
            AtomicFile.rename(SplitParts.backupOf(whole), trash.path());
        } catch (IOException e) {
            throw IoErrors.cannotWrite(SplitParts.backupOf(whole), e);
        }
    }
}
