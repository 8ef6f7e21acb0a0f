package io.unbundle.export.shader;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.shader.ProgramFiles.Content;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderLanguage;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderProgram;
import io.unbundle.shader.ShaderStage;
import io.unbundle.shader.ShaderVariant;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes the code and parameters of variants as {@code SHADER/PLATFORM/STAGE-HASH.EXT}. Each distinct file is written
 * once, under the first shader that has it. One thread calls it, and it works on the build's threads.
 */
public final class ProgramExporter {
    private static final int BATCH_VARIANTS = 4096;
    private static final long BATCH_BYTES = 8 << 20;

    /** The order of the blob, in which each of its segments is decoded once. */
    private static final Comparator<Job> STORED_ORDER =
            Comparator.<Job>comparingInt(job -> job.owner.platform().id()).thenComparingInt(job -> job.owner.entry());

    private final Build build;
    private final ProgramFiles files;
    private final Map<Stored, Code> programs = new HashMap<>();

    /** By the path of a DXBC file, for those that have no listing beside them. */
    private final Map<String, Remark> unlisted = new ConcurrentHashMap<>();

    private record Remark(String note, String error) {}

    /** Variants that agree in this decode to the same program. */
    private record Stored(int platform, ShaderStage stage, long hash, int size, boolean ownCode) {}

    /** The shader that is being exported. */
    private record Source(CompiledShader shader, String name, ParameterFiles tables) {}

    /**
     * Creates the folder if it does not exist. A file in it that was edited stays, and is a problem of the build, unless
     * {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given.
     */
    public ProgramExporter(Build build, Path folder, CopyOption... options) {
        this.build = build;
        files = new ProgramFiles(build, folder, options);
    }

    /**
     * Writes the files of some variants, and reports each variant in order once its files exist. What cannot be read
     * becomes a problem of the build.
     *
     * @throws java.io.UncheckedIOException if a file cannot be written
     */
    public void export(SelectedVariants selected, BiConsumer<ShaderVariant, ExportedProgram> results) {
        Source source = new Source(selected.shader(), selected.shader().name(), new ParameterFiles());
        List<Job> jobs = new ArrayList<>();
        for (ShaderVariant variant : selected.variants()) {
            jobs.add(new Job(source, variant));
        }
        List<Job> stored = new ArrayList<>(jobs);
        stored.sort(STORED_ORDER);
        List<Job> batch = new ArrayList<>();
        long bytes = 0;
        try {
            for (Job job : stored) {
                batch.add(job);
                job.decodes = !job.code.claimed;
                job.code.claimed = true;
                bytes += job.decodes ? job.owner.codeSize() : 0;
                if (batch.size() == BATCH_VARIANTS || bytes >= BATCH_BYTES) {
                    run(batch);
                    bytes = 0;
                }
            }
            run(batch);
        } finally {
            // What could not be read is a problem of each shader that has it.
            jobs.stream().filter(job -> !job.code.placed).forEach(job -> programs.remove(job.key));
        }
        jobs.forEach(job -> results.accept(job.variant, job.result()));
    }

    private void run(List<Job> batch) {
        build.forEachIndex(batch.size(), index -> batch.get(index).read());
        batch.forEach(Job::place);
        files.flush();
        batch.clear();
    }

    /** One variant on its way through a batch. */
    private final class Job {
        final ShaderVariant variant;
        final ShaderVariant owner;
        final Stored key;
        final Code code;
        boolean decodes;
        private final Source source;
        private ParameterFiles.@Nullable Table table;
        private String tablePath = "";
        private String error = "";

        Job(Source source, ShaderVariant variant) {
            this.source = source;
            this.variant = variant;
            owner = variant.codeOwner();
            key = new Stored(
                    variant.platform().id(),
                    variant.stage(),
                    owner.codeHash(),
                    owner.codeSize(),
                    owner.stage() == variant.stage());
            code = programs.computeIfAbsent(key, absent -> new Code());
        }

        void read() {
            if (decodes) {
                code.decode(source, variant);
            }
            try {
                table = source.tables.of(owner);
            } catch (UnbundleException e) {
                error = report(source, e);
            }
        }

        void place() {
            if (decodes) {
                code.place(source, variant.platform());
            }
            if (table != null) {
                tablePath = table.place(
                        content -> files.place(content, source.name, variant.platform(), "parameters", path -> {}));
            }
        }

        ExportedProgram result() {
            String own = code.paths.getOrDefault(variant.stage(), "");
            Remark remark = unlisted.getOrDefault(own, code.remark);
            boolean listed = code.language == ShaderLanguage.DXBC && !unlisted.containsKey(own);
            return new ExportedProgram(
                    code.language,
                    code.paths,
                    listed ? listingBeside(own) : "",
                    tablePath,
                    remark.note,
                    remark.error.isEmpty() ? error : remark.error);
        }
    }

    /** One program, which many shaders may have. It holds bytes only until they are placed. */
    private final class Code {
        final Map<ShaderStage, String> paths = new EnumMap<>(ShaderStage.class);
        ShaderLanguage language = ShaderLanguage.NONE;
        Remark remark = new Remark("", "");
        boolean claimed;
        boolean placed;
        private final Map<ShaderStage, Content> contents = new EnumMap<>(ShaderStage.class);

        void decode(Source source, ShaderVariant variant) {
            try {
                ShaderProgram program = variant.program();
                language = program.language();
                remark = new Remark(program.absence().orElse(""), "");
                Content shared = null;
                for (ShaderStage stage : program.stages()) {
                    if (shared == null || language == ShaderLanguage.SPIRV) {
                        shared = new Content(program.bytes(stage), language.extension());
                    }
                    contents.put(stage, shared);
                }
            } catch (UnbundleException e) {
                remark = new Remark("", report(source, e));
            }
        }

        void place(Source source, ShaderPlatform platform) {
            contents.forEach((stage, content) -> {
                String label = language == ShaderLanguage.GLSL ? "program" : stage.toString();
                paths.put(
                        stage,
                        files.place(content, source.name, platform, label, path -> disassemble(source, path, content)));
            });
            contents.clear();
            placed = remark.error.isEmpty();
        }

        private void disassemble(Source source, String path, Content content) {
            if (language != ShaderLanguage.DXBC) {
                return;
            }
            try {
                ProgramText listing = ProgramText.disassemble(content.bytes, build.limits());
                if (listing.note().isEmpty()) {
                    files.write(listingBeside(path), listing.text().getBytes(StandardCharsets.UTF_8));
                } else {
                    unlisted.put(path, new Remark(listing.note(), ""));
                }
            } catch (UnbundleException e) {
                unlisted.put(path, new Remark("", report(source, e)));
            }
        }
    }

    private String report(Source source, UnbundleException failure) {
        build.report(Problem.of(source.shader.asset().location(), failure));
        return failure.reason();
    }

    private static String listingBeside(String container) {
        return container.substring(0, container.lastIndexOf('.')) + ".asm";
    }
}
