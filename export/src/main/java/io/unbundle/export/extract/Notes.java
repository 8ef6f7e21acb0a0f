package io.unbundle.export.extract;

/** The remarks on a written file, which are empty if there is nothing to say. */
final class Notes {
    private Notes() {}

    static String join(String note, String other) {
        return note.isEmpty() || other.isEmpty() ? note + other : note + "; " + other;
    }
}
