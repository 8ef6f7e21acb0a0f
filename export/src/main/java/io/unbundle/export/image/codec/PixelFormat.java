package io.unbundle.export.image.codec;

import be.twofold.tinybcdec.BlockDecoder;
import io.unbundle.model.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A way to store pixels, with its decoder and its numbers in Vulkan. Unity's two lists of formats both lead here.
 *
 * <p>The name of an uncompressed format is its layout, by Vulkan's rule: a plain one lists channels from the first
 * byte, and a packed one from the highest bit.
 */
public enum PixelFormat {
    A8(Family.PLAIN, Numbers.UNORM, 9, 0),
    R8(Family.PLAIN, Numbers.UNORM, 9, 15),
    R8_SIGNED(Family.PLAIN, Numbers.SNORM, 10, 0),
    R8G8(Family.PLAIN, Numbers.UNORM, 16, 22),
    R8G8_SIGNED(Family.PLAIN, Numbers.SNORM, 17, 0),
    R8G8B8(Family.PLAIN, Numbers.UNORM, 23, 29),
    R8G8B8_SIGNED(Family.PLAIN, Numbers.SNORM, 24, 0),
    B8G8R8(Family.PLAIN, Numbers.UNORM, 30, 36),
    B8G8R8_SIGNED(Family.PLAIN, Numbers.SNORM, 31, 0),
    R8G8B8A8(Family.PLAIN, Numbers.UNORM, 37, 43),
    R8G8B8A8_SIGNED(Family.PLAIN, Numbers.SNORM, 38, 0),
    B8G8R8A8(Family.PLAIN, Numbers.UNORM, 44, 50),
    B8G8R8A8_SIGNED(Family.PLAIN, Numbers.SNORM, 45, 0),
    A8R8G8B8(Family.PLAIN, Numbers.UNORM, 37, 43),
    R16(Family.PLAIN, Numbers.UNORM, 70, 0),
    R16_SIGNED(Family.PLAIN, Numbers.SNORM, 71, 0),
    R16_FLOAT(Family.PLAIN, Numbers.SFLOAT, 76, 0),
    R16G16(Family.PLAIN, Numbers.UNORM, 77, 0),
    R16G16_SIGNED(Family.PLAIN, Numbers.SNORM, 78, 0),
    R16G16_FLOAT(Family.PLAIN, Numbers.SFLOAT, 83, 0),
    R16G16B16(Family.PLAIN, Numbers.UNORM, 84, 0),
    R16G16B16_SIGNED(Family.PLAIN, Numbers.SNORM, 85, 0),
    R16G16B16_FLOAT(Family.PLAIN, Numbers.SFLOAT, 90, 0),
    R16G16B16A16(Family.PLAIN, Numbers.UNORM, 91, 0),
    R16G16B16A16_SIGNED(Family.PLAIN, Numbers.SNORM, 92, 0),
    R16G16B16A16_FLOAT(Family.PLAIN, Numbers.SFLOAT, 97, 0),
    R32_FLOAT(Family.PLAIN, Numbers.SFLOAT, 100, 0),
    R32G32_FLOAT(Family.PLAIN, Numbers.SFLOAT, 103, 0),
    R32G32B32_FLOAT(Family.PLAIN, Numbers.SFLOAT, 106, 0),
    R32G32B32A32_FLOAT(Family.PLAIN, Numbers.SFLOAT, 109, 0),
    A32R32G32B32_FLOAT(Family.PLAIN, Numbers.SFLOAT, 109, 0),
    R4G4B4A4(Family.PACKED, Numbers.UNORM, 2, 0),
    B4G4R4A4(Family.PACKED, Numbers.UNORM, 3, 0),
    A4R4G4B4(Family.PACKED, Numbers.UNORM, 1000340000, 0),
    R5G6B5(Family.PACKED, Numbers.UNORM, 4, 0),
    B5G6R5(Family.PACKED, Numbers.UNORM, 5, 0),
    R5G5B5A1(Family.PACKED, Numbers.UNORM, 6, 0),
    B5G5R5A1(Family.PACKED, Numbers.UNORM, 7, 0),
    A1R5G5B5(Family.PACKED, Numbers.UNORM, 8, 0),
    A2R10G10B10(Family.PACKED, Numbers.UNORM, 58, 0),
    A2B10G10R10(Family.PACKED, Numbers.UNORM, 64, 0),
    B10G11R11(Family.PACKED, Numbers.UFLOAT, 122, 0),
    E5B9G9R9(Family.PACKED, Numbers.UFLOAT, 123, 0),
    YUY2(Family.YUY2, Numbers.UNORM, 2, 1, 4, 1000156000, 0),
    BC1(Family.BC1, Numbers.UNORM, 4, 4, 8, 133, 134),
    BC2(Family.BC2, Numbers.UNORM, 4, 4, 16, 135, 136),
    BC3(Family.BC3, Numbers.UNORM, 4, 4, 16, 137, 138),
    BC4(Family.BC4, Numbers.UNORM, 4, 4, 8, 139, 0),
    BC4_SIGNED(Family.BC4, Numbers.SNORM, 4, 4, 8, 140, 0),
    BC5(Family.BC5, Numbers.UNORM, 4, 4, 16, 141, 0),
    BC5_SIGNED(Family.BC5, Numbers.SNORM, 4, 4, 16, 142, 0),
    BC6H(Family.BC6H, Numbers.UFLOAT, 4, 4, 16, 143, 0),
    BC6H_SIGNED(Family.BC6H, Numbers.SFLOAT, 4, 4, 16, 144, 0),
    BC7(Family.BC7, Numbers.UNORM, 4, 4, 16, 145, 146),
    ETC2_RGB(Family.ETC2_RGB, Numbers.UNORM, 4, 4, 8, 147, 148),
    ETC2_RGBA1(Family.ETC2_RGBA1, Numbers.UNORM, 4, 4, 8, 149, 150),
    ETC2_RGBA8(Family.ETC2_RGBA8, Numbers.UNORM, 4, 4, 16, 151, 152),
    EAC_R(Family.EAC, Numbers.UNORM, 4, 4, 8, 153, 0),
    EAC_R_SIGNED(Family.EAC, Numbers.SNORM, 4, 4, 8, 154, 0),
    EAC_RG(Family.EAC, Numbers.UNORM, 4, 4, 16, 155, 0),
    EAC_RG_SIGNED(Family.EAC, Numbers.SNORM, 4, 4, 16, 156, 0),
    PVRTC_RGB2(Family.PVRTC, Numbers.UNORM, 8, 4, 8, 1000054000, 1000054004),
    PVRTC_RGBA2(Family.PVRTC, Numbers.UNORM, 8, 4, 8, 1000054000, 1000054004),
    PVRTC_RGB4(Family.PVRTC, Numbers.UNORM, 4, 4, 8, 1000054001, 1000054005),
    PVRTC_RGBA4(Family.PVRTC, Numbers.UNORM, 4, 4, 8, 1000054001, 1000054005),
    ASTC_4X4(Family.ASTC, Numbers.UNORM, 4, 4, 16, 157, 158),
    ASTC_5X5(Family.ASTC, Numbers.UNORM, 5, 5, 16, 161, 162),
    ASTC_6X6(Family.ASTC, Numbers.UNORM, 6, 6, 16, 165, 166),
    ASTC_8X8(Family.ASTC, Numbers.UNORM, 8, 8, 16, 171, 172),
    ASTC_10X10(Family.ASTC, Numbers.UNORM, 10, 10, 16, 179, 180),
    ASTC_12X12(Family.ASTC, Numbers.UNORM, 12, 12, 16, 183, 184),
    ASTC_HDR_4X4(Family.ASTC, Numbers.SFLOAT, 4, 4, 16, 1000066000, 0),
    ASTC_HDR_5X5(Family.ASTC, Numbers.SFLOAT, 5, 5, 16, 1000066002, 0),
    ASTC_HDR_6X6(Family.ASTC, Numbers.SFLOAT, 6, 6, 16, 1000066004, 0),
    ASTC_HDR_8X8(Family.ASTC, Numbers.SFLOAT, 8, 8, 16, 1000066007, 0),
    ASTC_HDR_10X10(Family.ASTC, Numbers.SFLOAT, 10, 10, 16, 1000066011, 0),
    ASTC_HDR_12X12(Family.ASTC, Numbers.SFLOAT, 12, 12, 16, 1000066013, 0);

    /** How a format arranges its bits. */
    public enum Family {
        PLAIN,
        PACKED,
        YUY2,
        BC1,
        BC2,
        BC3,
        BC4,
        BC5,
        BC6H,
        BC7,
        ETC2_RGB,
        ETC2_RGBA1,
        ETC2_RGBA8,
        EAC,
        PVRTC,
        ASTC
    }

    /** What the values of channels mean: fractions from 0 to 1 or from -1 to 1, or floats without or with a sign. */
    public enum Numbers {
        UNORM,
        SNORM,
        UFLOAT,
        SFLOAT
    }

    /** Made on first use, because some decoders build tables. */
    private static final Map<PixelFormat, PixelDecoder> DECODERS = new ConcurrentHashMap<>();

    private final Family family;
    private final Numbers numbers;
    private final int blockWidth;
    private final int blockHeight;
    private final int blockBytes;
    private final int vkLinear;
    private final int vkSrgb;

    PixelFormat(Family family, Numbers numbers, int vkLinear, int vkSrgb) {
        this(family, numbers, 1, 1, 0, vkLinear, vkSrgb);
    }

    PixelFormat(
            Family family, Numbers numbers, int blockWidth, int blockHeight, int blockBytes, int vkLinear, int vkSrgb) {
        this.family = family;
        this.numbers = numbers;
        this.blockWidth = blockWidth;
        this.blockHeight = blockHeight;
        this.blockBytes = blockBytes;
        this.vkLinear = vkLinear;
        this.vkSrgb = vkSrgb;
    }

    /** Finds how one of Unity's formats is stored, once any Crunch is unpacked. Some have no decoder. */
    public static Optional<PixelFormat> of(TextureFormat format) {
        return Optional.ofNullable(
                switch (format) {
                    case ALPHA8 -> A8;
                    case ARGB4444 -> A4R4G4B4;
                    case RGB24 -> R8G8B8;
                    case RGBA32 -> R8G8B8A8;
                    case ARGB32 -> A8R8G8B8;
                    case ARGB_FLOAT -> A32R32G32B32_FLOAT;
                    case RGB565 -> R5G6B5;
                    case BGR24 -> B8G8R8;
                    case RGBA4444 -> R4G4B4A4;
                    case BGRA32 -> B8G8R8A8;
                    case R8 -> R8;
                    case RG16 -> R8G8;
                    case R16 -> R16;
                    case RG32 -> R16G16;
                    case RGB48 -> R16G16B16;
                    case RGBA64 -> R16G16B16A16;
                    case R8_SIGNED -> R8_SIGNED;
                    case RG16_SIGNED -> R8G8_SIGNED;
                    case RGB24_SIGNED -> R8G8B8_SIGNED;
                    case RGBA32_SIGNED -> R8G8B8A8_SIGNED;
                    case R16_SIGNED -> R16_SIGNED;
                    case RG32_SIGNED -> R16G16_SIGNED;
                    case RGB48_SIGNED -> R16G16B16_SIGNED;
                    case RGBA64_SIGNED -> R16G16B16A16_SIGNED;
                    case R_HALF -> R16_FLOAT;
                    case RG_HALF -> R16G16_FLOAT;
                    case RGBA_HALF -> R16G16B16A16_FLOAT;
                    case R_FLOAT -> R32_FLOAT;
                    case RG_FLOAT -> R32G32_FLOAT;
                    case RGB_FLOAT -> R32G32B32_FLOAT;
                    case RGBA_FLOAT -> R32G32B32A32_FLOAT;
                    case RGB9E5_FLOAT -> E5B9G9R9;
                    case YUY2 -> YUY2;
                    case DXT1, DXT1_CRUNCHED -> BC1;
                    case DXT3 -> BC2;
                    case DXT5, DXT5_CRUNCHED -> BC3;
                    case BC4 -> BC4;
                    case BC5 -> BC5;
                    case BC6H -> BC6H;
                    case BC7 -> BC7;
                    case PVRTC_RGB2 -> PVRTC_RGB2;
                    case PVRTC_RGBA2 -> PVRTC_RGBA2;
                    case PVRTC_RGB4 -> PVRTC_RGB4;
                    case PVRTC_RGBA4 -> PVRTC_RGBA4;
                    case ETC_RGB4, ETC_RGB4_CRUNCHED, ETC2_RGB -> ETC2_RGB;
                    case ETC2_RGBA1 -> ETC2_RGBA1;
                    case ETC2_RGBA8, ETC2_RGBA8_CRUNCHED -> ETC2_RGBA8;
                    case EAC_R -> EAC_R;
                    case EAC_R_SIGNED -> EAC_R_SIGNED;
                    case EAC_RG -> EAC_RG;
                    case EAC_RG_SIGNED -> EAC_RG_SIGNED;
                    case ASTC_4X4, ASTC_RGBA_4X4 -> ASTC_4X4;
                    case ASTC_5X5, ASTC_RGBA_5X5 -> ASTC_5X5;
                    case ASTC_6X6, ASTC_RGBA_6X6 -> ASTC_6X6;
                    case ASTC_8X8, ASTC_RGBA_8X8 -> ASTC_8X8;
                    case ASTC_10X10, ASTC_RGBA_10X10 -> ASTC_10X10;
                    case ASTC_12X12, ASTC_RGBA_12X12 -> ASTC_12X12;
                    case ASTC_HDR_4X4 -> ASTC_HDR_4X4;
                    case ASTC_HDR_5X5 -> ASTC_HDR_5X5;
                    case ASTC_HDR_6X6 -> ASTC_HDR_6X6;
                    case ASTC_HDR_8X8 -> ASTC_HDR_8X8;
                    case ASTC_HDR_10X10 -> ASTC_HDR_10X10;
                    case ASTC_HDR_12X12 -> ASTC_HDR_12X12;
                    case ATC_RGB4, ATC_RGBA8, ETC_RGB4_3DS, ETC_RGBA8_3DS -> null;
                });
    }

    public Family family() {
        return family;
    }

    public Numbers numbers() {
        return numbers;
    }

    public int blockWidth() {
        return blockWidth;
    }

    public int blockHeight() {
        return blockHeight;
    }

    /** Returns the size of a block, which is one pixel in an uncompressed format. */
    public int blockBytes() {
        int bits = 0;
        for (Channel channel : channels()) {
            bits += channel.bits();
        }
        return bits == 0 ? blockBytes : bits / 8;
    }

    /** Returns the VkFormat, or for the three formats that have none, that of the same values in another order. */
    public int vkFormat(boolean srgb) {
        return srgb && vkSrgb != 0 ? vkSrgb : vkLinear;
    }

    /** Tells whether the format can hold sRGB colour. Unity marks textures of other formats as sRGB too, to no effect. */
    public boolean allowsSrgb() {
        return vkSrgb != 0 || (family == Family.PACKED && numbers == Numbers.UNORM);
    }

    /** Returns the channels of an uncompressed format from the lowest bit up, and none for other formats. */
    public List<Channel> channels() {
        if (family != Family.PLAIN && family != Family.PACKED) {
            return List.of();
        }
        List<Channel> channels = new ArrayList<>();
        String[] fields = name().split("_", -1)[0].split("(?=[A-Z])", -1);
        int offset = 0;
        for (int i = 0; i < fields.length; i++) {
            String field = fields[family == Family.PACKED ? fields.length - 1 - i : i];
            int bits = Integer.parseInt(field.substring(1));
            channels.add(new Channel("RGBAE".indexOf(field.charAt(0)), offset, bits));
            offset += bits;
        }
        return channels;
    }

    /** Returns how many of red, green, blue and alpha it stores. The one bit of alpha in BC1 does not count. */
    public int channelCount() {
        return switch (family) {
            case PLAIN, PACKED -> this == E5B9G9R9 ? 3 : channels().size();
            case BC4, BC5, EAC -> blockBytes / 8;
            case YUY2, BC1, BC6H, ETC2_RGB -> 3;
            case PVRTC -> this == PVRTC_RGBA2 || this == PVRTC_RGBA4 ? 4 : 3;
            case BC2, BC3, BC7, ETC2_RGBA1, ETC2_RGBA8, ASTC -> 4;
        };
    }

    public PixelDecoder decoder() {
        return DECODERS.computeIfAbsent(this, PixelFormat::newDecoder);
    }

    private PixelDecoder newDecoder() {
        boolean signed = numbers == Numbers.SNORM || numbers == Numbers.SFLOAT;
        return switch (family) {
            case PLAIN, PACKED -> new Uncompressed(this);
            case YUY2 -> new Yuy2();
            case BC1 -> new Bc(BlockDecoder.bc1(false), Bc.Output.RGBA);
            case BC2 -> new Bc(BlockDecoder.bc2(), Bc.Output.RGBA);
            case BC3 -> new Bc(BlockDecoder.bc3(), Bc.Output.RGBA);
            case BC4 -> new Bc(BlockDecoder.bc4(signed), Bc.Output.RED);
            case BC5 -> new Bc(BlockDecoder.bc5(signed), Bc.Output.RED_GREEN);
            case BC6H -> new Bc(BlockDecoder.bc6h(signed), Bc.Output.HALF_RGB);
            case BC7 -> new Bc(BlockDecoder.bc7(), Bc.Output.RGBA);
            case ETC2_RGB -> new Etc(Etc.Alpha.NONE);
            case ETC2_RGBA1 -> new Etc(Etc.Alpha.PUNCH_THROUGH);
            case ETC2_RGBA8 -> new Etc(Etc.Alpha.EAC_BLOCK);
            case EAC -> new Eac(blockBytes / 8, signed);
            case PVRTC -> new Pvrtc(blockWidth, channelCount() == 4);
            case ASTC -> new Astc(blockWidth, blockHeight, numbers == Numbers.SFLOAT);
        };
    }
}
