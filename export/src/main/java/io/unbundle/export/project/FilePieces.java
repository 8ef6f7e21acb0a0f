package io.unbundle.export.project;

import io.unbundle.export.project.Piece.Form;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Says for each object of a serialized file which piece it belongs to, and where it stands in a scene or prefab. */
final class FilePieces {
    private static final Set<Integer> SCENE_SETTINGS = Set.of(
            ClassIds.OCCLUSION_CULLING_SETTINGS,
            ClassIds.RENDER_SETTINGS,
            ClassIds.LIGHTMAP_SETTINGS,
            ClassIds.NAV_MESH_SETTINGS,
            ClassIds.LIGHTING_SETTINGS);

    final SerializedFile file;
    final List<Piece> pieces = new ArrayList<>();

    /** The transforms at the top of a scene. */
    final List<Asset> sceneRoots = new ArrayList<>();

    private final @Nullable Piece[] owners;
    private final long[] ids;
    private final int[] siblingIndices;

    /** A game object whose children are being numbered. A root's has the id 0. */
    private record Parent(long id, AtomicInteger children) {
        Parent(long id) {
            this(id, new AtomicInteger());
        }
    }

    FilePieces(SerializedFile file) {
        this.file = file;
        int count = file.assets().size();
        owners = new Piece[count];
        ids = new long[count];
        siblingIndices = new int[count];
    }

    @Nullable
    Piece pieceOf(Asset asset) {
        return owners[asset.position()];
    }

    /** Returns the file id of an object in a scene or prefab, and 0 for any other. */
    long idOf(Asset asset) {
        return ids[asset.position()];
    }

    int siblingIndexOf(Asset asset) {
        return siblingIndices[asset.position()];
    }

    void add(Piece piece) {
        pieces.add(piece);
        owners[piece.main.position()] = piece;
    }

    void addPrefabs() {
        for (GameObject root : GameObject.rootsOf(file)) {
            Piece prefab = new Piece(root.asset(), root.name(), Form.PREFAB);
            prefab.members = new ArrayList<>();
            if (pieceOf(root.asset()) == null) {
                addHierarchy(prefab, root, new IdAllocator(prefab.release()));
                pieces.add(prefab);
            }
        }
    }

    /** Makes a scene of some objects of this file, with its settings first and then its game objects as listed. */
    void addScene(String path, List<Asset> objects) {
        Piece scene = new Piece(objects.get(0), AssetKinds.stemOf(path), Form.SCENE);
        scene.container = path;
        scene.members = new ArrayList<>();
        IdAllocator given = new IdAllocator(scene.release());
        for (Asset asset : objects) {
            if (SCENE_SETTINGS.contains(asset.classId()) && given.take(scene.members.size() + 1)) {
                claim(scene, asset, scene.members.size() + 1);
            }
        }
        // A build lacks the order of the roots. That of their path ids at least stays the same from build to build.
        List<GameObject> roots = new ArrayList<>(GameObject.rootsOf(file));
        roots.sort(Comparator.comparingLong(root -> root.asset().pathId()));
        for (GameObject root : roots) {
            addHierarchy(scene, root, given);
            sceneRoots.add(root.transform().asset());
        }
        for (Asset asset : objects) {
            if (pieceOf(asset) == null) {
                claim(scene, asset, given.next(asset.type() + " " + asset.name()));
            }
        }
        pieces.add(scene);
    }

    private void addHierarchy(Piece piece, GameObject root, IdAllocator given) {
        root.walk(new Parent(0), (object, parent) -> {
            int siblingIndex = parent.children.getAndIncrement();
            // A prefab's root takes the name of its file, so renaming that should change no id.
            boolean named = piece.form == Form.SCENE || parent.id != 0;
            long id = given.next(parent.id + "/" + (named ? object.name() : ""));
            if (!claim(piece, object.asset(), id)) {
                return Optional.empty();
            }
            for (Asset component : object.components()) {
                String kind = component.is(Transform.TYPE)
                        ? ""
                        : component.type() + component.serializedType().scriptId();
                if (component.hasEngineLayout() && claim(piece, component, given.next(id + " " + kind))) {
                    siblingIndices[component.position()] = siblingIndex;
                }
            }
            return Optional.of(new Parent(id));
        });
    }

    private boolean claim(Piece piece, Asset asset, long id) {
        if (!asset.file().equals(file) || pieceOf(asset) != null) {
            return false;
        }
        owners[asset.position()] = piece;
        ids[asset.position()] = id;
        piece.members.add(asset);
        return true;
    }
}
