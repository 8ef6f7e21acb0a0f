package io.unbundle.export.extract;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Workspace.Writer;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An {@link AssetFile}, with what tells whether an earlier run has already made it. */
record PlannedFile(String extension, String part, @Nullable Recipe recipeOrNull, Writer writer) implements AssetFile {
    /**
     * All that decides the bytes of a file that is costly to make. A cheap one is simply made again to compare.
     *
     * @param sufficed tells, once the file is written, whether a later run may skip it: not if it took more than these
     *     sources, or met a problem that such a run must report too
     */
    record Recipe(String settings, Supplier<List<Asset>> sources, BooleanSupplier sufficed) {
        Recipe(String settings, Supplier<List<Asset>> sources) {
            this(settings, sources, () -> true);
        }

        static Recipe of(Asset source) {
            return new Recipe("", () -> List.of(source));
        }
    }

    PlannedFile(String extension, AtomicFile.Content content) {
        this(extension, "", content, null);
    }

    PlannedFile(String extension, String part, AtomicFile.Content content, @Nullable Recipe recipe) {
        this(extension, part, recipe, Writer.of(content));
    }

    @Override
    public String writeTo(OutputStream out) throws IOException {
        return writer.write(out);
    }

    /** Returns the inside of a file that a converter gave. */
    static PlannedFile of(AssetFile file) {
        return (PlannedFile) file;
    }

    Optional<Recipe> recipe() {
        return Optional.ofNullable(recipeOrNull);
    }
}
