package io.unbundle.export.mesh;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.draw.SpriteShelf;
import io.unbundle.export.image.Sprites;
import io.unbundle.internal.Lazy;
import io.unbundle.io.Limits;
import io.unbundle.model.BonePaths;
import io.unbundle.model.GameObject;
import io.unbundle.model.TerrainData;
import io.unbundle.serialized.SerializedFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Writes the prefabs, scenes and terrains of a build as binary glTF. Unlike {@link Prefabs}, it looks in the whole
 * build for the bones that a skin lacks, and for atlases that are loaded by tag. Keep one for a whole job;
 * threads may share it.
 */
public final class PrefabWriter {
    /** One terrain of Unity's largest kind, which takes 940 MB. */
    private static final int TERRAIN_CELLS = 4096 * 4096;

    private final Supplier<BonePaths> bonePaths;
    private final Sprites sprites;
    private final ClipCatalog clips;
    private final int terrainCells;

    /**
     * What came of writing a file.
     *
     * @param leftOut one line for each thing that it lacks
     * @param selfContained false if a part was added to the build's problems, or bones or atlases were sought in
     *     unrelated objects
     */
    public record Written(List<String> leftOut, boolean selfContained) {}

    /** Writes files that also have the clips of a catalog that fit their hierarchies. */
    public PrefabWriter(Build build, ClipCatalog clips) {
        this(new Lazy<>(() -> BonePaths.in(build.files())), new Sprites(build), clips, TERRAIN_CELLS);
    }

    PrefabWriter(SerializedFile file, ClipCatalog clips) {
        this(new Lazy<>(() -> BonePaths.in(List.of(file))), new Sprites(file), clips, TERRAIN_CELLS);
    }

    private PrefabWriter(Supplier<BonePaths> bonePaths, Sprites sprites, ClipCatalog clips, int terrainCells) {
        this.sprites = sprites;
        this.bonePaths = bonePaths;
        this.clips = clips;
        this.terrainCells = terrainCells;
    }

    /** Returns a writer that thins the terrains of a file until they have at most so many cells, of 56 bytes each. */
    public PrefabWriter withTerrainCells(int cells) {
        return new PrefabWriter(bonePaths, sprites, clips, cells);
    }

    /** Returns a writer that adds the clips of another catalog. */
    public PrefabWriter withClips(ClipCatalog others) {
        return new PrefabWriter(bonePaths, sprites, others, terrainCells);
    }

    /** Writes a game object and all below it, as {@link Prefabs#writeGlb(GameObject, OutputStream)} does. */
    public Written writeGlb(GameObject root, OutputStream out) throws IOException {
        try {
            return write(List.of(root), root.asset().limits(), out);
        } catch (UnbundleException e) {
            throw e.at(root.asset().location());
        }
    }

    /** Writes all game objects of a scene as one file. */
    public Written writeGlb(Scene scene, OutputStream out) throws IOException {
        return write(scene.roots(), scene.file().context().limits(), out);
    }

    private Written write(List<GameObject> roots, Limits limits, OutputStream out) throws IOException {
        Glb glb = new Glb(limits);
        AtomicBoolean searched = new AtomicBoolean();
        Supplier<BonePaths> search = () -> {
            searched.set(true);
            return bonePaths.get();
        };
        SpriteShelf shelf = new SpriteShelf(sprites, glb.omissions);
        SpriteWriter flat = new SpriteWriter(glb, shelf);
        new PrefabScene(glb, clips, search).build(roots, terrainCells, flat);
        glb.writeTo(out);
        return new Written(
                glb.omissions.lines(), !glb.omissions.reportedProblems() && !searched.get() && !shelf.searched());
    }

    /** Writes the ground of a terrain as one mesh, with its layers blended into one texture. */
    public Written writeGlb(TerrainData data, OutputStream out) throws IOException {
        Glb glb = new Glb(data.asset().limits());
        GltfNode node = glb.addRoot(data.name());
        TerrainWriter terrains = new TerrainWriter(glb, 1, terrainCells);
        data.asset().locating(() -> terrains.store(data, true)).ifPresent(mesh -> node.json.put("mesh", mesh));
        glb.writeTo(out);
        return new Written(glb.omissions.lines(), !glb.omissions.reportedProblems());
    }
}
