package io.unbundle.assembly;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.KeptMemory;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player's assemblies, each opened when a class is first sought in it. Not thread safe. */
final class Assemblies {
    private static final String EXTENSION = ".dll";
    private static final int MOST_FORWARDS = 16;

    private final Map<String, ByteSource> files = new HashMap<>();
    private final Map<String, Assembly> opened = new HashMap<>();
    private final KeptMemory memory;

    Assemblies(Map<String, ByteSource> filesByName, KeptMemory memory) {
        this.memory = memory;
        for (Map.Entry<String, ByteSource> file : filesByName.entrySet()) {
            files.put(key(withoutExtension(file.getKey())), file.getValue());
        }
    }

    static String withoutExtension(String name) {
        return key(name).endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name;
    }

    /** .NET compares the names of assemblies without case. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns a class, or says which assembly or class is missing. */
    Definition get(TypeName type) {
        Definition found = find(type);
        if (found != null) {
            return found;
        }
        String home = homeOf(type);
        throw new UnsupportedFormatException(
                files.containsKey(key(home))
                        ? home + EXTENSION + " has no class " + type.fullName()
                        : "the assembly " + home + EXTENSION + " is missing; it holds the class " + type.fullName());
    }

    @Nullable
    Definition find(TypeName type) {
        Assembly assembly = open(homeOf(type));
        return assembly == null ? null : assembly.find(type);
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
        String key = key(name);
        Assembly assembly = opened.get(key);
        ByteSource file = files.get(key);
        if (assembly == null && file != null) {
            assembly = new Assembly(name, new Metadata(name + EXTENSION, file, memory.limits()));
            memory.keep(file.size());
            opened.put(key, assembly);
        }
        return assembly;
    }
}
