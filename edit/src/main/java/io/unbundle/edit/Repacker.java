package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.edit.save.BundleSaver;
import io.unbundle.edit.save.CompressionCheck;
import io.unbundle.edit.save.Destination;
import io.unbundle.edit.save.FilledFile;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.FileNames;
import io.unbundle.export.output.OutputFolder;
import io.unbundle.export.output.OverwriteRule;
import io.unbundle.export.output.RemadeFolder;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.ondisk.CatalogFinder;
import io.unbundle.ondisk.InputFiles;
import io.unbundle.ondisk.ListedSums;
import io.unbundle.ondisk.StoredFile;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Writes bundles again in another compression. Their decompressed bytes, and so their CRCs, stay the same. */
public final class Repacker {
    private final Build build;
    private final Compression compression;
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean unwrap;
    private boolean force;

    private record Job(UnityFsWriter writer, String relativePath, ListedSums checksums) {}

    /** Prepares to repack bundles of a build. One that has this compression already is checked and copied. */
    public Repacker(Build build, Compression compression) {
        this.build = build;
        this.compression = compression;
    }

    /** Makes each bundle a plain file, whatever it lay in. Encrypted bundles need this. */
    public Repacker unwrap() {
        unwrap = true;
        return this;
    }

    /** Allows a compression that the bundles' player cannot load, such as LZMA for WebGL. */
    public Repacker force() {
        force = true;
        return this;
    }

    /**
     * Writes bundles into a folder at their relative paths, in parallel, and reports them in the build's order, those
     * in WebGL data, an archive or parts last. One that is damaged, does not match its catalog or manifest, or cannot
     * be written becomes a problem of the build, and leaves no file. So does one whose file exists and is no unchanged
     * output, unless {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given.
     *
     * @return the further files that were written, such as catalogs with the new sizes
     * @throws UsageException before anything is written, if an output is an input, if two are the same, or if a
     *     bundle's player could not load the compression
     */
    public List<Path> repack(List<Bundle> bundles, Path folder, Consumer<Saved> results, CopyOption... options) {
        if (!force) {
            bundles.stream()
                    .filter(bundle -> bundle.archive().isPresent())
                    .forEach(bundle -> CompressionCheck.check(bundle, compression));
        }
        RemadeFolder output = new RemadeFolder(folder, "repack", options);
        Destination destination = new Destination(folder, true, output.outputs());
        try (CatalogFinder lists = new CatalogFinder(build, build::report)) {
            Map<Path, List<BundleSaver.Changed>> wrapped = new LinkedHashMap<>();
            Map<Bundle, Job> jobs = plan(bundles, wrapped, folder, lists);
            List<Saved> plain = new ArrayList<>();
            build.mapBundles(
                    bundle -> Optional.ofNullable(jobs.get(bundle)).map(job -> write(bundle, job, folder, output)),
                    (bundle, saved) -> saved.ifPresent(each -> {
                        results.accept(each);
                        InputFiles.plainFileOf(bundle).ifPresent(file -> plain.add(each));
                    }));
            List<Path> others = new ArrayList<>();
            Consumer<BundleSaver> written =
                    saving -> plain.forEach(each -> saving.addWritten(each.original(), each.output(), each.crc()));
            save(folder, destination, lists, written).forEach(saved -> others.addAll(saved.others()));
            wrapped.forEach((file, changed) -> {
                for (Saved saved : save(file, destination, lists, saving -> changed.forEach(saving::add))) {
                    output.record(saved.output());
                    results.accept(saved);
                    others.addAll(saved.others());
                }
            });
            others.forEach(output::record);
            return others.stream().distinct().toList();
        }
    }

    /** Returns what a user should be told, such as how changed entries get into an APK. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Saves some bundles with their catalogs. A failure becomes a problem at a location, and leaves no file. */
    private List<Saved> save(
            Path location, Destination destination, CatalogFinder lists, Consumer<BundleSaver> bundles) {
        try (BundleSaver saving = new BundleSaver(build, lists, destination, force, notes::add)) {
            bundles.accept(saving);
            return saving.commit(true).stream().map(Saved::of).toList();
        } catch (OverwriteRule.Occupied e) {
            build.report(Problem.of(SlashPath.of(location), e.asFailure()));
        } catch (UnbundleException | UncheckedIOException e) {
            build.report(Problem.of(SlashPath.of(location), e));
        }
        return List.of();
    }

    /** Returns the jobs that write a plain file, and sorts the others by the file on disk that holds them. */
    private Map<Bundle, Job> plan(
            List<Bundle> bundles, Map<Path, List<BundleSaver.Changed>> wrapped, Path folder, CatalogFinder lists) {
        InputFiles inputs = new InputFiles(build, folder.getFileSystem());
        OutputFolder output = OutputFolder.create(folder);
        FileNames safeNames = new FileNames();
        Map<String, Bundle> byPath = new HashMap<>();
        Map<Bundle, Job> jobs = new HashMap<>();
        for (Bundle bundle : bundles) {
            try {
                UnityFsWriter writer = writerOf(build, bundle, compression);
                StoredFile place = unwrap ? StoredFile.of(bundle) : BundleSaver.writable(bundle);
                ListedSums checksums = ListedSums.of(bundle, lists);
                if (!unwrap && place.plainFile().isEmpty()) {
                    refuseMismatch(checksums, bundle::crc);
                    wrapped.computeIfAbsent(place.holder().orElseThrow(), file -> new ArrayList<>())
                            .add(new BundleSaver.Changed(bundle, writer::writeTo, Map.of(), false));
                    continue;
                }
                // A player loads a bundle by its path, so only those that did not come from the disk are cleaned.
                String path =
                        bundle.path().isPresent() ? bundle.relativePath() : safeNames.reserve(unwrappedPath(bundle));
                Bundle other = byPath.putIfAbsent(path, bundle);
                if (other != null && !other.equals(bundle)) {
                    throw new UsageException(other + " and " + bundle + " would both be written to "
                            + output.resolve(path) + "; name a folder above them, or repack them apart");
                }
                inputs.checkOutput(output.resolve(path));
                jobs.put(bundle, new Job(writer, path, checksums));
            } catch (UnbundleException | UncheckedIOException e) {
                build.report(Problem.of(bundle.source(), e));
            }
        }
        return jobs;
    }

    /** An archive becomes a folder. Bundles that are joined in one file become its siblings, named by offset. */
    private static String unwrappedPath(Bundle bundle) {
        SourcePath path = SourcePath.of(bundle.relativePath()).unsplit();
        boolean isJoined = path.inArchive().matches("@\\d+");
        return (isJoined ? SourcePath.of(path.archive() + path.inArchive()) : path).flattened();
    }

    static UnityFsWriter writerOf(Build build, Bundle bundle, Compression compression) {
        BundleFile file = bundle.archive()
                .orElseThrow(() -> new UnsupportedFormatException(
                        "a loose SerializedFile has no compression to change; only UnityFS bundles are repacked"));
        UnityFsWriter writer = UnityFsWriter.copyOf(file);
        return writer.compression(compression).threads(build::forEachIndex);
    }

    private static Saved write(Bundle bundle, Job job, Path folder, RemadeFolder output) {
        Path target = folder.resolve(job.relativePath);
        FilledFile[] written = new FilledFile[1];
        try {
            output.create(job.relativePath, temporary -> {
                written[0] = FilledFile.fill(temporary, target, job.writer::writeTo);
                refuseMismatch(job.checksums, written[0]::crc);
            });
        } catch (OverwriteRule.Occupied e) {
            throw e.asFailure();
        }
        long size = written[0].size();
        return new Saved(bundle, target, size, size, written[0].crc(), List.of(), List.of());
    }

    private static void refuseMismatch(ListedSums checksums, LongSupplier crc) {
        checksums.findMismatch(crc).ifPresent(mismatch -> {
            throw new CorruptDataException(mismatch);
        });
    }
}
