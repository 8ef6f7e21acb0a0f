package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The file and file id of every object, settled before anything is written, so that each file can then be written by
 * itself. It holds a few numbers for each object and a name for each asset, and none of their data.
 */
final class Plan {
    final List<Piece> pieces = new ArrayList<>();
    final ScriptUses scripts = new ScriptUses();
    final OmissionLog omissions = new OmissionLog();
    final Sprites sprites;

    /** The latest release that built any of the files. */
    final Release release;

    private final Map<SerializedFile, FilePieces> files = new LinkedHashMap<>();

    Plan(Build build, Converter converter) {
        sprites = new Sprites(build);
        List<ProjectInventory.Part> parts = new ArrayList<>();
        List<Asset> atlasPages = new ArrayList<>();
        build.mapBundles(bundle -> new ProjectInventory(build, converter, sprites, bundle), (bundle, survey) -> {
            for (FilePieces found : survey.files) {
                files.put(found.file, found);
                pieces.addAll(found.pieces);
            }
            parts.addAll(survey.parts);
            atlasPages.addAll(survey.atlasPages);
            scripts.addAll(survey.scripts);
        });
        release = files.keySet().stream()
                .flatMap(file -> file.release().stream())
                .max(Comparator.naturalOrder())
                .map(Release::new)
                .orElse(Release.ASSUMED);
        atlasPages.forEach(page -> pieceOf(page)
                .filter(piece -> !piece.isHierarchy() && piece.container.isEmpty())
                .ifPresent(piece -> piece.form = Form.NONE));
        lodge(parts);
        new CopyFinder(this).merge(build);
        gatherGuests();
    }

    Optional<Piece> pieceOf(Asset asset) {
        return Optional.ofNullable(files.get(asset.file())).map(found -> found.pieceOf(asset));
    }

    /** Works on some pieces in parallel, in the order of their main objects, as {@link Build#map} does. */
    <R> void map(Build build, Predicate<Piece> wanted, Function<Piece, R> work, BiConsumer<Piece, R> results) {
        build.map(
                asset -> pieceOf(asset)
                        .filter(piece -> piece.main.equals(asset) && wanted.test(piece))
                        .isPresent(),
                asset -> work.apply(pieceOf(asset).orElseThrow()),
                (asset, result) -> results.accept(pieceOf(asset).orElseThrow(), result));
    }

    FilePieces fileOf(Asset asset) {
        return Objects.requireNonNull(files.get(asset.file()));
    }

    /** Returns the file id of an object that belongs to a piece. */
    long idOf(Asset asset, Piece piece) {
        return piece.isHierarchy() ? fileOf(asset).idOf(asset) : piece.original.link.fileId();
    }

    /** Returns what a reference field becomes in the file of a piece. */
    Link linkOf(Piece from, Asset owner, Value reference) {
        return linkOf(from, owner, reference.asReference(), reference.type());
    }

    /** Does the same for a reference of a type such as {@code PPtr<Mesh>}. */
    Link linkOf(Piece from, Asset owner, Reference reference, String type) {
        if (reference.isNull()) {
            return Link.NULL;
        }
        Optional<Link> builtIn = BuiltIns.target(owner.file(), reference);
        if (builtIn.isPresent()) {
            return builtIn.get();
        }
        Asset target = owner.resolve(reference).orElse(null);
        Piece piece = target == null ? null : pieceOf(target).orElse(null);
        if (target == null || piece == null || piece.original.link.equals(Link.NULL)) {
            return absent(from, owner, reference, type);
        }
        long id = idOf(target, piece);
        Link link = piece.original.link;
        return piece.file().equals(from) ? Link.local(id) : new Link(id, link.guid(), link.type());
    }

    /** A GUID that leads nowhere shows in the editor as missing, where a null would look as if all were well. */
    private Link absent(Piece from, Asset owner, Reference reference, String type) {
        Optional<External> external = owner.file().external(reference.fileId());
        omissions.add(
                external.isPresent() && owner.file().fileOf(reference.fileId()).isEmpty()
                        ? "references into files that were not given"
                        : "references to objects that the build lacks, or that could not be read",
                from);
        int classId = ClassIds.id(type.replaceAll("^PPtr<\\$?|>$", "")).orElse(ClassIds.MONO_BEHAVIOUR);
        String file = external.map(External::name).orElse("");
        return new Link(
                IdAllocator.main(Math.max(1, classId)),
                IdAllocator.guid(file + ":" + reference.pathId()),
                Link.IMPORTED);
    }

    /** Gives parts their hosts. Sprites come last, since a texture that lies in a text asset has no sprite sheet. */
    private void lodge(List<ProjectInventory.Part> parts) {
        parts.sort(Comparator.comparing(part -> part.part().classId() == ClassIds.SPRITE));
        Set<Piece> hosts = new HashSet<>();
        for (ProjectInventory.Part pair : parts) {
            Piece whole = pieceOf(pair.whole()).orElse(null);
            Piece part = pieceOf(pair.part()).orElse(null);
            if (whole == null || part == null || whole.isHierarchy() || part.isHierarchy() || whole.equals(part)) {
                continue;
            }
            if (part.form == Form.NONE && whole.form == Form.PICTURE && part.main.classId() == ClassIds.SPRITE) {
                // The texture of one of Unity's own sprites, whose id comes just before.
                whole.form = Form.NONE;
                whole.link = new Link(part.link.fileId() - 1, part.link.guid(), Link.BUILT_IN);
            } else if (part.host == null && !hosts.contains(part) && canHold(whole.file(), part)) {
                part.host = whole.file();
                hosts.add(part.host);
            }
        }
    }

    private static boolean canHold(Piece host, Piece part) {
        int classId = part.main.classId();
        return switch (host.form) {
            case TEXT -> part.form == Form.TEXT || part.form == Form.PICTURE;
            case PICTURE ->
                host.main.classId() == ClassIds.TEXTURE_2D && classId == ClassIds.SPRITE && part.form == Form.TEXT;
            case IMPORTED ->
                host.main.classId() == ClassIds.FONT
                        && (classId == ClassIds.MATERIAL || classId == ClassIds.TEXTURE_2D)
                        && part.form != Form.NONE;
            default -> false;
        };
    }

    private void gatherGuests() {
        for (Piece piece : pieces) {
            if (piece.host != null && piece.equals(piece.original)) {
                Piece host = piece.host.original;
                piece.host = host;
                host.guests.add(piece);
                if (host.container.isEmpty() && host.form == Form.PICTURE) {
                    host.container = piece.container;
                    host.isResource = piece.isResource;
                }
            }
        }
        pieces.forEach(piece -> piece.guests.sort(Comparator.comparing(guest -> guest.name)));
    }
}
