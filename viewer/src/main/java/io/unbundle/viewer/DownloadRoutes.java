package io.unbundle.viewer;

import io.unbundle.Problem;
import io.unbundle.Scene;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.mesh.PrefabWriter;
import io.unbundle.export.output.FileNames;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Objects as their standard files, or as JSON where they have none. */
final class DownloadRoutes {
    private static final String NOTES = "NOT-INCLUDED.txt";

    private final Shown shown;
    private final PrefabWriter models;
    private final Converter standard;
    private final Converter withoutPrefabs;

    DownloadRoutes(Shown shown) {
        this.shown = shown;
        models = new PrefabWriter(shown.build(), ClipCatalog.NONE);
        standard = new Converter(
                shown.build(), new ExtractOptions().otherClasses(true).prefabs(true));
        withoutPrefabs = new Converter(shown.build(), new ExtractOptions().otherClasses(true));
    }

    void addTo(RouteTable routes) {
        routes.get("file", this::sendOne);
        routes.post("files", this::sendMany);
    }

    void sendOne(Call call) throws IOException {
        Optional<Scene> scene = shown.scene(call);
        if (scene.isPresent()) {
            String name = scene.get().path().replaceAll("(?s).*/|\\.unity$", "");
            OutputStream out = call.attachment(new FileNames().reserve(FileNames.flatten(name) + ".glb"));
            models.writeGlb(scene.get(), out);
            out.flush();
            return;
        }
        Asset asset = shown.asset(call);
        List<AssetFile> files = convert(asset).files();
        if (files.size() > 1) {
            sendZip(call, new FileNames().reserve(stemOf(asset) + ".zip"), List.of(asset));
            return;
        }
        OutputStream out = call.attachment(new FileNames().reserve(nameOf(asset, files.get(0))));
        files.get(0).writeTo(out);
        out.flush();
    }

    void sendMany(Call call) throws IOException {
        List<Asset> assets = Arrays.stream(call.posted("objects").split(" ", -1))
                .map(shown.places()::find)
                .toList();
        sendZip(call, "assets.zip", assets);
    }

    private Conversion convert(Asset asset) {
        Conversion conversion = standard.convert(asset);
        if (conversion.files().isEmpty() && asset.is(GameObject.TYPE)) {
            conversion = withoutPrefabs.convert(asset);
        }
        if (conversion.files().isEmpty()) {
            throw new UnsupportedFormatException(conversion.note());
        }
        return conversion;
    }

    /** An object that fails is named in a note in the archive, and hides no other. */
    private void sendZip(Call call, String name, List<Asset> assets) throws IOException {
        FileNames names = new FileNames();
        StringBuilder notes = new StringBuilder();
        // It is not closed after a failure, since that would make a whole archive of half the objects.
        ZipOutputStream zip = new ZipOutputStream(call.attachment(name));
        zip.setLevel(Deflater.BEST_SPEED);
        for (Asset asset : assets) {
            try {
                Conversion conversion = convert(asset);
                note(notes, asset, conversion.note(), conversion.remedy());
                for (AssetFile file : conversion.files()) {
                    // An entry cannot be taken back, so it starts only when its file is whole.
                    ByteArrayOutputStream bytes = bufferFor(asset);
                    note(notes, asset, file.writeTo(bytes), Remedy.NONE);
                    zip.putNextEntry(new ZipEntry(names.reserve(asset.type() + "/" + nameOf(asset, file))));
                    bytes.writeTo(zip);
                }
            } catch (UnbundleException | UncheckedIOException e) {
                note(notes, asset, Problem.of("", e).reason(), Remedy.of(e));
            }
        }
        if (!notes.isEmpty()) {
            zip.putNextEntry(new ZipEntry(names.reserve(NOTES)));
            zip.write(notes.toString().getBytes(StandardCharsets.UTF_8));
        }
        zip.close();
    }

    /** A terrain's file is far larger than the memory that it takes to write it. */
    private static ByteArrayOutputStream bufferFor(Asset asset) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                // While the buffer grows, the old one is there beside one of twice its size.
                asset.limits().bufferSize(3L * (size() + (long) length), "its file in the archive");
                super.write(bytes, offset, length);
            }
        };
    }

    private void note(StringBuilder notes, Asset asset, String reason, Remedy remedy) {
        if (!reason.isEmpty()) {
            String line = asset.type() + " " + asset.name() + " (" + asset.id() + "): "
                    + shown.wording().of(reason, remedy);
            notes.append(line.replaceAll("\\p{Cc}", " ")).append('\n');
        }
    }

    private static String stemOf(Asset asset) {
        String name = asset.name();
        return name.isEmpty() ? asset.type() + " " + asset.pathId() : FileNames.flatten(name);
    }

    private static String nameOf(Asset asset, AssetFile file) {
        String stem = stemOf(asset) + (file.part().isEmpty() ? "" : "." + FileNames.flatten(file.part()));
        String ending = "." + file.extension();
        return stem.endsWith(ending) ? stem : stem + ending;
    }
}
