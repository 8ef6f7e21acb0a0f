package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.Scene;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.ExtractOptions.MeshFormat;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.mesh.Meshes;
import io.unbundle.export.mesh.PrefabWriter;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Mesh;
import io.unbundle.model.Model;
import io.unbundle.model.Renderer;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteRenderer;
import io.unbundle.model.Terrain;
import io.unbundle.model.TerrainData;
import io.unbundle.model.Tilemap;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Chooses the files of meshes, terrains, prefabs and scenes. */
final class Geometry {
    /** The classes that a prefab's file is made from: those that lead to others, and those that end the search. */
    private static final Set<Integer> STRUCTURE = Set.of(
            ClassIds.GAME_OBJECT,
            ClassIds.TRANSFORM,
            ClassIds.RECT_TRANSFORM,
            ClassIds.MESH_FILTER,
            ClassIds.MESH_RENDERER,
            ClassIds.SKINNED_MESH_RENDERER,
            ClassIds.SPRITE_RENDERER,
            ClassIds.TILEMAP,
            ClassIds.TILEMAP_RENDERER,
            ClassIds.MATERIAL,
            ClassIds.TERRAIN,
            ClassIds.TERRAIN_DATA,
            ClassIds.TERRAIN_LAYER,
            ClassIds.ANIMATOR,
            ClassIds.ANIMATION,
            ClassIds.ANIMATOR_CONTROLLER,
            ClassIds.ANIMATOR_OVERRIDE_CONTROLLER);

    private static final Set<Integer> BULK = Set.of(
            ClassIds.MESH,
            ClassIds.SPRITE,
            ClassIds.GRID,
            ClassIds.SORTING_GROUP,
            ClassIds.TEXTURE_2D,
            ClassIds.SHADER,
            ClassIds.CAMERA,
            ClassIds.LIGHT,
            ClassIds.ANIMATION_CLIP,
            ClassIds.AVATAR);

    private final Build build;
    private final ClipCatalog clips;
    private final PrefabWriter writer;
    private final Sprites sprites;

    private interface Writing {
        PrefabWriter.Written writeTo(OutputStream out) throws IOException;
    }

    Geometry(Build build, ClipCatalog clips) {
        this.build = build;
        this.clips = clips;
        writer = new PrefabWriter(build, clips);
        sprites = new Sprites(build);
    }

    static Conversion mesh(Asset asset, MeshFormat format) {
        Mesh mesh = asset.as(Mesh.TYPE);
        if (mesh.isEmpty()) {
            return Conversion.skipped("the mesh is empty");
        }
        PlannedFile.Recipe recipe = PlannedFile.Recipe.of(asset);
        AssetFile file = switch (format) {
            case GLB -> new PlannedFile("glb", "", out -> Meshes.writeGlb(mesh, out), recipe);
            case OBJ -> new PlannedFile("obj", "", out -> Meshes.writeObj(mesh, out), recipe);
        };
        return Conversion.of(file);
    }

    Optional<AssetFile> terrain(TerrainData data) {
        return data.resolution() == 0
                ? Optional.empty()
                : Optional.of(glb(List.of(data), out -> writer.writeGlb(data, out)));
    }

    Conversion prefab(Asset asset) {
        if (!Prefabs.isRoot(asset)) {
            return Conversion.skipped("it is part of its root's hierarchy");
        }
        GameObject gameObject = asset.as(GameObject.TYPE);
        if (Prefabs.isEmpty(gameObject)) {
            return Conversion.skipped("nothing in its hierarchy draws a mesh or a sprite");
        }
        reportLostMeshes(List.of(gameObject));
        return Conversion.of(glb(List.of(gameObject), out -> writer.writeGlb(gameObject, out)));
    }

    /** A scene is no object, but each has one RenderSettings, which stands for it. */
    Conversion scene(Asset settings) {
        Scene scene = build.sceneOf(settings.file()).orElseGet(() -> new Scene("", settings.file()));
        List<GameObject> roots = scene.roots();
        if (roots.stream().allMatch(Prefabs::isEmpty)) {
            return Conversion.skipped("nothing in its scene draws a mesh or a sprite");
        }
        reportLostMeshes(roots);
        return Conversion.of(glb(roots, out -> writer.writeGlb(scene, out)));
    }

    private AssetFile glb(List<? extends Model> models, Writing writing) {
        List<Asset> roots = models.stream().map(Model::asset).toList();
        AtomicBoolean selfContained = new AtomicBoolean();
        PlannedFile.Recipe recipe = new PlannedFile.Recipe("", () -> partsOf(roots), selfContained::get);
        return new PlannedFile("glb", "", recipe, out -> {
            PrefabWriter.Written written = writing.writeTo(out);
            selfContained.set(written.selfContained());
            return String.join("; ", written.leftOut());
        });
    }

    /** What is left is still written, but it is not the whole model. With nothing left, writing fails by itself. */
    private void reportLostMeshes(List<GameObject> roots) {
        List<Boolean> lost = roots.stream()
                .flatMap(GameObject::descendants)
                .flatMap(this::areLost)
                .toList();
        if (lost.contains(true) && lost.contains(false)) {
            build.report(new Problem(
                    roots.get(0).asset().location(),
                    "its model lacks meshes or sprites that are not in the build; open the files that it depends on too",
                    ProblemKind.LEFT_OUT));
        }
    }

    /** Tells for each mesh, sprite and terrain of a game object whether the build lacks it. */
    private Stream<Boolean> areLost(GameObject member) {
        Optional<Boolean> mesh = member.component(Renderer.OF_MESH)
                .flatMap(renderer -> renderer.meshSlot().map(slot -> isLost(renderer.asset(), slot)));
        Stream<Boolean> terrains = member.components().stream()
                .filter(component -> component.is(Terrain.TYPE))
                .flatMap(terrain -> build
                        .attempt(terrain, () -> terrain.as(Terrain.TYPE).dataSlot())
                        .filter(slot -> !slot.asReference().isNull())
                        .map(slot -> isLost(terrain, slot))
                        .stream());
        Stream<Boolean> pictures = member.components().stream()
                .filter(component -> component.is(SpriteRenderer.TYPE) || component.is(Tilemap.TYPE))
                .flatMap(
                        component -> build.attempt(component, () -> spriteSlotsOf(component)).orElse(List.of()).stream()
                                .filter(slot -> !slot.asReference().isNull())
                                .map(slot -> isLost(component, slot)));
        return Stream.of(mesh.stream(), terrains, pictures).flatMap(each -> each);
    }

    private static List<Value> spriteSlotsOf(Asset component) {
        return component.is(Tilemap.TYPE)
                ? component.as(Tilemap.TYPE).spriteSlots()
                : List.of(component.as(SpriteRenderer.TYPE).spriteSlot());
    }

    private static boolean isLost(Asset renderer, Value mesh) {
        Optional<External> file = renderer.file().external(mesh.asReference().fileId());
        return renderer.resolve(mesh).isEmpty()
                && file.filter(External::isBuiltIn).isEmpty();
    }

    private List<Asset> partsOf(List<Asset> roots) {
        List<Asset> parts = new ArrayList<>(roots);
        Set<Asset> seen = new HashSet<>(parts);
        for (int i = 0; i < parts.size(); i++) {
            Asset part = parts.get(i);
            try {
                sourcesOf(part).stream().filter(seen::add).forEach(parts::add);
            } catch (UnbundleException metAgainByTheWriter) {
                // The writer knows whether the file can do without this part.
            }
        }
        parts.addAll(clips.clips());
        return parts;
    }

    private List<Asset> sourcesOf(Asset part) {
        List<Asset> sources = new ArrayList<>();
        if (part.is(Sprite.TYPE)) {
            sprites.open(part).ifPresent(sprite -> sources.addAll(sprite.sources()));
        } else if (STRUCTURE.contains(part.classId()) && part.hasEngineLayout()) {
            part.scan((start, end, fileId, pathId) -> part.file()
                    .resolve(new Reference(fileId, pathId))
                    .filter(target -> STRUCTURE.contains(target.classId()) || BULK.contains(target.classId()))
                    .ifPresent(sources::add));
        }
        return sources;
    }
}
