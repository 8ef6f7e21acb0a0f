package io.unbundle.analysis.facts;

import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.graph.Role;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What is compared of a build's objects, which are numbered as in its graph. */
public interface ObjectFacts {
    /** A serialized file, whose objects are consecutive. */
    record File(int bundle, String name, int start, int count) {}

    /** A shader variant, with a hash of its code. */
    record Variant(
            ShaderPlatform platform,
            int subShader,
            int pass,
            ShaderStage stage,
            int tier,
            List<String> keywords,
            long code) {}

    /** Returns the files in the order of their bundles. */
    List<File> files();

    int size();

    /** Returns the position in {@link #files} of the file that holds an object. */
    int fileOf(int object);

    /** Returns the objects that pass a filter. An index has nothing to try it on, and gives all. */
    int[] select(Predicate<Asset> filter);

    /** Returns an object itself, if its build is open. */
    Optional<Asset> asset(int object);

    String id(int object);

    long pathId(int object);

    int classId(int object);

    String name(int object);

    /** Returns the name that people know an object by, which for a component is its game object's. */
    String ownerName(int object);

    String container(int object);

    /** Returns a hash of each path that an object is loaded by. */
    long[] paths(int object);

    long totalSize(int object);

    boolean isRead(int object);

    Role role(int object);

    int owner(int object);

    int top(int object);

    int[] links(int object);

    OutsideTarget outside(int link);

    long fingerprint(int object);

    long namelessFingerprint(int object);

    long ownHash(int object);

    long streamHash(int object);

    /** Returns {@link Tables#hashOf} a table. */
    long tableHash(int object);

    /** Returns the variants of a shader, unless they cannot be read. */
    Optional<List<Variant>> variants(int object);
}
