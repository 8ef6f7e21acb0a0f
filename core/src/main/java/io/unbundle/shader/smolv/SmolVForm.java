package io.unbundle.shader.smolv;

/** The two forms of SMOL-V that Unity has written. */
enum SmolVForm {
    /**
     * Version 0 as it stood on 2016-08-31, which Unity kept into 2020. The format changed the next day under the same
     * number, but Unity went from here straight to version 1.
     */
    AUGUST_2016(330),
    VERSION_1(366);

    private final int lastKnownOpcode;

    SmolVForm(int lastKnownOpcode) {
        this.lastKnownOpcode = lastKnownOpcode;
    }

    Packing packing(int opcode) {
        return opcode <= lastKnownOpcode ? Packing.of(opcode) : Packing.VERBATIM;
    }

    boolean groupsMemberDecorations() {
        return this == VERSION_1;
    }

    boolean hasSignedDecorationTargets() {
        return this == VERSION_1;
    }

    /** At first only barriers, merges and branches had a sign, since they often name later ids. */
    boolean hasSignedIds(int opcode) {
        return switch (opcode) {
            case 224, 225, 246, 247, 249, 250, 329 -> true;
            default -> this == VERSION_1;
        };
    }
}
