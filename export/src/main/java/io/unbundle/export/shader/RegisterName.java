package io.unbundle.export.shader;

import io.unbundle.shader.ShaderLanguage;
import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Slot;
import io.unbundle.shader.ShaderPlatform;

/** Spells where a parameter is as a platform's code does, such as {@code cb0[3].xy}. No place is an empty string. */
record RegisterName(ShaderPlatform platform) {
    private static final int REGISTER_BYTES = 16;

    String ofConstantBuffer(Slot slot) {
        return spell(slot, "cb", "buffer");
    }

    String ofResource(Kind kind, Slot slot) {
        return switch (kind) {
            case TEXTURE -> spell(slot, isDirect3D9() ? "s" : "t", "texture");
            case SAMPLER -> spell(slot, "s", "sampler");
            case BUFFER -> spell(slot, "t", "buffer");
            // Metal binds a written texture among the textures, and the file does not tell it from a buffer.
            case UAV -> spell(slot, "u", "index");
        };
    }

    /** Returns the first register of a constant that lies at an offset in a buffer. Only Direct3D has registers. */
    String ofConstant(Constant constant, Slot buffer, int offset) {
        if (isDirect3D9()) {
            return "c" + offset;
        }
        if (platform.language() != ShaderLanguage.DXBC || buffer.index() < 0 || offset < 0) {
            return "";
        }
        int first = offset % REGISTER_BYTES / 4;
        boolean partial =
                constant.structSize() == 0 && constant.rows() == 1 && constant.columns() > 0 && constant.columns() < 4;
        String components = partial ? "." + "xyzw".substring(first, Math.min(4, first + constant.columns())) : "";
        return "cb" + buffer.index() + "[" + offset / REGISTER_BYTES + "]" + components;
    }

    private String spell(Slot slot, String direct3d, String metal) {
        if (slot.index() < 0) {
            return "";
        }
        return switch (platform.language()) {
            case DXBC -> direct3d + slot.index();
            case METAL -> metal + "(" + slot.index() + ")";
            case SPIRV -> (slot.set() == Slot.UNKNOWN_SET ? "" : "set " + slot.set() + " ") + "binding " + slot.index();
            default -> (isDirect3D9() ? direct3d : "slot ") + slot.index();
        };
    }

    private boolean isDirect3D9() {
        return platform.id() == ShaderPlatform.D3D9.id();
    }
}
