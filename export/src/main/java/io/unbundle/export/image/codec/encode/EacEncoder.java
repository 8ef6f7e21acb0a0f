package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.Eac;
import io.unbundle.internal.ByteArrays;

/** One channel as EAC, which is also the alpha of ETC2: a base, a multiplier, and one of eight modifiers a pixel. */
final class EacEncoder implements BlockEncoder {
    /** Those that differ most from each other. The first has a modifier of 0, and steps of 1 around it. */
    private static final int[] TABLES = {13, 15, 11, 5, 0, 3};

    /** Modifiers run from -15 to 14, and are looked up by halves. */
    private static final int HALVES = 32;

    private static final byte[][] NEAREST = new byte[16][2 * HALVES];

    static {
        for (int table : TABLES) {
            for (int half = 0; half < 2 * HALVES; half++) {
                float wanted = (half - HALVES + 0.5f) / 2;
                for (byte index = 1; index < 8; index++) {
                    if (Math.abs(Eac.modifier(table, index) - wanted)
                            < Math.abs(Eac.modifier(table, NEAREST[table][half]) - wanted)) {
                        NEAREST[table][half] = index;
                    }
                }
            }
        }
    }

    private final int channel;
    private final boolean signed;

    /** In the stored order, which runs down the columns. */
    private final int[] values = new int[16];

    private long indices;

    EacEncoder(int channel, boolean signed) {
        this.channel = channel;
        this.signed = signed;
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        int least = 255;
        int most = 0;
        for (int i = 0; i < 16; i++) {
            values[i] = BlockEncoder.channel(pixels[(i & 3) << 2 | i >> 2], channel);
            least = Math.min(least, values[i]);
            most = Math.max(most, values[i]);
        }
        long block = 0;
        int leastError = Integer.MAX_VALUE;
        for (int i = 0; i < TABLES.length && leastError > 0; i++) {
            int table = TABLES[i];
            int span = Eac.modifier(table, 7) - Eac.modifier(table, 3);
            // The full range is rounded up, so that what is opaque or clear can stay so.
            int multiplier =
                    BlockEncoder.clamp((most - least + (most - least == 255 ? span - 1 : span / 2)) / span - 1, 14) + 1;
            int base = Math.max(signed ? 1 : 0, BlockEncoder.clamp((least + most + multiplier) / 2, 255));
            int error = quantize(table, base, multiplier);
            if (error < leastError) {
                leastError = error;
                block = (long) (signed ? base ^ 0x80 : base) << 56
                        | (long) multiplier << 52
                        | (long) table << 48
                        | indices;
            }
        }
        ByteArrays.putI64(out, at, Long.reverseBytes(block));
    }

    private int quantize(int table, int base, int multiplier) {
        byte[] nearest = NEAREST[table];
        int scale = (2 << 16) / multiplier;
        int error = 0;
        indices = 0;
        for (int value : values) {
            int index = nearest[BlockEncoder.clamp((((value - base) * scale) >> 16) + HALVES, 2 * HALVES - 1)];
            int miss = BlockEncoder.clamp(base + Eac.modifier(table, index) * multiplier, 255) - value;
            error += miss * miss;
            indices = indices << 3 | index;
        }
        return error;
    }
}
