package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteReader;

/** Writes the instructions that are more than a name and a list of operands. Nearly all are declarations. */
record DeclarationWriter(StringBuilder out, OperandWriter operands) {
    private static final int TEXTURE_2D_MS = 4;
    private static final int TEXTURE_2D_MS_ARRAY = 9;
    private static final int FIRST_PATCH = 8;

    private static final int IMMEDIATE_BUFFER = 3;
    private static final int MESSAGE = 4;
    private static final int ERROR_MESSAGE = 0x200103;
    private static final String BUFFER_START = "dcl_immediateConstantBuffer {";
    private static final String BUFFER_BREAK = ",\n" + " ".repeat(BUFFER_START.length());

    void write(String name, int token, ByteReader body) {
        if (name.equals("customdata")) {
            customData(token >>> 11, body);
            return;
        }
        int controls = token >> 11 & 0x1FFF;
        out.append(name);
        switch (name) {
            case "dcl_resource" -> resource(controls, body);
            case "dcl_uav_typed" -> typedView(controls, body);
            case "dcl_uav_raw" -> bufferView(controls, body, "r");
            case "dcl_uav_structured" -> bufferView(controls, body, "rn");
            case "dcl_constantbuffer" ->
                register(body).append((controls & 1) != 0 ? ", dynamicIndexed" : ", immediateIndexed");
            case "dcl_sampler" -> register(body).append(", ").append(FxcWords.SAMPLER_MODE.of(controls & 0xF));
            case "dcl_indexrange" -> {
                operands.writeAll(body, "r");
                operands.writeAll(body, "n");
            }
            case "dcl_indexableTemp" ->
                out.append(" x")
                        .append(body.u32())
                        .append('[')
                        .append(body.u32())
                        .append("], ")
                        .append(body.u32());
            case "dcl_input_ps" -> pixelInput(controls, body, "r");
            case "dcl_input_ps_sgv", "dcl_input_ps_siv" -> pixelInput(controls, body, "rv");
            case "dcl_globalFlags" -> globalFlags(controls);
            case "dcl_inputprimitive" -> inputPrimitive(controls & 0x3F);
            case "dcl_outputtopology" -> word(FxcWords.OUTPUT_TOPOLOGY, controls & 0x3F);
            case "dcl_input_control_point_count", "dcl_output_control_point_count" ->
                out.append(' ').append(controls & 0x3F);
            case "dcl_tessellator_domain" -> word(FxcWords.DOMAIN, controls & 3);
            case "dcl_tessellator_partitioning" -> word(FxcWords.PARTITIONING, controls & 7);
            case "dcl_tessellator_output_primitive" -> word(FxcWords.TESSELLATOR_OUTPUT, controls & 7);
            case "dcl_hs_max_tessfactor" -> {
                LiteralText.word(out.append(" l("), body.i32(), 'f');
                out.append(')');
            }
            case "dcl_function_body" -> out.append(" fb").append(body.u32());
            case "dcl_function_table" -> {
                out.append(" ft").append(body.u32());
                members("fb", body.u32(), body);
            }
            case "dcl_interface" -> functionPointers(controls, body);
            case "fcall" -> {
                long callSite = body.u32();
                register(body).append('[').append(callSite).append(']');
            }
            case "sync" -> {
                flag(controls, 3, "_uglobal");
                flag(controls, 2, "_ugroup");
                flag(controls, 1, "_g");
                flag(controls, 0, "_t");
            }
            default -> throw new IllegalStateException("no syntax is defined for " + name);
        }
    }

    private void resource(int controls, ByteReader body) {
        int dimension = controls & 0x1F;
        out.append('_').append(FxcWords.DIMENSION.of(dimension));
        if (dimension == TEXTURE_2D_MS || dimension == TEXTURE_2D_MS_ARRAY) {
            out.append('(').append(controls >> 5 & 0x7F).append(')');
        }
        typesAndRegister(body);
    }

    private void typedView(int controls, ByteReader body) {
        out.append('_').append(FxcWords.DIMENSION.of(controls & 0x1F));
        viewFlags(controls);
        typesAndRegister(body);
    }

    private void bufferView(int controls, ByteReader body, String types) {
        viewFlags(controls);
        operands.writeAll(body, types);
    }

    /** Globally coherent, rasterizer ordered, and with an order-preserving counter. */
    private void viewFlags(int controls) {
        flag(controls, 5, "_glc");
        flag(controls, 6, "_rov");
        flag(controls, 12, "_opc");
    }

    /** The types are stored after the register but shown before it. */
    private void typesAndRegister(ByteReader body) {
        int start = out.length();
        String register = register(body).substring(start);
        out.setLength(start + 1);
        operands.writeReturnTypes(body.i32());
        out.append(register);
    }

    private void pixelInput(int controls, ByteReader body, String types) {
        if ((controls & 0xF) != 0) {
            word(FxcWords.INTERPOLATION, controls & 0xF);
        }
        operands.writeAll(body, types);
    }

    private void globalFlags(int flags) {
        for (int left = flags; left != 0; left &= left - 1) {
            out.append(left == flags ? "" : " |");
            word(FxcWords.GLOBAL_FLAG, Integer.numberOfTrailingZeros(left));
        }
    }

    private void inputPrimitive(int primitive) {
        if (primitive >= FIRST_PATCH) {
            out.append(" patch").append(primitive - FIRST_PATCH + 1);
        } else {
            word(FxcWords.INPUT_PRIMITIVE, primitive);
        }
    }

    private void functionPointers(int controls, ByteReader body) {
        flag(controls, 0, "_dynamicindexed");
        out.append(" fp").append(body.u32());
        long callSites = body.u32();
        int tables = body.u16();
        out.append('[').append(body.u16()).append("][").append(callSites).append(']');
        members("ft", tables, body);
    }

    private void members(String prefix, long count, ByteReader body) {
        out.append(" = {");
        for (long i = 0; i < count; i++) {
            out.append(i == 0 ? "" : ", ").append(prefix).append(body.u32());
        }
        out.append('}');
    }

    private void customData(int kind, ByteReader body) {
        switch (kind) {
            case IMMEDIATE_BUFFER -> immediateBuffer(body);
            case MESSAGE -> message(body);
            default -> {
                out.append("// ")
                        .append(body.remaining())
                        .append(" bytes of custom data of class ")
                        .append(kind);
                body.skip(body.remaining());
            }
        }
    }

    private void immediateBuffer(ByteReader body) {
        out.append(BUFFER_START);
        while (body.remaining() > 0) {
            for (int i = 0; i < 4; i++) {
                LiteralText.word(out.append(i == 0 ? " { " : ", "), body.i32(), 'b');
            }
            out.append('}').append(body.remaining() > 0 ? BUFFER_BREAK : "");
        }
        out.append(" }");
    }

    /** HLSL's printf and errorf, which debug builds keep. */
    private void message(ByteReader body) {
        out.append(body.i32() == ERROR_MESSAGE ? "errorf \"" : "printf \"");
        long characters = body.skip(4).u32();
        long count = body.u32();
        ByteReader arguments = body.slice(4 * body.u32(), "a Direct3D message");
        out.append(LiteralText.escape(body.bytes(characters))).append('"');
        body.skip(body.remaining());
        for (long i = 0; i < count; i++) {
            out.append(", ");
            operands.write(arguments, 'b');
        }
    }

    private StringBuilder register(ByteReader body) {
        out.append(' ');
        operands.writeRegister(body);
        return out;
    }

    private void word(FxcWords names, int value) {
        out.append(' ').append(names.of(value));
    }

    private void flag(int controls, int bit, String suffix) {
        if ((controls >> bit & 1) != 0) {
            out.append(suffix);
        }
    }
}
