package io.unbundle.export.project;

import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a C# class that Unity serializes with the fields of a type tree. It needs nothing but the engine: the classes of
 * its fields are nested in it, an enum is its number, and a reference to a script takes any object.
 */
final class ClassSource {
    private static final Pattern IDENTIFIER =
            Pattern.compile("[\\p{L}_&&[^\\x{10000}-\\x{10FFFF}]][\\p{L}\\p{Nd}_&&[^\\x{10000}-\\x{10FFFF}]]{0,200}");
    private static final Pattern BACKING_FIELD = Pattern.compile("<(.*)>k__BackingField");
    private static final Pattern NAMESPACE = Pattern.compile("(?m)^\\W*namespace\\s+([\\w.]+)");
    private static final Set<String> KEYWORDS = Set.of("""
            abstract as base bool break byte case catch char checked class const continue decimal default delegate do
            double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
            internal is lock long namespace new null object operator out override params private protected public readonly
            ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
            ulong unchecked unsafe ushort using virtual void volatile while""".split("\\s", -1));

    private final StringBuilder text = new StringBuilder();
    private final Set<String> memberNames = new HashSet<>();

    /** The nested classes, by their fields. */
    private final Map<List<Object>, String> nested = new HashMap<>();

    private final Deque<Map.Entry<String, List<TypeNode>>> unwritten = new ArrayDeque<>();
    private int depth;

    private ClassSource() {}

    /** Returns the source of a class that extends one of the engine's, or with an empty base that of a plain one. */
    static String of(ManagedType type, String base, List<TypeNode> fields) {
        ClassSource source = new ClassSource();
        source.line("// Declares the serialized fields of the class. Its code is not restored.");
        source.line("#pragma warning disable 108, 109, 114, 649");
        source.line("using UnityEngine;");
        source.line("");
        if (!type.namespace().isEmpty()) {
            source.open("namespace "
                    + Stream.of(type.namespace().split("\\.", -1))
                            .map(ClassSource::spell)
                            .collect(Collectors.joining(".")));
        }
        List<String> names = namesOf(type);
        names.subList(0, names.size() - 1).forEach(outer -> source.open("public partial class " + spell(outer)));
        source.writeClass(names.get(names.size() - 1), base, fields);
        while (source.depth > 0) {
            source.close();
        }
        return source.text.toString();
    }

    /** Unity finds a script's class by the name of its file. */
    static String fileNameOf(ManagedType type) {
        return namesOf(type).stream().map(ClassSource::identifier).collect(Collectors.joining("."));
    }

    /** Tells whether the first namespace in a source file is that of a class, or lies around it. */
    static boolean isInNamespaceOf(ManagedType type, String source) {
        Matcher first = NAMESPACE.matcher(source);
        return first.find()
                ? (type.namespace() + ".").startsWith(first.group(1) + ".")
                : type.namespace().isEmpty();
    }

    /** Returns the names from the outermost class inwards. */
    private static List<String> namesOf(ManagedType type) {
        return type.name().contains("`")
                ? List.of(type.name())
                : List.of(type.name().split("/", -1));
    }

    private void writeClass(String name, String base, List<TypeNode> fields) {
        memberNames.add(identifier(name));
        fields.forEach(field -> memberNames.add(memberOf(field.name())));
        if (base.isEmpty()) {
            line("[System.Serializable]");
        }
        open("public partial class " + spell(name) + (base.isEmpty() ? "" : " : UnityEngine." + base));
        writeFields(identifier(name), fields);
        while (!unwritten.isEmpty()) {
            Map.Entry<String, List<TypeNode>> next = unwritten.poll();
            line("");
            line("[System.Serializable]");
            open("public class " + next.getKey());
            writeFields(next.getKey(), next.getValue());
            close();
        }
    }

    private void writeFields(String owner, List<TypeNode> fields) {
        Set<String> declared = new HashSet<>();
        for (TypeNode field : fields) {
            // Unity allows a name once, though a class may repeat one of its base class.
            if (field.type().equals("ManagedReferencesRegistry") || !declared.add(field.name())) {
                continue;
            }
            String type = typeOf(field);
            String attribute = type.startsWith("object") ? "SerializeReference" : "SerializeField";
            String member = memberOf(field.name());
            if (member.equals(owner) || !IDENTIFIER.matcher(member).matches()) {
                line("[" + attribute + ", UnityEngine.Serialization.FormerlySerializedAs(" + literal(field.name())
                        + ")]");
                line("public " + type + " " + identifier(field.name() + "?") + ";");
            } else if (!member.equals(field.name())) {
                line("[field: " + attribute + "] public " + type + " " + spell(member) + " { get; set; }");
            } else {
                line((type.startsWith("object") ? "[SerializeReference] " : "") + "public " + type + " " + spell(member)
                        + ";");
            }
        }
    }

    private static String memberOf(String field) {
        Matcher property = BACKING_FIELD.matcher(field);
        return property.matches() ? property.group(1) : field;
    }

    private String typeOf(TypeNode node) {
        List<TypeNode> children = node.children();
        if ((node.typeFlags() & TypeNode.MANAGED_REFERENCE) != 0) {
            return "object";
        }
        if (children.size() == 1
                && children.get(0).isArray()
                && children.get(0).children().size() == 2) {
            TypeNode element = children.get(0).children().get(1);
            return node.type().equals("string") && element.type().equals("char") ? "string" : typeOf(element) + "[]";
        }
        return FieldTypes.of(node)
                .orElseGet(() -> nested.computeIfAbsent(List.of(node.type(), children), key -> {
                    String name = identifier(node.type().replaceFirst("`\\d+$", "")) + "Fields";
                    String free = name;
                    for (int number = 2; !memberNames.add(free); number++) {
                        free = name + number;
                    }
                    unwritten.add(Map.entry(free, children));
                    return free;
                }));
    }

    /** Makes any text a name. One that has to change gets its hash, so that it stays apart from others. */
    private static String identifier(String name) {
        if (IDENTIFIER.matcher(name).matches()) {
            return name;
        }
        String plain = name.replaceAll("\\W", "");
        return "_" + plain.substring(0, Math.min(plain.length(), 40)) + "_"
                + IdAllocator.guid(name).substring(0, 8);
    }

    private static String spell(String name) {
        return KEYWORDS.contains(name) ? "@" + name : identifier(name);
    }

    private static String literal(String text) {
        return text.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\'
                        ? "\\u" + HexFormat.of().toHexDigits((char) c)
                        : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    private void open(String heading) {
        line(heading);
        line("{");
        depth++;
    }

    private void close() {
        depth--;
        line("}");
    }

    private void line(String line) {
        text.append(line.isEmpty() ? "" : "    ".repeat(depth)).append(line).append('\n');
    }
}
