package io.unbundle.model;

import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pixels in a GPU format with their mip levels: a Texture2D, Cubemap, Texture2DArray, CubemapArray or Texture3D. */
public sealed class Texture extends Model permits Texture2D {
    /** Selects objects of all those classes. */
    public static final AssetType<Texture> TYPE = AssetType.of(
            Texture::read,
            ClassIds.TEXTURE_2D,
            ClassIds.CUBEMAP,
            ClassIds.TEXTURE_2D_ARRAY,
            ClassIds.CUBEMAP_ARRAY,
            ClassIds.TEXTURE_3D);

    /** From this number on, Tuanjie has formats of its own where Unity has the signed ones. */
    private static final int FIRST_TUANJIE_FORMAT = 75;

    private static final List<String> TUANJIE_FORMATS = List.of("PNG_32_RGBA", "PNG_24_RGB", "PNG_8_RGBA");

    // From Unity's TextureUsageMode.
    private static final int NORMALS_DXT5NM = 3;
    private static final int NORMALS_PLAIN = 4;
    private static final int NORMALS_ASTCNM = 10;

    Texture(Asset asset) {
        super(asset);
    }

    private Texture(Asset asset, @Nullable Value fields) {
        super(asset, fields);
    }

    /**
     * Returns a view of a texture that reads each field when it is asked for. That is cheap for its size and format,
     * however many pixels the object holds. For the pixels, use {@link Asset#as}.
     *
     * @throws IllegalArgumentException if the object is no texture
     */
    public static Texture peek(Asset asset) {
        if (!asset.is(TYPE)) {
            throw new IllegalArgumentException(asset.location() + " is not a texture");
        }
        return new Texture(asset, null);
    }

    private static Texture read(Asset asset) {
        return asset.is(Texture2D.TYPE) ? asset.as(Texture2D.TYPE) : new Texture(asset);
    }

    /** Returns the width of the largest mip level. A font's texture is often 0 by 0. */
    public int width() {
        return required("m_Width");
    }

    /** Returns the height of the largest mip level. */
    public int height() {
        return is(ClassIds.CUBEMAP_ARRAY) ? width() : required("m_Height");
    }

    /** Returns the number of its faces, which is 6 for a cubemap or an array of them, and otherwise 1. */
    public int faceCount() {
        return is(ClassIds.CUBEMAP) || is(ClassIds.CUBEMAP_ARRAY) ? 6 : 1;
    }

    /** Returns the length of an array or the depth of a Texture3D. Other textures have one layer. */
    public int layerCount() {
        return asset().is(Texture2D.TYPE) ? 1 : required(is(ClassIds.CUBEMAP_ARRAY) ? "m_CubemapCount" : "m_Depth");
    }

    /** Returns the number of faces in all layers. */
    public int imageCount() {
        return faceCount() * layerCount();
    }

    /** Tells whether it is a Texture2DArray or a CubemapArray. */
    public boolean isArray() {
        return is(ClassIds.TEXTURE_2D_ARRAY) || is(ClassIds.CUBEMAP_ARRAY);
    }

    /** Tells whether it is a Texture3D, whose layers halve with each mip level too. */
    public boolean isVolume() {
        return is(ClassIds.TEXTURE_3D);
    }

    /** Returns the number of mip levels, the largest included. */
    public int mipCount() {
        return field("m_MipCount").map(Value::asInt).orElseGet(this::flaggedMipCount);
    }

    /** Before 5.2 a flag says whether there is a full chain. */
    private int flaggedMipCount() {
        int longest = Math.max(isVolume() ? layerCount() : 1, Math.max(width(), height()));
        return integer("m_MipMap", 0) != 0 ? 32 - Integer.numberOfLeadingZeros(longest) : 1;
    }

    /** Returns how many squares of a side cover all its images and mip levels. With a side of 1, those are pixels. */
    long blockCount(int side) {
        long blocks = 0;
        int width = width();
        int height = height();
        int layers = layerCount();
        for (int level = Math.min(mipCount(), Integer.SIZE) - 1; level >= 0; level--) {
            long across = (Math.max(1L, width >> level) + side - 1) / side;
            long down = (Math.max(1L, height >> level) + side - 1) / side;
            blocks += across * down * (isVolume() ? Math.max(1, layers >> level) : layers);
        }
        return blocks * faceCount();
    }

    /** Estimates what an uncompressed texture would take in blocks: 4 bits a pixel, or 8 with alpha or in HDR. */
    public long sizeIfCompressed() {
        boolean opaque = format().filter(
                        format -> format.fitsBytes() && !format.name().contains("A"))
                .isPresent();
        return blockCount(4) * (opaque ? 8 : 16);
    }

    /** Returns how many of the largest mip levels the build left out. The sizes here are of those that remain. */
    public int strippedMipCount() {
        return integer("m_MipsStripped", 0);
    }

    /** Returns its size over the size that it was imported at, in which its sprites are measured. */
    public double scale() {
        return Math.pow(0.5, Math.max(0, strippedMipCount()));
    }

    /** Returns the stored number of its format, in the list that {@link #hasGraphicsFormat} says. */
    public int formatId() {
        return field("m_Format").map(Value::asInt).orElseGet(() -> required("m_TextureFormat"));
    }

    /** Tells whether it stores a {@code GraphicsFormat}, as arrays and 3D textures do from Unity 2019.1. */
    public boolean hasGraphicsFormat() {
        // The field moved before the size in that release, which shows where the version is stripped.
        return asset().tree().root().children().stream()
                .map(TypeNode::name)
                .takeWhile(name -> !name.equals("m_Width"))
                .anyMatch("m_Format"::equals);
    }

    /** Returns its format, if Unity's {@code TextureFormat} has a name for it. */
    public Optional<TextureFormat> format() {
        if (hasGraphicsFormat()) {
            return GraphicsFormats.textureFormat(formatId());
        }
        return hasTuanjieFormat() ? Optional.empty() : TextureFormat.of(formatId());
    }

    /** Returns the name of its format, such as {@code DXT5}, or its number where it has no name. */
    public String formatName() {
        if (hasTuanjieFormat()) {
            int index = formatId() - FIRST_TUANJIE_FORMAT;
            return "Tuanjie " + (index < TUANJIE_FORMATS.size() ? TUANJIE_FORMATS.get(index) : formatId());
        }
        return format().map(TextureFormat::name).orElseGet(() -> String.valueOf(formatId()));
    }

    /** Tells whether its colours are sRGB and not linear. */
    public boolean isSrgb() {
        // Before 3.5 there is no such field, and all colour is sRGB.
        return hasGraphicsFormat() ? GraphicsFormats.isSrgb(formatId()) : integer("m_ColorSpace", 1) == 1;
    }

    /** Tells whether it was imported as a normal map. */
    public boolean isNormalMap() {
        return usage() == NORMALS_PLAIN || hasSwizzledNormals();
    }

    /** Tells whether it is a normal map without Z, whose X lies in alpha if the format has one, as in DXT5nm. */
    public boolean hasSwizzledNormals() {
        return usage() == NORMALS_DXT5NM || usage() == NORMALS_ASTCNM;
    }

    /** Tells whether it is a normal map that stores only X and Y, and so looks red, grey or yellow and not blue. */
    public boolean isPackedNormalMap() {
        return hasSwizzledNormals()
                || (isNormalMap()
                        && format().filter(TextureFormat::hasTwoChannels).isPresent());
    }

    /** Tells whether its pixels keep hard edges when it is enlarged. */
    public boolean hasPointFilter() {
        return field("m_TextureSettings")
                .filter(settings -> settings.get("m_FilterMode").asInt() == 0)
                .isPresent();
    }

    /** Tells whether scripts can read its pixels, for which the player keeps a second copy. */
    public boolean isReadable() {
        return integer("m_IsReadable", 0) != 0;
    }

    /** Tells whether it stores no pixels. A font's texture has no size, or is filled only when the game runs. */
    public boolean isEmpty() {
        return width() == 0
                || height() == 0
                || layerCount() == 0
                || (isStreamed() && integer("m_CompleteImageSize", 1) == 0);
    }

    /** Tells whether the object itself holds no pixels, so that any lie in a {@code .resS} file. */
    public boolean isStreamed() {
        return value().get("image data").size() == 0;
    }

    /**
     * Returns the stored pixels, from the object or its stream, without reading them. They hold each image in turn,
     * with its largest level first. A Texture3D has each level in turn, with all its layers.
     */
    public ByteSource data() {
        return isStreamed() && value().has("m_StreamData")
                ? asset().stream(StreamRange.of(value().get("m_StreamData")))
                : value().get("image data").asSource();
    }

    private int usage() {
        return integer("m_LightmapFormat", integer("m_UsageMode", 0));
    }

    private boolean hasTuanjieFormat() {
        return formatId() >= FIRST_TUANJIE_FORMAT
                && !hasGraphicsFormat()
                && (field("m_WebStreaming").isPresent()
                        || asset().file().release().map(UnityVersion::isTuanjie).orElse(false));
    }

    private int required(String name) {
        // The whole value's failure lists the fields that there are.
        return field(name).orElseGet(() -> value().get(name)).asInt();
    }

    private boolean is(int classId) {
        return asset().classId() == classId;
    }
}
