package io.unbundle.tpk;

import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A type package with what only tests and maintainers ask of it: its releases, and when each class came and went. */
record PublishedTypes(TypePackage types, List<UnityVersion> releases, List<Life> classes) {
    /** Abstract classes, which no object has. */
    private static final Set<String> BASES = Set.of("""
            AnchoredJoint2D AudioBehaviour AudioFilter AudioResource Behaviour Collider Collider2D Component Effector2D
            GridLayout GUIElement IConstraint Joint Joint2D ParticleEmitter PhysicsUpdateBehaviour2D Renderer SampleClip
            """.split("\\s"));
    /** Older players hold these, though the packages mark them as the editor's. */
    private static final Set<String> MARKED_AS_EDITORS = Set.of("NetworkView", "ShaderInclude");
    /** Classes of the editor and of Unity's own tests that the packages do not mark as such. */
    private static final Pattern NOT_IN_PLAYERS = Pattern.compile(".*(Importer|Test|Fake|Derived).*|BlockShader.*"
            + "|AssetServerCache|EmptyObject|GUIDSerializer|NativeObjectType|RenderPassAttachment|SceneRoots"
            + "|ScriptableCamera|SerializableManagedHost");

    /** When a class came and went, which a {@link ClassRecord} has no use for. */
    record Life(int classId, boolean editorOnly, NavigableMap<UnityVersion, Boolean> hasTree) {
        static Life read(ByteReader in) {
            int classId = in.i32();
            boolean editorOnly = false;
            NavigableMap<UnityVersion, Boolean> hasTree = new TreeMap<>();
            for (int left = in.i32(); left > 0; left--) {
                UnityVersion start = ClassRecord.readVersion(in);
                int flags = in.u8() == 0 ? 0 : in.skip(4).u8();
                in.skip(Short.BYTES * (long) Integer.bitCount(flags & 0xC0));
                hasTree.put(start, (flags & 0x80) != 0);
                editorOnly |= (flags & 4) != 0;
            }
            return new Life(classId, editorOnly && !MARKED_AS_EDITORS.contains(ClassIds.name(classId)), hasTree);
        }

        boolean hasTreeIn(UnityVersion release) {
            Map.Entry<UnityVersion, Boolean> entry = hasTree.floorEntry(release);
            return entry != null && entry.getValue();
        }
    }

    static PublishedTypes read(Path file) throws IOException {
        ByteSource source = ByteSource.of(Files.readAllBytes(file));
        ByteReader in = TpkEnvelope.open(source, Limits.DEFAULT).content().skip(Long.BYTES);
        return new PublishedTypes(
                TypePackage.read(source, Limits.DEFAULT),
                IntStream.range(0, in.i32())
                        .mapToObj(i -> ClassRecord.readVersion(in))
                        .toList(),
                IntStream.range(0, in.i32()).mapToObj(i -> Life.read(in)).toList());
    }

    /** Returns Unity's tree in each release that the built-in layouts should cover, for each class of a player. */
    Map<Integer, NavigableMap<UnityVersion, TypeNode>> treesOfPlayers() {
        Map<Integer, NavigableMap<UnityVersion, TypeNode>> all = new TreeMap<>();
        for (Life life : classes) {
            for (UnityVersion release : releases) {
                if (life.hasTreeIn(release) && !life.editorOnly) {
                    TypeNode tree = types.treeOf(life.classId, release).orElseThrow();
                    if (release.isAtLeast(5, 0, 0)
                            || builtIn(ClassIds.name(life.classId), release).isPresent()) {
                        all.computeIfAbsent(life.classId, id -> new TreeMap<>()).put(release, tree);
                    }
                }
            }
        }
        all.keySet().removeIf(classId -> {
            String name = ClassIds.name(classId);
            return BASES.contains(name) || NOT_IN_PLAYERS.matcher(name).matches();
        });
        return all;
    }

    /** Returns our tree as a package would have it: without the field of PlayerSettings that Unity omits. */
    static Optional<TypeNode> builtIn(String name, UnityVersion release) {
        return BuiltInLayouts.get().struct(name, release).map(tree -> {
            List<TypeNode> fields = tree.children().stream()
                    .filter(field -> !field.name().equals("unknownFlag"))
                    .toList();
            return new TypeNode(tree.type(), tree.name(), tree.byteSize(), tree.typeFlags(), tree.version(), 0, fields);
        });
    }
}
