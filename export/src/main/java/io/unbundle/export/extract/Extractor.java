package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.BundleMemo.Made;
import io.unbundle.export.extract.BundleMemo.Result;
import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Checksum;
import io.unbundle.export.output.FileKey;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Ledger.Placed;
import io.unbundle.export.output.StateEntry;
import io.unbundle.export.output.Workspace;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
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
    private final long settings;
    private final Set<Problem> failures = ConcurrentHashMap.newKeySet();

    /** The end of the work on one file. Any thread does the rest, but this gives out names, so it waits its turn. */
    @FunctionalInterface
    private interface LastStep {
        Placed run() throws IOException;
    }

    /** A file that is ready for its last step. It lasts if a later run may skip it. */
    private record Prepared(Made made, boolean lasts, LastStep step) {}

    private Extractor(Build build, Path folder, ExtractOptions options) throws IOException {
        this.build = build;
        this.folder = folder;
        converter = new Converter(build, options);
        paths = new OutputPaths(build);
        origins = new FileIdentities(build, folder);
        settings = MemoFile.settingsOf(options, build.limits());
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
        return prepare(asset, (same, result) -> {}).get();
    }

    /** Extracts the object of a model in the same way. */
    public Outcome extract(Model model) {
        return extract(model.asset());
    }

    /**
     * Extracts the objects that pass a filter, in parallel. Names are given and outcomes are handed to the calling
     * thread in the order of {@link Build#assets}, so both are the same at any thread count.
     *
     * <p>An object is not read at all if its files are intact, and its bundle and all that it needs have the same bytes
     * as in an earlier call.
     */
    public void extractAll(Predicate<Asset> filter, Consumer<Outcome> outcomes) {
        Path stored = folder.resolve(Ledger.MEMO);
        try {
            Memo memo = new Memo(build, MemoFile.read(stored, settings, build.limits()));
            // The first texture would open all files on one thread, in search of Spine atlases.
            build.files();
            build.<Supplier<Outcome>>map(
                    filter,
                    asset -> recall(asset, memo).map(outcome -> () -> outcome),
                    asset -> prepare(asset, memo::add),
                    (asset, finish) -> outcomes.accept(finish.get()));
            Optional<MemoFile> updated = memo.updated(failures);
            if (updated.isPresent()) {
                Staged staged =
                        ledger.stage(Workspace.Writer.of(out -> updated.get().write(settings, out)));
                AtomicFile.rename(staged.path(), stored);
            }
        } catch (IOException e) {
            throw IoErrors.cannotWrite(stored, e);
        }
    }

    @Override
    public void close() {
        try {
            ledger.close();
        } catch (IOException e) {
            throw IoErrors.cannotWrite(folder, e);
        }
    }

    /** Gives the outcome of an object that an earlier run has left nothing to do for. */
    private Optional<Outcome> recall(Asset asset, Memo memo) {
        try {
            Optional<Result> result = memo.find(asset);
            if (result.isEmpty()) {
                return Optional.empty();
            }
            List<String> outputs = new ArrayList<>(1);
            String notes = result.get().note();
            for (Made file : result.get().files()) {
                Optional<StateEntry> entry = ledger.find(keyOf(asset, file.path()))
                        .filter(found -> found.inputs() == file.inputs() && found.content() == file.content());
                if (entry.isEmpty() || !ledger.isIntact(entry.get())) {
                    return Optional.empty();
                }
                outputs.add(entry.get().output());
                notes = Outcome.join(notes, entry.get().leftOut());
            }
            Status status = outputs.isEmpty() ? Status.SKIPPED : Status.UNCHANGED;
            return Optional.of(
                    new Outcome(asset, status, outputs, notes, result.get().remedy()));
        } catch (UnbundleException | UncheckedIOException | IOException e) {
            // The conversion meets the same fault if it matters, and then reports it.
            return Optional.empty();
        }
    }

    /** Makes an object's files under temporary names, and returns what gives them their own. */
    private Supplier<Outcome> prepare(Asset asset, BiConsumer<Asset, Result> memo) {
        try {
            Conversion conversion = converter.convert(asset);
            // The files hold decoded data, which must not wait with the result.
            String note = conversion.note();
            Remedy remedy = conversion.remedy();
            Map<PlannedFile.Recipe, Long> sums = new HashMap<>(2);
            List<Prepared> files = new ArrayList<>();
            for (AssetFile file : conversion.files()) {
                long inputs = PlannedFile.of(file)
                        .recipe()
                        .map(recipe -> sums.computeIfAbsent(
                                recipe,
                                same -> converter.fingerprintOf(asset, file).orElseThrow()))
                        .orElseGet(() -> InputSums.ofRemade(asset, file));
                files.add(prepare(keyOf(asset, paths.pathOf(asset, file)), inputs, file));
            }
            if (!conversion.equals(Converter.NO_STANDARD_FILE) && files.stream().allMatch(Prepared::lasts)) {
                List<Made> made = files.stream().map(Prepared::made).toList();
                memo.accept(asset, new Result(note, remedy, made, converter.searchOf(asset, conversion), 0));
            }
            return () -> finish(asset, files, note, remedy);
        } catch (UnbundleException | UncheckedIOException | IOException e) {
            Outcome failed = fail(asset, e);
            return () -> failed;
        }
    }

    private FileKey keyOf(Asset asset, String path) {
        return new FileKey(origins.of(asset), asset.pathId(), path);
    }

    private Prepared prepare(FileKey key, long inputs, AssetFile file) throws IOException {
        Optional<StateEntry> earlier = ledger.find(key);
        if (earlier.isPresent() && isUpToDate(earlier.get(), inputs, file)) {
            StateEntry entry = earlier.get();
            return new Prepared(
                    new Made(key.path(), inputs, entry.content()),
                    true,
                    () -> new Placed(entry.output(), Ledger.Status.UNCHANGED, entry.leftOut()));
        }
        Staged staged = ledger.stage(file::writeTo);
        boolean sufficed = PlannedFile.of(file)
                .recipe()
                .map(recipe -> recipe.sufficed().getAsBoolean())
                .orElse(true);
        return new Prepared(new Made(key.path(), inputs, staged.content()), sufficed, () -> {
            Placed placed = ledger.place(key, sufficed ? inputs : 0, staged);
            return new Placed(placed.output(), placed.status(), Outcome.join(staged.leftOut(), placed.note()));
        });
    }

    private boolean isUpToDate(StateEntry earlier, long inputs, AssetFile file) throws IOException {
        return earlier.inputs() == inputs
                && ledger.isIntact(earlier)
                && (PlannedFile.of(file).recipe().isPresent() || Checksum.of(file::writeTo) == earlier.content());
    }

    private Outcome finish(Asset asset, List<Prepared> files, String note, Remedy remedy) {
        List<String> outputs = new ArrayList<>();
        String notes = note;
        Status status = files.isEmpty() ? Status.SKIPPED : Status.UNCHANGED;
        try {
            for (Prepared file : files) {
                Placed placed = file.step.run();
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
        Problem own = new Problem(asset.location(), reason, problem.kind(), problem.remedy());
        failures.add(own);
        build.report(own);
        return new Outcome(asset, Status.FAILED, List.of(), reason, problem.remedy());
    }

    private boolean isInBuild(FileKey key) {
        return origins.find(key.origin(), key.pathId())
                .flatMap(asset -> build.attempt(asset, () -> paths.stemOf(asset, key.path())))
                .filter(key.path()::startsWith)
                .isPresent();
    }
}
