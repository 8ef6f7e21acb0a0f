package io.unbundle.serialized;

import io.unbundle.error.NotUnityException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ClassNames;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.UnityVersion;
import java.nio.ByteOrder;
import java.util.AbstractList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file of Unity objects: a {@code CAB-…} entry of a bundle, or a player's {@code level0} or {@code .assets} file.
 * Opening one reads its tables and no object. Threads may share it.
 *
 * <p>Opening throws a {@link NotUnityException} for other bytes, an {@link UnsupportedFormatException} for a format
 * that is not known, and a {@link io.unbundle.error.CorruptDataException} for damaged tables.
 */
public final class SerializedFile {
    final SerializedHeader header;
    final FileTables metadata;
    final ByteSource bytes;
    final FileContext context;

    /** Table rows in the order of the objects' bytes, so that a pass over them reads forwards. */
    final int[] rowsByOffset;

    private final String name;
    private final Lazy<int[]> positionsByPathId = new Lazy<>(this::sortByPathId);
    private final Lazy<Map<ManagedType, SerializedType>> referencedTypes = new Lazy<>(this::indexReferencedTypes);

    private SerializedFile(String name, ByteSource bytes, FileContext context) {
        this.name = name;
        this.bytes = bytes;
        this.context = context;
        header = readHeader(bytes);
        int size = TableGuards.checkSize(header.metadataSize(), context.limits(), "the metadata");
        metadata = FileTables.read(
                new ByteReader(bytes.read(header.metadataOffset(), size), "the metadata"), header, context);
        context.keep(metadata.memory());
        long[] offsets = metadata.objects.offsets;
        rowsByOffset = metadata.objects.rowsBy(row -> offsets[row]);
    }

    /** Opens a file that stands alone. Its references to other files and its streams cannot be followed. */
    public static SerializedFile read(String name, ByteSource bytes) {
        return read(name, bytes, FileContext.ALONE);
    }

    /** Opens a file as part of a build. */
    public static SerializedFile read(String name, ByteSource bytes, FileContext context) {
        try {
            return new SerializedFile(name, bytes, context);
        } catch (UnbundleException e) {
            throw e.at(locationOf(name, context));
        }
    }

    /** Returns the length that a file's header declares, or 0 if the bytes are no header. */
    public static long sizeOf(byte[] head) {
        SerializedHeader header = SerializedHeader.recognize(head);
        return header == null ? 0 : header.fileSize();
    }

    /**
     * Tells whether bytes are a serialized file, even a truncated one or one of an unknown format.
     *
     * @param head the first 80 bytes or more
     * @param size the length of the whole
     */
    public static boolean looksLike(byte[] head, long size) {
        SerializedHeader header = SerializedHeader.recognize(head);
        if (header == null || header.fileSize() == size) {
            return header != null;
        }
        // With the wrong length the numbers may agree by chance, so the engine version must follow.
        int at = header.format().headerSize();
        return header.format().hasMetadataFirst()
                && new ByteReader(head, "the header")
                        .seek(at)
                        .text(Math.min(6, head.length - at))
                        .matches("(?s)\\d{1,4}\\.\\d.*");
    }

    private static SerializedHeader readHeader(ByteSource bytes) {
        SerializedHeader header = SerializedHeader.recognize(bytes.head(SerializedHeader.LARGEST_SIZE));
        if (header == null) {
            throw new NotUnityException("it does not start with the header of a serialized file");
        }
        if (!header.format().isReadable()) {
            throw new UnsupportedFormatException(
                    "SerializedFile format " + header.format().version() + " is not supported; formats "
                            + SerializedFormat.readableVersions() + " are");
        }
        bytes.checkWhole(header.fileSize(), "the file");
        return header;
    }

    /** Returns the name that other files know this one by. */
    public String name() {
        return name;
    }

    /** Returns the path of the bundle or loose file that holds it. */
    public String source() {
        return context.source(name);
    }

    /** Returns its place for messages: the source, and the name if that says more. */
    public String location() {
        return locationOf(name, context);
    }

    private static String locationOf(String name, FileContext context) {
        return locationOf(context.source(name), name);
    }

    /** Returns the {@link #location} of a file that has some {@link #source} and name. */
    public static String locationOf(String source, String name) {
        return External.baseName(source).equals(name) ? source : source + ": " + name;
    }

    /** Returns the context through which it finds other files, streams and layouts. */
    public FileContext context() {
        return context;
    }

    /** Returns the version of the file format. */
    public SerializedFormat format() {
        return header.format();
    }

    /** Returns the byte order of the objects. */
    public ByteOrder order() {
        return metadata.order;
    }

    /** Returns the engine version as stored. It is empty before format 7, and {@code 0.0.0} where it was stripped. */
    public String unityVersion() {
        return metadata.unityVersion;
    }

    /** Returns the engine version, if the file tells it. */
    public Optional<UnityVersion> release() {
        return UnityVersion.parse(metadata.unityVersion);
    }

    /** Returns Unity's {@code BuildTarget} number, such as 13 for Android, or 0 before format 8. */
    public int platform() {
        return metadata.platform;
    }

    /** Returns Unity's name of the platform, such as {@code Android}, or {@code BuildTarget99} for an unknown one. */
    public String platformName() {
        return PlatformNames.of(metadata.platform);
    }

    /** Returns the types of the objects that {@code [SerializeReference]} fields hold. */
    public List<SerializedType> referencedTypes() {
        return Collections.unmodifiableList(metadata.referencedTypes);
    }

    /** Returns the types of the objects. */
    public List<SerializedType> types() {
        return Collections.unmodifiableList(metadata.types);
    }

    /** Returns the files that references point into. A reference's file id is a position here, counted from 1. */
    public List<External> externals() {
        return Collections.unmodifiableList(metadata.externals);
    }

    /** Returns the other file that a reference's file id names. This file's own id, 0, and a wrong id give nothing. */
    public Optional<External> external(int fileId) {
        return fileId > 0 && fileId <= metadata.externals.size()
                ? Optional.of(metadata.externals.get(fileId - 1))
                : Optional.empty();
    }

    /** Tells whether this is one of the resource files that every player has. */
    public boolean isBuiltIn() {
        return External.of(name()).isBuiltIn();
    }

    /** Tells whether its classes show that it is a scene, whatever its name. Only a scene has RenderSettings. */
    public boolean holdsScene() {
        return types().stream().anyMatch(type -> type.classId() == ClassNames.RENDER_SETTINGS);
    }

    /** Returns the bytes of the whole file. */
    public ByteSource bytes() {
        return bytes;
    }

    /** Returns the objects in the order of their bytes, as a view. */
    public List<Asset> assets() {
        return new AbstractList<>() {
            @Override
            public Asset get(int position) {
                return new Asset(SerializedFile.this, position);
            }

            @Override
            public int size() {
                return rowsByOffset.length;
            }
        };
    }

    /** Finds an object by its path id, in logarithmic time. */
    public Optional<Asset> find(long pathId) {
        int position = positionOf(pathId);
        return position < 0 ? Optional.empty() : Optional.of(new Asset(this, position));
    }

    /** Returns an object's position in {@link #assets}, or -1 if there is none with this path id. */
    public int positionOf(long pathId) {
        int[] positions = positionsByPathId.get();
        int low = 0;
        int high = positions.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = metadata.objects.pathIds[rowsByOffset[positions[middle]]];
            if (found == pathId) {
                return positions[middle];
            } else if (found < pathId) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    /** Finds the file that a reference's file id means: this one for 0, or nothing if the build lacks it. */
    public Optional<SerializedFile> fileOf(int fileId) {
        return fileId == 0 ? Optional.of(this) : external(fileId).flatMap(context::findFile);
    }

    /** Finds the object that a reference from this file points at. A null or dangling one gives nothing. */
    public Optional<Asset> resolve(Reference reference) {
        return reference.isNull()
                ? Optional.empty()
                : fileOf(reference.fileId()).flatMap(file -> file.find(reference.pathId()));
    }

    TypeTree treeOf(ManagedType type) {
        SerializedType stored = referencedTypes.get().get(type);
        return stored != null ? stored.treeOr(() -> context.layoutOf(type, this)) : context.layoutOf(type, this);
    }

    private int[] sortByPathId() {
        return metadata.objects.rowsBy(position -> metadata.objects.pathIds[rowsByOffset[position]]);
    }

    private Map<ManagedType, SerializedType> indexReferencedTypes() {
        Map<ManagedType, SerializedType> byName = new HashMap<>();
        for (SerializedType type : metadata.referencedTypes) {
            if (type.managedType != null) {
                byName.put(type.managedType, type);
            }
        }
        return byName;
    }

    @Override
    public String toString() {
        return location();
    }
}
