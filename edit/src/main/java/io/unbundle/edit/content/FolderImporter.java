package io.unbundle.edit.content;

import io.unbundle.Build;
import io.unbundle.edit.draft.Draft;
import io.unbundle.edit.json.JsonImporter;
import io.unbundle.edit.picture.PagePicture;
import io.unbundle.edit.picture.TexturePainter;
import io.unbundle.error.UsageException;
import io.unbundle.export.extract.Extraction;
import io.unbundle.export.extract.Extraction.Origin;
import io.unbundle.export.image.SpinePages;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.ClassIds;
import io.unbundle.model.CubismMoc;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Applies the edited files of an extraction to their objects. */
public final class FolderImporter {
    private final Build build;
    private final Consumer<String> notes;
    private final ChangeAttribution changes;
    private final TexturePainter painter;
    private final SpinePages pages;

    public FolderImporter(Build build, Function<Asset, Draft> drafts, TexturePainter painter, Consumer<String> notes) {
        this.build = build;
        this.painter = painter;
        this.notes = notes;
        changes = new ChangeAttribution(drafts);
        pages = new SpinePages(build);
    }

    public Map<Asset, Path> run(Path folder) {
        List<Path> strangers = new ArrayList<>();
        List<Origin> edited = new ArrayList<>(Extraction.open(build, folder).edited(strangers::add));
        // JSON has all fields, and would undo what new content does to them. A sprite goes over its texture's picture.
        edited.sort(Comparator.comparing(FolderImporter::isSprite).thenComparing(origin -> !isFields(origin)));
        Map<Asset, List<Origin>> files = new HashMap<>();
        for (Origin origin : edited) {
            List<Origin> earlier = files.computeIfAbsent(origin.asset(), asset -> new ArrayList<>());
            earlier.forEach(other -> checkApart(other, origin));
            earlier.add(origin);
            apply(origin);
            changes.finish(origin.file());
        }
        Map<Asset, Path> inputs = changes.inputs();
        for (Origin origin : edited) {
            if (!inputs.containsKey(origin.asset())) {
                notes.accept(origin.file() + " was saved again, but holds nothing new");
            } else if (isSprite(origin)) {
                inputs.put(origin.asset(), origin.file());
            }
        }
        if (!strangers.isEmpty()) {
            notes.accept("files that belong to no object are not imported: " + strangers.size() + ", such as "
                    + strangers.get(0));
        }
        return inputs;
    }

    private static boolean isSprite(Origin origin) {
        return origin.asset().classId() == ClassIds.SPRITE;
    }

    private static boolean isFields(Origin origin) {
        return !ContentImporter.takesFile(origin.asset()) && hasExtension(origin.file(), "json");
    }

    /** Only the faces and layers of a texture can come from several files. */
    private static void checkApart(Origin one, Origin other) {
        if (partOf(one).equals(partOf(other)) || isKtx2(one.file()) || isKtx2(other.file())) {
            throw new UsageException(
                    one.file() + " and " + other.file() + " are both for " + one.asset() + "; remove one");
        }
    }

    /** Both files of a Spine page stand for the whole texture. */
    private static String partOf(Origin origin) {
        return origin.asset().is(Texture.TYPE) && origin.part().equals(SpinePages.STORED) ? "" : origin.part();
    }

    private static boolean isKtx2(Path file) {
        return hasExtension(file, "ktx2");
    }

    private static boolean hasExtension(Path file, String extension) {
        return SlashPath.suffixOf(SlashPath.of(file)).equalsIgnoreCase("." + extension);
    }

    private void apply(Origin origin) {
        Path file = origin.file();
        Asset asset = origin.asset();
        boolean isFace = asset.is(Texture.TYPE) && asset.classId() != ClassIds.TEXTURE_2D && !isKtx2(file);
        if (!partOf(origin).isEmpty() && !isFace) {
            throw new UsageException(file + " is only a part of " + asset + ", and cannot be imported alone");
        }
        if (isFields(origin)) {
            new JsonImporter(build, build.bundles(), changes::draftOf, notes).applyExtracted(file, asset);
            return;
        }
        try {
            build.limits().bufferSize(Files.size(file), "the size of " + file);
            byte[] content = Files.readAllBytes(file);
            if (isFace) {
                painter.replaceFace(changes.draftOf(asset), asset, origin.part(), content);
            } else if (hasExtension(file, CubismMoc.EXTENSION) && !ContentImporter.takesFile(asset)) {
                replaceMoc(asset, content);
            } else {
                new ContentImporter(changes::draftOf, painter).replace(asset, atStoredSize(origin, content));
            }
        } catch (IOException e) {
            throw new UsageException(file + ": " + IoErrors.describe(e), e);
        } catch (UsageException e) {
            throw e.at(file);
        }
    }

    private byte[] atStoredSize(Origin origin, byte[] content) throws IOException {
        Optional<SpinePages.Page> page = pages.resizedPageOf(origin.asset());
        if (page.isEmpty() || !origin.part().isEmpty() || isKtx2(origin.file())) {
            return content;
        }
        Optional<byte[]> scaled = PagePicture.toTexture(origin.asset(), page.get(), content);
        if (scaled.isPresent()) {
            notes.accept(origin.file() + " is a Spine page, and is scaled back to the size of its texture");
        }
        return scaled.orElse(content);
    }

    private void replaceMoc(Asset script, byte[] content) {
        if (!CubismMoc.isMoc(content)) {
            throw new UsageException("the file is not a Live2D model, which starts with MOC3");
        }
        changes.draftOf(script).change(script, value -> value.with(CubismMoc.FIELD, content));
    }
}
