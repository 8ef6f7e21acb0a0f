package io.unbundle.script.rules;

import io.unbundle.internal.SlashPath;
import java.util.Locale;

/**
 * A class as others refer to it.
 *
 * @param assembly the assembly's name, without {@code .dll}
 * @param namespace the namespace of the outermost class
 * @param path the names from the outermost class inwards, joined by {@code /}
 */
public record TypeName(String assembly, String namespace, String path) {
    /** C# allows 1,023 bytes. The bound keeps rows that share one endless name from taking quadratic time. */
    public static final int LONGEST = 2048;

    private static final String EXTENSION = ".dll";

    /** Returns an assembly's name from that of its file. */
    public static String withoutExtension(String name) {
        int stem = name.length() - EXTENSION.length();
        return name.regionMatches(true, stem, EXTENSION, 0, EXTENSION.length()) ? name.substring(0, stem) : name;
    }

    /** .NET compares the names of assemblies without case. */
    public static String assemblyKey(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    String simpleName() {
        return SlashPath.nameOf(path);
    }

    public String fullName() {
        return namespace.isEmpty() ? path : namespace + "." + path;
    }

    public boolean is(String otherNamespace, String otherPath) {
        return path.equals(otherPath) && namespace.equals(otherNamespace);
    }

    /** Ignores the assembly, which a forwarder may have changed. */
    boolean isSame(TypeName other) {
        return is(other.namespace, other.path);
    }

    /** Tells whether the class is part of .NET itself. Unity stores none of those but lists and enums. */
    boolean isFramework() {
        return switch (assembly) {
            case "mscorlib", "netstandard", "System" -> true;
            default -> assembly.startsWith("System.") && namespace.startsWith("System");
        };
    }
}
