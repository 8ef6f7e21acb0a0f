package io.unbundle.viewer;

import io.unbundle.Scene;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.mesh.Meshes;
import io.unbundle.export.mesh.PrefabWriter;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.GameObject;
import io.unbundle.model.Mesh;
import io.unbundle.model.TerrainData;
import io.unbundle.serialized.Asset;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Meshes, prefabs and scenes for the 3D view. */
final class ModelRoutes {
    /** A terrain of 1025 heights a side, which is as much as a page should be sent. */
    private static final int SHOWN_TERRAIN_CELLS = 1024 * 1024;

    private final Shown shown;
    private final PrefabWriter models;

    ModelRoutes(Shown shown) {
        this.shown = shown;
        models = new PrefabWriter(shown.build(), ClipCatalog.NONE).withTerrainCells(SHOWN_TERRAIN_CELLS);
    }

    void addTo(RouteTable routes) {
        routes.get("model", routes.decoding(this::sendModel));
    }

    /** Sends binary glTF after one line of JSON, which says what had to be left out, and which clip was matched. */
    void sendModel(Call call) throws IOException {
        Optional<AnimationClip> matched = Optional.of(call.text("match"))
                .filter(place -> !place.isEmpty())
                .map(place -> shown.places().find(place).as(AnimationClip.TYPE));
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        List<String> omissions = writeModel(
                call, matched.map(ClipCatalog::of).map(models::withClips).orElse(models), glb);
        PageJson head = PageJson.of("omissions", omissions)
                .and("matched", matched.map(AnimationClip::name).orElse(null));
        call.send("application/octet-stream", head.toBytes(), glb.toByteArray());
    }

    private List<String> writeModel(Call call, PrefabWriter writer, OutputStream out) throws IOException {
        Optional<Scene> scene = shown.scene(call);
        if (scene.isPresent()) {
            return writer.writeGlb(scene.get(), out).leftOut();
        }
        Asset asset = shown.asset(call);
        if (asset.is(GameObject.TYPE)) {
            return writer.writeGlb(asset.as(GameObject.TYPE), out).leftOut();
        }
        if (asset.is(TerrainData.TYPE)) {
            return writer.writeGlb(asset.as(TerrainData.TYPE), out).leftOut();
        }
        Meshes.writeGlb(asset.as(Mesh.TYPE), out);
        return List.of();
    }
}
