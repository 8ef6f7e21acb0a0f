package io.unbundle.serialized;

import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableGuards;
import io.unbundle.internal.TableQuota;
import io.unbundle.typetree.TypeTree;
import java.lang.ref.SoftReference;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A type tree as a file holds it, parsed when an object first needs it. Equal bytes make equal trees, if the
 * shared subtrees that they use are the very same.
 */
final class StoredTree {
    private final byte[] bytes;
    private final SerializedFormat format;
    private final ByteOrder order;
    private final List<StoredTree> subtrees;
    private final FileContext context;
    private final AtomicBoolean counted = new AtomicBoolean();

    /** Parsed and compiled, a tree takes several times its bytes, so in a crowded heap it is made again. */
    private volatile SoftReference<@Nullable Lazy<Decoded>> decoded = new SoftReference<>(null);

    /** A tree with its number of nodes and its depth, as they are with all subtrees unfolded. */
    record Decoded(TypeTree tree, long nodes, int depth) {}

    StoredTree(byte[] bytes, SerializedFormat format, ByteOrder order, FileContext context, List<StoredTree> subtrees) {
        this.bytes = bytes;
        this.format = format;
        this.order = order;
        this.subtrees = subtrees;
        this.context = context;
    }

    private Decoded decode() {
        TreeCodec codec = new TreeCodec(format, context.limits(), subtrees);
        Decoded read = codec.read(reader(bytes, order));
        if (!counted.getAndSet(true)) {
            // The nodes of shared subtrees are counted with those.
            long own = Math.min(read.nodes, bytes.length / format.treeNodeSize());
            // A repeated node still takes a field's place in its parent.
            context.keep(TableGuards.KEPT_NODE * (own - codec.repeatedNodes() * 3 / 4));
        }
        return read;
    }

    /** Returns the build's one copy of a tree. */
    static StoredTree shared(
            byte[] bytes, SerializedFormat format, ByteOrder order, FileContext context, List<StoredTree> subtrees) {
        return context.shareTree(
                new StoredTree(bytes, format, order, context, subtrees), TableQuota.ROW + bytes.length);
    }

    static ByteReader reader(byte[] bytes, ByteOrder order) {
        return new ByteReader(bytes, "a type tree").order(order);
    }

    byte[] bytes() {
        return bytes;
    }

    TypeTree tree() {
        return decoded().tree;
    }

    Decoded decoded() {
        Lazy<Decoded> held = decoded.get();
        return (held != null ? held : hold()).get();
    }

    private synchronized Lazy<Decoded> hold() {
        Lazy<Decoded> held = decoded.get();
        if (held == null) {
            held = new Lazy<>(this::decode);
            decoded = new SoftReference<>(held);
        }
        return held;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StoredTree stored
                && format.version() == stored.format.version()
                && order.equals(stored.order)
                && Arrays.equals(bytes, stored.bytes)
                && hasSubtreesOf(stored);
    }

    /** Subtrees have been through the cache, and comparing their contents would take exponential time. */
    @SuppressWarnings("ReferenceEquality")
    private boolean hasSubtreesOf(StoredTree other) {
        for (int i = 0; i < subtrees.size(); i++) {
            if (subtrees.get(i) != other.subtrees.get(i)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
