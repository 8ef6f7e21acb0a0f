package io.unbundle.pass;

import io.unbundle.Bundle;
import io.unbundle.container.Compression;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Pipeline;
import io.unbundle.storage.Task;
import io.unbundle.storage.WorkerPool;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs work over all bundles or all objects of a build: in parallel, in bounded memory, with results in order. */
public record PassRunner(List<OpenBundle> bundles, WorkerPool workers, Reporter problems, DoubleConsumer progress) {
    private static final long BATCH_WEIGHT = 1 << 18;
    private static final long OBJECT_WEIGHT = 1 << 9;

    /** What an open bundle may hold in the cache while its batches wait. */
    private static final long BUNDLE_WEIGHT = 1 << 17;

    private static final long WEIGHT_IN_FLIGHT = Math.min(Runtime.getRuntime().maxMemory() / 8, 128L << 20);

    private record Result<R>(Asset subject, R value) {}

    private record Batch<R>(List<Result<R>> results, double done) {}

    /** Opens all serialized files. */
    public List<SerializedFile> files() {
        List<SerializedFile> files = new ArrayList<>();
        try (Pipeline<List<SerializedFile>> opened = workers.map(bundles.stream(), Bundle::files, 1024)) {
            opened.forEachRemaining(files::addAll);
        }
        return files;
    }

    public <R> void overBundles(Function<? super OpenBundle, R> work, BiConsumer<? super OpenBundle, R> sink) {
        double total = totalSize();
        long done = 0;
        try (Pipeline<Optional<R>> results = workers.map(
                bundles.stream(), bundle -> problems.attempt(bundle::source, () -> work.apply(bundle)), 256)) {
            for (OpenBundle bundle : bundles) {
                results.next().ifPresent(result -> sink.accept(bundle, result));
                done += bundle.size();
                progress.accept(done / total);
            }
        }
    }

    /** Work that decodes images, meshes or shader code waits until there is room for them. */
    public <R> void mapAssets(
            Predicate<Asset> filter,
            Function<Asset, Optional<R>> known,
            Function<Asset, R> work,
            BiConsumer<Asset, R> sink) {
        BiFunction<Asset, Task.Admission, R> admitted =
                (asset, admission) -> known.apply(asset).orElseGet(() -> {
                    if (workers.threads() > 1 && WorkWeight.standsForBulk(asset)) {
                        admission.await(WorkWeight.of(asset));
                    }
                    return work.apply(asset);
                });
        overAssets(filter, admitted, true, sink);
    }

    public <R> void skimAssets(Predicate<Asset> filter, Function<Asset, R> work, BiConsumer<Asset, R> sink) {
        overAssets(filter, (asset, admission) -> work.apply(asset), false, sink);
    }

    private <R> void overAssets(
            Predicate<Asset> filter,
            BiFunction<Asset, Task.Admission, R> work,
            boolean decodes,
            BiConsumer<Asset, R> sink) {
        Batches<R> cutter = new Batches<>(filter, work, decodes);
        try (Pipeline<List<SerializedFile>> opened =
                        workers.map(bundles.stream(), Bundle::files, 4L * workers.threads());
                Pipeline<Batch<R>> batches = workers.run(cutter.tasks(opened), WEIGHT_IN_FLIGHT)) {
            while (batches.hasNext()) {
                Batch<R> batch = batches.next();
                batch.results.forEach(result -> sink.accept(result.subject, result.value));
                progress.accept(batch.done);
            }
        }
    }

    private double totalSize() {
        return Math.max(1, bundles.stream().mapToLong(Bundle::size).sum());
    }

    /** Cuts the objects into tasks, a bundle at a time. */
    private final class Batches<R> {
        private final Predicate<Asset> filter;
        private final BiFunction<Asset, Task.Admission, R> work;
        private final boolean decodes;
        private final double total = totalSize();
        private long sizeBefore;

        Batches(Predicate<Asset> filter, BiFunction<Asset, Task.Admission, R> work, boolean decodes) {
            this.decodes = decodes;
            this.filter = filter;
            this.work = work;
        }

        Iterator<Task<Batch<R>>> tasks(Iterator<List<SerializedFile>> opened) {
            return bundles.stream()
                    .flatMap(bundle -> cut(bundle, opened.next()).stream())
                    .iterator();
        }

        private List<Task<Batch<R>>> cut(Bundle bundle, List<SerializedFile> files) {
            List<Task<Batch<R>>> tasks = new ArrayList<>();
            Object lane = bundle.compression() == Compression.LZMA ? bundle : null;
            double count =
                    files.stream().mapToLong(file -> file.assets().size()).sum();
            long taken = 0;
            for (SerializedFile file : files) {
                List<Asset> assets = file.assets();
                int from = 0;
                long weight = 0;
                for (int i = 0; i < assets.size(); i++) {
                    weight += assets.get(i).size() + OBJECT_WEIGHT;
                    taken++;
                    if (weight >= BATCH_WEIGHT || isBulky(assets.get(i)) || i + 1 == assets.size()) {
                        List<Asset> batch = assets.subList(from, i + 1);
                        double done = (sizeBefore + bundle.size() * (taken / count)) / total;
                        tasks.add(new Task<>(
                                admission -> run(batch, done, admission),
                                weight + (from == 0 ? BUNDLE_WEIGHT : 0),
                                lane));
                        from = i + 1;
                        weight = 0;
                    }
                }
            }
            sizeBefore += bundle.size();
            return tasks;
        }

        private Batch<R> run(List<Asset> assets, double done, Task.Admission admission) {
            List<Result<R>> results = new ArrayList<>();
            for (Asset asset : assets) {
                problems.attempt(asset::location, () -> filter.test(asset) ? work.apply(asset, admission) : null)
                        .ifPresent(value -> results.add(new Result<>(asset, value)));
            }
            return new Batch<>(results, done);
        }

        private boolean isBulky(Asset asset) {
            return decodes && WorkWeight.standsForBulk(asset);
        }
    }
}
