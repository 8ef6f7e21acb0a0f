package io.unbundle.script.dotnet;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ScriptLayouts;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A small player for tests: an engine facade, its module, and a game whose script is the class {@code Script}. */
public final class Scripts {
    public static final String RECENT = "2022.3.1f1";

    private static final List<String> ENGINE_CLASSES =
            List.of("Texture", "Texture2D", "ExposedReference`1", "Hash128", "Pose");
    private static final byte[] MODULE = new AssemblyWriter().write("""
            class UnityEngine.Texture : U.Object {}
            class UnityEngine.Texture2D : UnityEngine.Texture {}
            serializable struct UnityEngine.ExposedReference`1 {
                public v:U.PropertyName exposedName; public U.Object defaultValue }
            serializable struct UnityEngine.Hash128 { ulong first; ulong second }
            serializable struct UnityEngine.Pose { public v:U.Vector2 position }
            """);

    private Scripts() {}

    static ScriptLayouts layouts(byte[] game, Limits limits) {
        AssemblyWriter facade = new AssemblyWriter();
        ENGINE_CLASSES.forEach(name -> facade.forward("UnityEngine." + name, "UnityEngine.CoreModule"));
        return new ScriptLayouts(
                new AssemblySet(
                        Map.of(
                                "Game.dll", ByteSource.of(game),
                                "UnityEngine.dll", ByteSource.of(facade.write("")),
                                "UnityEngine.CoreModule.dll", ByteSource.of(MODULE)),
                        limits),
                limits);
    }

    static ScriptLayouts layouts(String source) {
        return layouts(new AssemblyWriter().write(source), Limits.DEFAULT);
    }

    public static UnityVersion version(String text) {
        return UnityVersion.parse(text).orElseThrow();
    }

    public static TypeNode script(ScriptLayouts layouts, String version) {
        return layouts.behaviour(new ManagedType("Game", "", "Script"), version(version))
                .tree(false)
                .root();
    }

    /** Declares {@code Script} with some fields, beside other types. */
    static String source(String fields, String others) {
        return "class Script : U.MonoBehaviour { " + fields + " } " + others;
    }

    static String fields(String version, String fields, String others) {
        return fields(script(layouts(source(fields, others)), version));
    }

    /** Describes what follows the header. */
    public static String fields(TypeNode tree) {
        return describe(tree.children().subList(4, tree.children().size()));
    }

    /** Writes an array as its element in brackets and padding as {@code !}, and leaves strings and pointers closed. */
    static String describe(List<TypeNode> nodes) {
        return nodes.stream().map(Scripts::describe).collect(Collectors.joining(", "));
    }

    private static String describe(TypeNode node) {
        String padding = node.isAligned() ? "!" : "";
        List<TypeNode> inside = node.children();
        if (node.isArray()) {
            return "[" + describe(inside.get(1)) + "]" + padding;
        }
        boolean closed = inside.isEmpty()
                || node.type().startsWith("PPtr<")
                || (node.type().equals("string") && inside.get(0).isArray());
        return node.type() + " " + node.name() + padding + (closed ? "" : "{" + describe(inside) + "}");
    }
}
