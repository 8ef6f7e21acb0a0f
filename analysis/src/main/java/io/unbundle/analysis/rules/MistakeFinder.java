package io.unbundle.analysis.rules;

import io.unbundle.analysis.size.Sizes;
import io.unbundle.model.AudioClip;
import io.unbundle.model.MemoryEstimate;
import io.unbundle.model.Mesh;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Finds the import mistakes of textures, atlases and meshes, and asks {@link SoundMistakes} for those of sounds.
 *
 * @param sizes measures the whole build when it is first asked
 * @param isChecked tells the rules for which that is worth it
 */
record MistakeFinder(Supplier<Sizes> sizes, Predicate<Rule> isChecked) {
    /** A smaller texture is a ramp, a lookup table or an icon, which compression spoils for little gain. */
    private static final int LARGEST_EXEMPT_SIDE = 64;

    private static final int MOST_NARROW_VERTICES = 65_535;
    private static final String NOTHING_ELSE = "a few bytes";

    /** Unity's built-in resources are no one's to fix, but for the extra ones that a project chose to include. */
    static boolean isBuiltIn(Asset asset) {
        return asset.file().isBuiltIn() && !asset.file().name().endsWith("extra");
    }

    /** Returns the mistakes that an object of its class can have. */
    static List<Rule> rulesOf(Asset asset) {
        if (asset.is(Texture.TYPE) || asset.is(SpriteAtlas.TYPE)) {
            return asset.is(Texture.TYPE) ? Rule.OF_TEXTURES : List.of(Rule.EMPTY_ATLAS);
        }
        return asset.is(Mesh.TYPE) ? Rule.OF_MESHES : asset.is(AudioClip.TYPE) ? Rule.OF_SOUNDS : List.of();
    }

    /** Reads an object that has any {@link #rulesOf rules}, on any thread. */
    List<Mistake> of(Asset asset) {
        if (asset.is(AudioClip.TYPE)) {
            return new SoundMistakes(asset.as(AudioClip.TYPE), sizes.get().groupOf(asset)).list();
        }
        if (asset.is(SpriteAtlas.TYPE)) {
            return ofAtlas(asset.as(SpriteAtlas.TYPE));
        }
        return asset.is(Mesh.TYPE) ? ofMesh(asset.as(Mesh.TYPE)) : ofTexture(Texture.peek(asset));
    }

    private List<Mistake> ofTexture(Texture texture) {
        List<Mistake> found = new ArrayList<>();
        int side = Math.max(texture.width(), texture.height());
        String pixels = texture.width() + " by " + texture.height() + " pixels";
        MemoryEstimate memory = MemoryEstimate.of(texture.asset());
        // A dynamic font's texture is empty, and must be readable.
        if (texture.isReadable() && side > 0) {
            found.add(readable(Rule.READABLE_TEXTURE, side, pixels, memory));
        }
        TextureFormat format =
                texture.format().filter(TextureFormat::isUncompressedColour).orElse(null);
        if (format != null
                && isChecked.test(Rule.UNCOMPRESSED_TEXTURE)
                && memory.total() > 0
                && Math.min(texture.width(), texture.height()) > LARGEST_EXEMPT_SIDE) {
            long compressed = texture.sizeIfCompressed();
            Sizes.Group now = sizes.get().groupOf(texture.asset());
            // Blocks hardly compress any further, while the pixels may do so well.
            found.add(new Mistake(
                    Rule.UNCOMPRESSED_TEXTURE,
                    side,
                    "its " + pixels + " are stored as " + format,
                    "compressing it",
                    memory.total() - (texture.isReadable() ? 2 : 1) * compressed,
                    Math.max(0, now.downloadSize() - compressed),
                    NOTHING_ELSE));
        }
        return found;
    }

    private static Mistake readable(Rule rule, long extent, String contents, MemoryEstimate memory) {
        String fault = "Read/Write keeps its " + contents + " twice";
        return new Mistake(rule, extent, fault, "turning it off", memory.readableCopy(), 0, NOTHING_ELSE);
    }

    private List<Mistake> ofMesh(Mesh mesh) {
        List<Mistake> found = new ArrayList<>();
        int count = mesh.vertexCount();
        String vertices = String.format(Locale.ROOT, "%,d vertices", count);
        if (mesh.isReadable() && count > 0) {
            found.add(readable(Rule.READABLE_MESH, count, vertices, MemoryEstimate.of(mesh.asset())));
        }
        if (mesh.hasWideIndices() && count > 0 && count <= MOST_NARROW_VERTICES) {
            // The upper halves are zeros, which take little on disk.
            found.add(new Mistake(
                    Rule.WIDE_INDICES,
                    count,
                    "its " + vertices + " have indices of 32 bits",
                    "an Index Format of 16 bits",
                    mesh.indexCount() * Short.BYTES * (mesh.isReadable() ? 2 : 1),
                    0,
                    NOTHING_ELSE));
        }
        return found;
    }

    /** A packer needs some room, so a page can be halved as long as its sprites then fill no more than half. */
    private List<Mistake> ofAtlas(SpriteAtlas atlas) {
        Map<Asset, Double> usedByPage = new LinkedHashMap<>();
        for (SpritePlacement sprite : atlas.placements()) {
            double area = sprite.rect()[2] * sprite.scale() * sprite.rect()[3] * sprite.scale();
            atlas.asset()
                    .resolve(sprite.textureSlot())
                    .filter(page -> page.is(Texture.TYPE))
                    .ifPresent(page -> usedByPage.merge(page, area, Double::sum));
        }
        List<Mistake> found = new ArrayList<>();
        usedByPage.forEach((page, used) -> {
            Texture texture = Texture.peek(page);
            double fill = used * texture.scale() * texture.scale() / texture.width() / texture.height();
            int halvings = fill > 0 ? Math.getExponent(0.5 / fill) : 0;
            if (halvings > 0) {
                found.add(new Mistake(
                        Rule.EMPTY_ATLAS,
                        Math.max(texture.width(), texture.height()),
                        String.format(
                                Locale.ROOT,
                                "its sprites fill %.0f%% of a page of %d by %d pixels",
                                100 * fill,
                                texture.width(),
                                texture.height()),
                        "packing them tighter or with others",
                        Math.round(sizes.get().groupOf(page).memory() * (1 - Math.scalb(1.0, -halvings))),
                        0,
                        NOTHING_ELSE));
            }
        });
        return found;
    }
}
