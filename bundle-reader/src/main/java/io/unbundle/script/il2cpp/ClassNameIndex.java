package io.unbundle.script.il2cpp;

import io.unbundle.script.rules.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** From the row of a class to its name and back. An assembly is indexed when a class is first sought in it. */
final class ClassNameIndex {
    private static final String ENGINE = "unityengine";

    private final GlobalMetadata metadata;
    private final RowLayout columns;
    private final TypeTable types;
    private final List<String> assemblies = new ArrayList<>();
    private final Map<String, Integer> imagesByName = new HashMap<>();
    private final NavigableMap<Integer, Integer> imagesByFirstClass = new TreeMap<>();
    private final List<Integer> engineModules = new ArrayList<>();
    private final Map<Integer, Map<String, Integer>> classesByImage = new HashMap<>();

    ClassNameIndex(GlobalMetadata metadata, TypeTable types) {
        this.metadata = metadata;
        this.types = types;
        columns = metadata.columns;
        for (int image = 0; image < metadata.images.count(); image++) {
            assemblies.add(TypeName.withoutExtension(metadata.text(metadata.images, image, RowLayout.NAME)));
            String key = TypeName.assemblyKey(assemblies.get(image));
            imagesByName.putIfAbsent(key, image);
            if (metadata.images.get(image, columns.imageTypeCount) > 0) {
                imagesByFirstClass.put(metadata.images.get(image, columns.imageFirstType), image);
            }
            if (key.startsWith(ENGINE + ".") && key.endsWith("module")) {
                engineModules.add(key.equals(ENGINE + ".coremodule") ? 0 : engineModules.size(), image);
            }
        }
    }

    int imageOf(int row) {
        Map.Entry<Integer, Integer> entry = imagesByFirstClass.floorEntry(row);
        if (entry == null) {
            throw RowTable.corrupt("has the class " + row + " in no assembly");
        }
        return entry.getValue();
    }

    TypeName of(int row) {
        String path = metadata.text(metadata.types, row, RowLayout.NAME);
        int outermost = row;
        for (int outer = outerOf(row); outer != RowTable.NONE; outer = outerOf(outer)) {
            path = metadata.text(metadata.types, outer, RowLayout.NAME) + "/" + path;
            outermost = outer;
            if (path.length() > TypeName.LONGEST) {
                throw RowTable.corrupt("nests classes in a circle");
            }
        }
        String namespace = metadata.text(metadata.types, outermost, RowLayout.NAMESPACE);
        return new TypeName(assemblies.get(imageOf(row)), namespace, path);
    }

    /** Returns the row of a class, or {@link RowTable#NONE}. */
    int rowOf(TypeName type) {
        String key = TypeName.assemblyKey(type.assembly());
        Integer image = imagesByName.get(key);
        int row = image == null ? RowTable.NONE : rowIn(image, type);
        // UnityEngine.dll only forwards to the engine's modules, and IL2CPP keeps no forwarders.
        for (int i = 0; row == RowTable.NONE && key.equals(ENGINE) && i < engineModules.size(); i++) {
            row = rowIn(engineModules.get(i), type);
        }
        return row;
    }

    private int rowIn(int image, TypeName type) {
        Map<String, Integer> classes = classesByImage.computeIfAbsent(image, this::index);
        Integer row = null;
        for (String name : type.path().split("/", -1)) {
            row = classes.get(
                    row == null
                            ? topKey(type.namespace(), name)
                            : nestedKey(metadata.types.index(row, columns.ownType), name));
            if (row == null) {
                break;
            }
        }
        return row == null ? RowTable.NONE : row;
    }

    private Map<String, Integer> index(int image) {
        Map<String, Integer> classes = new HashMap<>();
        int first = metadata.images.get(image, columns.imageFirstType);
        for (int i = metadata.images.get(image, columns.imageTypeCount) - 1; i >= 0; i--) {
            int row = first + i;
            int outerType = metadata.types.index(row, columns.declaringType);
            String name = metadata.text(metadata.types, row, RowLayout.NAME);
            classes.put(
                    outerType == RowTable.NONE
                            ? topKey(metadata.text(metadata.types, row, RowLayout.NAMESPACE), name)
                            : nestedKey(outerType, name),
                    row);
        }
        return classes;
    }

    private static String topKey(String namespace, String name) {
        return namespace + '\0' + name;
    }

    private static String nestedKey(int outerType, String name) {
        return outerType + "/" + name;
    }

    private int outerOf(int row) {
        int type = metadata.types.index(row, columns.declaringType);
        return type == RowTable.NONE ? RowTable.NONE : types.index(types.at(type));
    }
}
