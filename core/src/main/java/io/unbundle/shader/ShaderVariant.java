package io.unbundle.shader;

import io.unbundle.model.VertexAttribute;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One compiled program of a shader: a stage of a pass, for one platform, tier and set of keywords.
 *
 * <p>Only the methods about code decompress anything, and they throw an {@link io.unbundle.error.UnbundleException} if
 * that is damaged or passes a limit. The first {@link #codeSize} or {@link #codeCrc32} of a platform measures all its
 * variants in one pass, so asking each variant costs no more than asking one.
 */
public final class ShaderVariant {
    /** The tier of a variant that serves all hardware tiers. */
    public static final int ALL_TIERS = 3;

    final Place place;
    private final int tier;
    private final List<String> keywords;
    private final CodeTable programs;
    private final StoredParameters parameters;
    private final int entry;

    /** Threads that race find the same one. */
    private @Nullable ShaderVariant codeOwner;

    /** Where in a shader a program belongs. */
    record Place(int subShader, int pass, String passName, ShaderStage stage) {}

    ShaderVariant(
            Place place, int tier, List<String> keywords, CodeTable programs, int entry, StoredParameters parameters) {
        this.place = place;
        this.tier = tier;
        this.keywords = keywords;
        this.programs = programs;
        this.entry = entry;
        this.parameters = parameters;
    }

    /** Returns the index of its subshader, from 0. */
    public int subShader() {
        return place.subShader;
    }

    /** Returns the index of its pass within the subshader, from 0. */
    public int pass() {
        return place.pass;
    }

    /** Returns the name of its pass, which may be empty. */
    public String passName() {
        return place.passName;
    }

    /** Returns the stage of the pipeline that it runs in. */
    public ShaderStage stage() {
        return place.stage;
    }

    /** Returns the graphics API that it was compiled for. */
    public ShaderPlatform platform() {
        return programs.platform;
    }

    /** Returns the stored hardware tier: 0 to 2, or {@link #ALL_TIERS}. */
    public int tier() {
        return tier;
    }

    /** Returns the keywords that select it, global and local, in stored order. */
    public List<String> keywords() {
        return keywords;
    }

    /**
     * Returns the stored code array, with any header and undecoded. It is empty for the later stages of OpenGL and
     * Vulkan, whose code is all in the vertex variant.
     */
    public byte[] code() {
        return programs.shader.locating(() -> programs.code(entry));
    }

    /**
     * Returns the variant whose entry holds its code. That is itself, unless its own code is empty and a vertex variant
     * has the same pass, platform, tier and keywords.
     */
    public ShaderVariant codeOwner() {
        ShaderVariant owner = codeOwner;
        if (owner == null) {
            owner = platform().storesWithVertex(stage()) && codeSize() == 0
                    ? programs.vertexVariantOf(this).orElse(this)
                    : this;
            codeOwner = owner;
        }
        return owner;
    }

    /**
     * Tells whether this is the variant to ask for a stage's code. From Unity 2020.3, OpenGL and Vulkan list only
     * vertex variants, which then stand for all stages of their programs. This may decode the program.
     */
    public boolean standsFor(ShaderStage wanted) {
        return stage() == wanted
                || (stage() == ShaderStage.VERTEX
                        && platform().storesWithVertex(wanted)
                        && !programs.lists(new Place(subShader(), pass(), passName(), wanted))
                        && program().stages().contains(wanted));
    }

    /** Decodes the code of its {@link #codeOwner}. Nothing is kept, so each call decodes again. */
    public ShaderProgram program() {
        ShaderVariant owner = codeOwner();
        byte[] code = owner.code();
        if (code.length > 0) {
            return programs.shader.locating(
                    () -> new ProgramDecoder(code, stage()).decode(platform(), programs.shader.limits()));
        }
        boolean orphaned = owner == this && platform().storesWithVertex(stage());
        return ShaderProgram.none(
                stage(),
                orphaned
                        ? "its code is empty, and no vertex variant has the same keywords"
                        : "Unity stored no code for it");
    }

    /** Reads the names and slots of what its program binds, with those that its pass stores for all variants. */
    public ShaderParameters parameters() {
        return programs.shader.locating(codeOwner().parameters::read);
    }

    /**
     * Returns a 64-bit hash of its {@link #parameters} as they are stored, which is far quicker than reading them. It
     * tells equal ones among the variants of one pass, stage and platform.
     */
    public long parametersHash() {
        ShaderVariant owner = codeOwner();
        return programs.shader.locating(() -> owner.parameters.hash(owner.entry));
    }

    /**
     * Reads the attributes of a mesh that are bound to a vertex program, which for Direct3D include those that it only
     * declares. There are none if its file names no release.
     */
    public List<VertexAttribute> vertexInputs() {
        if (stage() != ShaderStage.VERTEX || !(programs instanceof BlobTable blob)) {
            return List.of();
        }
        int taken = blob.shader.locating(() -> new CodeEntry(blob.entry(entry)).vertexChannels());
        List<VertexAttribute> channels =
                blob.shader.file().release().map(VertexAttribute::channelsOf).orElse(List.of());
        return IntStream.range(0, channels.size())
                .filter(channel -> (taken >> channel & 1) != 0)
                .mapToObj(channels::get)
                .toList();
    }

    /** Returns the number of the stored entry that holds its code. Variants of one platform may share an entry. */
    public int entry() {
        return entry;
    }

    /** Returns the length of {@link #code}. */
    public int codeSize() {
        return programs.measures().sizes[entry];
    }

    /** Returns the CRC-32 of {@link #code}, unsigned. */
    public long codeCrc32() {
        return codeHash() & 0xFFFFFFFFL;
    }

    /** Returns a 64-bit hash of {@link #code}, by which equal programs can be recognized. */
    public long codeHash() {
        return programs.measures().hashes[entry];
    }

    @Override
    public String toString() {
        return platform() + " " + place.subShader + "." + place.pass + " " + place.stage + " " + keywords;
    }
}
