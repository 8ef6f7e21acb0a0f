package io.unbundle.export.extract;

import io.unbundle.error.UsageException;
import io.unbundle.export.audio.VorbisHeaders;
import io.unbundle.export.image.Sprites;
import java.util.List;

/**
 * Which files objects become. A {@link Converter} or {@link Extractor} copies the options when it is created. A
 * negative mip, face or layer other than {@link #ALL} throws a {@link UsageException}.
 */
public final class ExtractOptions {
    /** Stands in for the number of a mip, face or layer, and asks for each of them as a file of its own. */
    public static final int ALL = -1;

    /** The file types for a mesh. */
    public enum MeshFormat {
        /** Binary glTF, with skin weights and blend shapes. */
        GLB,
        /** Wavefront OBJ. */
        OBJ
    }

    int mip;
    int face = ALL;
    int layer = ALL;
    boolean rawTextures;
    boolean unpackNormals;
    Sprites.Size spriteSize = Sprites.Size.CROPPED;
    MeshFormat meshFormat = MeshFormat.GLB;
    boolean prefabs;
    boolean scenes;
    boolean matchClips;
    VorbisHeaders vorbisHeaders = VorbisHeaders.builtIn();
    boolean otherClasses;
    boolean spinePages = true;

    /** Starts from the defaults. */
    public ExtractOptions() {}

    /** Picks a texture's mip level, or {@link #ALL}. The default is 0, the largest. */
    public ExtractOptions mip(int number) {
        mip = checked(number, "mip");
        return this;
    }

    /** Picks a cubemap's face, or {@link #ALL}, the default. From 0 they are +X, -X, +Y, -Y, +Z and -Z. */
    public ExtractOptions face(int number) {
        face = checked(number, "face");
        return this;
    }

    /** Picks the layer of an array or a Texture3D, or {@link #ALL}, the default. */
    public ExtractOptions layer(int number) {
        layer = checked(number, "layer");
        return this;
    }

    /** Makes each texture one KTX2 file with the original blocks of all its mips, faces and layers, not a PNG. */
    public ExtractOptions rawTextures(boolean raw) {
        rawTextures = raw;
        return this;
    }

    /** Writes normal maps that store only X and Y, as DXT5nm and BC5 do, with X, Y and Z in red, green and blue. */
    public ExtractOptions unpackNormals(boolean unpack) {
        unpackNormals = unpack;
        return this;
    }

    /** Leaves textures as they are written where their Spine atlas is not among the opened files. */
    ExtractOptions withoutSpinePages() {
        spinePages = false;
        return this;
    }

    /** Sets how much of a sprite its file shows. The default is its texture rectangle. */
    public ExtractOptions spriteSize(Sprites.Size size) {
        spriteSize = size;
        return this;
    }

    /** Sets the file type of meshes. The default is binary glTF. */
    public ExtractOptions meshFormat(MeshFormat format) {
        meshFormat = format;
        return this;
    }

    /** Makes each GameObject without a parent a {@code .glb} of its whole hierarchy. */
    public ExtractOptions prefabs(boolean wanted) {
        prefabs = wanted;
        return this;
    }

    /** Makes each scene one {@code .glb}, which is named after the scene and counts as the file of its RenderSettings. */
    public ExtractOptions scenes(boolean wanted) {
        scenes = wanted;
        return this;
    }

    /** Gives prefabs all clips of the build that fit their hierarchies, and not only those that they refer to. */
    public ExtractOptions matchClips(boolean wanted) {
        matchClips = wanted;
        return this;
    }

    /** Sets the table that Vorbis clips are rebuilt with. The default is the built-in one. */
    public ExtractOptions vorbisHeaders(VorbisHeaders headers) {
        vorbisHeaders = headers;
        return this;
    }

    /** Writes the objects of classes that have no standard file as JSON. By default they are skipped. */
    public ExtractOptions otherClasses(boolean asJson) {
        otherClasses = asJson;
        return this;
    }

    /** Returns all options as text, which differs wherever a file may. */
    String signature() {
        return List.of(
                        mip,
                        face,
                        layer,
                        rawTextures,
                        unpackNormals,
                        spriteSize,
                        meshFormat,
                        prefabs,
                        scenes,
                        matchClips,
                        vorbisHeaders.added(),
                        otherClasses,
                        spinePages)
                .toString();
    }

    private static int checked(int number, String what) {
        if (number < ALL) {
            throw new UsageException("a " + what + " is numbered from 0, so there is no " + number);
        }
        return number;
    }
}
