package io.unbundle.serialized;

import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.TableGuards;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.Reference;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tables of a serialized file, and how they are stored. Only a writer changes them once they are read. */
final class FileTables {
    private static final int SMALLEST_OBJECT_ROW = 20;

    final SerializedFormat format;
    final ByteOrder order;
    final List<SerializedType> types = new ArrayList<>();
    final List<Reference> scripts = new ArrayList<>();
    final List<External> externals = new ArrayList<>();
    final List<SerializedType> referencedTypes = new ArrayList<>();
    String unityVersion = "";
    int platform;
    boolean hasTrees = true;
    ObjectTable objects;
    String userInformation = "";

    /** The trees that wait in this file to be put together from subtrees. */
    private int ownTreeBytes;

    FileTables(SerializedFormat format, ByteOrder order) {
        this.format = format;
        this.order = order;
        objects = new ObjectTable(0, format);
    }

    /** Copies all but the object table. */
    FileTables copy() {
        FileTables copy = new FileTables(format, order);
        copy.types.addAll(types);
        copy.scripts.addAll(scripts);
        copy.externals.addAll(externals);
        copy.referencedTypes.addAll(referencedTypes);
        copy.unityVersion = unityVersion;
        copy.platform = platform;
        copy.hasTrees = hasTrees;
        copy.userInformation = userInformation;
        return copy;
    }

    static FileTables read(ByteReader in, SerializedHeader header, FileContext context) {
        SerializedFormat format = header.format();
        FileTables file =
                new FileTables(format, format.hasMetadataFirst() ? header.order() : SerializedHeader.orderOf(in.u8()));
        in.order(file.order);
        file.unityVersion = format.hasUnityVersion() ? in.cString() : "";
        file.platform = format.hasPlatform() ? in.i32() : 0;
        file.hasTrees = !format.hasTypeHashes() || in.u8() != 0;
        Limits limits = context.limits();
        TreeLinker linker = new TreeLinker(format, file.order, context);
        for (int left = TableGuards.count(in, 4, "types", limits); left > 0; left--) {
            file.types.add(SerializedType.read(in, file, false, context, linker));
        }
        file.readObjects(in, format.hasWidePathIdFlag() && in.i32() != 0);
        file.objects.checkOverlap(header.fileSize() - header.dataOffset());
        for (int left = format.hasScriptTable() ? TableGuards.count(in, 8, "scripts", limits) : 0; left > 0; left--) {
            file.scripts.add(new Reference(
                    in.i32(), format.hasWidePathIds() ? in.align(4).i64() : in.i32()));
        }
        for (int left = TableGuards.count(in, 21, "external files", limits); left > 0; left--) {
            String cachePath = format.hasExternalCachePaths() ? in.cString() : "";
            Hash128 guid = Hash128.of(in.bytes(16));
            int kind = in.i32();
            file.externals.add(new External(in.cString(), guid, kind, cachePath));
        }
        for (int left = format.hasReferencedTypes() ? TableGuards.count(in, 4, "referenced types", limits) : 0;
                left > 0;
                left--) {
            file.referencedTypes.add(SerializedType.read(in, file, true, context, linker));
        }
        if (format.hasSharedSubtrees() && file.hasTrees) {
            linker.readSubtreeTable(in);
        }
        file.ownTreeBytes = format.hasSharedSubtrees() ? in.position() : 0;
        file.userInformation = in.remaining() > 0 ? in.cString() : "";
        return file;
    }

    private void readObjects(ByteReader in, boolean flaggedWideIds) {
        objects = new ObjectTable(in.count(SMALLEST_OBJECT_ROW, "objects"), format);
        Map<Integer, Integer> indexById = new HashMap<>();
        for (int i = 0; !format.hasTypeIndices() && i < types.size(); i++) {
            indexById.putIfAbsent(types.get(i).storedId, i);
        }
        for (int row = 0; row < objects.count(); row++) {
            objects.pathIds[row] = format.hasWidePathIds() ? in.align(4).i64() : flaggedWideIds ? in.i64() : in.i32();
            objects.offsets[row] = format.hasWideOffsets() ? in.i64() : in.u32();
            objects.sizes[row] = in.i32();
            int type = in.i32();
            if (!format.hasScriptIndexPerType()) {
                int classId = format.hasTypeIndices() ? 0 : in.u16();
                objects.legacyFields[row] =
                        ObjectTable.packLegacy(classId, in.u16(), format.hasStrippedFlagPerObject() ? in.u8() : 0);
            }
            if (!format.hasTypeIndices()) {
                type = indexById.computeIfAbsent(type, this::addUnlistedType);
            } else if (type < 0 || type >= types.size()) {
                throw in.corrupt("gives an object the type " + type + " of " + types.size());
            }
            objects.typeIndices[row] = type;
        }
    }

    /** Estimates what is kept of the file, apart from the trees that it shares with others. */
    long memory() {
        long sum = objects.memory() + TableQuota.ROW * scripts.size();
        sum += TableQuota.ofRow(unityVersion) + TableQuota.ofRow(userInformation) + ownTreeBytes;
        for (External external : externals) {
            sum += TableQuota.ofRow(external.path()) + TableQuota.ofRow(external.cachePath());
        }
        for (List<SerializedType> list : List.of(types, referencedTypes)) {
            for (SerializedType type : list) {
                sum += type.memory();
            }
        }
        return sum;
    }

    /** Before format 13, a file without trees has an empty type table. */
    private int addUnlistedType(int storedId) {
        types.add(new SerializedType(storedId));
        return types.size() - 1;
    }

    /** Encodes the tables in a writable format. Their length does not depend on the objects' offsets. */
    byte[] encode() {
        ByteWriter out = new ByteWriter().order(order);
        out.cString(unityVersion).i32(platform).u8(hasTrees ? 1 : 0).i32(types.size());
        types.forEach(type -> type.write(out, this));
        out.i32(objects.count());
        for (int row = 0; row < objects.count(); row++) {
            writeObject(out, row);
        }
        out.i32(scripts.size());
        scripts.forEach(script -> out.i32(script.fileId()).align(4).i64(script.pathId()));
        out.i32(externals.size());
        for (External external : externals) {
            out.cString(external.cachePath()).bytes(external.guid().toBytes());
            out.i32(external.kind()).cString(external.path());
        }
        if (format.hasReferencedTypes()) {
            out.i32(referencedTypes.size());
            referencedTypes.forEach(type -> type.write(out, this));
        }
        return out.cString(userInformation).toByteArray();
    }

    private void writeObject(ByteWriter out, int row) {
        out.align(4).i64(objects.pathIds[row]);
        if (format.hasWideOffsets()) {
            out.i64(objects.offsets[row]);
        } else {
            out.i32((int) objects.offsets[row]);
        }
        int type = objects.typeIndices[row];
        out.i32(objects.sizes[row]).i32(format.hasTypeIndices() ? type : types.get(type).storedId);
        if (!format.hasScriptIndexPerType()) {
            long legacy = objects.legacyFields[row];
            if (!format.hasTypeIndices()) {
                out.i16((int) legacy);
            }
            out.i16((int) (legacy >> 16)).u8((int) (legacy >> 32));
        }
    }
}
