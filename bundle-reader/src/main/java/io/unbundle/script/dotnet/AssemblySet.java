package io.unbundle.script.dotnet;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.ClassSet;
import io.unbundle.script.rules.Definition;
import io.unbundle.script.rules.TypeName;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player's assemblies, each opened when a class is first sought in it. They are read and never run. */
public final class AssemblySet implements ClassSet {
    private static final String EXTENSION = ".dll";
    private static final int MOST_FORWARDS = 16;

    private final Map<String, ByteSource> files = new HashMap<>();
    private final Map<String, Assembly> opened = new HashMap<>();
    private final Limits limits;

    /** Takes assemblies by file name, such as {@code Assembly-CSharp.dll}, and reads none of them yet. */
    public AssemblySet(Map<String, ByteSource> filesByName, Limits limits) {
        this.limits = limits;
        for (Map.Entry<String, ByteSource> file : filesByName.entrySet()) {
            files.put(TypeName.assemblyKey(TypeName.withoutExtension(file.getKey())), file.getValue());
        }
    }

    @Override
    public @Nullable Definition find(TypeName type) {
        Assembly assembly = open(homeOf(type));
        return assembly == null ? null : assembly.find(type);
    }

    @Override
    public String whyMissing(TypeName type) {
        String home = homeOf(type);
        return files.containsKey(TypeName.assemblyKey(home))
                ? home + EXTENSION + " has no class " + type.fullName()
                : "the assembly " + home + EXTENSION + " is missing; it holds the class " + type.fullName();
    }

    private String homeOf(TypeName type) {
        String home = type.assembly();
        for (int hops = 0; hops < MOST_FORWARDS; hops++) {
            Assembly assembly = open(home);
            String next = assembly == null ? null : assembly.forwardOf(type);
            if (next == null) {
                return home;
            }
            home = next;
        }
        throw new CorruptDataException(home + EXTENSION + " forwards the class " + type.fullName() + " in a circle");
    }

    private @Nullable Assembly open(String name) {
        String key = TypeName.assemblyKey(name);
        ByteSource file = files.get(key);
        return file == null
                ? null
                : opened.computeIfAbsent(
                        key, absent -> new Assembly(name, new AssemblyTables(name + EXTENSION, file, limits)));
    }
}
