package io.unbundle.cli;

import io.unbundle.BuildOptions;
import io.unbundle.error.UsageException;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a build is opened. */
final class OpenOptions {
    private static final String KEY_VARIABLE = "UNBUNDLE_KEY";

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads work (default: up to one a processor).")
    private @Nullable Integer threads;

    @Option(names = "--types", paramLabel = "FILE.tpk", description = "A type package, for files without type trees.")
    private List<Path> typePackages = new ArrayList<>();

    @Option(names = "--assemblies", paramLabel = "DIR", description = "Script assemblies, such as IL2CPP stubs.")
    private List<Path> assemblies = new ArrayList<>();

    @Option(
            names = "--allow-editor-fields",
            description = "Before Unity 2022, read scripts whose hash differs, as editor-only fields make it.")
    private boolean allowEditorFields;

    @Option(names = "--variant", paramLabel = "NAME", description = "The AssetBundle variant that references lead to.")
    String variant = "";

    @Option(names = "--keep-unreferenced", description = "Also read the old bundles that no current catalog lists.")
    private boolean keepUnreferenced;

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description = "The key of encrypted bundles, as text or as hex:DIGITS (default: " + KEY_VARIABLE + ").")
    private @Nullable String keyFile;

    @Option(
            names = "--xor-bytes",
            paramLabel = "N",
            description = "An XOR key covers only the first N bytes of each file.")
    private @Nullable Long xorBytes;

    @Option(
            names = "--archive-charset",
            paramLabel = "NAME",
            description = "The charset of names in zip and tar files, such as GBK (default: UTF-8).")
    private Charset archiveCharset = StandardCharsets.UTF_8;

    @Option(names = "--limit", paramLabel = "NAME=N", description = "Change a limit on input, as an error suggests.")
    private List<String> limits = new ArrayList<>();

    BuildOptions toBuildOptions(Console console) {
        BuildOptions options = new BuildOptions()
                .variant(variant)
                .limits(limits())
                .archiveCharset(archiveCharset)
                .allowEditorFields(allowEditorFields)
                .keepUnreferenced(keepUnreferenced);
        if (xorBytes != null) {
            options.xorBytes(xorBytes);
        }
        if (threads != null) {
            options.threads(threads);
        }
        typePackages.forEach(file -> options.typePackage(existing("--types", file)));
        assemblies.forEach(folder -> options.assemblies(existing("--assemblies", folder)));
        if (keyFile != null) {
            options.key(KeyText.parse(readKeyFile(keyFile), "the key file"));
        } else if (!console.variable(KEY_VARIABLE).isEmpty()) {
            options.key(KeyText.parse(console.variable(KEY_VARIABLE), KEY_VARIABLE));
        }
        return options;
    }

    static List<String> limitNames() {
        return Arrays.stream(Limit.values()).map(Limit::optionName).toList();
    }

    private Limits limits() {
        Limits result = Limits.DEFAULT;
        for (String setting : limits) {
            Limit limit = Arrays.stream(Limit.values())
                    .filter(known -> setting.matches(known.optionName() + "=\\d{1,18}"))
                    .findFirst()
                    .orElseThrow(() ->
                            new UsageException("--limit " + setting + " is not NAME=N with one of " + limitNames()));
            result = result.with(limit, Long.parseLong(setting.substring(setting.indexOf('=') + 1)));
        }
        return result;
    }

    /** Returns the path that an option names, or refuses the usage if nothing is there. */
    static Path existing(String option, Path path) {
        if (!Files.exists(path)) {
            throw new UsageException(option + " " + path + ": no such file or folder");
        }
        return path;
    }

    /** No message repeats the path, which may be the key itself, given by mistake. */
    private static String readKeyFile(String file) {
        try {
            return new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
        } catch (IOException | InvalidPathException e) {
            throw new UsageException(
                    "--key-file names no file that can be read; it takes the path of a file that holds the key", e);
        }
    }
}
