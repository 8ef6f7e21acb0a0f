package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.Sha256;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.LinkVisitor;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.StreamRange;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the pieces that are copies of one asset: those that would give the same file. They have the same bytes apart from
 * their references, and those lead to copies of each other. Only namesakes in different files are read.
 */
final class CopyFinder {
    /** Each round looks one reference further. Chains of look-alikes that are longer than this stay apart. */
    private static final int MOST_ROUNDS = 200;

    private final Plan plan;
    private final Map<Piece, Content> contents = new LinkedHashMap<>();

    /** A digest of all but the references to other pieces, and those pieces. */
    private record Content(String digest, List<Piece> targets) {}

    CopyFinder(Plan plan) {
        this.plan = plan;
    }

    /** Starts with all pieces of the same bytes as one, and splits them until nothing more tells them apart. */
    void merge(Build build) {
        plan.map(
                build,
                candidates()::contains,
                this::contentOf,
                (piece, content) -> content.ifPresent(found -> contents.put(piece, found)));
        group(piece -> Objects.requireNonNull(contents.get(piece)).digest);
        splitByTargets();
        splitByPlace();
        splitByTargets();
        for (Piece piece : contents.keySet()) {
            if (!piece.equals(piece.original)) {
                piece.original.copies.add(piece);
            }
            if (piece.original.container.isEmpty()) {
                piece.original.container = piece.container;
                piece.original.isResource = piece.isResource;
                piece.original.isSubAsset = piece.isSubAsset;
            }
        }
    }

    private Set<Piece> candidates() {
        Map<String, List<Piece>> namesakes = new HashMap<>();
        for (Piece piece : plan.pieces) {
            if (piece.form != Form.SCENE && piece.form != Form.SETTINGS) {
                namesakes
                        .computeIfAbsent(piece.main.classId() + " " + piece.name, key -> new ArrayList<>(1))
                        .add(piece);
            }
        }
        Set<Piece> candidates = new HashSet<>();
        for (List<Piece> group : namesakes.values()) {
            SerializedFile first = group.get(0).main.file();
            if (!group.get(group.size() - 1).main.file().equals(first)) {
                candidates.addAll(group);
            }
        }
        return candidates;
    }

    private void splitByTargets() {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            if (!group(this::surroundingsOf)) {
                return;
            }
        }
        contents.forEach((piece, content) -> piece.original = content.targets.isEmpty() ? piece.original : piece);
    }

    private List<Piece> surroundingsOf(Piece piece) {
        List<Piece> originals = new ArrayList<>(List.of(piece.original));
        Objects.requireNonNull(contents.get(piece)).targets.forEach(target -> originals.add(target.original));
        return originals;
    }

    /** Equal assets were still separate in the project if they have different paths, or lie in one file. */
    private void splitByPlace() {
        Map<Piece, String> firstPaths = new HashMap<>();
        Map<List<Object>, Integer> counts = new HashMap<>();
        contents.keySet().stream()
                .filter(piece -> !piece.container.isEmpty())
                .forEach(piece -> firstPaths.putIfAbsent(piece.original, piece.container));
        group(piece -> {
            String path = piece.container.isEmpty() ? firstPaths.getOrDefault(piece.original, "") : piece.container;
            List<Object> asset = List.of(piece.original, path.toLowerCase(Locale.ROOT));
            return List.of(asset, counts.merge(List.of(asset, piece.main.file()), 1, Integer::sum));
        });
    }

    /** Makes the first piece with each key the original of the others, and tells whether that changed anything. */
    private boolean group(Function<Piece, Object> keyOf) {
        Map<Object, Piece> firsts = new HashMap<>();
        Map<Piece, Piece> changes = new HashMap<>();
        for (Piece piece : contents.keySet()) {
            Piece first = firsts.computeIfAbsent(keyOf.apply(piece), key -> piece);
            if (!first.equals(piece.original)) {
                changes.put(piece, first);
            }
        }
        changes.forEach((piece, first) -> piece.original = first);
        return !changes.isEmpty();
    }

    private Optional<Content> contentOf(Piece piece) {
        try {
            // Copies of a shader differ in their variants, which its stand-in does not have.
            if (piece.form == Form.SHADER || !piece.link.guid().isEmpty()) {
                return Optional.of(new Content(piece.main.type() + " " + piece.name + piece.link, List.of()));
            }
            if (piece.form == Form.SCRIPT) {
                return Optional.of(new Content(ScriptUses.typeOf(piece.main).toString(), List.of()));
            }
            Hasher hasher = new Hasher(piece);
            piece.members.forEach(hasher::add);
            return Optional.of(new Content(HexFormat.of().formatHex(hasher.digest.digest()), hasher.targets));
        } catch (UnbundleException e) {
            // It stays by itself, and writing it reports the fault.
            return Optional.empty();
        }
    }

    private final class Hasher implements LinkVisitor {
        final MessageDigest digest = Sha256.start();
        final List<Piece> targets = new ArrayList<>();

        private Asset asset;
        private long done;

        Hasher(Piece piece) {
            asset = piece.main;
            text(piece.form + " " + (piece.host != null));
            Optional.ofNullable(piece.host).ifPresent(targets::add);
        }

        void add(Asset member) {
            asset = member;
            done = 0;
            text(member.type() + " " + member.serializedType().hash());
            member.scan(this);
            skip(member.size(), member.size());
        }

        @Override
        public void reference(long start, long end, int fileId, long pathId) {
            skip(start, end);
            Reference reference = new Reference(fileId, pathId);
            Optional<Asset> target = reference.isNull() ? Optional.empty() : asset.resolve(reference);
            Optional<Piece> owner = target.flatMap(plan::pieceOf);
            if (owner.isPresent()) {
                text("in " + plan.fileOf(target.orElseThrow()).idOf(target.orElseThrow()));
                targets.add(owner.get());
            } else {
                String file = asset.file()
                        .external(fileId)
                        .filter(any -> pathId != 0)
                        .map(External::name)
                        .orElse("");
                text(pathId + " " + file);
            }
        }

        @Override
        public void stream(long start, long end, StreamRange range) {
            skip(start, end);
            bytes(asset.stream(range));
        }

        private void skip(long start, long end) {
            if (start > done) {
                bytes(asset.bytes().slice(done, start - done));
            }
            done = Math.max(done, end);
        }

        private void text(String text) {
            digest.update((text + "\n").getBytes(StandardCharsets.UTF_8));
        }

        private void bytes(ByteSource bytes) {
            ByteArrays.feed(bytes, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        }
    }
}
