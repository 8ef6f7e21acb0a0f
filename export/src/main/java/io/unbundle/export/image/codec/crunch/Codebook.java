package io.unbundle.export.image.codec.crunch;

import io.unbundle.error.CorruptDataException;

/** The palettes for the colour or the alpha half of all blocks, and the codes that pick from them. Immutable. */
final class Codebook {
    private final long[] endpoints;
    private final long[] selectors;
    private final int selectorCount;
    private final PrefixCode endpointCode;
    private final PrefixCode selectorCode;

    private Codebook(long[] endpoints, long[] selectors, int selectorCount, BitReader codes) {
        this.endpoints = endpoints;
        this.selectors = selectors;
        this.selectorCount = selectorCount;
        endpointCode = PrefixCode.read(codes, endpoints.length);
        selectorCode = PrefixCode.read(codes, selectorCount);
    }

    /** Reads the colour palettes, and their two codes from {@code codes}. */
    static Codebook ofColor(byte[] data, CrunchHeader header, boolean unityDialect, BitReader codes) {
        boolean etc = header.format().isEtc();
        return new Codebook(
                read(data, header.colorEndpoints(), etc ? EndpointPalette.ETC_COLOR : EndpointPalette.DXT_COLOR),
                read(
                        data,
                        header.colorSelectors(),
                        etc ? SelectorPalette.ETC_COLOR : SelectorPalette.DXT_COLOR,
                        unityDialect),
                header.colorSelectors().count(),
                codes);
    }

    /** Reads the alpha palettes, and their two codes from {@code codes}. */
    static Codebook ofAlpha(byte[] data, CrunchHeader header, boolean unityDialect, BitReader codes) {
        boolean etc = header.format().isEtc();
        return new Codebook(
                read(data, header.alphaEndpoints(), EndpointPalette.ALPHA),
                read(
                        data,
                        header.alphaSelectors(),
                        etc ? SelectorPalette.EAC_ALPHA : SelectorPalette.DXT_ALPHA,
                        unityDialect),
                header.alphaSelectors().count(),
                codes);
    }

    private static long[] read(byte[] data, CrunchHeader.Palette palette, EndpointPalette kind) {
        if (palette.count() == 0) {
            throw new CorruptDataException("the Crunch data has an empty palette of endpoints");
        }
        return kind.read(new BitReader(data, palette.section()), palette.count());
    }

    private static long[] read(byte[] data, CrunchHeader.Palette palette, SelectorPalette kind, boolean unityDialect) {
        return kind.read(new BitReader(data, palette.section()), palette.count(), unityDialect);
    }

    /** Reads a step through the endpoints, which wraps around, and returns the new index. */
    int endpointAfter(int previous, BitReader in) {
        return wrap(previous + endpointCode.next(in), endpoints.length);
    }

    /** Reads a step through the selectors, as the original generation has them. */
    int selectorAfter(int previous, BitReader in) {
        return wrap(previous + selectorCode.next(in), selectorCount);
    }

    /** Reads a selector's index, as Unity's generation has them. */
    int selector(BitReader in) {
        return selectorCode.next(in);
    }

    long endpointBits(int index) {
        return endpoints[index];
    }

    long selectorBits(int index) {
        return selectors[index];
    }

    long etcSelectorBits(int index, int flip) {
        return selectors[2 * index + flip];
    }

    private static int wrap(int index, int count) {
        // Without a branch, which would be mispredicted for every other block.
        int wrapped = index - count;
        return wrapped + (count & (wrapped >> 31));
    }
}
