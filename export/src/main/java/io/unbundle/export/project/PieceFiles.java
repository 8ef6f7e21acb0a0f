package io.unbundle.export.project;

import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.project.ProjectFolder.Pending;
import io.unbundle.export.shader.ShaderLab;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the file and the {@code .meta} file of a piece under temporary names. Threads may share it. */
record PieceFiles(Plan plan, Converter converter, TextAssets textAssets, ProjectFolder folder) {
    /** Returns the steps that put them in place. */
    List<Runnable> prepare(Piece piece) {
        try {
            Pending file = contentOf(piece);
            if (piece.form == Form.SETTINGS) {
                return List.of(() -> folder.place(piece.path, Optional.of(piece.main), file));
            }
            AtomicFile.Content meta =
                    piece.form == Form.PICTURE ? new PictureMetas(plan).of(piece) : MetaFile.of(piece);
            List<Runnable> steps = new ArrayList<>(List.of(withMeta(piece, piece.path, file, meta)));
            for (Map.Entry<String, ProjectAsset> secondary : piece.secondaryFiles.entrySet()) {
                steps.add(prepareSecondary(piece, secondary.getKey(), secondary.getValue()));
            }
            return steps;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Runnable prepareSecondary(Piece sprite, String name, ProjectAsset file) throws IOException {
        StoredSprite cut = plan.sprites
                .open(sprite.main)
                .flatMap(main -> main.secondary(name))
                .orElseThrow();
        Pending picture = folder.prepare(file.path(), out -> cut.writePng(Sprites.Size.ORIGINAL, out));
        return withMeta(sprite, file.path(), picture, PictureMetas.ofSecondary(sprite, file, cut));
    }

    private Runnable withMeta(Piece piece, String path, Pending file, AtomicFile.Content settings) throws IOException {
        Optional<Asset> asset = Optional.of(piece.main);
        Pending meta = folder.prepare(path + ProjectFolder.META, settings);
        return () -> {
            if (folder.place(path, asset, file)) {
                folder.place(path + ProjectFolder.META, asset, meta);
            }
        };
    }

    private Pending contentOf(Piece piece) throws IOException {
        Asset asset = piece.main;
        if (piece.form == Form.SHADER) {
            plan.omissions.add("the code of shaders; stand-ins keep their names and properties", piece);
            StringBuilder text = new StringBuilder();
            ShaderLab.writeStandIn(asset.as(Shader.TYPE), text);
            return folder.prepare(piece.path, ProjectFolder.text(text.toString()));
        }
        if (piece.form != Form.PICTURE && piece.form != Form.IMPORTED) {
            return folder.prepare(piece.path, out -> textAssets.write(piece, out));
        }
        if (!AssetKinds.fits(asset.type(), piece.path)) {
            plan.omissions.add(
                    "a format that the editor imports; convert these files, and rename their .meta files to match",
                    piece);
        }
        return folder.prepare(piece.path, asset, converter);
    }
}
