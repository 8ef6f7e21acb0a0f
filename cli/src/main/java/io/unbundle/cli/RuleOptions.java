package io.unbundle.cli;

import io.unbundle.analysis.rules.Rule;
import io.unbundle.analysis.rules.Rules;
import io.unbundle.analysis.rules.Scope;
import io.unbundle.analysis.size.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that turn rules on and off. */
final class RuleOptions {
    @Option(names = "--no-cycles", description = "Fail on bundles that need each other.")
    private boolean noCycles;

    @Option(names = "--no-unreferenced-bundles", description = "Fail on bundles that no current catalog lists.")
    private boolean noUnreferencedBundles;

    @Option(
            names = "--forbid",
            paramLabel = "FROM=TO",
            description = "Fail if a bundle that matches one glob needs one that matches the other; may be repeated.")
    private List<String> forbidden = new ArrayList<>();

    @Option(
            names = "--max-bundle-size",
            paramLabel = "SIZE",
            converter = Size.class,
            description = "The budget of each bundle, such as 20MB or 512KiB.")
    private @Nullable Long bundleSize;

    @Option(
            names = "--max-total-size",
            paramLabel = "SIZE",
            converter = Size.class,
            description = "The budget of the whole download.")
    private @Nullable Long totalSize;

    @Option(
            names = "--max-growth",
            paramLabel = "SIZE",
            description = "What it may gain on --previous, such as 2MB or 5%%.")
    private @Nullable String growth;

    @Option(
            names = "--max-patch-size",
            paramLabel = "SIZE",
            converter = Size.class,
            description = "The budget of the files that are new or changed since --previous.")
    private @Nullable Long patchSize;

    @Option(
            names = "--max-memory",
            paramLabel = "SIZE",
            converter = Size.class,
            description = "The memory of each scene or loadable asset, with all that it pulls in.")
    private @Nullable Long memory;

    @Option(
            names = "--max-duplicate-bytes",
            paramLabel = "SIZE",
            converter = Size.class,
            description = "The budget of bytes wasted on duplicates.")
    private @Nullable Long duplicateBytes;

    @Option(names = "--max-variants", paramLabel = "N", description = "The budget of variants of all shaders.")
    private @Nullable Long variants;

    @Option(names = "--max-shader-variants", paramLabel = "N", description = "The budget of variants of each shader.")
    private @Nullable Long shaderVariants;

    @Option(names = "--max-keywords", paramLabel = "N", description = "The budget of different shader keywords.")
    private @Nullable Long keywords;

    @Option(names = "--no-missing-variants", description = "Fail on materials whose shader variant did not ship.")
    private boolean noMissingVariants;

    @Option(names = "--max-texture-size", paramLabel = "PIXELS", description = "The budget of a texture's longer side.")
    private @Nullable Long textureSize;

    @Option(names = "--no-readable-textures", description = "Fail on textures with Read/Write enabled.")
    private boolean noReadableTextures;

    @Option(
            names = "--no-import-mistakes",
            description = "Fail on costly import settings of textures, meshes and sounds.")
    private boolean noImportMistakes;

    @Option(names = "--no-missing-paths", description = "Fail on Assets/... paths in scripts that nothing provides.")
    private boolean noMissingPaths;

    @Option(
            names = "--path-glob",
            paramLabel = "GLOB",
            description = "Also treat strings that match as asset paths; may be repeated.")
    private List<String> pathGlobs = new ArrayList<>();

    @Option(
            names = "--skip",
            split = ",",
            paramLabel = "RULE",
            description = "Turn off a rule, such as missing-bundle, dangling-reference or crc.")
    private List<String> skipped = new ArrayList<>();

    /** Reads a number of bytes. */
    static final class Size implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return Sizes.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** Adds the options to some rules, whose budgets they replace. */
    void applyTo(Rules rules) {
        Optional.ofNullable(totalSize).ifPresent(bytes -> rules.maxTotalSize(Scope.ALL, bytes));
        Optional.ofNullable(growth).ifPresent(limit -> rules.maxGrowth(Scope.ALL, limit));
        Optional.ofNullable(patchSize).ifPresent(rules::maxPatchSize);
        Optional.ofNullable(memory).ifPresent(bytes -> rules.maxMemory(Scope.ALL, bytes));
        Optional.ofNullable(bundleSize).ifPresent(rules::maxBundleSize);
        Optional.ofNullable(duplicateBytes).ifPresent(rules::maxDuplicateBytes);
        Optional.ofNullable(variants).ifPresent(rules::maxVariants);
        Optional.ofNullable(shaderVariants).ifPresent(rules::maxShaderVariants);
        Optional.ofNullable(keywords).ifPresent(rules::maxKeywords);
        Optional.ofNullable(textureSize).ifPresent(rules::maxTextureSize);
        if (noCycles) {
            rules.noCycles();
        }
        if (noUnreferencedBundles) {
            rules.noUnreferencedBundles();
        }
        if (noMissingVariants) {
            rules.noMissingVariants();
        }
        if (noReadableTextures) {
            rules.noReadableTextures();
        }
        if (noImportMistakes) {
            rules.noImportMistakes();
        }
        if (noMissingPaths || !pathGlobs.isEmpty()) {
            rules.noMissingAssetPaths(pathGlobs.toArray(String[]::new));
        }
        forbidden.forEach(rules::forbidDependency);
        skipped.forEach(name -> rules.skip(Rule.of(name)));
    }
}
