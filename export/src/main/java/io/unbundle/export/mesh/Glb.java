package io.unbundle.export.mesh;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.draw.Omissions;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A binary glTF 2.0 file in the making. It is put together in memory, since its header gives the length of all that
 * follows.
 */
final class Glb {
    /** What the bytes of a buffer view are for. */
    enum Target {
        VERTICES(34962),
        INDICES(34963),
        OTHER(0);

        private final int code;

        Target(int code) {
            this.code = code;
        }
    }

    private record View(long size, AtomicFile.Content bytes) {}

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final long LARGEST_FILE = 0xFFFF_FFFFL;

    /** About what one object of the document takes in memory: two maps, their entries, and its text. */
    private static final int OBJECT_BYTES = 768;

    private static final int PAIR_BYTES = 128;

    final JsonObject document = new JsonObject();
    final AccessorWriter accessors = new AccessorWriter(this);
    final TextureTable textures = new TextureTable(this);
    final Omissions omissions = new Omissions();

    private final Limits limits;
    private final JsonObject scene = new JsonObject();
    private final List<View> views = new ArrayList<>();
    private final Set<String> extensions = new HashSet<>();
    private long binarySize;
    private long reserved;

    Glb(Limits limits) {
        this.limits = limits;
        document.put("asset", new JsonObject().put("version", "2.0").put("generator", "Unbundle"));
        document.put("scene", document.append("scenes", scene));
    }

    /** Adds to one of the document's arrays, and returns the index that refers to the element. */
    int add(String array, Object element) {
        return add(document, array, element);
    }

    /** Adds to any array of the document. Shared parts are repeated in glTF, so a small input can ask for many. */
    int add(JsonObject parent, String array, Object element) {
        reserve(OBJECT_BYTES);
        return parent.append(array, element);
    }

    /** Gives an object its only extension, which the file lists once, and returns the object. */
    JsonObject extend(JsonObject owner, String name, JsonObject content) {
        if (extensions.add(name)) {
            add("extensionsUsed", name);
        }
        return owner.put("extensions", new JsonObject().put(name, content));
    }

    GltfNode addRoot(String name) {
        GltfNode node = new GltfNode(this, null, name);
        scene.append("nodes", node.index);
        return node;
    }

    GltfNode addChild(GltfNode parent, String name) {
        GltfNode node = new GltfNode(this, parent, name);
        parent.json.append("children", node.index);
        return node;
    }

    /** Counts entries of a table that grows with the square of the input, as each rig with each bone below it. */
    void countPairs(int count) {
        reserve((long) PAIR_BYTES * count);
    }

    /** Returns room for the bytes of a view. */
    byte[] allocate(long size) {
        reserve(size + 3);
        return new byte[(int) size];
    }

    /** Adds a buffer view of bytes that have been counted, and returns its index. */
    int addView(byte[] bytes, Target target) {
        return addView(bytes.length, out -> out.write(bytes), target);
    }

    /** Adds a buffer view whose bytes are made as the file is written, and so take no memory. */
    int addView(long size, AtomicFile.Content bytes, Target target) {
        JsonObject view =
                new JsonObject().put("buffer", 0).put("byteOffset", binarySize).put("byteLength", size);
        if (target != Target.OTHER) {
            view.put("target", target.code);
        }
        views.add(new View(size, bytes));
        binarySize += ByteArrays.alignUp(size, 4);
        return add("bufferViews", view);
    }

    void writeTo(OutputStream out) throws IOException {
        if (binarySize > 0) {
            add("buffers", new JsonObject().put("byteLength", binarySize));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream(4096) {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                // A shared name or list is held once, and written at each use. The buffer doubles as it grows.
                reserve(2L * length);
                super.write(bytes, offset, length);
            }
        };
        try (JsonGenerator json = JSON.createGenerator(text)) {
            document.writeTo(json);
        }
        while (text.size() % 4 != 0) {
            text.write(' ');
        }
        long size = HEADER + CHUNK_HEADER + text.size() + (binarySize > 0 ? CHUNK_HEADER + binarySize : 0);
        if (size > LARGEST_FILE) {
            throw new UnsupportedFormatException("it takes " + size + " bytes, and a binary glTF file holds 4 GiB");
        }
        ByteWriter header = new ByteWriter().i32(MAGIC).i32(2).i32((int) size);
        out.write(header.i32(text.size()).i32(JSON_CHUNK).toByteArray());
        text.writeTo(out);
        if (binarySize > 0) {
            out.write(new ByteWriter().i32((int) binarySize).i32(BINARY_CHUNK).toByteArray());
        }
        for (View view : views) {
            view.bytes.writeTo(out);
            out.write(new byte[(int) (-view.size & 3)]);
        }
    }

    /** Counts bytes against the limit. */
    void reserve(long bytes) {
        reserved += bytes;
        limits.bufferSize(reserved, "the glTF file");
    }
}
