package io.unbundle.model;

import io.unbundle.typetree.UnityVersion;
import java.util.List;

/** Something that each vertex of a mesh may have. The order is that of Unity's channels from 2018 on. */
public enum VertexAttribute {
    /** Where it is. */
    POSITION,
    /** The direction that its surface faces. */
    NORMAL,
    /** The direction in which U grows, and the sign of the bitangent. */
    TANGENT,
    /** Red, green, blue and alpha. */
    COLOR,
    /** The main texture coordinates, with the origin at the bottom left. */
    UV0,
    /** The second set, often for a lightmap. */
    UV1,
    /** The third set. */
    UV2,
    /** The fourth set. */
    UV3,
    /** The fifth set. */
    UV4,
    /** The sixth set. */
    UV5,
    /** The seventh set. */
    UV6,
    /** The eighth set. */
    UV7,
    /** How much each of up to four bones moves it. */
    BONE_WEIGHTS,
    /** Those bones, as positions in {@link Mesh#bindPoses}. */
    BONE_INDICES;

    /** The number of sets of texture coordinates. */
    public static final int UV_SETS = 8;

    /** Returns a set of texture coordinates by its number, from 0 to 7. */
    public static VertexAttribute uv(int set) {
        return valueOf("UV" + set);
    }

    /** Returns the attributes in the order of a release's channels, from Unity 5 on. */
    public static List<VertexAttribute> channelsOf(UnityVersion release) {
        return release.major() < 2018 ? VertexStreams.ORDER_BEFORE_2018 : List.of(values());
    }
}
