package io.unbundle.shader;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Slot;
import java.util.ArrayList;
import java.util.List;

/** Reads parameters from a shader's blob, where they follow the code or, from 2021.3.10, have entries of their own. */
record ParameterEntry(ByteReader in, int version, ParameterCollector bindings) {
    private static final int UNITY_5_4 = 201510240;
    private static final int UNITY_2017_3 = 201708220;
    private static final int UNITY_2018_2 = 201802150;
    private static final int TUANJIE = 202310270;
    private static final int UNITY_6000_6 = 202605290;

    ParameterCollector read() {
        for (int left = in.count(12, "constant buffers"); left > 0; left--) {
            String name = CodeEntry.string(in);
            int size = in.i32();
            skipTuanjieNumber();
            List<Constant> constants = readConstants();
            for (int structs = version >= UNITY_2017_3 ? in.count(20, "structs") : 0; structs > 0; structs--) {
                constants.add(readStruct());
            }
            bindings.constants(name, size, constants);
        }
        if (hasListsByKind()) {
            readResourcesByKind();
        } else {
            repeat(16, "resources", this::readResource);
        }
        if (in.remaining() > 0) {
            throw new UnsupportedFormatException(
                    "its parameters, of version " + version + ", are followed by " + in.remaining() + " unknown bytes");
        }
        return bindings;
    }

    private boolean hasListsByKind() {
        return version >= UNITY_6000_6;
    }

    private void repeat(int leastBytes, String things, Runnable readOne) {
        for (int left = in.count(leastBytes, things); left > 0; left--) {
            readOne.run();
        }
    }

    private List<Constant> readConstants() {
        List<Constant> constants = new ArrayList<>();
        if (hasListsByKind()) {
            repeat(16, "vectors", () -> constants.add(readVectorOrMatrix(false)));
            repeat(16, "matrices", () -> constants.add(readVectorOrMatrix(true)));
            return constants;
        }
        for (int left = in.count(28, "constants"); left > 0; left--) {
            String name = CodeEntry.string(in);
            int scalar = in.i32();
            int rows = in.i32();
            int columns = in.i32();
            int arraySize = in.skip(4).i32();
            // Unity 5.3 gives 1 for what is no array.
            boolean single = arraySize == 1 && version < UNITY_5_4;
            constants.add(ParameterCollector.constant(name, scalar, rows, columns, single ? 0 : arraySize, in.i32()));
            skipTuanjieNumber();
        }
        return constants;
    }

    private Constant readVectorOrMatrix(boolean isMatrix) {
        String name = CodeEntry.string(in);
        int length = in.u16();
        return ParameterCollector.constant(
                name, in.u16(), isMatrix ? length : 1, isMatrix ? 4 : length, in.i32(), in.i32());
    }

    private Constant readStruct() {
        String name = CodeEntry.string(in);
        int offset = in.i32();
        int arraySize = in.i32();
        int size = in.i32();
        skipTuanjieNumber();
        return ParameterCollector.struct(name, offset, arraySize, size, readConstants());
    }

    /** Tuanjie adds to a buffer its number of constants, and to each of those its position. */
    private void skipTuanjieNumber() {
        in.skip(version == TUANJIE ? 4 : 0);
    }

    private void readResourcesByKind() {
        repeat(24, "textures", () -> readShape(CodeEntry.string(in), readBinding(), readBinding()));
        repeat(20, "writable buffers", () -> readBuffer(Kind.UAV));
        repeat(12, "bound constant buffers", () -> bindings.bindConstants(CodeEntry.string(in), readBinding()));
        repeat(20, "buffers", () -> readBuffer(Kind.BUFFER));
        repeat(12, "samplers", () -> bindings.sampler(readBinding(), in.i32()));
    }

    /** What follows the binding is a UAV's original binding, or a buffer's array size and resource type. */
    private void readBuffer(Kind kind) {
        bindings.buffer(kind, CodeEntry.string(in), readBinding());
        in.skip(8);
    }

    private Slot readBinding() {
        return bindings.slot(in.i32(), in.i32());
    }

    private void readResource() {
        String name = CodeEntry.string(in);
        int kind = in.i32();
        Slot slot = bindings.slot(in.i32());
        int detail = in.i32();
        switch (kind) {
            case 0 -> readTexture(name, slot, detail);
            case 1 -> bindings.bindConstants(name, slot);
            case 2 -> bindings.buffer(Kind.BUFFER, name, slot);
            case 3 -> bindings.buffer(Kind.UAV, name, slot);
            case 4 -> bindings.sampler(slot, detail);
            default ->
                throw new UnsupportedFormatException("its parameter " + name + " is of the unknown kind " + kind);
        }
    }

    private void readTexture(String name, Slot slot, int detail) {
        if (version >= UNITY_2018_2) {
            readShape(name, slot, bindings.slot(detail));
        } else {
            bindings.texture(
                    name, slot, bindings.slot(detail >> 8), detail & 0xFF, version >= UNITY_2017_3 && in.i32() != 0);
        }
    }

    private void readShape(String texture, Slot slot, Slot sampler) {
        int shape = in.i32();
        bindings.texture(texture, slot, sampler, shape >> 1, (shape & 1) != 0);
    }
}
