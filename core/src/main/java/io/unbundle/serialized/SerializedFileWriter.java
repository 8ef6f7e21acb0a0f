package io.unbundle.serialized;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ClassNames;
import io.unbundle.internal.Splice;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes a serialized file of format 15 to 23, from nothing or as a changed copy of an open one. A copy without changes
 * has the same bytes as its original. Objects are not loaded: the result is a view that reads them on demand.
 *
 * <p>Adding a path id that is taken, or naming one that no object has, throws a {@link UsageException}.
 * Another format, or a file too large for its format, throws an {@link UnsupportedFormatException}.
 */
public final class SerializedFileWriter {
    private static final int OBJECT_ALIGNMENT = 16;
    private static final long NEW = Long.MAX_VALUE;
    private static final ByteSource NOTHING = ByteSource.of(new byte[0]);

    private final FileTables metadata;

    /** In the order of the object table. */
    private final Map<Long, Item> items = new LinkedHashMap<>();

    private final Original original;

    /** An object, and where it and the gap before it lay in the original's data. */
    private record Item(long pathId, int typeIndex, long legacyFields, ByteSource bytes, Place place) {}

    private record Place(long gapStart, long offset, ByteSource bytes) {}

    /** The file that is copied, whose padding is kept wherever it still fits. */
    private record Original(
            ByteSource file,
            @Nullable SerializedHeader header,
            long tablesEnd,
            long dataOffset,
            ByteSource data,
            long objectsEnd) {}

    private SerializedFileWriter(FileTables metadata, Original original) {
        if (!metadata.format.isWritable()) {
            throw new UnsupportedFormatException(
                    "SerializedFile format " + metadata.format.version() + " cannot be written; formats 15 to 23 can");
        }
        this.metadata = metadata;
        this.original = original;
    }

    /**
     * Starts an empty file.
     *
     * @param platform Unity's {@code BuildTarget} number
     */
    public static SerializedFileWriter create(int format, ByteOrder order, String unityVersion, int platform) {
        FileTables metadata = new FileTables(new SerializedFormat(format), order);
        metadata.unityVersion = unityVersion;
        metadata.platform = platform;
        return new SerializedFileWriter(metadata, new Original(NOTHING, null, 0, 0, NOTHING, 0));
    }

    /** Starts from all that a file holds. The file must stay open until the result has been read. */
    public static SerializedFileWriter copyOf(SerializedFile file) {
        return Attempt.at(file.location(), () -> copy(file));
    }

    private static SerializedFileWriter copy(SerializedFile file) {
        ObjectTable table = file.metadata.objects;
        Item[] byRow = new Item[table.count()];
        long end = 0;
        for (Asset asset : file.assets()) {
            int row = file.rowsByOffset[asset.position()];
            long legacy = table.legacyFields.length == 0 ? 0 : table.legacyFields[row];
            Place place = new Place(end, table.offsets[row], asset.bytes());
            byRow[row] = new Item(asset.pathId(), table.typeIndices[row], legacy, place.bytes, place);
            end = Math.max(end, table.offsets[row] + asset.size());
        }
        SerializedHeader header = file.header;
        ByteSource data = file.bytes.slice(header.dataOffset(), header.fileSize() - header.dataOffset());
        long tablesEnd = header.metadataOffset() + header.metadataSize();
        SerializedFileWriter writer = new SerializedFileWriter(
                file.metadata.copy(), new Original(file.bytes, header, tablesEnd, header.dataOffset(), data, end));
        for (Item item : byRow) {
            if (writer.items.put(item.pathId, item) != null) {
                throw new UnsupportedFormatException("two objects have the path id " + item.pathId);
            }
        }
        return writer;
    }

    /** Leaves the trees out and keeps their hashes, as a release player does. */
    public SerializedFileWriter stripTrees() {
        metadata.hasTrees = false;
        return this;
    }

    /** Adds an engine class, and returns its index in the type table. */
    public int addType(int classId, TypeNode tree) {
        metadata.types.add(SerializedType.of(classId, tree, metadata.format, metadata.order));
        return metadata.types.size() - 1;
    }

    /** Adds the MonoBehaviour type of a script, given a reference to its MonoScript, and returns its index. */
    public int addScriptType(Reference script, ManagedType name, TypeNode tree) {
        metadata.scripts.add(script);
        int id = metadata.format.hasTypeIndices() ? ClassNames.MONO_BEHAVIOUR : -metadata.scripts.size();
        int index = addType(id, tree);
        metadata.types.get(index).scriptIndex = metadata.scripts.size() - 1;
        metadata.types.get(index).scriptId = name.hash();
        return index;
    }

    /** Adds an external file unless it is listed already, and returns the file id that references use for it. */
    public int addExternal(External external) {
        if (!metadata.externals.contains(external)) {
            metadata.externals.add(external);
        }
        return metadata.externals.indexOf(external) + 1;
    }

    /** Adds an object with a path id that is not yet taken. */
    public SerializedFileWriter add(long pathId, int typeIndex, ByteSource bytes) {
        SerializedType type = metadata.types.get(Objects.checkIndex(typeIndex, metadata.types.size()));
        int scriptIndex = type.storedId < 0 ? -type.storedId - 1 : type.scriptIndex;
        return add(pathId, typeIndex, ObjectTable.packLegacy(type.classId(), scriptIndex, 0), bytes);
    }

    /** Adds an object of the same class, and script, as another one of this file. */
    public SerializedFileWriter addLike(long pathId, long otherPathId, ByteSource bytes) {
        Item other = existing(otherPathId);
        return add(pathId, other.typeIndex, other.legacyFields, bytes);
    }

    private SerializedFileWriter add(long pathId, int typeIndex, long legacyFields, ByteSource bytes) {
        if (pathId == 0 || items.containsKey(pathId)) {
            throw new UsageException("the path id " + pathId + " is taken");
        }
        items.put(pathId, new Item(pathId, typeIndex, legacyFields, bytes, new Place(NEW, NEW, NOTHING)));
        return this;
    }

    /** Gives an object other bytes. */
    public SerializedFileWriter replace(long pathId, ByteSource bytes) {
        Item item = existing(pathId);
        items.put(pathId, new Item(pathId, item.typeIndex, item.legacyFields, bytes, item.place));
        return this;
    }

    /** Removes an object. References to it are left as they are. */
    public SerializedFileWriter remove(long pathId) {
        items.remove(existing(pathId).pathId);
        return this;
    }

    private Item existing(long pathId) {
        Item item = items.get(pathId);
        if (item == null) {
            throw new UsageException("no object has the path id " + pathId);
        }
        return item;
    }

    /** Lays the file out and returns its bytes. */
    public ByteSource write() {
        List<Item> rows = new ArrayList<>(items.values());
        if (rows.stream().anyMatch(item -> item.place.offset == NEW)) {
            // The engine searches the table by path id.
            rows.sort(Comparator.comparingLong(Item::pathId));
        }
        ObjectTable table = new ObjectTable(rows.size(), metadata.format);
        metadata.objects = table;
        ByteSource data = layOutObjects(rows, table);

        byte[] tables = metadata.encode();
        long tablesEnd = metadata.format.headerSize() + (long) tables.length;
        long dataOffset = tablesEnd <= original.dataOffset
                ? original.dataOffset
                : ByteArrays.alignUp(tablesEnd, OBJECT_ALIGNMENT);
        long fileSize = dataOffset + data.size();
        if (!metadata.format.hasWideOffsets() && fileSize >> 32 != 0) {
            throw new UnsupportedFormatException("format " + metadata.format.version() + " holds at most 4 GB");
        }
        SerializedHeader header =
                new SerializedHeader(metadata.format, tables.length, fileSize, dataOffset, metadata.order);
        Splice file = new Splice(original.file);
        addOrKeep(file, encode(header));
        addOrKeep(file, tables);
        if (tablesEnd == original.tablesEnd && tablesEnd <= original.dataOffset) {
            file.keep(tablesEnd, dataOffset - tablesEnd);
        }
        file.zeros(dataOffset - file.size()).addInPlaceOf(original.data, original.dataOffset, data);
        long declaredEnd = original.dataOffset + original.data.size();
        return file.keep(declaredEnd, original.file.size() - declaredEnd).toSource();
    }

    /** Unity 2020.1 leaves stray memory in the header's unused fields. Flipping only the bits that change keeps it. */
    private byte[] encode(SerializedHeader header) {
        byte[] bytes = header.encode();
        if (original.header != null) {
            byte[] stored = original.file.head(bytes.length);
            byte[] meant = original.header.encode();
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (stored[i] ^ meant[i] ^ bytes[i]);
            }
        }
        return bytes;
    }

    private void addOrKeep(Splice file, byte[] bytes) {
        if (Arrays.equals(
                bytes,
                original.file.from(Math.min(file.size(), original.file.size())).head(bytes.length))) {
            file.keep(file.size(), bytes.length);
        } else {
            file.add(ByteSource.of(bytes));
        }
    }

    private ByteSource layOutObjects(List<Item> rows, ObjectTable table) {
        Splice data = new Splice(original.data);
        for (int row : table.rowsBy(index -> rows.get(index).place.offset)) {
            Item item = rows.get(row);
            if (item.bytes.size() >> 32 != 0) {
                throw new UnsupportedFormatException("an object holds at most 4 GB");
            }
            table.pathIds[row] = item.pathId;
            table.offsets[row] = place(item, data);
            table.sizes[row] = (int) item.bytes.size();
            table.typeIndices[row] = item.typeIndex;
            if (table.legacyFields.length > 0) {
                table.legacyFields[row] = item.legacyFields;
            }
        }
        return data.keep(original.objectsEnd, original.data.size() - original.objectsEnd)
                .toSource();
    }

    /** Appends an object and returns its offset. One that shared bytes with an earlier one goes on sharing them. */
    private static long place(Item item, Splice data) {
        Place place = item.place;
        if (item.bytes.equals(place.bytes) && place.offset + place.bytes.size() <= place.gapStart) {
            OptionalLong shared = data.findInLastPiece(place.offset, place.bytes.size());
            if (shared.isPresent()) {
                return shared.getAsLong();
            }
        }
        if (place.offset == NEW) {
            data.align(OBJECT_ALIGNMENT);
        } else {
            data.bridge(place.gapStart, place.offset, OBJECT_ALIGNMENT);
        }
        long offset = data.size();
        data.addInPlaceOf(place.bytes, place.offset, item.bytes);
        return offset;
    }
}
