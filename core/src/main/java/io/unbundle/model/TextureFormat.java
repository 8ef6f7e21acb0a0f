package io.unbundle.model;

import java.util.Optional;

/** Unity's texture formats, by the numbers that textures store. */
public enum TextureFormat {
    ALPHA8(1),
    ARGB4444(2),
    RGB24(3),
    RGBA32(4),
    ARGB32(5),
    ARGB_FLOAT(6),
    RGB565(7),
    BGR24(8),
    R16(9),
    DXT1(10),
    DXT3(11),
    DXT5(12),
    RGBA4444(13),
    BGRA32(14),
    R_HALF(15),
    RG_HALF(16),
    RGBA_HALF(17),
    R_FLOAT(18),
    RG_FLOAT(19),
    RGBA_FLOAT(20),
    YUY2(21),
    RGB9E5_FLOAT(22),
    RGB_FLOAT(23),
    BC6H(24),
    BC7(25),
    BC4(26),
    BC5(27),
    DXT1_CRUNCHED(28),
    DXT5_CRUNCHED(29),
    PVRTC_RGB2(30),
    PVRTC_RGBA2(31),
    PVRTC_RGB4(32),
    PVRTC_RGBA4(33),
    ETC_RGB4(34),
    ATC_RGB4(35),
    ATC_RGBA8(36),
    EAC_R(41),
    EAC_R_SIGNED(42),
    EAC_RG(43),
    EAC_RG_SIGNED(44),
    ETC2_RGB(45),
    ETC2_RGBA1(46),
    ETC2_RGBA8(47),
    ASTC_4X4(48),
    ASTC_5X5(49),
    ASTC_6X6(50),
    ASTC_8X8(51),
    ASTC_10X10(52),
    ASTC_12X12(53),
    ASTC_RGBA_4X4(54),
    ASTC_RGBA_5X5(55),
    ASTC_RGBA_6X6(56),
    ASTC_RGBA_8X8(57),
    ASTC_RGBA_10X10(58),
    ASTC_RGBA_12X12(59),
    ETC_RGB4_3DS(60),
    ETC_RGBA8_3DS(61),
    RG16(62),
    R8(63),
    ETC_RGB4_CRUNCHED(64),
    ETC2_RGBA8_CRUNCHED(65),
    ASTC_HDR_4X4(66),
    ASTC_HDR_5X5(67),
    ASTC_HDR_6X6(68),
    ASTC_HDR_8X8(69),
    ASTC_HDR_10X10(70),
    ASTC_HDR_12X12(71),
    RG32(72),
    RGB48(73),
    RGBA64(74),
    R8_SIGNED(75),
    RG16_SIGNED(76),
    RGB24_SIGNED(77),
    RGBA32_SIGNED(78),
    R16_SIGNED(79),
    RG32_SIGNED(80),
    RGB48_SIGNED(81),
    RGBA64_SIGNED(82);

    private final int id;

    TextureFormat(int id) {
        this.id = id;
    }

    /** Returns the number that a texture stores for this format. */
    public int id() {
        return id;
    }

    /** Tells whether the format's blocks are packed with Crunch. */
    public boolean isCrunched() {
        return withoutCrunch() != this;
    }

    /** Returns the format of its blocks once any Crunch is unpacked. */
    public TextureFormat withoutCrunch() {
        return switch (this) {
            case DXT1_CRUNCHED -> DXT1;
            case DXT5_CRUNCHED -> DXT5;
            case ETC_RGB4_CRUNCHED -> ETC_RGB4;
            case ETC2_RGBA8_CRUNCHED -> ETC2_RGBA8;
            default -> this;
        };
    }

    /** Tells whether it stores blocks of pixels, which lose some detail. */
    public boolean isCompressed() {
        return name().matches("(DXT|BC|PVRTC|ETC|EAC|ATC|ASTC).*");
    }

    /** Tells whether it stores each pixel's colour as it is. Formats of one or two channels hold data, not colour. */
    public boolean isUncompressedColour() {
        return name().matches("(A?RGB|BGR).*");
    }

    /** Tells whether each channel fits a byte from 0 to 255, so that it is neither HDR nor deep nor signed. */
    public boolean fitsBytes() {
        return !name().matches(".*(HALF|FLOAT|HDR|SIGNED).*|BC6H|R16|RG32|RGB48|RGBA64");
    }

    boolean hasTwoChannels() {
        return name().matches("BC5|(EAC_)?RG(_.*|\\d.*)?");
    }

    /** Finds a format by its stored number. */
    public static Optional<TextureFormat> of(int id) {
        for (TextureFormat format : values()) {
            if (format.id == id) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
