package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A file whose objects may refer to those of an edited bundle.
 *
 * @param opened whether it is of the bundle's build, which can tell files of one name apart
 */
public record Referrer(SerializedFile file, boolean opened) {
    private static final int REFERENCE_SIZE = 12;

    public static List<Referrer> allOf(Build build) {
        return build.files().stream().map(file -> new Referrer(file, true)).toList();
    }

    /** Returns the references by which it may name an object. */
    public Set<Reference> referencesTo(Asset target) {
        return referencesTo(target.file(), Set.of(target.pathId()));
    }

    public Set<Reference> referencesTo(SerializedFile target, Set<Long> pathIds) {
        Set<Reference> references = new HashSet<>();
        for (int id = 0; id <= file.externals().size(); id++) {
            if (leadsTo(id, target)) {
                for (long pathId : pathIds) {
                    references.add(new Reference(id, pathId));
                }
            }
        }
        return references;
    }

    /** A name that resolves to nothing is ambiguous here, and so may mean the target. */
    private boolean leadsTo(int fileId, SerializedFile target) {
        if (fileId == 0) {
            return file.equals(target);
        }
        return file.externals().get(fileId - 1).name().equalsIgnoreCase(target.name())
                && (!opened || file.fileOf(fileId).map(target::equals).orElse(true));
    }

    /** Returns those of some references that an object's bytes spell. Without a layout, no more can be known. */
    public static List<Reference> spelledIn(Asset asset, Set<Reference> references) {
        if (references.isEmpty()) {
            return List.of();
        }
        ByteBuffer bytes =
                ByteBuffer.wrap(asset.bytes().readAll(asset.limits())).order(asset.order());
        return IntStream.rangeClosed(0, bytes.limit() - REFERENCE_SIZE)
                .mapToObj(at -> new Reference(bytes.getInt(at), bytes.getLong(at + Integer.BYTES)))
                .filter(references::contains)
                .toList();
    }
}
