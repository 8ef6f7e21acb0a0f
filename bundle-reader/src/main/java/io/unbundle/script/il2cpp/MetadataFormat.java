package io.unbundle.script.il2cpp;

/** What changed from one version of {@code global-metadata.dat} to another. */
enum MetadataFormat {
    V21(120, 24),
    V23(104, 24),
    V24_0(104, 32),
    V24_1(100, 40),
    V24_2(92, 40),
    V25(88, 40),
    V27(88, 40),
    V29(88, 40),
    V35(84, 40),
    V38(0, 0),
    V104(0, 0),
    V105(0, 0),
    V106(0, 0),
    V110(0, 0);

    /** The oldest version that says which fields have {@code [SerializeField]}. */
    static final int OLDEST = 21;

    // The bytes of a row, until the header has row counts.
    final int typeRow;
    final int imageRow;

    MetadataFormat(int typeRow, int imageRow) {
        this.typeRow = typeRow;
        this.imageRow = imageRow;
    }

    /** Returns a version's format or, for an unknown version, that of the last one before it. */
    static MetadataFormat of(int version) {
        int[] firstVersions = {OLDEST, 23, 24, 24, 24, 25, 27, 29, 35, 38, 104, 105, 106, 110};
        int index = 0;
        while (index + 1 < firstVersions.length && firstVersions[index + 1] <= version) {
            index++;
        }
        return values()[index];
    }

    /** Tells whether a version's format is known, and not just assumed. */
    static boolean isKnown(int version) {
        return switch (version) {
            case 21, 22, 23, 24, 25, 27, 29, 31, 35, 38, 39, 104, 105, 106, 107, 108, 110 -> true;
            default -> false;
        };
    }

    boolean hasMarshalingColumns() {
        return !since(V23);
    }

    /** Later, attributes are found by their owner's token. */
    boolean rowsPointToAttributes() {
        return !since(V24_1);
    }

    boolean hasGenericContexts() {
        return !since(V24_2);
    }

    boolean hasUsageTables() {
        return !since(V27);
    }

    boolean hasByReferenceTypes() {
        return !since(V25);
    }

    /** Earlier, a generic instance starts with the index of its definition. */
    boolean instancesPointToTypes() {
        return since(V25);
    }

    /** Earlier, an attribute is just its type. */
    boolean storesAttributeConstructors() {
        return since(V29);
    }

    /** Later, an enum keeps its underlying type where its parent would be. */
    boolean hasElementTypes() {
        return !since(V35);
    }

    /** Later, a string literal ends where the next one starts. */
    boolean storesLiteralLengths() {
        return !since(V35);
    }

    /** With them, indexes are only as wide as their tables need. */
    boolean hasRowCounts() {
        return since(V38);
    }

    boolean hasInlineArrays() {
        return since(V104);
    }

    boolean encodesConstructors() {
        return since(V104);
    }

    boolean narrowsMethodIndexes() {
        return since(V105);
    }

    boolean narrowsFieldIndexes() {
        return since(V106);
    }

    /** Later, a token follows from the place of its row among those of its assembly. */
    boolean storesTokens() {
        return !since(V110);
    }

    private boolean since(MetadataFormat first) {
        return compareTo(first) >= 0;
    }
}
