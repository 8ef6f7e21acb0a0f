package io.unbundle.serialized;

import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.ClassNames;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry of a file's type table: an engine class, one script, or the class of referenced objects. */
public final class SerializedType {

    private static final int NO_CLASS = -1;
    private static final int[] NO_DEPENDENCIES = {};

    /** The class id as stored, which is negative for a script before format 16. */
    int storedId;

    boolean stripped;
    int scriptIndex = -1;
    Hash128 scriptId = Hash128.ZERO;
    Hash128 hash = Hash128.ZERO;
    Hash128 contentHash = Hash128.ZERO;

    /** The tree, if the file holds it in one piece. */
    @Nullable
    StoredTree tree;

    /** Otherwise the tree as it is put together from subtrees and archives, unless the file has no trees at all. */
    private @Nullable Lazy<Optional<StoredTree>> linked;

    @Nullable
    ManagedType managedType;

    /** Indices of the referenced types that objects of this type use. */
    int[] dependencies = NO_DEPENDENCIES;

    SerializedType(int storedId) {
        this.storedId = storedId;
    }

    static SerializedType of(int storedId, TypeNode root, SerializedFormat format, ByteOrder order) {
        SerializedType type = new SerializedType(storedId);
        byte[] bytes = new TreeCodec(format, Limits.DEFAULT).write(root, order);
        type.tree = new StoredTree(bytes, format, order, FileContext.ALONE, List.of());
        type.hash = root.hash();
        type.contentHash = Hash128.md4(bytes);
        return type;
    }

    /** Returns Unity's number for the class. */
    public int classId() {
        return storedId < 0 && managedType == null ? ClassNames.MONO_BEHAVIOUR : storedId;
    }

    /** Returns the hash of the layout, which files keep even without trees. It is zero before format 13. */
    public Hash128 hash() {
        return hash;
    }

    /** Returns the hash of a script's name, or zero for an engine class. */
    public Hash128 scriptId() {
        return scriptId;
    }

    /** Returns the name of a {@code [SerializeReference]} class, if the file has it. Other types have none. */
    public Optional<ManagedType> managedType() {
        return Optional.ofNullable(managedType);
    }

    /** Tells whether this type's tree is stored, in the file or in the archive that it was moved to. */
    public boolean hasTree() {
        try {
            return stored() != null;
        } catch (UnbundleException e) {
            // A damaged tree is there all the same, and fails the objects that need it.
            return true;
        }
    }

    /** Returns the tree, if it is stored. */
    public Optional<TypeTree> tree() {
        StoredTree stored = stored();
        return stored == null ? Optional.empty() : Optional.of(stored.tree());
    }

    /** Returns the stored tree, or else one from the other sources of layouts. */
    TypeTree treeOr(Supplier<TypeTree> otherSources) {
        StoredTree stored = stored();
        try {
            return stored != null ? stored.tree() : otherSources.get();
        } catch (UnsupportedFormatException e) {
            if (stored != null || linked == null) {
                throw e;
            }
            String subject = managedType == null ? "its type tree" : "the type tree of " + managedType.fullName();
            throw new UnsupportedFormatException(
                    subject + " was moved to a separate archive, and no open file has it; open it together with the"
                            + " .typetreedata files of the same build",
                    e);
        }
    }

    long memory() {
        String names = managedType == null ? "" : managedType.assembly() + managedType.fullName();
        return TableQuota.ofRow(names) + (long) Integer.BYTES * dependencies.length;
    }

    private @Nullable StoredTree stored() {
        return linked == null ? tree : linked.get().orElse(null);
    }

    static SerializedType read(
            ByteReader in, FileTables file, boolean referenced, FileContext context, TreeLinker linker) {
        SerializedFormat format = file.format;
        SerializedType type = new SerializedType(in.i32());
        type.stripped = format.hasTypeIndices() && in.u8() != 0;
        type.scriptIndex = format.hasScriptIndexPerType() ? in.i16() : -1;
        if (format.hasTypeHashes()) {
            type.scriptId = type.hasScriptId(format) ? Hash128.of(in.bytes(16)) : Hash128.ZERO;
            type.hash = Hash128.of(in.bytes(16));
        }
        if (!file.hasTrees) {
            return type;
        }
        byte[] treeBytes = type.readTreeBytes(in, format, context.limits());
        if (treeBytes.length == 0 || format.hasSharedSubtrees()) {
            type.linked = new Lazy<>(() -> linker.link(type.contentHash, treeBytes));
        } else {
            type.tree = StoredTree.shared(treeBytes, format, file.order, context, List.of());
        }
        if (format.hasTypeDependencies() && referenced) {
            String name = in.cString();
            String namespace = in.cString();
            type.managedType = new ManagedType(in.cString(), namespace, name);
        } else if (format.hasTypeDependencies()) {
            int count = in.count(4, "type dependencies");
            type.dependencies = count == 0 ? NO_DEPENDENCIES : new int[count];
            for (int i = 0; i < count; i++) {
                type.dependencies[i] = in.i32();
            }
        }
        return type;
    }

    private byte[] readTreeBytes(ByteReader in, SerializedFormat format, Limits limits) {
        if (format.hasFramedTrees()) {
            contentHash = Hash128.of(in.bytes(16));
            return in.bytes(in.u32());
        }
        int start = in.position();
        new TreeCodec(format, limits).skip(in);
        int length = in.position() - start;
        return in.seek(start).bytes(length);
    }

    void write(ByteWriter out, FileTables file) {
        SerializedFormat format = file.format;
        out.i32(storedId);
        if (format.hasTypeIndices()) {
            out.u8(stripped ? 1 : 0);
        }
        if (format.hasScriptIndexPerType()) {
            out.i16(scriptIndex);
        }
        if (hasScriptId(format)) {
            out.bytes(scriptId.toBytes());
        }
        out.bytes(hash.toBytes());
        if (!file.hasTrees) {
            return;
        }
        byte[] treeBytes = tree == null ? new byte[0] : tree.bytes();
        if (format.hasFramedTrees()) {
            out.bytes(contentHash.toBytes()).i32(treeBytes.length);
        }
        out.bytes(treeBytes);
        if (format.hasTypeDependencies() && managedType != null) {
            out.cString(managedType.name()).cString(managedType.namespace()).cString(managedType.assembly());
        } else if (format.hasTypeDependencies()) {
            out.i32(dependencies.length);
            for (int dependency : dependencies) {
                out.i32(dependency);
            }
        }
    }

    private boolean hasScriptId(SerializedFormat format) {
        return format.hasTypeIndices()
                ? storedId == ClassNames.MONO_BEHAVIOUR || storedId == NO_CLASS || scriptIndex >= 0
                : storedId < 0;
    }
}
