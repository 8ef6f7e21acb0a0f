package io.unbundle.edit.draft;

import io.unbundle.error.UsageException;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.typetree.TypeNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The changes to one serialized file. */
final class FileDraft {
    private final SerializedFile file;
    private final SerializedFileWriter writer;
    private final Map<Long, ByteSource> replaced = new HashMap<>();
    private final Set<Long> removed = new HashSet<>();
    private final Map<TypeNode, Integer> addedTypes = new HashMap<>();

    /** Ids go on from the largest small one: a bundle's own are hashes, and a player's count up from 1. */
    private long lastPathId;

    FileDraft(SerializedFile file) {
        this.file = file;
        writer = SerializedFileWriter.copyOf(file);
        for (Asset asset : file.assets()) {
            lastPathId = asset.pathId() < Integer.MAX_VALUE ? Math.max(lastPathId, asset.pathId()) : lastPathId;
        }
    }

    ByteSource bytesOf(Asset asset) {
        if (isRemoved(asset)) {
            throw new UsageException(asset + " has been removed");
        }
        return replaced.getOrDefault(asset.pathId(), asset.bytes());
    }

    boolean isRemoved(Asset asset) {
        return removed.contains(asset.pathId());
    }

    void replace(Asset asset, ByteSource bytes) {
        writer.replace(asset.pathId(), bytes);
        replaced.put(asset.pathId(), bytes);
    }

    void remove(Asset asset) {
        if (removed.add(asset.pathId())) {
            writer.remove(asset.pathId());
        }
    }

    long addLike(Asset other, ByteSource bytes) {
        long pathId = freePathId();
        writer.addLike(pathId, other.pathId(), bytes);
        return pathId;
    }

    long add(int classId, TypeNode tree, ByteSource bytes) {
        long pathId = freePathId();
        writer.add(pathId, typeOf(classId, tree), bytes);
        return pathId;
    }

    ByteSource write() {
        return writer.write();
    }

    /** Opens the file as it would be saved, with the layouts that its build has. */
    SerializedFile reopen() {
        return SerializedFile.read(file.name(), write(), file.context());
    }

    private int typeOf(int classId, TypeNode tree) {
        for (int index = 0; index < file.types().size(); index++) {
            if (file.types().get(index).classId() == classId) {
                if (!file.types().get(index).hash().equals(tree.hash())) {
                    throw new UsageException(file + " has another layout for the class " + classId);
                }
                return index;
            }
        }
        return addedTypes.computeIfAbsent(tree, absent -> writer.addType(classId, tree));
    }

    private long freePathId() {
        do {
            lastPathId++;
        } while (file.positionOf(lastPathId) >= 0);
        return lastPathId;
    }
}
