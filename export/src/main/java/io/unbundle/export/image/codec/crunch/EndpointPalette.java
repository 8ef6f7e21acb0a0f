package io.unbundle.export.image.codec.crunch;

/** How a palette of endpoints is stored: each as fields that differ from those of the endpoint before. */
enum EndpointPalette {
    /** Two RGB565 colours. */
    DXT_COLOR(new int[] {5, 6, 5, 5, 6, 5}, new int[] {11, 5, 0, 27, 21, 16}),
    /** Red, green, blue and the intensity table of half a block, a byte each. */
    ETC_COLOR(new int[] {5, 5, 5, 5}, new int[] {0, 8, 16, 24}),
    /** The first two bytes of a DXT5 or EAC alpha block. */
    ALPHA(new int[] {8, 8}, new int[] {0, 8});

    @SuppressWarnings("ImmutableEnumChecker") // Never written or handed out.
    private final int[] widths;

    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] shifts;

    EndpointPalette(int[] widths, int[] shifts) {
        this.widths = widths;
        this.shifts = shifts;
    }

    /** Returns the endpoints as the low bytes of little-endian blocks. */
    long[] read(BitReader in, int count) {
        // Fields of one width share a code, and the codes come in the order of their first use.
        PrefixCode[] codeByWidth = new PrefixCode[Byte.SIZE + 1];
        for (int width : widths) {
            if (codeByWidth[width] == null) {
                codeByWidth[width] = PrefixCode.read(in, 1 << width);
            }
        }
        long[] endpoints = new long[count];
        long previous = 0;
        for (int i = 0; i < count; i++) {
            for (int field = 0; field < widths.length; field++) {
                long sum = (previous >> shifts[field]) + codeByWidth[widths[field]].next(in);
                endpoints[i] |= (sum & ((1L << widths[field]) - 1)) << shifts[field];
            }
            previous = endpoints[i];
        }
        return endpoints;
    }
}
