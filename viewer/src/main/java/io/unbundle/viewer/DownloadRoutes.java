package io.unbundle.viewer;

import io.unbundle.Problem;
import io.unbundle.Scene;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.mesh.PrefabWriter;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.export.output.FileNames;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Objects as their standard files, or as JSON where they have none. */
final class DownloadRoutes {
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
            if (scene.get().roots().stream().allMatch(Prefabs::isEmpty)) {
                throw new UnsupportedFormatException("the scene has no mesh, sprite or tile, and glTF has no UI");
            }
            String name = scene.get().path().replaceAll("(?s).*/|\\.unity$", "");
            OutputStream out = call.attachment(new FileNames().reserve(FileNames.flatten(name) + ".glb"));
            models.writeGlb(scene.get(), out);
            out.flush();
            return;
        }
        Asset asset = shown.asset(call);
        List<AssetFile> files = convert(asset, Set.of()).files();
        if (files.size() > 1) {
            sendZip(call, new FileNames().reserve(DownloadNames.stemOf(asset) + ".zip"), List.of(asset));
            return;
        }
        OutputStream out = call.attachment(new FileNames().reserve(DownloadNames.of(asset, files.get(0))));
        try {
            files.get(0).writeTo(out);
        } catch (UnbundleException e) {
            // Once a part has been sent, the answer can only break off, so the reason needs another way to the page.
            shown.build().report(Problem.of(asset.location(), e));
            throw e;
        }
        out.flush();
    }

    void sendMany(Call call) throws IOException {
        List<Asset> assets = Arrays.stream(call.posted("objects").split(" ", -1))
                .map(shown.places()::find)
                .toList();
        sendZip(call, "assets.zip", assets);
    }

    private void sendZip(Call call, String name, List<Asset> assets) throws IOException {
        Set<Asset> all = Set.copyOf(assets);
        DownloadZip zip = new DownloadZip(call.attachment(name), shown.wording());
        for (Asset asset : assets) {
            zip.add(asset, each -> convert(each, all));
        }
        zip.finish();
    }

    private Conversion convert(Asset asset, Set<Asset> together) {
        Conversion conversion = standard.convert(asset);
        if (conversion.files().isEmpty() && asset.is(GameObject.TYPE)) {
            GameObject object = asset.as(GameObject.TYPE);
            conversion = needsOwnModel(object, together)
                    ? new Conversion(List.of(new ModelFile(models, object)), "")
                    : withoutPrefabs.convert(asset);
        }
        if (conversion.files().isEmpty()) {
            throw new UnsupportedFormatException(conversion.note());
        }
        return conversion;
    }

    /** Beside its parent, a child is in that model already. Else each level of a hierarchy would repeat all below it. */
    private static boolean needsOwnModel(GameObject object, Set<Asset> together) {
        return !Prefabs.isEmpty(object)
                && object.parent()
                        .filter(parent -> together.contains(parent.asset()))
                        .isEmpty();
    }

    /** The model of a child, which a {@link Converter} writes only as a part of its root's. */
    private record ModelFile(PrefabWriter writer, GameObject object) implements AssetFile {
        @Override
        public String extension() {
            return "glb";
        }

        @Override
        public String part() {
            return "";
        }

        @Override
        public String writeTo(OutputStream out) throws IOException {
            return String.join("; ", writer.writeGlb(object, out).leftOut());
        }
    }
}
