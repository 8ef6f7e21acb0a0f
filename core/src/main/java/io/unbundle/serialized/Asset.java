package io.unbundle.serialized;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ClassNames;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.LinkVisitor;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.Value;
import io.unbundle.typetree.ValueContext;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One object of a serialized file. It is a small handle that keeps nothing it has read, and threads may share it.
 *
 * <p>Identity, type and size come from the file's tables and cost nothing. {@link #name}, {@link #container} and
 * {@link #streamSize} read a few bytes; so that a listing goes on past a damaged object, they give an empty answer
 * and add to the build's problems. All other reads throw an {@link UnbundleException} that names the object.
 */
public final class Asset implements ValueContext {
    private final SerializedFile file;
    private final int position;
    private final int row;

    Asset(SerializedFile file, int position) {
        this.file = file;
        this.position = position;
        row = file.rowsByOffset[position];
    }

    /** Returns the file that holds this object. */
    public SerializedFile file() {
        return file;
    }

    /** Returns the path of the bundle or loose file that holds it. {@code Build.bundleOf} gives the bundle itself. */
    public String source() {
        return file.source();
    }

    /** Returns its position in the file's {@link SerializedFile#assets}. */
    public int position() {
        return position;
    }

    /** Returns its number, which is unique within the file. */
    public long pathId() {
        return file.metadata.objects.pathIds[row];
    }

    /**
     * Tells whether its path id is a hash of its identity in the project, which all its copies have in every bundle and
     * build. Elsewhere, as in a player, a path id only counts the objects of a file.
     */
    public boolean hasLastingId() {
        return isLastingId(pathId());
    }

    /** Tells whether an object with some path id {@linkplain #hasLastingId has a lasting one}. */
    public static boolean isLastingId(long pathId) {
        return pathId != (int) pathId;
    }

    /** Returns a name that is unique within the build: {@code FILE:PATH_ID}, with the source if file names repeat. */
    public String id() {
        return file.context.idOf(file) + ":" + pathId();
    }

    /** Returns its entry in the file's type table. */
    public SerializedType serializedType() {
        return file.metadata.types.get(file.metadata.objects.typeIndices[row]);
    }

    /** Returns Unity's number for its class. */
    public int classId() {
        return serializedType().classId();
    }

    /** Returns the name of its class, such as {@code Texture2D}. */
    public String type() {
        return ClassNames.name(classId());
    }

    /** Returns the number of its serialized bytes, without streamed data. */
    public long size() {
        return file.metadata.objects.size(row);
    }

    /** Returns {@code m_Name}, or a shader's own name. It is empty for objects that have none. */
    public String name() {
        return reporting(() -> AssetNames.of(this, engineLayout()), "");
    }

    /** Returns the first path that this object is loaded by, or an empty string if it is only loaded with others. */
    public String container() {
        List<String> containers = containers();
        return containers.isEmpty() ? "" : containers.get(0);
    }

    /** Returns all paths that this object is loaded by. */
    public List<String> containers() {
        return file.context.containersOf(this);
    }

    /**
     * Tells whether it shares its {@link #container} path with the main object of a file, as a model's meshes do. The
     * main object is the one that Unity lists first and loads by that path. Sprites that share a path are never the
     * main object, also where the build has left their texture out.
     */
    public boolean isSubAsset() {
        return file.context.isSubAsset(this);
    }

    /** Returns the number of its bytes in a {@code .resS} or {@code .resource} file, without opening that. */
    public long streamSize() {
        return reporting(this::streamRange, StreamRange.NONE).size();
    }

    /** Returns its serialized and its streamed bytes together. */
    public long totalSize() {
        return size() + streamSize();
    }

    /** Returns where its streamed data lies. */
    public StreamRange streamRange() {
        return locating(
                () -> engineLayout().map(tree -> tree.peekStream(bytes(), this)).orElse(StreamRange.NONE));
    }

    /**
     * Returns its streamed data without reading it, which is empty if it has none.
     *
     * @throws CorruptDataException if the stream file is missing or too short
     */
    public ByteSource stream() {
        return stream(streamRange());
    }

    /** Returns a range of a stream file that this object names. */
    public ByteSource stream(StreamRange range) {
        if (range.isEmpty()) {
            return ByteSource.of(new byte[0]);
        }
        String name = External.baseName(range.path());
        return locating(() -> {
            ByteSource stream = file.context
                    .findStream(range.path())
                    .orElseThrow(() -> new CorruptDataException("its stream file " + name + " is missing")
                            .as(ProblemKind.MISSING));
            stream.checkWhole(range.offset() + range.size(), "its stream file " + name);
            return stream.slice(range.offset(), range.size());
        });
    }

    /** Returns where its serialized bytes start in its file. */
    public long offset() {
        return file.header.dataOffset() + file.metadata.objects.offsets[row];
    }

    /** Returns its serialized bytes, unread. They need no layout. */
    public ByteSource bytes() {
        long offset = file.metadata.objects.offsets[row];
        if (offset < 0 || offset > file.header.fileSize() - file.header.dataOffset() - size()) {
            throw new CorruptDataException("its " + size() + " bytes at offset " + offset + " lie outside its file")
                    .at(location());
        }
        return file.bytes.slice(offset(), size());
    }

    /**
     * Returns the layout of its fields.
     *
     * @throws io.unbundle.error.UnsupportedFormatException if none is known; it says what would help
     */
    public TypeTree tree() {
        return locating(() -> serializedType().treeOr(() -> file.context.layoutOf(this)));
    }

    /** Tells how its layout was established. It fails as {@link #tree} does. */
    public LayoutProof layoutProof() {
        tree();
        return serializedType().hasTree() ? LayoutProof.STORED : file.context.proofOf(this);
    }

    /** Tells whether its layout is known, apart from any fields that a script adds. */
    public boolean hasEngineLayout() {
        return serializedType().hasTree() || file.context.engineLayoutOf(this).isPresent();
    }

    /** Reads the whole object, which must use all its bytes but for zeros at the end. */
    public Value read() {
        return locating(() -> tree().read(bytes(), this));
    }

    /**
     * Reads one field, named by its path through structs, without the cost of the rest. A script's engine fields, such
     * as {@code m_Script}, can be read even where the script's own layout is unknown.
     */
    public Optional<Value> peek(String... path) {
        return locating(() -> engineLayout()
                .flatMap(tree -> tree.peek(bytes(), this, path))
                .or(() -> tree().peek(bytes(), this, path)));
    }

    /** Returns the bytes that a field takes, named as for {@link #peek}, without loading it; 0 if it lacks it. */
    public long fieldSize(String... path) {
        return locating(() -> tree().sizeOf(bytes(), this, path));
    }

    /** Reports its references and streams without building a value. */
    public void scan(LinkVisitor visitor) {
        try {
            tree().scan(bytes(), this, visitor);
        } catch (UnbundleException e) {
            throw e.at(location());
        }
    }

    /** Finds the object that a reference field of this object points at. A null or dangling one gives nothing. */
    public Optional<Asset> resolve(Value reference) {
        return file.resolve(reference.asReference());
    }

    /** Finds the object that a reference in this object points at. A null or dangling one gives nothing. */
    @Override
    public Optional<Asset> resolve(Reference reference) {
        return file.resolve(reference);
    }

    /**
     * Reads the object that a reference field points at, as a model. A null or dangling one gives nothing.
     *
     * @throws CorruptDataException if the object is of another class
     */
    public <T> Optional<T> follow(Value reference, AssetType<T> type) {
        Optional<Asset> target = resolve(reference);
        if (target.isPresent() && !target.get().is(type)) {
            throw new CorruptDataException(
                            "it refers to a " + target.get().type() + " where a " + type + " is expected")
                    .at(location());
        }
        return target.map(found -> found.as(type));
    }

    /** Tells whether a model applies to this object's class. */
    public boolean is(AssetType<?> type) {
        return type.includes(classId());
    }

    /**
     * Reads this object as a model.
     *
     * @throws IllegalArgumentException if it is of another class, which {@link #is} tells
     */
    public <T> T as(AssetType<T> type) {
        if (!is(type)) {
            throw new IllegalArgumentException(location() + " is not a " + type);
        }
        return locating(() -> type.read(this));
    }

    /**
     * Does some work on this object, and names the object in a failure that names no place yet.
     *
     * @throws UnbundleException if the work does
     */
    public <T> T locating(Supplier<T> work) {
        try {
            return work.get();
        } catch (UnbundleException e) {
            throw e.at(location());
        }
    }

    @Override
    public ByteOrder order() {
        return file.order();
    }

    @Override
    public Limits limits() {
        return file.context.limits();
    }

    @Override
    public String location() {
        return file.location() + ": " + type() + " " + pathId();
    }

    @Override
    public TypeTree treeOf(ManagedType type) {
        return file.treeOf(type);
    }

    /** Allows the zeros that editors and packers leave behind an object, if its layout is certain. */
    @Override
    public boolean acceptsPadding(long zeros) {
        // A script's length may be all that vouches for it, and Unity's settings can outgrow the tree that they hash.
        boolean certain = serializedType().hasTree()
                || (ClassNames.startsWithName(classId())
                        && !serializedType().hash().equals(Hash128.ZERO));
        if (certain) {
            file.context.note(location(), zeros + " zero bytes after its fields were ignored");
        }
        return certain;
    }

    private Optional<TypeTree> engineLayout() {
        return serializedType().hasTree() ? serializedType().tree() : file.context.engineLayoutOf(this);
    }

    private <T> T reporting(Supplier<T> read, T fallback) {
        try {
            return read.get();
        } catch (UnbundleException e) {
            file.context.report(e.at(location()));
            return fallback;
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Asset asset && file == asset.file && position == asset.position;
    }

    @Override
    public int hashCode() {
        return 31 * file.hashCode() + position;
    }

    @Override
    public String toString() {
        return location();
    }
}
