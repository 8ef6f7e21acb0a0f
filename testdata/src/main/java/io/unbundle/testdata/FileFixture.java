package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes a serialized file from field values. Fields that are left out are zero or empty. */
public class FileFixture {
    private static final int WINDOWS_64 = 19;

    private final String path;
    private final Engine engine;
    private final Map<Long, Pending> objects = new TreeMap<>();
    private final ByteWriter stream = new ByteWriter();
    private long nextPathId = 2;
    private int platform = WINDOWS_64;

    private record Pending(
            int classId,
            TypeNode tree,
            Map<String, Object> fields,
            @Nullable Handle script) {}

    /** Starts a file at the path that references to it give, such as {@code sharedassets0.assets}. */
    public FileFixture(String path, Engine engine) {
        this.path = path;
        this.engine = engine;
    }

    /** Sets the number of its build target, which is that of 64-bit Windows at first. */
    public final void platform(int target) {
        platform = target;
    }

    /** Returns the engine that it claims to come from. */
    public final Engine engine() {
        return engine;
    }

    /** Returns the file's name. */
    public final String fileName() {
        return External.baseName(path);
    }

    /** Sets the path id of the next object, from which later ones count on. Path id 1 is not given out otherwise. */
    public final void nextPathId(long pathId) {
        nextPathId = pathId;
    }

    /** Adds an object of a class that has a built-in layout. */
    public final Handle add(String type, Map<String, Object> fields) {
        return add(ClassIds.id(type).orElseThrow(), engine.layout(type), fields);
    }

    /** Adds an object of any class with a layout of your own. */
    public final Handle add(int classId, TypeNode tree, Map<String, Object> fields) {
        return add(new Pending(classId, tree, fields, null));
    }

    /** Adds a MonoBehaviour of a MonoScript, with the fields that its script adds to the header. */
    public final Handle addBehaviour(Handle script, List<TypeNode> scriptFields, Map<String, Object> fields) {
        List<TypeNode> all = new ArrayList<>(engine.layout("MonoBehaviour").children());
        all.addAll(scriptFields);
        Map<String, Object> withHeader = Fields.of("m_Enabled", 1, "m_Script", script);
        withHeader.putAll(fields);
        return add(new Pending(
                ClassIds.MONO_BEHAVIOUR, TypeNode.struct("MonoBehaviour", "Base", all), withHeader, script));
    }

    private Handle add(Pending object) {
        objects.put(nextPathId, object);
        return new Handle(this, nextPathId++);
    }

    /** Appends bytes to the file's {@code .resS}, and returns the value of an {@code m_StreamData} field. */
    public final Map<String, Object> stream(byte[] bytes) {
        int offset = stream.align(16).size();
        stream.bytes(bytes);
        return Fields.of("offset", offset, "size", bytes.length, "path", path + ".resS");
    }

    /** Returns the bytes of its {@code .resS}. */
    public final byte[] streamBytes() {
        return stream.toByteArray();
    }

    /** Returns the bytes of the serialized file. */
    public final ByteSource fileBytes() {
        SerializedFileWriter writer =
                SerializedFileWriter.create(engine.format(), engine.order(), engine.release(), platform);
        Map<Object, Integer> types = new HashMap<>();
        objects.forEach((pathId, object) -> {
            Object key = object.script != null ? object.script : object.classId;
            int type = types.computeIfAbsent(key, absent -> addType(object, writer));
            byte[] bytes = TypeTree.of(object.tree).encode(link(object.fields, writer), engine::order);
            writer.add(pathId, type, ByteSource.of(bytes));
        });
        return (engine.trees() ? writer : writer.stripTrees()).write();
    }

    final Map<String, Object> fieldsOf(long pathId) {
        return Objects.requireNonNull(objects.get(pathId)).fields;
    }

    final Set<Handle> handles() {
        Set<Handle> handles = new LinkedHashSet<>();
        objects.keySet().forEach(pathId -> handles.add(new Handle(this, pathId)));
        return handles;
    }

    /** Collects the objects that a value points at directly. */
    static void collectHandles(Object value, Set<Handle> found) {
        if (value instanceof Handle handle) {
            found.add(handle);
        } else if (value instanceof Map<?, ?> fields) {
            fields.values().forEach(field -> collectHandles(field, found));
        } else if (value instanceof List<?> elements) {
            elements.forEach(element -> collectHandles(element, found));
        }
    }

    private int addType(Pending object, SerializedFileWriter writer) {
        if (object.script == null) {
            return writer.addType(object.classId, object.tree);
        }
        Map<String, Object> script = object.script.fields();
        ManagedType name = new ManagedType(
                script.getOrDefault("m_AssemblyName", "").toString(),
                script.getOrDefault("m_Namespace", "").toString(),
                script.getOrDefault("m_ClassName", "").toString());
        return writer.addScriptType((Reference) link(object.script, writer), name, object.tree);
    }

    private Object link(Object value, SerializedFileWriter writer) {
        if (value instanceof Handle handle) {
            int fileId = handle.file() == this ? 0 : writer.addExternal(External.of(handle.file().path));
            return new Reference(fileId, handle.pathId());
        }
        if (value instanceof Map<?, ?> fields) {
            Map<Object, Object> linked = new LinkedHashMap<>();
            fields.forEach((name, field) -> linked.put(name, link(field, writer)));
            return linked;
        }
        return value instanceof List<?> elements
                ? elements.stream().map(element -> link(element, writer)).toList()
                : value;
    }
}
