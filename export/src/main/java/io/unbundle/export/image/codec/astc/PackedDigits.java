package io.unbundle.export.image.codec.astc;

/** Unpacks five trits from eight bits, or three quints from seven. */
public final class PackedDigits {
    private static final int[] TRITS = new int[256];
    private static final int[] QUINTS = new int[128];

    static {
        for (int packed = 0; packed < TRITS.length; packed++) {
            TRITS[packed] = unpackTrits(packed);
        }
        for (int packed = 0; packed < QUINTS.length; packed++) {
            QUINTS[packed] = unpackQuints(packed);
        }
    }

    private PackedDigits() {}

    /** Returns two bits a trit, the first lowest. */
    public static int trits(int packed) {
        return TRITS[packed];
    }

    /** Returns three bits a quint, the first lowest. */
    public static int quints(int packed) {
        return QUINTS[packed];
    }

    private static int unpackTrits(int packed) {
        if ((packed & 0x1C) == 0x1C) {
            return (2 << 8) | (2 << 6) | firstThreeTrits(((packed >> 5) << 2) | (packed & 3));
        }
        int lastTwo = (packed & 0x60) == 0x60 ? (2 << 2) | (packed >> 7) : packed >> 5;
        return (lastTwo << 6) | firstThreeTrits(packed & 0x1F);
    }

    private static int firstThreeTrits(int packed) {
        if ((packed & 3) == 3) {
            return (2 << 4) | ((packed >> 4) << 2) | Math.min((packed >> 2) & 3, 2);
        }
        return (packed & 0x0C) == 0x0C ? (2 << 4) | (2 << 2) | (packed & 3) : packed;
    }

    private static int unpackQuints(int packed) {
        int top = packed >> 5;
        if ((packed & 6) != 6) {
            return (top << 6) | firstTwoQuints(packed & 0x1F);
        }
        if (top != 0) {
            return (4 << 6) | firstTwoQuints((packed & 0x19) | ((top ^ 3) << 1));
        }
        int third = (packed & 1) != 0 ? 4 : packed >> 3;
        return (third << 6) | (4 << 3) | 4;
    }

    private static int firstTwoQuints(int packed) {
        return (packed & 7) == 5 ? (4 << 3) | (packed >> 3) : packed;
    }
}
