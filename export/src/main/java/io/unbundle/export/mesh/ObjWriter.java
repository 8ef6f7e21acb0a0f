package io.unbundle.export.mesh;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Writes a surface as Wavefront OBJ. Each number has the fewest digits that give the same float back. */
final class ObjWriter {
    /** What would end a name, start a comment or join two lines. */
    private static final Pattern NOT_IN_NAMES = Pattern.compile("[\\p{C}\\p{Z}#\\\\]");

    private static final int FLUSH_AT = 1 << 15;
    private static final int LONGEST_LINE = 256;

    private final OutputStream out;
    private final byte[] buffer = new byte[FLUSH_AT + LONGEST_LINE];
    private int size;

    ObjWriter(OutputStream out) {
        this.out = out;
    }

    void write(Surface surface) throws IOException {
        String name = surface.name.isEmpty()
                ? "Mesh"
                : NOT_IN_NAMES.matcher(surface.name).replaceAll("_");
        out.write(("o " + name + "\n").getBytes(StandardCharsets.UTF_8));
        for (int vertex = 0; vertex < surface.vertexCount; vertex++) {
            put('v');
            numbers(surface.positions, 3 * vertex, 3);
            if (surface.colours.length > 0) {
                numbers(surface.colours, 4 * vertex, 3);
            }
            endLine();
        }
        float[] uvs = surface.uvs.isEmpty() ? new float[0] : surface.uvs.get(0);
        vectors("vt", uvs, surface.dimensionOf(uvs), 2);
        vectors("vn", surface.normals, 3, 3);
        for (int i = 0; i < surface.primitives.size(); i++) {
            put("g submesh_" + i);
            endLine();
            shapes(surface.primitives.get(i), uvs.length > 0, surface.normals.length > 0);
        }
        out.write(buffer, 0, size);
    }

    private void vectors(String keyword, float[] values, int stride, int count) throws IOException {
        for (int at = 0; at < values.length; at += stride) {
            put(keyword);
            numbers(values, at, count);
            endLine();
        }
    }

    private void shapes(GltfPrimitive primitive, boolean hasUvs, boolean hasNormals) throws IOException {
        int corners = primitive.corners;
        boolean withUvs = hasUvs && corners > 1;
        boolean withNormals = hasNormals && corners > 2;
        for (int first = 0; first < primitive.indices.length; first += corners) {
            put("plf".charAt(corners - 1));
            for (int i = first; i < first + corners; i++) {
                put(' ');
                corner(primitive.indices[i] + 1, withUvs, withNormals);
            }
            endLine();
        }
    }

    /** A corner names its position, coordinates and normal, which all have the same number. */
    private void corner(int number, boolean withUvs, boolean withNormals) {
        int start = size;
        size = NumberOutput.outputInt(number, buffer, size);
        int end = size;
        if (withUvs || withNormals) {
            put('/');
        }
        if (withUvs) {
            repeat(start, end);
        }
        if (withNormals) {
            put('/');
            repeat(start, end);
        }
    }

    private void repeat(int start, int end) {
        System.arraycopy(buffer, start, buffer, size, end - start);
        size += end - start;
    }

    private void numbers(float[] values, int first, int count) {
        for (int i = first; i < first + count; i++) {
            put(' ');
            put(NumberOutput.toString(values[i], true));
        }
    }

    private void put(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            buffer[size + i] = (byte) ascii.charAt(i);
        }
        size += ascii.length();
    }

    private void put(char ascii) {
        buffer[size++] = (byte) ascii;
    }

    private void endLine() throws IOException {
        put('\n');
        if (size >= FLUSH_AT) {
            out.write(buffer, 0, size);
            size = 0;
        }
    }
}
