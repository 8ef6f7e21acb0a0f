package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the tables of a program's patch constants, inputs and outputs, as comments. */
record SignatureWriter(StringBuilder out, Profile profile) {
    private static final String HEADING = """
             signature:
            //
            // Name                 Index   Mask Register SysValue  Format   Used
            // -------------------- ----- ------ -------- -------- ------- ------
            """;

    // Both lie well above what Direct3D allows. Elements may share a name, so unbounded they would multiply.
    private static final int MOST_ELEMENTS = 1024;
    private static final int LONGEST_NAME = 1024;

    private static final int NO_REGISTER = -1;

    /** Semantics that are stored without a system value, or without a register, and are known by name. */
    private static final Map<String, Special> SPECIALS = Map.of(
            "sv_target", new Special("TARGET", "special"),
            "sv_depth", new Special("DEPTH", "oDepth"),
            "sv_depthgreaterequal", new Special("DEPTHGE", "oDepthGE"),
            "sv_depthlessequal", new Special("DEPTHLE", "oDepthLE"),
            "sv_coverage", new Special("COVERAGE", "oMask"),
            "sv_stencilref", new Special("STENCILREF", "oStencilRef"),
            "sv_primitiveid", new Special("PRIMID", "primID"));

    private record Special(String systemValue, String register) {}

    private record Element(
            int stream, String name, long index, int systemValue, String format, int register, int mask, int used) {}

    void write(Container container) {
        table(container, "Patch Constant", profile.stage().equals("hs"), "PSG1", "PCSG");
        table(container, "Input", false, "ISG1", "ISGN");
        table(container, "Output", true, "OSG1", "OSG5", "OSGN");
    }

    private void table(Container container, String title, boolean output, String... tags) {
        Container.Chunk chunk = container.find(tags);
        if (chunk == null) {
            return;
        }
        List<Element> elements = read(chunk, output);
        boolean severalStreams = elements.stream().anyMatch(element -> element.stream() != 0);
        out.append("//\n// ").append(title).append(HEADING);
        for (Element element : elements) {
            row(element, severalStreams);
        }
        out.append(elements.isEmpty() ? "// no " + title + "\n//\n" : "//\n");
    }

    static boolean leavesUnread(Container container, String semantic) {
        Container.Chunk inputs = container.find("ISG1", "ISGN");
        return inputs != null
                && read(inputs, false).stream()
                        .noneMatch(input -> input.name().equalsIgnoreCase(semantic) && input.used() != 0);
    }

    private static List<Element> read(Container.Chunk chunk, boolean output) {
        boolean hasPrecision = chunk.tag().endsWith("1");
        boolean hasStream = hasPrecision || chunk.tag().equals("OSG5");
        ByteReader in = chunk.data();
        long count = in.u32();
        if (count > MOST_ELEMENTS) {
            throw in.corrupt("declares " + count + " elements, more than Direct3D allows");
        }
        in.seek(in.u32());
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int stream = hasStream ? in.i32() : 0;
            String name = name(in);
            long index = in.u32();
            int systemValue = in.i32();
            int type = in.i32();
            int register = in.i32();
            int mask = in.u8();
            // An input lists the components that are read, an output those that are never written.
            int used = output ? mask & ~in.u8() : in.u8();
            in.skip(2);
            int precision = hasPrecision ? in.i32() : 0;
            String format = precision != 0 ? FxcWords.PRECISION.of(precision) : FxcWords.SIGNATURE_FORMAT.of(type);
            elements.add(new Element(stream, name, index, systemValue, format, register, mask, used));
        }
        return elements;
    }

    private static String name(ByteReader in) {
        long offset = in.u32();
        int next = in.position();
        String name = in.seek(offset).cString();
        if (name.length() > LONGEST_NAME) {
            throw in.corrupt("has a semantic name of " + name.length() + " characters");
        }
        in.seek(next);
        return LiteralText.escape(name.getBytes(StandardCharsets.UTF_8));
    }

    private void row(Element element, boolean severalStreams) {
        Special special = SPECIALS.get(element.name().toLowerCase(Locale.ROOT));
        boolean hasRegister = element.register() != NO_REGISTER;
        String name = severalStreams ? "m" + element.stream() + ":" + element.name() : element.name();
        out.append("// ").append(name).append(" ".repeat(Math.max(0, 20 - name.length())));
        cell(Long.toString(element.index()), 5);
        if (hasRegister) {
            cell(spaced(element.mask()), 6);
            cell(Integer.toUnsignedString(element.register()), 8);
        } else {
            cell("N/A", 6);
            cell(special != null ? special.register() : "special", 8);
        }
        int systemValue = element.systemValue();
        boolean goesByName = systemValue == 0 && profile.stage().equals("ps");
        cell(goesByName && special != null ? special.systemValue() : FxcWords.SIGNATURE_VALUE.of(systemValue), 8);
        cell(element.format(), 7);
        if (!hasRegister) {
            cell(element.used() != 0 ? "YES" : "NO", 6);
        } else if (element.used() != 0) {
            out.append("   ").append(spaced(element.used()).stripTrailing());
        }
        out.append('\n');
    }

    private void cell(String text, int width) {
        out.append(" ".repeat(1 + Math.max(0, width - text.length()))).append(text);
    }

    /** Keeps each component of a mask in its own column. */
    private static String spaced(int mask) {
        char[] letters = new char[4];
        for (int i = 0; i < 4; i++) {
            letters[i] = (mask >> i & 1) != 0 ? OperandWriter.COMPONENTS.charAt(i) : ' ';
        }
        return new String(letters);
    }
}
