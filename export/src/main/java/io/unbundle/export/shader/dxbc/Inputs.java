package io.unbundle.export.shader.dxbc;

/** Tells which of the inputs that a Direct3D program declares it reads. */
public final class Inputs {
    private Inputs() {}

    /** Tells whether its signature shows that it never reads a semantic, such as {@code COLOR}. */
    public static boolean leavesUnread(byte[] dxbcContainer, String semantic) {
        return SignatureWriter.leavesUnread(new Container(dxbcContainer), semantic);
    }
}
