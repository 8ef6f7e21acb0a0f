package io.unbundle.serialized;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Puts together the trees that a file does not hold in one piece. From format 23 a tree may have been moved to a
 * separate archive, which leaves its hash and no bytes. From format 26 it uses shared subtrees, which may have too.
 */
final class TreeLinker {
    private static final byte[] EXTRACTED = {};

    private final SerializedFormat format;
    private final ByteOrder order;
    private final Limits limits;
    private final FileContext context;
    private final Map<Hash128, byte[]> table = new HashMap<>();
    private final Map<Hash128, Lazy<Optional<StoredTree>>> linkedSubtrees = new HashMap<>();
    private final Set<Hash128> unfinished = new HashSet<>();
    private long unfoldedNodes;

    TreeLinker(SerializedFormat format, ByteOrder order, FileContext context) {
        this.format = format;
        this.order = order;
        this.context = context;
        limits = context.limits();
    }

    void readSubtreeTable(ByteReader in) {
        for (int left = TableGuards.count(in, 20, "shared subtrees", limits); left > 0; left--) {
            table.put(Hash128.of(in.bytes(16)), in.bytes(in.u32()));
        }
    }

    /** Returns a type's tree, or nothing if a part of it is in an archive that is not at hand. */
    synchronized Optional<StoredTree> link(Hash128 hash, byte[] stored) {
        Optional<StoredTree> tree = join(hash, stored);
        if (tree.isPresent() && format.hasSharedSubtrees()) {
            long nodes = unfoldedNodes + tree.get().decoded().nodes();
            checkUnfolded(nodes);
            unfoldedNodes = nodes;
        }
        return tree;
    }

    private Optional<StoredTree> join(Hash128 hash, byte[] stored) {
        byte[] bytes = stored.length > 0
                ? stored
                : context.findTree(hash).map(found -> found.readAll(limits)).orElse(null);
        if (bytes == null) {
            return Optional.empty();
        }
        List<StoredTree> subtrees = new ArrayList<>();
        for (Hash128 used : new TreeCodec(format, limits).subtreeHashes(StoredTree.reader(bytes, order))) {
            Optional<StoredTree> subtree = subtree(used);
            if (subtree.isEmpty()) {
                if (stored.length > 0 && !table.containsKey(used)) {
                    throw new CorruptDataException("its file lacks the shared subtree " + used);
                }
                return Optional.empty();
            }
            subtrees.add(subtree.get());
        }
        return Optional.of(StoredTree.shared(bytes, format, order, context, subtrees));
    }

    private Optional<StoredTree> subtree(Hash128 hash) {
        if (!unfinished.add(hash)) {
            throw new CorruptDataException("the shared subtree " + hash + " contains itself");
        }
        try {
            limits.check(Limit.TREE_DEPTH, unfinished.size(), "the nesting of shared subtrees");
            return linkedSubtrees
                    .computeIfAbsent(hash, absent -> new Lazy<>(() -> joinSubtree(hash)))
                    .get();
        } finally {
            unfinished.remove(hash);
        }
    }

    private Optional<StoredTree> joinSubtree(Hash128 hash) {
        Optional<StoredTree> subtree = join(hash, table.getOrDefault(hash, EXTRACTED));
        subtree.ifPresent(found -> checkUnfolded(found.decoded().nodes()));
        return subtree;
    }

    /** Subtrees of subtrees unfold exponentially. */
    private void checkUnfolded(long nodes) {
        TableGuards.checkCount(nodes, "nodes that the file's shared subtrees unfold into", limits);
    }
}
