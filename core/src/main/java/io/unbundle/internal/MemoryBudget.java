package io.unbundle.internal;

import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A generous estimate of the memory that reading one file or object takes. A few stored bytes can stand for a Java
 * object, and catalogs share lists by offset, so small input can describe a huge result with no count being wrong.
 */
public final class MemoryBudget {
    private static final int OBJECT_BYTES = 128;
    private static final int REFERENCE_BYTES = 16;

    private final long storedSize;
    private final Limits limits;
    private final String subject;
    private long spent;

    /** Starts with nothing spent. */
    public MemoryBudget(long storedSize, Limits limits, String subject) {
        this.storedSize = storedSize;
        this.limits = limits;
        this.subject = subject;
    }

    /** Starts with room for a file and one decoded copy of it. */
    public static MemoryBudget ofFile(long size, Limits limits, String subject) {
        MemoryBudget budget = new MemoryBudget(size, limits, subject);
        budget.spendOnBytes(3 * size);
        return budget;
    }

    /** Refuses text that does not fit beside what is spent. It is needed only for a while, and is not spent. */
    public void checkRoomForText(long characters) {
        TableGuards.checkMemory(spent + characters * TableGuards.CHARACTER, limits, subject);
    }

    public void spendOnText(long characters) {
        spendOnBytes(OBJECT_BYTES + characters * Character.BYTES);
    }

    public void spendOnObjects(long count) {
        spendOnBytes(count * OBJECT_BYTES);
    }

    public void spendOnReferences(long count) {
        spendOnBytes(count * REFERENCE_BYTES);
    }

    /** Splits a text at its spaces, and pays for the words. */
    public List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer rest = new StringTokenizer(text, " "); rest.hasMoreTokens(); ) {
            String word = rest.nextToken();
            spendOnText(word.length());
            words.add(word);
        }
        return words;
    }

    public void spendOnBytes(long bytes) {
        spent += bytes;
        TableGuards.checkMemory(spent, limits, subject);
        limits.checkExpansion(storedSize, spent);
    }
}
