package io.unbundle.analysis.rules;

import io.unbundle.error.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a {@link Finding} is about. {@link Rules} turns each on. */
public enum Rule {
    /** A bundle is needed or listed, and is not there. */
    MISSING_BUNDLE(false),
    /** A reference leads into a file that has no such object. The amount is the number of references. */
    DANGLING_REFERENCE(true),
    /** A bundle's data does not have the CRC that its manifest or catalog holds. */
    CRC(false),
    /** Bundles need each other. */
    CYCLE(false),
    /** A bundle needs one that it must not, directly or through others. */
    FORBIDDEN_DEPENDENCY(false),
    /** A bundle is over its budget of stored bytes. */
    BUNDLE_SIZE(true),
    /** The build is over its budget of bytes wasted on duplicates. */
    DUPLICATE_BYTES(true),
    /** The build is over its budget of shader variants. */
    VARIANTS(true),
    /** One shader is over its budget of variants. */
    SHADER_VARIANTS(true),
    /** The build is over its budget of shader keywords. */
    KEYWORDS(true),
    /** A material or ShaderVariantCollection asks for a variant that did not ship. */
    MISSING_VARIANT(false),
    /** A texture's longer side is over its budget of pixels. */
    TEXTURE_SIZE(true),
    /** A texture is readable, so that the player keeps it twice. */
    READABLE_TEXTURE(false),
    /** A script's string names an asset that nothing provides. */
    ASSET_PATH(false),
    /** The build, some bundles or a folder of assets is over its budget of download bytes. */
    TOTAL_SIZE(true),
    /** One of those has grown too much since the previous build. The amount is the bytes that it has gained. */
    GROWTH(true),
    /** A texture has a format that its {@link TextureRule} does not allow. */
    TEXTURE_FORMAT(false),
    /** A texture lacks mips, or has them, against its {@link TextureRule}. */
    TEXTURE_MIPS(false),
    /** A bundle lies among those of a catalog or manifest, and no current one lists it. */
    UNREFERENCED_BUNDLE(false),
    /** The files that are new or changed since the previous build are over their budget of bytes. */
    PATCH_SIZE(true),
    /** A scene or loadable asset, with all that it pulls in, is over its budget of memory. */
    MEMORY(true),
    /** A colour texture of over 64 pixels a side is not compressed. */
    UNCOMPRESSED_TEXTURE(false),
    /** The sprites of an atlas fill at most a quarter of a page. */
    EMPTY_ATLAS(false),
    /** A mesh is readable, so that the player keeps it twice. */
    READABLE_MESH(false),
    /** A mesh has indices of 32 bits, where 16 would do. */
    WIDE_INDICES(false),
    /** A sound takes more memory than streaming it would. */
    LONG_SOUND_IN_MEMORY(false),
    /** A sound of over 200 KiB is decompressed on load. */
    LONG_DECOMPRESSED_SOUND(false),
    /** A sound is streamed, and would take less memory decompressed. */
    SHORT_STREAMED_SOUND(false),
    /** A sound is compressed in memory, and is neither PCM nor ADPCM. */
    SLOW_SOUND_CODEC(false),
    /** A sound has several channels, and is for a mobile platform or is not streamed. */
    STEREO_SOUND(false),
    /** A sound is sampled at over 48 kHz. */
    HIGH_SAMPLE_RATE(false),
    /** A sound is stored as MP3. */
    MP3_SOUND(false),
    /** A sound has Preload Audio Data on. */
    PRELOADED_SOUND(false),
    /** A sound of over 200 KiB has Load In Background off. */
    BLOCKING_SOUND_LOAD(false);

    static final List<Rule> OF_TEXTURES = List.of(READABLE_TEXTURE, UNCOMPRESSED_TEXTURE, EMPTY_ATLAS);
    static final List<Rule> OF_MESHES = List.of(READABLE_MESH, WIDE_INDICES);
    static final List<Rule> OF_SOUNDS = List.of(
            LONG_SOUND_IN_MEMORY,
            LONG_DECOMPRESSED_SOUND,
            SHORT_STREAMED_SOUND,
            SLOW_SOUND_CODEC,
            STEREO_SOUND,
            HIGH_SAMPLE_RATE,
            MP3_SOUND,
            PRELOADED_SOUND,
            BLOCKING_SOUND_LOAD);

    private final boolean hasAmount;

    Rule(boolean hasAmount) {
        this.hasAmount = hasAmount;
    }

    /** Returns the rules about the import settings of textures, meshes and sounds, for an {@link ImportRule}. */
    public static List<Rule> importMistakes() {
        return Stream.of(OF_TEXTURES, OF_MESHES, OF_SOUNDS)
                .flatMap(List::stream)
                .toList();
    }

    /** Finds a rule by its {@linkplain #toString name}, in any case. */
    public static Optional<Rule> named(String name) {
        return Arrays.stream(values())
                .filter(rule -> rule.toString().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /**
     * Returns the rule that has a {@linkplain #toString name}, in any case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names
     */
    public static Rule of(String name) {
        return named(name)
                .orElseThrow(() ->
                        new UsageException("'" + name + "' is no rule; the rules are " + Arrays.toString(values())));
    }

    /** Tells whether its findings have an amount, which a baseline accepts only up to a stated figure. */
    public boolean hasAmount() {
        return hasAmount;
    }

    /** Returns the name in lower case with hyphens, as commands and baselines have it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
