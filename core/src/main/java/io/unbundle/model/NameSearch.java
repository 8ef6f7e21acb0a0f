package io.unbundle.model;

import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.layout.BuiltInLayouts;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Goes through all that can hold the names in a clip, and offers each name to {@link CurveNames}. */
final class NameSearch {
    /** Animators above a game object from which its paths are tried. This keeps the work linear. */
    private static final int MOST_ORIGINS = 16;

    /** Elements of an array whose fields are tried, as in {@code m_Sources.Array.data[3].weight}. */
    private static final int MOST_ELEMENTS = 16;

    /** A shader gets these numbers along with a texture. */
    private static final List<String> TEXTURE_SUFFIXES = List.of("", "_ST", "_HDR", "_TexelSize");

    private final CurveNames names;
    private final Set<Asset> seen = new HashSet<>();
    private final Set<TypeNode> seenTrees = Collections.newSetFromMap(new IdentityHashMap<>());

    NameSearch(CurveNames names) {
        this.names = names;
    }

    void run(Collection<Asset> clips, Collection<SerializedFile> files) {
        // The build may lack the components, but not the knowledge of what fields the engine's classes have.
        clips.stream()
                .flatMap(clip -> clip.file().release().stream())
                .distinct()
                .forEach(release -> names.fieldsByClass.forEach((classId, fields) -> BuiltInLayouts.get()
                        .struct(ClassIds.name(classId), release)
                        .ifPresent(root -> offerFields(root, "", true, fields))));
        for (SerializedFile file : files) {
            boolean animates = false;
            for (Asset asset : file.assets()) {
                animates |= asset.classId() == ClassIds.ANIMATOR && asset.hasEngineLayout();
                if (asset.is(Avatar.TYPE)) {
                    offerTable(asset, names.paths);
                } else if (asset.is(AnimatorController.TYPE) && names.fieldsByClass.containsKey(ClassIds.ANIMATOR)) {
                    offerTable(asset, names.fieldsByClass.get(ClassIds.ANIMATOR));
                }
            }
            if (animates) {
                GameObject.rootsOf(file).forEach(root -> root.walk(List.<BonePath>of(), this::visit));
            }
        }
    }

    /** An object without a layout has no names to give, which is no fault of the clips. */
    static void attempt(Asset asset, Runnable work) {
        try {
            work.run();
        } catch (UnbundleException e) {
            if (!(e instanceof UnsupportedFormatException)) {
                asset.file().context().report(e.at(asset.location()));
            }
        }
    }

    private static void offerTable(Asset asset, CurveNames.Table table) {
        attempt(
                asset,
                () -> asset.peek("m_TOS")
                        .ifPresent(pairs -> pairs.forEach(
                                pair -> table.offer(NameHash.stored(pair.get(0)), pair.get(1)::asString))));
    }

    /** Takes the paths of a game object's parent, from the root and from each Animator above, and returns its own. */
    private Optional<List<BonePath>> visit(GameObject member, List<BonePath> above) {
        List<Asset> components = member.components();
        List<BonePath> paths = new ArrayList<>();
        if (above.isEmpty() || components.stream().anyMatch(each -> each.classId() == ClassIds.ANIMATOR)) {
            paths.add(BonePath.EMPTY);
        }
        above.stream().limit(MOST_ORIGINS).forEach(path -> paths.add(path.to(member)));
        paths.forEach(path -> names.paths.offer(path.crc32(), path::toString));
        if (paths.stream().anyMatch(path -> names.paths.wants(path.crc32()))) {
            components.forEach(component -> attempt(component, () -> offerAttributes(component)));
        }
        return Optional.of(paths);
    }

    private void offerAttributes(Asset component) {
        CurveNames.Table fields = names.fieldsByClass.get(component.classId());
        if (fields != null && seenTrees.add(component.tree().root())) {
            offerFields(component.tree().root(), "", true, fields);
        }
        if (!names.blendShapes.isEmpty() && component.classId() == ClassIds.SKINNED_MESH_RENDERER) {
            component.as(Renderer.TYPE).mesh().filter(seen::add).ifPresent(this::offerBlendShapes);
        }
        if (!names.properties.isEmpty() && component.is(Renderer.TYPE)) {
            component.as(Renderer.TYPE).materials().stream()
                    .filter(material -> material.is(Material.TYPE) && seen.add(material))
                    .forEach(material -> offerProperties(material.as(Material.TYPE)));
        }
    }

    private static void offerFields(TypeNode struct, String prefix, boolean intoArrays, CurveNames.Table fields) {
        for (TypeNode field : struct.children()) {
            if (!field.isArray()) {
                offerField(field, prefix + field.name(), intoArrays, fields);
            } else if (intoArrays
                    && field.children().size() == 2
                    && !struct.type().equals("string")) {
                for (int i = 0; i < MOST_ELEMENTS; i++) {
                    offerField(field.children().get(1), prefix + "Array.data[" + i + "]", false, fields);
                }
            }
        }
    }

    private static void offerField(TypeNode field, String path, boolean intoArrays, CurveNames.Table fields) {
        fields.offer(NameHash.of(path), () -> path);
        offerFields(field, path + ".", intoArrays, fields);
    }

    private void offerBlendShapes(Asset mesh) {
        for (Value channel :
                mesh.peek("m_Shapes", "channels").map(Value::elements).orElse(List.of())) {
            names.blendShapes.offer(NameHash.of(channel.get("name").asBytes()), channel.get("name")::asString);
        }
    }

    private void offerProperties(Material material) {
        material.floats().keySet().forEach(this::offerProperty);
        material.colors().keySet().forEach(this::offerProperty);
        material.textureSlots().keySet().forEach(this::offerProperty);
        material.shader()
                .filter(seen::add)
                .map(ShaderProperty::allOf)
                .ifPresent(all -> all.forEach(property -> offerProperty(property.name())));
    }

    private void offerProperty(String name) {
        for (String suffix : TEXTURE_SUFFIXES) {
            names.properties.offer(NameHash.of(name + suffix) & CurveNames.PROPERTY_BITS, () -> name + suffix);
        }
    }
}
