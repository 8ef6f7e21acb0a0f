package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.error.UsageException;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.image.Sprites;
import io.unbundle.internal.IoErrors;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Turns a build back into a Unity project in text form.
 *
 * <p>It plans where each object goes, and then streams one file after another, so memory follows the number of objects
 * and not their size. The same build gives the same files. A file that was edited, or that came from elsewhere, is never
 * replaced. That, and whatever cannot be read, becomes a problem of the build.
 */
public final class ProjectExport {
    private final Build build;
    private UnityProject project = new UnityProject();
    private Predicate<Asset> filter = Select.all();

    /** Starts the export of a whole build. */
    public ProjectExport(Build build) {
        this.build = build;
    }

    /** Gives the assets that an existing project has their paths and GUIDs there. */
    public ProjectExport guidsFrom(UnityProject existing) {
        project = existing;
        return this;
    }

    /** Writes only the scripts, and the assets with an object that passes a filter. Their bytes stay the same. */
    public ProjectExport only(Predicate<Asset> wanted) {
        filter = wanted;
        return this;
    }

    /**
     * Writes the project into a folder, and hands each file to the calling thread when it is in place.
     *
     * @return what cannot be restored
     * @throws java.io.UncheckedIOException if the folder cannot be written, or another export has it open
     * @throws UsageException if the folder lies in the project that {@link #guidsFrom} was given
     */
    public List<Omission> writeTo(Path folder, Consumer<ProjectFile> written) {
        if (project.covers(folder)) {
            throw new UsageException(
                    folder + " is in the project that gives the GUIDs, which would then be there twice");
        }
        try (ProjectFolder output = new ProjectFolder(build, folder, written)) {
            Converter converter = new Converter(
                    build,
                    new ExtractOptions().spriteSize(Sprites.Size.ORIGINAL).unpackNormals(true));
            Plan plan = new Plan(build, converter);
            ProjectPaths paths = new ProjectPaths(project);
            ScriptSources scripts =
                    new ScriptSources(build, plan, project, new EarlierProject(folder, output.leftOver), paths);
            paths.assign(build, plan.pieces);
            SettingsFiles settings = new SettingsFiles(build, plan);

            PieceFiles maker = new PieceFiles(plan, converter, new TextAssets(build, plan, settings), output);
            plan.map(build, this::isWanted, maker::prepare, (piece, steps) -> steps.forEach(Runnable::run));
            if (!plan.pieces.isEmpty()) {
                scripts.write(output);
                settings.write(output);
            }
            plan.pieces.stream()
                    .flatMap(Piece::paths)
                    .forEach(path -> output.leftOver.removeAll(Set.of(path, path + ProjectFolder.META)));
            output.leftOver.forEach(path -> plan.omissions.add(
                    "files of an earlier export, which this build does not have, are still there", path));
            return plan.omissions.list();
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    private boolean isWanted(Piece piece) {
        return piece.hasOwnFile()
                && Stream.concat(Stream.of(piece), piece.guests.stream())
                        .flatMap(part -> Stream.concat(Stream.of(part), part.copies.stream()))
                        .flatMap(part -> part.members.stream())
                        .anyMatch(filter);
    }
}
