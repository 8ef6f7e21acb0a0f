package io.unbundle.export.audio;

import io.unbundle.internal.ByteArrays;

/**
 * FMOD's own ADPCM. Each channel in turn has 140 bytes: a filter and a scale for each of eight groups, the two samples
 * before the block, and the groups' 32 signed 4-bit residues.
 */
record Fadpcm(int channels) implements Adpcm {
    private static final int CHANNEL_BYTES = 140;
    private static final int RESIDUES_AT = 12;
    private static final int GROUPS = 8;
    private static final int GROUP_FRAMES = 32;

    // The filters' weights for the last sample and the one before, in 64ths. Higher filter numbers wrap around.
    private static final int[] LAST_WEIGHTS = {0, 60, 122, 115, 98, 0, 0};
    private static final int[] EARLIER_WEIGHTS = {0, 0, -60, -52, -55, 0, 0};

    @Override
    public int blockBytes() {
        return CHANNEL_BYTES * channels;
    }

    @Override
    public int blockFrames() {
        return GROUPS * GROUP_FRAMES;
    }

    @Override
    public void decode(byte[] blocks, int at, short[] samples, int to) {
        for (int channel = 0; channel < channels; channel++) {
            decodeChannel(blocks, at + channel * CHANNEL_BYTES, samples, to + channel);
        }
    }

    private void decodeChannel(byte[] blocks, int at, short[] samples, int to) {
        int filters = ByteArrays.i32(blocks, at);
        int scales = ByteArrays.i32(blocks, at + 4);
        int last = (short) ByteArrays.u16(blocks, at + 8);
        int earlier = (short) ByteArrays.u16(blocks, at + 10);
        int out = to;
        // A long holds half a group.
        for (int half = 0; half < 2 * GROUPS; half++) {
            int nibble = half / 2 * 4;
            int filter = ((filters >> nibble) & 15) % LAST_WEIGHTS.length;
            int lastWeight = LAST_WEIGHTS[filter];
            int earlierWeight = EARLIER_WEIGHTS[filter];
            int scale = (scales >> nibble) & 15;
            long residues = ByteArrays.i64(blocks, at + RESIDUES_AT + half * Long.BYTES);
            for (int i = 0; i < GROUP_FRAMES / 2; i++, residues >>>= 4, out += channels) {
                int residue = ((int) residues << 28) >> 28;
                int sample = Adpcm.clamp(((last * lastWeight + earlier * earlierWeight) >> 6) + (residue << scale));
                samples[out] = (short) sample;
                earlier = last;
                last = sample;
            }
        }
    }
}
