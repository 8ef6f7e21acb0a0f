package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.error.UsageException;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The old side of a comparison: a build, or the index of one. */
final class OldBuild implements AutoCloseable {
    private final BuildCommand command;
    private final Build current;
    private final @Nullable Build build;
    private final @Nullable IndexedBuild index;

    /** Opens some paths to compare a build with. */
    OldBuild(BuildCommand command, List<Path> paths, Build current, BuildOptions options) {
        this.command = command;
        this.current = current;
        Optional<Path> indexFile = paths.stream().filter(IndexedBuild::isIndex).findFirst();
        if (indexFile.isPresent() && paths.size() > 1) {
            throw new UsageException(
                    SlashPath.of(indexFile.get()) + " is an index, which stands for the whole old build");
        }
        index = indexFile.map(OldBuild::read).orElse(null);
        build = index == null ? command.open(paths, options) : null;
    }

    private static IndexedBuild read(Path file) {
        IndexCommand.silenceDriver();
        return IndexedBuild.read(file);
    }

    Optional<Build> build() {
        return Optional.ofNullable(build);
    }

    /** A mistyped path must not look like a build in which everything is new or gone. */
    boolean isComparable() {
        return !current.bundles().isEmpty()
                && (build == null || !build.bundles().isEmpty());
    }

    <T> T apply(Function<Build, T> toBuild, Function<IndexedBuild, T> toIndex) {
        return index != null ? toIndex.apply(index) : toBuild.apply(Objects.requireNonNull(build));
    }

    /** Makes its problems those of the build that it is compared with. */
    void reportProblems() {
        apply(Build::problems, IndexedBuild::problems).forEach(current::report);
    }

    @Override
    public void close() {
        Optional.ofNullable(index).ifPresent(stored -> stored.notes().forEach(command::note));
        build().ifPresent(Build::close);
    }
}
