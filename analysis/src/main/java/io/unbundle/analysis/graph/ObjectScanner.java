package io.unbundle.analysis.graph;

import io.unbundle.analysis.internal.Digest;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.LinkVisitor;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import io.unbundle.typetree.Value;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fills a run: walks each object once, collecting its pointers and hashing the bytes between them. */
final class ObjectScanner implements LinkVisitor {
    /** Up to this size an object is copied once, which is faster than many small reads. */
    private static final int LARGEST_COPY = 1 << 20;

    private static final Reference NULL = new Reference(0, 0);
    private static final ByteSource NO_BYTES = ByteSource.of(new byte[0]);

    /** A pointer into a stream file, from the object at an index of a run. */
    record Streamed(ScannedRun run, int index, StreamRange range) {}

    private final ScannedRun run;
    private final Digest digest = new Digest();
    private final ByteWriter names = new ByteWriter();
    private final List<Streamed> streams = new ArrayList<>();
    private long[] links = new long[64];
    private int linkCount;

    private int index;
    private Asset asset;
    private ByteSource bytes = NO_BYTES;
    private long hashedUpTo;
    private int pointersSeen;
    private boolean nameFollowsScript;
    private boolean firstIsSet;
    private int lastFileId;
    private long lastPathId;

    private String name = "";

    /** Where the pointers stand among the hashed bytes, and which of them are null. */
    private long shape;

    private long skipped;

    private ObjectScanner(ScannedRun run) {
        this.run = run;
        asset = run.asset(0);
    }

    /** Scans a run's objects, and returns the streamed data that is still to be hashed. */
    static List<Streamed> scan(ScannedRun run) {
        ObjectScanner scanner = new ObjectScanner(run);
        for (int i = 0; i < run.count; i++) {
            scanner.scanObject(i);
        }
        run.names = scanner.names.toByteArray();
        run.links = Arrays.copyOf(scanner.links, 2 * scanner.linkCount);
        return scanner.streams;
    }

    private void scanObject(int next) {
        index = next;
        asset = run.asset(next);
        int linksBefore = linkCount;
        int streamsBefore = streams.size();
        boolean component;
        try {
            component = walk();
        } catch (UnbundleException | UncheckedIOException e) {
            run.fail(index, e);
            linkCount = linksBefore;
            streams.subList(streamsBefore, streams.size()).clear();
            component = salvage();
        }
        run.roles[index] = (byte) Role.ALL.indexOf(roleOf(component));
        run.fieldHashes[index] = Digest.mix(Digest.mix(asset.classId(), shape), digest.finish());
        run.nameEnds[index] = names.text(name).size();
        run.linkEnds[index] = linkCount;
    }

    private void begin() {
        digest.reset();
        hashedUpTo = 0;
        skipped = 0;
        shape = 0;
        pointersSeen = 0;
        firstIsSet = false;
        run.fathers[index] = -1;
        name = "";
    }

    /** Returns whether the object belongs to a game object. */
    private boolean walk() {
        begin();
        TypeTree tree = asset.tree();
        ByteSource stored = asset.bytes();
        bytes = stored.size() <= LARGEST_COPY ? ByteSource.of(stored.head(LARGEST_COPY)) : stored;
        List<TypeNode> fields = tree.root().children();
        nameFollowsScript = isField(fields, 2, "m_Script") && isName(fields, 3);
        if (isName(fields, 0) && !asset.is(Shader.TYPE)) {
            takeName();
        }
        tree.scan(bytes, asset, this);
        digest.add(bytes, hashedUpTo, bytes.size());
        boolean component = isField(fields, 0, "m_GameObject") && firstIsSet;
        if (component && asset.is(Transform.TYPE)) {
            // Where it is the last field, the scan has just read it.
            Reference father = isField(fields, fields.size() - 1, "m_Father")
                    ? new Reference(lastFileId, lastPathId)
                    : tree.peek(bytes, asset, "m_Father")
                            .map(Value::asReference)
                            .orElse(NULL);
            run.fathers[index] = father.fileId() == 0 && !father.isNull() ? run.file.positionOf(father.pathId()) : -1;
        }
        if (name.isEmpty() && !component) {
            // A game object's or a shader's name lies further in. Scripts find them by it, so it is content.
            name = asset.name();
        }
        return component;
    }

    /** Keeps what can be told without a whole layout: the raw bytes, and the engine's fields of a script. */
    private boolean salvage() {
        begin();
        try {
            ByteSource stored = asset.bytes();
            digest.add(stored, 0, stored.size());
            name = asset.name();
            if (asset.is(MonoBehaviour.TYPE) && asset.hasEngineLayout()) {
                firstIsSet = salvageReference("m_GameObject");
                salvageReference("m_Script");
            }
        } catch (UnbundleException | UncheckedIOException e) {
            run.fail(index, e);
        }
        return firstIsSet;
    }

    private boolean salvageReference(String field) {
        Reference reference = asset.peek(field).map(Value::asReference).orElse(NULL);
        return link(reference.fileId(), reference.pathId());
    }

    @Override
    public void reference(long start, long end, int fileId, long pathId) {
        lastFileId = fileId;
        lastPathId = pathId;
        boolean isSet = link(fileId, pathId);
        skip(start, end, isSet ? 1 : 0);
        firstIsSet |= pointersSeen == 0 && isSet;
        if (++pointersSeen == 2 && nameFollowsScript) {
            takeName();
        }
    }

    @Override
    public void stream(long start, long end, StreamRange range) {
        skip(start, end, 2);
        if (!range.isEmpty()) {
            streams.add(new Streamed(run, index, range));
        }
    }

    private boolean link(int fileId, long pathId) {
        if (pathId == 0) {
            return false;
        }
        if (2 * linkCount == links.length) {
            links = Arrays.copyOf(links, 2 * links.length);
        }
        links[2 * linkCount] = fileId;
        links[2 * linkCount++ + 1] = pathId;
        return true;
    }

    /** Leaves the name at the current position out of the hash, so that a renamed copy can be told. */
    private void takeName() {
        long start = hashedUpTo;
        int length = ByteBuffer.wrap(bytes.read(start, 4)).order(asset.order()).getInt();
        asset.limits().bufferSize((long) TableGuards.CHARACTER * length, "its name as text");
        byte[] text = bytes.read(start + 4, length);
        name = new String(text, StandardCharsets.UTF_8);
        // Bytes that are not UTF-8 would be lost in the text.
        long lossy = name.indexOf('\uFFFD') < 0 ? 0 : Arrays.hashCode(text);
        skip(start, Math.min(ByteArrays.alignUp(start + 4 + length, 4), bytes.size()), 3 + 4 * lossy);
    }

    private void skip(long start, long end, long mark) {
        digest.add(bytes, hashedUpTo, start);
        shape = Digest.mix(shape, 4 * (start - skipped) + mark);
        skipped += end - start;
        hashedUpTo = end;
    }

    private Role roleOf(boolean component) {
        if (component) {
            return asset.is(Transform.TYPE) ? Role.TRANSFORM : Role.COMPONENT;
        }
        if (asset.is(GameObject.TYPE)) {
            return Role.GAME_OBJECT;
        }
        return Role.isTable(asset.classId()) ? Role.TABLE : Role.ASSET;
    }

    private static boolean isName(List<TypeNode> fields, int position) {
        return isField(fields, position, "m_Name")
                && fields.get(position).type().equals("string");
    }

    private static boolean isField(List<TypeNode> fields, int position, String name) {
        return position < fields.size() && fields.get(position).name().equals(name);
    }
}
