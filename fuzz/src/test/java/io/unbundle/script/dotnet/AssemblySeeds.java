package io.unbundle.script.dotnet;

import io.unbundle.fuzz.Seed;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ScriptLayouts;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeTree;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** .NET assemblies, and the class names that a registry looks up in them. */
public final class AssemblySeeds {
    private static final String GENERICS = """
            class Base`1 : U.MonoBehaviour { public T0 first; field List<T0> rest }
            class Script : Base<Pair<int,string>> { reference Outer/Inner[] items; public U.Texture2D icon }
            serializable class Pair`2 { public T0 a; public T1 b }
            class Outer {}
            serializable class Outer/Inner { public Outer/Inner next; public v:U.Vector3 place }
            """;
    private static final String PLAIN = Scripts.source(
            "public Kind kind; public Point[] points; public int[,] grid; public int* raw; public volatile:int flag; stub=SerializeField bool hidden; public v:U.Pose pose",
            "enum Kind { public byte value__ } serializable struct Point { public float x; public v:U.ExposedReference<U.Texture> y }");

    private AssemblySeeds() {}

    public static List<Seed> all() {
        byte[] generics = new AssemblyWriter().literal("Game Over").write(GENERICS);
        byte[] plain = new AssemblyWriter().forward("Moved", "UnityEngine").write(PLAIN);
        byte[] name = "Pair`2[[Outer/Inner, Game],[System.String[], mscorlib]]".getBytes(StandardCharsets.UTF_8);
        return List.of(
                Seed.whole("generics", generics, AssemblySeeds::read),
                Seed.whole("plain", plain, AssemblySeeds::read),
                Seed.of(
                        "class name",
                        name,
                        input -> TypeTree.of(Scripts.layouts(generics, Limits.DEFAULT)
                                .referencedType(
                                        new ManagedType("Game", "", new String(input, StandardCharsets.UTF_8)),
                                        null))));
    }

    private static void read(byte[] input) {
        AssemblyLiterals.read(ByteSource.of(input), Limits.DEFAULT);
        ScriptLayouts layouts = Scripts.layouts(input, Limits.DEFAULT);
        TypeTree.of(Scripts.script(layouts, Scripts.RECENT));
        TypeTree.of(Scripts.script(layouts, "5.6.0f3"));
    }
}
