package io.unbundle.analysis.rules;

import io.unbundle.Glob;
import io.unbundle.error.UsageException;
import io.unbundle.model.TextureFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some textures must be like. Where several rules say something of a texture's format, mips or size, the last
 * one holds, so exceptions go after the general rule. The methods return this rule.
 */
public final class TextureRule {

    /** Whether a texture has mip levels below its largest. */
    public enum Mips {
        /** The texture must have mips. */
        REQUIRED,
        /** The texture must not have mips. */
        FORBIDDEN,
        /** The texture may have mips or not, whatever an earlier rule says. */
        ANY
    }

    final Scope scope;
    long largerThan;

    @Nullable
    Mips mips;

    @Nullable
    Long maxSize;

    private List<String> allowed = List.of();
    private List<String> forbidden = List.of();

    /** Creates a rule for the textures in a scope, which asks nothing of them yet. */
    public TextureRule(Scope scope) {
        this.scope = scope;
    }

    /** Leaves out the textures whose longer side has at most so many pixels. */
    public TextureRule largerThan(long pixels) {
        largerThan = pixels;
        return this;
    }

    /**
     * Allows only the formats that match a glob, such as {@code ASTC*}. Case and underscores do not count.
     *
     * @throws IllegalArgumentException if there is no glob, or one matches no format
     */
    public TextureRule formats(String... globs) {
        allowed = known(globs);
        return this;
    }

    /**
     * Forbids the formats that match a glob.
     *
     * @throws IllegalArgumentException if there is no glob, or one matches no format
     */
    public TextureRule forbidFormats(String... globs) {
        forbidden = known(globs);
        return this;
    }

    /** Requires or forbids mip levels. */
    public TextureRule mips(Mips value) {
        mips = value;
        return this;
    }

    /** Limits the longer side, in place of {@link Rules#maxTextureSize}. */
    public TextureRule maxSize(long pixels) {
        maxSize = pixels;
        return this;
    }

    boolean limitsFormats() {
        return !allowed.isEmpty() || !forbidden.isEmpty();
    }

    /** Returns what is wrong with a format, or nothing. */
    Optional<String> objectionTo(String format) {
        if (forbidden.stream().anyMatch(glob -> matches(glob, format))) {
            return Optional.of("its format " + format + " is forbidden");
        }
        return allowed.isEmpty() || allowed.stream().anyMatch(glob -> matches(glob, format))
                ? Optional.empty()
                : Optional.of("its format " + format + " is not " + String.join(" or ", allowed));
    }

    /** A misspelt format would forbid nothing. */
    private static List<String> known(String... globs) {
        if (globs.length == 0) {
            throw new UsageException("name at least one format");
        }
        for (String glob : globs) {
            if (!matches("Tuanjie*", glob)
                    && Stream.of(TextureFormat.values()).noneMatch(format -> matches(glob, format.name()))) {
                throw new UsageException(
                        "'" + glob + "' matches no texture format, such as RGBA32, DXT5, ETC2_RGBA8 or ASTC_6X6");
            }
        }
        return List.of(globs);
    }

    private static boolean matches(String glob, String format) {
        return Glob.of(glob.strip().replace("_", "")).test(format.replace("_", ""));
    }
}
