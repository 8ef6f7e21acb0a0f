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
    private static final int BATCH_VARIANTS = 1024;
    private static final long BATCH_BYTES = 8 << 20;

    /** The order of the blob, in which each of its segments is decoded once. */
    private static final Comparator<Job> STORED_ORDER =
            Comparator.<Job>comparingInt(job -> job.owner.platform().id()).thenComparingInt(job -> job.owner.entry());

    private final Build build;
    private final ProgramFiles files;

    /** By the path of a DXBC file, for those that have no listing beside them. */
    private final Map<String, Remark> unlisted = new ConcurrentHashMap<>();

    private record Remark(String note, String error) {}

    /** Variants that agree in this decode to the same program. */
    private record Stored(int platform, ShaderStage stage, long hash, int size, boolean ownCode) {
        static Stored of(ShaderVariant variant) {
            ShaderVariant owner = variant.codeOwner();
            return new Stored(
                    variant.platform().id(),
                    variant.stage(),
                    owner.codeHash(),
                    owner.codeSize(),
                    owner.stage() == variant.stage());
        }
    }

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
        String name = selected.shader().name();
        Map<Stored, Code> known = new HashMap<>();
        List<Job> jobs = new ArrayList<>();
        for (ShaderVariant variant : selected.variants()) {
            Code code = known.computeIfAbsent(
                    Stored.of(variant), key -> new Code(selected.shader(), name, variant.platform()));
            jobs.add(new Job(variant, code));
        }
        List<Job> batch = new ArrayList<>();
        long bytes = 0;
        for (Job job : jobs.stream().sorted(STORED_ORDER).toList()) {
            batch.add(job);
            job.decodes = !job.code.claimed;
            job.code.claimed = true;
            bytes += job.owner.codeSize();
            if (batch.size() == BATCH_VARIANTS || bytes >= BATCH_BYTES) {
                run(batch);
                bytes = 0;
            }
        }
        run(batch);
        jobs.forEach(job -> results.accept(job.variant, job.result()));
    }

    private void run(List<Job> batch) {
        ParameterFiles tables = new ParameterFiles();
        build.forEachIndex(batch.size(), index -> batch.get(index).read(tables));
        batch.forEach(Job::place);
        files.flush();
        batch.clear();
    }

    /** One variant on its way through a batch. */
    private final class Job {
        final ShaderVariant variant;
        final ShaderVariant owner;
        final Code code;
        boolean decodes;
        private @Nullable Content table;
        private String tablePath = "";
        private String error = "";

        Job(ShaderVariant variant, Code code) {
            this.variant = variant;
            this.code = code;
            owner = variant.codeOwner();
        }

        void read(ParameterFiles tables) {
            if (decodes) {
                code.decode(variant);
            }
            try {
                table = tables.of(owner).orElse(null);
            } catch (UnbundleException e) {
                error = code.report(e);
            }
        }

        void place() {
            if (decodes) {
                code.place();
            }
            if (table != null) {
                tablePath = files.place(table, code.name, variant.platform(), "parameters", path -> {});
                table = null;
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

    /** One program of a shader. It holds bytes only until they are placed. */
    private final class Code {
        final String name;
        final Map<ShaderStage, String> paths = new EnumMap<>(ShaderStage.class);
        ShaderLanguage language = ShaderLanguage.NONE;
        Remark remark = new Remark("", "");
        boolean claimed;

        private final CompiledShader shader;
        private final ShaderPlatform platform;
        private final Map<ShaderStage, Content> contents = new EnumMap<>(ShaderStage.class);

        Code(CompiledShader shader, String name, ShaderPlatform platform) {
            this.shader = shader;
            this.name = name;
            this.platform = platform;
        }

        void decode(ShaderVariant variant) {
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
                remark = new Remark("", report(e));
            }
        }

        void place() {
            contents.forEach((stage, content) -> {
                String label = language == ShaderLanguage.GLSL ? "program" : stage.toString();
                paths.put(stage, files.place(content, name, platform, label, path -> disassemble(path, content)));
            });
            contents.clear();
        }

        private void disassemble(String path, Content content) {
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
                unlisted.put(path, new Remark("", report(e)));
            }
        }

        String report(UnbundleException failure) {
            build.report(Problem.of(shader.asset().location(), failure));
            return failure.reason();
        }
    }

    private static String listingBeside(String container) {
        return container.substring(0, container.lastIndexOf('.')) + ".asm";
    }
}
