package io.unbundle.export.audio;

import io.unbundle.internal.ByteArrays;

/**
 * IMA ADPCM in the Xbox's blocks: for each channel a first sample, a step index and 64 codes, of which the last is
 * unused. Channels take turns in units of four bytes, or of two if there are more than two channels.
 */
record ImaAdpcm(int channels) implements Adpcm {
    private static final int FRAMES = 64;
    private static final int[] STEPS = {
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
        107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
        876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
        5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
        27086, 29794, 32767
    };

    private static final int STATE_BITS = 11;

    /** For each step index * 16 + code: the change of the sample, above the next step index * 16. */
    private static final int[] TRANSITIONS = transitions();

    @Override
    public int blockBytes() {
        return 36 * channels;
    }

    @Override
    public int blockFrames() {
        return FRAMES;
    }

    @Override
    public void decode(byte[] blocks, int at, short[] samples, int to) {
        for (int channel = 0; channel < channels; channel++) {
            int header = word(blocks, at, channel, 0);
            int sample = (short) header;
            int state = stepIndex((byte) (header >> 16)) * 16;
            int out = to + channel;
            for (int word = 1; word <= FRAMES / 8; word++) {
                int codes = word(blocks, at, channel, word);
                for (int i = 0; i < 8; i++, codes >>>= 4, out += channels) {
                    samples[out] = (short) sample;
                    int transition = TRANSITIONS[state | (codes & 15)];
                    sample = Adpcm.clamp(sample + (transition >> STATE_BITS));
                    state = transition & ((1 << STATE_BITS) - 1);
                }
            }
        }
    }

    /** Returns one of a channel's nine runs of four bytes. */
    private int word(byte[] blocks, int at, int channel, int index) {
        int row = at + 4 * channels * index;
        return channels <= 2
                ? ByteArrays.i32(blocks, row + 4 * channel)
                : ByteArrays.u16(blocks, row + 2 * channel)
                        | (ByteArrays.u16(blocks, row + 2 * (channels + channel)) << 16);
    }

    private static int[] transitions() {
        int[] table = new int[STEPS.length * 16];
        for (int i = 0; i < table.length; i++) {
            int step = STEPS[i / 16];
            int size = i & 7;
            int change = (size >> 2) * step + ((size >> 1) & 1) * (step >> 1) + (size & 1) * (step >> 2) + (step >> 3);
            int next = stepIndex(i / 16 + (size < 4 ? -1 : 2 * (size - 3)));
            table[i] = (((i & 8) == 0 ? change : -change) << STATE_BITS) | (next * 16);
        }
        return table;
    }

    private static int stepIndex(int index) {
        return Math.max(0, Math.min(index, STEPS.length - 1));
    }
}
