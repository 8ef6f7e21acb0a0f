package io.unbundle.testdata;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.Hash128;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes a bundle as the built-in pipeline does, with its AssetBundle object, preload table and dependencies. */
public final class BundleFixture extends FileFixture {
    private final String name;
    private final List<Map.Entry<String, Handle>> loadable = new ArrayList<>();
    private final Set<String> declared = new TreeSet<>();
    private final Handle table;
    private Compression compression = Compression.LZ4HC;

    /** Starts a bundle of the default engine. */
    public BundleFixture(String name) {
        this(name, Engine.DEFAULT);
    }

    /** Starts a bundle. Its name is also its path in a build's folder. */
    public BundleFixture(String name, Engine engine) {
        super("archive:/" + cabName(name) + "/" + cabName(name), engine);
        this.name = name;
        nextPathId(1);
        table = add("AssetBundle", Fields.of("m_Name", name, "m_AssetBundleName", name, "m_RuntimeCompatibility", 1));
    }

    private static String cabName(String name) {
        return "CAB-" + Hash128.md4(name.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the bundle's name. */
    public String name() {
        return name;
    }

    /** Sets the compression; LZ4HC by default. */
    public BundleFixture compression(Compression value) {
        compression = value;
        return this;
    }

    /** Makes an object loadable by a path, and returns it. */
    public Handle publish(String path, Handle object) {
        loadable.add(Map.entry(path, object));
        return object;
    }

    /** Declares a dependency that no reference calls for. */
    public BundleFixture declare(String bundleName) {
        declared.add(bundleName);
        return this;
    }

    /** Returns the names of the bundles that it declares or refers to. */
    public Set<String> dependencies() {
        Set<Handle> targets = new LinkedHashSet<>();
        handles().stream()
                .filter(object -> !object.equals(table))
                .forEach(object -> collectHandles(object.fields(), targets));
        Set<String> names = new TreeSet<>(declared);
        for (Handle target : targets) {
            if (target.file() != this && target.file() instanceof BundleFixture other) {
                names.add(other.name);
            }
        }
        return names;
    }

    /** Returns a writer that holds the bundle's entries, for a header of your choice. */
    public UnityFsWriter writer(BundleHeader header) {
        fillTable();
        UnityFsWriter writer = new UnityFsWriter(header).compression(compression);
        writer.add(fileName(), Entry.SERIALIZED_FILE, fileBytes());
        return streamBytes().length == 0 ? writer : writer.add(fileName() + ".resS", 0, ByteSource.of(streamBytes()));
    }

    /** Returns the bundle's bytes. */
    public byte[] bytes() {
        int version = engine().version().isAtLeast(2021, 3, 2) ? 8 : 6;
        return writer(BundleHeader.unityFs(version, engine().release())).toByteArray();
    }

    /** Writes the bundle into a folder under its name, and returns its path. */
    public Path writeTo(Path folder) {
        return Archives.write(folder.resolve(name), bytes());
    }

    private void fillTable() {
        List<Object> preloads = new ArrayList<>();
        List<Object> container = new ArrayList<>();
        for (Map.Entry<String, Handle> entry : loadable) {
            Set<Handle> needed = closureOf(entry.getValue());
            Object info =
                    Fields.of("preloadIndex", preloads.size(), "preloadSize", needed.size(), "asset", entry.getValue());
            container.add(Fields.pair(entry.getKey(), info));
            preloads.addAll(needed);
        }
        table.fields().putAll(Fields.of("m_PreloadTable", preloads, "m_Container", container));
        table.fields().put("m_Dependencies", List.copyOf(dependencies()));
    }

    /** Follows references within this bundle. Those into other bundles are listed, but not followed. */
    private Set<Handle> closureOf(Handle root) {
        Set<Handle> found = new LinkedHashSet<>(List.of(root));
        Set<Handle> own = handles();
        Deque<Handle> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            Set<Handle> targets = new LinkedHashSet<>();
            if (own.contains(open.getFirst())) {
                collectHandles(open.getFirst().fields(), targets);
            }
            open.removeFirst();
            targets.stream().filter(found::add).forEach(open::add);
        }
        return found;
    }
}
