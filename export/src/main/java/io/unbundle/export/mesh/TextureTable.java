package io.unbundle.export.mesh;

import io.unbundle.export.image.Image;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Stores each texture of a glTF file once, as PNG, with its way of wrapping and filtering. */
final class TextureTable {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Glb glb;
    private final Map<Asset, Boolean> accepted = new HashMap<>();

    /** By what each picture is for and is made from. */
    private final Map<List<Object>, Optional<Integer>> indices = new HashMap<>();

    /** One channel of a texture, stretched from {@code low} to {@code high}. */
    record Band(Asset texture, int channel, float low, float high) {
        Band(Asset texture, Look.Amount amount) {
            this(texture, amount.channel(), amount.low(), amount.high());
        }

        /** Fills a channel of a picture, which may have another size than the texture's. */
        void copy(Image source, Image target, int targetChannel) {
            byte[] levels = new byte[256];
            for (int level = 0; level < levels.length; level++) {
                levels[level] = (byte) Math.round(255 * FloatArrays.clamped(low + (high - low) * level / 255));
            }
            int[] columns = new int[target.width()];
            Arrays.setAll(columns, x -> 4 * (int) ((long) x * source.width() / target.width()) + channel);
            byte[] from = source.rgba();
            byte[] to = target.rgba();
            int at = targetChannel;
            for (long y = 0; y < target.height(); y++) {
                int row = 4 * source.width() * (int) (y * source.height() / target.height());
                for (int column : columns) {
                    to[at] = levels[from[row + column] & 0xFF];
                    at += 4;
                }
            }
        }
    }

    TextureTable(Glb glb) {
        this.glb = glb;
    }

    /** Finds the texture that a reference points at, and notes it if that cannot be stored. */
    Optional<Asset> follow(Asset owner, Value reference) {
        return glb.omissions.follow(owner, reference, "Texture").filter(this::accepts);
    }

    private boolean accepts(Asset texture) {
        return accepted.computeIfAbsent(
                texture,
                asset -> glb.omissions.attempt(asset, () -> isFlat(asset)).orElse(false));
    }

    private boolean isFlat(Asset texture) {
        boolean isFlat = texture.classId() == ClassIds.TEXTURE_2D
                && !Textures.open(texture).isEmpty();
        if (!isFlat) {
            glb.omissions.add(texture.type() + " " + texture.name() + " holds no flat image");
        }
        return isFlat;
    }

    Optional<Integer> colours(Asset texture) {
        return store("colours", texture, out -> Textures.open(texture).writePng(out));
    }

    Optional<Integer> normals(Asset texture) {
        return store(
                "normals",
                texture,
                out -> Textures.open(texture).unpackNormals().writePng(out));
    }

    Optional<Integer> grey(Band band) {
        return storeMixed(Map.of(0, band, 1, band, 2, band), band);
    }

    /** Stores roughness in green and metal in blue, if either is there. */
    Optional<Integer> gloss(Optional<Band> rough, Optional<Band> metal) {
        Map<Integer, Band> bands = new TreeMap<>();
        rough.ifPresent(band -> bands.put(1, band));
        metal.ifPresent(band -> bands.put(2, band));
        return metal.or(() -> rough).flatMap(band -> storeMixed(bands, band));
    }

    private Optional<Integer> storeMixed(Map<Integer, Band> bands, Band named) {
        return store(bands, named.texture, out -> mix(bands).writePng(out));
    }

    /** Makes a picture from bands by the channel that each goes to. The other channels are 1. */
    private static Image mix(Map<Integer, Band> bands) {
        List<Asset> textures =
                bands.values().stream().map(Band::texture).distinct().toList();
        Map<Asset, Image> sources = new LinkedHashMap<>();
        for (Asset texture : textures) {
            StoredTexture stored = Textures.open(texture);
            texture.limits()
                    .bufferSize(4L * stored.width() * stored.height() * (textures.size() + 1), "the decoded maps");
            sources.put(texture, stored.image());
        }
        Image largest = Collections.max(sources.values(), Comparator.comparingInt(image -> image.rgba().length));
        Image mixed = new Image(largest.width(), largest.height(), new byte[largest.rgba().length]);
        Arrays.fill(mixed.rgba(), (byte) -1);
        bands.forEach((channel, band) -> band.copy(Objects.requireNonNull(sources.get(band.texture)), mixed, channel));
        return mixed;
    }

    /** Stores a picture that is no texture of the build, and does not repeat. */
    int clamped(String name, Image picture) {
        JsonObject sampler = new JsonObject().put("wrapS", CLAMP_TO_EDGE).put("wrapT", CLAMP_TO_EDGE);
        return glb.add("textures", textureOf(name, picture.toPng()).put("sampler", glb.add("samplers", sampler)));
    }

    /** Stores a picture of sprites. Unity's have no mips as a rule, in which the tiles of a sheet would run together. */
    int ofSprite(String name, byte[] png, boolean isSharp, boolean repeats) {
        int wrap = repeats ? REPEAT : CLAMP_TO_EDGE;
        int filter = isSharp ? NEAREST : LINEAR;
        JsonObject sampler = new JsonObject().put("wrapS", wrap).put("wrapT", wrap);
        sampler.put("magFilter", filter).put("minFilter", filter);
        return glb.add("textures", textureOf(name, png).put("sampler", glb.add("samplers", sampler)));
    }

    /** Gives nothing if the pixels cannot be read. */
    private Optional<Integer> store(Object kind, Asset texture, AtomicFile.Content content) {
        return indices.computeIfAbsent(
                List.of(kind, texture),
                absent -> glb.omissions
                        .attempt(texture, () -> AtomicFile.bytesOf(content))
                        .map(png -> add(texture, png)));
    }

    private int add(Asset texture, byte[] png) {
        JsonObject json = textureOf(texture.name(), png);
        texture.peek("m_TextureSettings").ifPresent(settings -> json.put("sampler", sampler(texture, settings)));
        return glb.add("textures", json);
    }

    private JsonObject textureOf(String name, byte[] png) {
        glb.reserve(png.length);
        JsonObject image = new JsonObject()
                .put("name", name)
                .put("mimeType", "image/png")
                .put("bufferView", glb.addView(png, Glb.Target.OTHER));
        return new JsonObject().put("source", glb.add("images", image));
    }

    private int sampler(Asset texture, Value settings) {
        JsonObject sampler =
                new JsonObject().put("wrapS", wrap(settings, "m_WrapU")).put("wrapT", wrap(settings, "m_WrapV"));
        if (Texture.peek(texture).hasPointFilter()) {
            sampler.put("magFilter", NEAREST);
        }
        return glb.add("samplers", sampler);
    }

    private static int wrap(Value settings, String axis) {
        // Before 2017 both axes share a mode.
        return switch (settings.get(settings.has(axis) ? axis : "m_WrapMode").asInt()) {
            case 0 -> REPEAT;
            case 1 -> CLAMP_TO_EDGE;
            default -> MIRRORED_REPEAT;
        };
    }
}
