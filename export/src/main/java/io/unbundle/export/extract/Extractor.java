package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.export.output.Checksum;
import io.unbundle.export.output.FileKey;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Ledger.Placed;
import io.unbundle.export.output.StateEntry;
import io.unbundle.export.output.Workspace.Staged;
import io.unbundle.internal.IoErrors;
import io.unbundle.model.Model;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Writes objects into a folder as standard files, and loses nothing that the user put there.
 *
 * <p>Each file appears whole or not at all, under a name that is valid on every system and that its object keeps in
 * later runs. A file that is up to date is not written again, and one that was edited, or that came from elsewhere, is
 * never replaced. An unedited file of an earlier build gives way to this one. The folder is locked until the extractor is closed. Threads may share it.
 */
public final class Extractor implements AutoCloseable {
    private final Build build;
    private final Path folder;
    private final Converter converter;
    private final OutputPaths paths;
    private final FileIdentities origins;

    private final Ledger ledger;

    /** The end of the work on one file. Any thread does the rest, but this gives out names, so it waits its turn. */
    @FunctionalInterface
    private interface LastStep {
        Placed run() throws IOException;
    }

    private Extractor(Build build, Path folder, ExtractOptions options) throws IOException {
        this.build = build;
        this.folder = folder;
        converter = new Converter(build, options);
        paths = new OutputPaths(build);
        origins = new FileIdentities(build, folder);
        ledger = new Ledger(folder, this::isInBuild);
    }

    /** Opens a folder for the objects of a build, with the default options. */
    public static Extractor open(Build build, Path folder) {
        return open(build, folder, new ExtractOptions());
    }

    /**
     * Opens a folder for the objects of a build, and creates it if need be.
     *
     * @throws UncheckedIOException if it cannot be written, or another extractor has it open
     * @throws UnbundleException if its state file is from a later release, or is something else
     */
    public static Extractor open(Build build, Path folder, ExtractOptions options) {
        try {
            return new Extractor(build, folder, options);
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    /** Extracts one object. Of two that want the same name, the one that comes first gets it. */
    public Outcome extract(Asset asset) {
        return prepare(asset).get();
    }

    /** Extracts the object of a model in the same way. */
    public Outcome extract(Model model) {
        return extract(model.asset());
    }

    /**
     * Extracts the objects that pass a filter, in parallel. Names are given and outcomes are handed to the calling
     * thread in the order of {@link Build#assets}, so both are the same at any thread count.
     */
    public void extractAll(Predicate<Asset> filter, Consumer<Outcome> outcomes) {
        build.map(filter, this::prepare, (asset, finish) -> outcomes.accept(finish.get()));
    }

    @Override
    public void close() {
        try {
            ledger.close();
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    /** Makes an object's files under temporary names, and returns what gives them their own. */
    private Supplier<Outcome> prepare(Asset asset) {
        try {
            Conversion conversion = converter.convert(asset);

            if (conversion.files().isEmpty()) {
                return () -> new Outcome(asset, Status.SKIPPED, List.of(), conversion.note(), conversion.remedy());
            }
            Map<PlannedFile.Recipe, Long> sums = new HashMap<>(2);
            List<LastStep> steps = new ArrayList<>();
            for (AssetFile file : conversion.files()) {
                long inputs = PlannedFile.of(file)
                        .recipe()
                        .map(recipe -> sums.computeIfAbsent(
                                recipe,
                                same -> converter.fingerprintOf(asset, file).orElseThrow()))
                        .orElseGet(() -> InputSums.ofRemade(asset, file));
                FileKey key = new FileKey(origins.of(asset), asset.pathId(), paths.pathOf(asset, file));
                steps.add(prepare(key, inputs, file));
            }
            // The files hold decoded data, which must not wait with the result.
            String note = conversion.note();
            Remedy remedy = conversion.remedy();
            return () -> finish(asset, steps, note, remedy);
        } catch (UnbundleException | UncheckedIOException | IOException e) {
            Outcome failed = fail(asset, e);
            return () -> failed;
        }
    }

    private LastStep prepare(FileKey key, long inputs, AssetFile file) throws IOException {
        Optional<StateEntry> earlier = ledger.find(key);
        if (earlier.isPresent() && isUpToDate(earlier.get(), inputs, file)) {
            StateEntry entry = earlier.get();
            return () -> new Placed(entry.output(), Ledger.Status.UNCHANGED, entry.leftOut());
        }
        Staged staged = ledger.stage(file::writeTo);
        boolean sufficed = PlannedFile.of(file)
                .recipe()
                .map(recipe -> recipe.sufficed().getAsBoolean())
                .orElse(true);
        return () -> {
            Placed placed = ledger.place(key, sufficed ? inputs : 0, staged);
            return new Placed(placed.output(), placed.status(), Outcome.join(staged.leftOut(), placed.note()));
        };
    }

    private boolean isUpToDate(StateEntry earlier, long inputs, AssetFile file) throws IOException {
        return earlier.inputs() == inputs
                && ledger.isIntact(earlier)
                && (PlannedFile.of(file).recipe().isPresent() || Checksum.of(file::writeTo) == earlier.content());
    }

    private Outcome finish(Asset asset, List<LastStep> steps, String note, Remedy remedy) {
        List<String> outputs = new ArrayList<>();
        String notes = note;
        Status status = Status.UNCHANGED;
        try {
            for (LastStep step : steps) {
                Placed placed = step.run();
                outputs.add(placed.output());
                if (placed.status() == Ledger.Status.REPLACED) {
                    status = Status.REPLACED;
                } else if (placed.status() == Ledger.Status.WRITTEN && status == Status.UNCHANGED) {
                    status = Status.WRITTEN;
                }
                notes = Outcome.join(notes, placed.note());
            }
        } catch (UncheckedIOException | IOException e) {
            return fail(asset, e);
        }
        return new Outcome(asset, status, outputs, notes, remedy);
    }

    private Outcome fail(Asset asset, Exception failure) {
        RuntimeException cause =
                failure instanceof IOException io ? IoErrors.cannotWrite(folder, io) : (RuntimeException) failure;
        Problem problem = Problem.of(asset.location(), cause);
        // The fault may lie in another object, such as a sprite's texture.
        String reason = problem.location().equals(asset.location()) ? problem.reason() : problem.withoutRemedy();
        build.report(new Problem(asset.location(), reason, problem.kind(), problem.remedy()));
        return new Outcome(asset, Status.FAILED, List.of(), reason, problem.remedy());
    }

    private boolean isInBuild(FileKey key) {
        return origins.find(key.origin(), key.pathId())
                .flatMap(asset -> build.attempt(asset, () -> paths.stemOf(asset, key.path())))
                .filter(key.path()::startsWith)
                .isPresent();
    }
}
