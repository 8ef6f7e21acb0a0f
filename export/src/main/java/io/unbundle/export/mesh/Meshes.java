package io.unbundle.export.mesh;

import io.unbundle.internal.Attempt;
import io.unbundle.model.Mesh;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes a mesh as binary glTF or Wavefront OBJ, with X negated for their right-handed coordinates. For its arrays, see
 * {@link Mesh}.
 *
 * <p>A damaged mesh is refused before the first byte is written. Streams are left open, and need no buffer.
 */
public final class Meshes {
    private Meshes() {}

    /**
     * Tells whether a mesh has nothing to draw, without decoding it or opening its stream file. To read the object only
     * once, ask {@link Mesh#isEmpty} and write that model.
     */
    public static boolean isEmpty(Asset mesh) {
        return mesh.as(Mesh.TYPE).isEmpty();
    }

    /** Writes a {@code .glb} file with all attributes, the skin and the blend shapes. */
    public static void writeGlb(Asset mesh, OutputStream out) throws IOException {
        writeGlb(mesh.as(Mesh.TYPE), out);
    }

    /** Writes a {@code .glb} file of a mesh that has been read. An empty mesh gives one bare node. */
    public static void writeGlb(Mesh mesh, OutputStream out) throws IOException {
        Attempt.run(mesh.asset().location(), () -> {
            Glb glb = new Glb(mesh.asset().limits());
            GltfNode node = glb.addRoot(mesh.name());
            GltfMesh stored = new GltfMesh(glb, Surface.of(mesh));
            if (stored.attachTo(node, GltfMesh.Use.ALONE) && stored.isSkinned()) {
                SkinWriter.attachAtRest(glb, node, stored.bindPoses(), glb.addRoot("Skeleton"));
            }
            glb.writeTo(out);
        });
    }

    /** Writes an {@code .obj} file with positions, colours, normals, the first UV set and a group for each submesh. */
    public static void writeObj(Asset mesh, OutputStream out) throws IOException {
        writeObj(mesh.as(Mesh.TYPE), out);
    }

    /** Writes an {@code .obj} file of a mesh that has been read. */
    public static void writeObj(Mesh mesh, OutputStream out) throws IOException {
        Attempt.run(mesh.asset().location(), () -> new ObjWriter(out).write(Surface.of(mesh)));
    }
}
