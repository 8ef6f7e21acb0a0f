package io.unbundle.codec;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** Writes a short LZMA stream packet by packet, for the settings and the faults that xz-java will not encode. */
final class LzmaScript {
    private final int lc;
    private final int lp;
    private final int pb;
    private final int dictionarySize;
    private final Map<String, Integer> probabilities = new HashMap<>();
    private final StringBuilder plain = new StringBuilder();
    private BigInteger low = BigInteger.ZERO;
    private long range = 0xFFFF_FFFFL;
    private int dataSize = 5;
    private int state;
    private long latestDistance;

    LzmaScript(int lc, int lp, int pb, int dictionarySize) {
        this.lc = lc;
        this.lp = lp;
        this.pb = pb;
        this.dictionarySize = dictionarySize;
    }

    LzmaScript literals(String text) {
        text.chars().forEach(this::literal);
        return this;
    }

    LzmaScript literal(int value) {
        bit("match " + state + " " + position(pb), 0);
        String model = "literal " + position(lp) + " " + (back(1) >> (8 - lc));
        int expected = back(latestDistance);
        for (int i = 7; i >= 0; i--) {
            boolean agreeing = state >= 7 && value >> (i + 1) == expected >> (i + 1);
            String node = " " + ((0x100 | value) >> (i + 1)) + (agreeing ? " expecting " + ((expected >> i) & 1) : "");
            bit(model + node, (value >> i) & 1);
        }
        plain.append((char) value);
        state = state < 10 ? Math.max(0, state - 3) : state - 6;
        return this;
    }

    /** Adds a match, where a distance of 1 is the latest byte. */
    LzmaScript match(long distance, int length) {
        startMatch(length);
        distance(distance - 1, Math.min(length - 2, 3));
        for (int i = 0; i < length; i++) {
            plain.append((char) back(distance));
        }
        latestDistance = distance;
        state = state < 7 ? 7 : 10;
        return this;
    }

    LzmaScript endMarker() {
        match(1L << 32, 2);
        plain.setLength(plain.length() - 2);
        return this;
    }

    /** Starts a match of two bytes, and puts the greatest possible code where its direct bits belong. */
    LzmaScript matchWithGreatestCode(int slot) {
        startMatch(2);
        tree("slot 0", slot, 6);
        low = low.add(BigInteger.valueOf(range)).shiftLeft(64).subtract(BigInteger.ONE);
        dataSize += 8;
        return this;
    }

    int size() {
        return plain.length();
    }

    byte[] properties() {
        return ByteBuffer.allocate(5)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) ((pb * 5 + lp) * 9 + lc))
                .putInt(dictionarySize)
                .array();
    }

    byte[] data() {
        byte[] digits = low.toByteArray();
        return ByteBuffer.allocate(dataSize)
                .put(dataSize - digits.length, digits)
                .array();
    }

    LzmaDecoder decoder(long size, Limits limits) {
        return new LzmaDecoder(ByteSource.of(properties()), ByteSource.of(data()), size, limits);
    }

    private int position(int bits) {
        return size() % (1 << bits);
    }

    private int back(long distance) {
        return distance < 1 || distance > size() ? 0 : plain.charAt(size() - (int) distance);
    }

    private void startMatch(int length) {
        bit("match " + state + " " + position(pb), 1);
        bit("repeat " + state, 0);
        int value = length - 2;
        bit("not short", value < 8 ? 0 : 1);
        if (value >= 8) {
            bit("long", value < 16 ? 0 : 1);
        }
        if (value < 16) {
            tree("length " + value / 8 + " " + position(pb), value % 8, 3);
        } else {
            tree("long length", value - 16, 8);
        }
    }

    private void distance(long value, int lengthClass) {
        int bits = Math.max(0, 62 - Long.numberOfLeadingZeros(value));
        int slot = 2 * bits + (int) (value >> bits);
        tree("slot " + lengthClass, slot, 6);
        int modelled = slot < 14 ? bits : 4;
        for (int i = bits - 1; i >= modelled; i--) {
            range >>= 1;
            advance(((value >> i) & 1) * range);
        }
        tree("low bits " + Math.min(slot, 14), Integer.reverse((int) value) >>> (32 - modelled), modelled);
    }

    private void tree(String model, int value, int bits) {
        for (int i = bits - 1; i >= 0; i--) {
            bit(model + " " + (((1 << bits) | value) >> (i + 1)), (value >> i) & 1);
        }
    }

    private void bit(String model, int bit) {
        int probability = probabilities.getOrDefault(model, 1024);
        probabilities.put(model, bit == 0 ? probability + (2048 - probability) / 32 : probability - probability / 32);
        long bound = (range >> 11) * probability;
        range = bit == 0 ? bound : range - bound;
        advance(bit * bound);
    }

    private void advance(long step) {
        low = low.add(BigInteger.valueOf(step));
        if (range < 1 << 24) {
            range <<= 8;
            low = low.shiftLeft(8);
            dataSize++;
        }
    }
}
