package io.unbundle.shader.smolv;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.Limits;

/** Decodes SMOL-V, Aras Pranckevicius's compact encoding of SPIR-V in which Unity stores Vulkan programs. */
public final class SmolV {
    private static final String SUBJECT = "a SMOL-V program";
    private static final int MAGIC = 0x534D4F4C;
    private static final int SPIRV_MAGIC = 0x07230203;
    private static final int SPIRV_HEADER_BYTES = 20;

    /** The densest form is a grouped member decoration: two bytes for four words. */
    private static final int LARGEST_EXPANSION = 8;

    private SmolV() {}

    /** Returns the SPIR-V module that a range of bytes encodes. The range must yield exactly its declared size. */
    public static byte[] decode(byte[] data, int offset, int length, Limits limits) {
        ByteReader in = new ByteReader(data, SUBJECT).seek(offset).slice(length, SUBJECT);
        if (in.i32() != MAGIC) {
            throw in.corrupt("does not start with its magic number");
        }
        int versions = in.i32();
        int generator = in.i32();
        int idBound = in.i32();
        int schema = in.i32();
        long size = in.u32();
        SmolVForm encoding = switch (versions >>> 24) {
            case 0 -> SmolVForm.AUGUST_2016;
            case 1 -> SmolVForm.VERSION_1;
            default ->
                throw new UnsupportedFormatException(
                        "SMOL-V encoding " + (versions >>> 24) + " is not supported, only 0 and 1");
        };
        if (size % 4 != 0 || size < SPIRV_HEADER_BYTES || size > (long) length * LARGEST_EXPANSION) {
            throw in.corrupt("of " + length + " bytes cannot hold the " + size + " bytes that it declares");
        }
        Expander expander = new Expander(in, encoding, limits.bufferSize(size, "a SPIR-V module"));
        return expander.expand(SPIRV_MAGIC, versions & 0xFFFFFF, generator, idBound, schema);
    }
}
