package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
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

    private record Node(GameObject object, long parentId, int siblingIndex) {}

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

    void addPrefabs(Build build) {
        for (GameObject root : GameObject.rootsOf(file)) {
            Piece prefab = new Piece(root.asset(), root.name(), Form.PREFAB);
            prefab.members = new ArrayList<>();
            if (pieceOf(root.asset()) == null) {
                addHierarchy(build, prefab, new Node(root, 0, 0), new Ids(prefab.release()));
                pieces.add(prefab);
            }
        }
    }

    /** Makes a scene of some objects of this file, with its settings first and then its game objects as listed. */
    void addScene(Build build, String path, List<Asset> objects) {
        Piece scene = new Piece(objects.get(0), AssetKinds.stemOf(path), Form.SCENE);
        scene.container = path;
        scene.members = new ArrayList<>();
        Ids given = new Ids(scene.release());
        for (Asset asset : objects) {
            if (SCENE_SETTINGS.contains(asset.classId()) && given.take(scene.members.size() + 1)) {
                claim(scene, asset, scene.members.size() + 1);
            }
        }
        // A build lacks the order of the roots. That of their path ids at least stays the same from build to build.
        List<GameObject> roots = new ArrayList<>(GameObject.rootsOf(file));
        roots.sort(Comparator.comparingLong(root -> root.asset().pathId()));
        for (GameObject root : roots) {
            addHierarchy(build, scene, new Node(root, 0, 0), given);
            sceneRoots.add(root.transform().asset());
        }
        for (Asset asset : objects) {
            if (pieceOf(asset) == null) {
                claim(scene, asset, given.next(asset.type() + " " + asset.name()));
            }
        }
        pieces.add(scene);
    }

    private void addHierarchy(Build build, Piece piece, Node root, Ids given) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            GameObject object = node.object;
            // A prefab's root takes the name of its file, so renaming that should change no id.
            boolean named = piece.form == Form.SCENE || node.parentId != 0;
            long id = given.next(node.parentId + "/" + (named ? object.name() : ""));
            if (!claim(piece, object.asset(), id)) {
                continue;
            }
            for (Asset component :
                    build.attempt(object.asset(), object::components).orElse(List.of())) {
                String kind = component.is(Transform.TYPE)
                        ? ""
                        : component.type() + component.serializedType().scriptId();
                if (component.hasEngineLayout() && claim(piece, component, given.next(id + " " + kind))) {
                    siblingIndices[component.position()] = node.siblingIndex;
                }
            }
            List<GameObject> children =
                    build.attempt(object.asset(), object::children).orElse(List.of());
            for (int i = children.size() - 1; i >= 0; i--) {
                waiting.push(new Node(children.get(i), id, i));
            }
        }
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
