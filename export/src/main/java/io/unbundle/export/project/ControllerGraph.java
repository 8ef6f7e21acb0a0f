package io.unbundle.export.project;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AnimatorController;
import io.unbundle.model.AnimatorMask;
import io.unbundle.model.ClassIds;
import io.unbundle.model.CurveNames;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns a compiled controller into the objects of a {@code .controller} file: here its parameters, layers, masks and
 * motions.
 */
final class ControllerGraph {
    private static final int BLEND_TREE = 206;
    private static final int FLOAT = 1;
    private static final int INT = 3;

    private final Plan plan;
    private final Piece file;
    private final AnimatorController controller;
    private final long id;
    private final Map<Long, String> names;
    private final CurveNames paths;
    private final IdAllocator ids;
    private final List<Document> documents = new ArrayList<>();
    private final Optional<Value> behaviourTable;
    private final Map<List<Long>, Value> behaviourRanges = new HashMap<>();

    ControllerGraph(Plan plan, Piece file, AnimatorController controller, long id, CurveNames paths) {
        this.plan = plan;
        this.file = file;
        this.controller = controller;
        this.id = id;
        this.paths = paths;
        names = controller.names();
        behaviourTable = controller.value().find("m_StateMachineBehaviourVectorDescription");
        ids = new IdAllocator(file.release());
        ids.take(id);
    }

    /** Returns the structs of an array of offset pointers. */
    static List<Value> list(Value owner, String field) {
        return owner.find(field).map(Value::elements).orElse(List.of()).stream()
                .map(pointer -> pointer.get("data"))
                .toList();
    }

    List<Document> documents() {
        behaviourTable.ifPresent(
                table -> table.get("m_StateMachineBehaviourRanges").forEach(this::addRange));
        Value constant = controller.value().get("m_Controller");
        List<Mapping> parameters = constant.at("m_Values.data.m_ValueArray").stream()
                .map(parameter -> parameterOf(parameter, constant.at("m_DefaultValues.data")))
                .toList();
        Mapping fields = Mapping.of("m_Name", controller.name(), "serializedVersion", 5)
                .add("m_AnimatorParameters", parameters, "m_AnimatorLayers", layersOf(constant));
        documents.add(0, new Document(ClassIds.ANIMATOR_CONTROLLER, id, "AnimatorController", fields));
        return documents;
    }

    private void addRange(Value pair) {
        Value key = pair.get(0);
        behaviourRanges.put(List.of(key.get(0).asLong(), key.get(1).asLong()), pair.get(1));
    }

    /** Returns the name whose hash a field has. That of no name, or of no field, is empty. */
    String name(Value owner, String field) {
        return nameOf(owner.find(field).map(Value::asLong).orElse(0L));
    }

    private String nameOf(long hash) {
        return hash == 0 || hash == 0xFFFF_FFFFL ? "" : names.getOrDefault(hash, "");
    }

    Link newLink(String name) {
        return Link.local(ids.next(id + " " + name));
    }

    Link add(int classId, Link link, Mapping fields) {
        documents.add(new Document(classId, link.fileId(), ClassIds.name(classId), fields));
        return link;
    }

    /** Returns the scripts of the state or state machine whose path has a hash. */
    List<Link> behavioursOf(long pathHash, int layer) {
        Value range = behaviourRanges.get(List.of(pathHash, (long) layer));
        List<Link> links = new ArrayList<>();
        for (int i = 0; range != null && i < range.get("m_Count").asInt(); i++) {
            Value indices = behaviourTable.orElseThrow().get("m_StateMachineBehaviourIndices");
            int index = indices.get(range.get("m_StartIndex").asInt() + i).asInt();
            links.add(linkAt("m_StateMachineBehaviours", index));
        }
        return links;
    }

    /** Returns the clip or blend tree that a state plays in one of the layers that share its machine. */
    Link motionOf(Value state, int motionSet) {
        Value indices = state.get("m_BlendTreeConstantIndexArray");
        int tree = motionSet < indices.size() ? indices.get(motionSet).asInt() : -1;
        if (tree < 0) {
            return Link.NULL;
        }
        Value nodes = state.get("m_BlendTreeConstantArray").get(tree).at("data.m_NodeArray");
        Link[] motions = new Link[nodes.size()];
        Arrays.fill(motions, Link.NULL);
        // A node's children come after it.
        for (int i = motions.length - 1; i >= 0; i--) {
            Value node = nodes.get(i).get("data");
            int clip = node.get("m_ClipID").asInt();
            if (node.get("m_ChildIndices").size() > 0) {
                motions[i] = add(
                        BLEND_TREE, newLink(name(state, "m_FullPathID") + " tree " + i), treeOf(node, nodes, motions));
            } else if (clip >= 0) {
                motions[i] = linkAt("m_AnimationClips", clip);
            }
        }
        return motions.length == 0 ? Link.NULL : motions[0];
    }

    private Link linkAt(String list, int index) {
        return plan.linkOf(
                file, controller.asset(), controller.value().get(list).get(index));
    }

    private Mapping treeOf(Value node, Value nodes, Link[] motions) {
        int[] indices = node.get("m_ChildIndices").asInts();
        float[] thresholds = node.at("m_Blend1dData.data.m_ChildThresholdArray").asFloats();
        Value positions = node.at("m_Blend2dData.data.m_ChildPositionArray");
        Value direct = node.at("m_BlendDirectData.data");
        Value weights = direct.get("m_ChildBlendEventIDArray");
        List<Mapping> children = new ArrayList<>();
        for (int i = 0; i < indices.length; i++) {
            Value child = nodes.get(indices[i]).get("data");
            float duration = child.get("m_Duration").asFloat();
            children.add(Mapping.of("serializedVersion", 2, "m_Motion", motions[indices[i]])
                    .add("m_Threshold", i < thresholds.length ? thresholds[i] : 0f)
                    .add("m_Position", i < positions.size() ? positions.get(i) : Mapping.inline("x", 0, "y", 0))
                    .add("m_TimeScale", duration == 0 ? 1f : 1 / duration)
                    .copy(child, "m_CycleOffset")
                    .add(
                            "m_DirectBlendParameter",
                            i < weights.size() ? nameOf(weights.get(i).asLong()) : "")
                    .copy(child, "m_Mirror"));
        }
        return Mapping.of("m_Name", "Blend Tree", "m_Childs", children)
                .add("m_BlendParameter", name(node, "m_BlendEventID"))
                .add("m_BlendParameterY", name(node, "m_BlendEventYID"))
                .add("m_MinThreshold", thresholds.length > 0 ? thresholds[0] : 0f)
                .add("m_MaxThreshold", thresholds.length > 0 ? thresholds[thresholds.length - 1] : 1f)
                .add("m_UseAutomaticThresholds", 0)
                .copy(direct, "m_NormalizedBlendValues")
                .copy(node, "m_BlendType");
    }

    private Mapping parameterOf(Value parameter, Value defaults) {
        int type = parameter.get("m_Type").asInt();
        String kind = type == FLOAT ? "Float" : type == INT ? "Int" : "Bool";
        Value start = defaults.get("m_" + kind + "Values")
                .get(parameter.get("m_Index").asInt());
        return Mapping.of("m_Name", name(parameter, "m_ID"), "m_Type", type)
                .add("m_DefaultFloat", 0, "m_DefaultInt", 0, "m_DefaultBool", 0)
                .set("m_Default" + kind, start)
                .add("m_Controller", Link.local(id));
    }

    private List<Mapping> layersOf(Value constant) {
        List<Value> layers = list(constant, "m_LayerArray");
        Map<Integer, StateMachines> machines = new HashMap<>();
        for (int i = 0; i < layers.size(); i++) {
            int machine = layers.get(i).get("m_StateMachineIndex").asInt();
            if (motionSetOf(layers.get(i)) == 0 && !machines.containsKey(machine)) {
                Value states = constant.get("m_StateMachineArray").get(machine).get("data");
                machines.put(machine, new StateMachines(this, states, name(layers.get(i), "m_Binding"), i));
            }
        }
        List<AnimatorMask> masks = controller.layerMasks();
        List<Mapping> fields = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            Value layer = layers.get(i);
            StateMachines states = machines.get(layer.get("m_StateMachineIndex").asInt());
            fields.add(layerOf(layer, states, addMask(masks.get(i), name(layer, "m_Binding") + " Mask")));
        }
        return fields;
    }

    /** A build does not say which file a mask came from, so it becomes a part of the controller's. */
    private Link addMask(AnimatorMask mask, String name) {
        if (mask.allowsAll()) {
            return Link.NULL;
        }
        ByteWriter parts = new ByteWriter();
        for (AnimatorMask.BodyPart part : AnimatorMask.BodyPart.values()) {
            parts.i32(mask.bodyParts().contains(part) ? 1 : 0);
        }
        List<Mapping> elements = new ArrayList<>();
        mask.weights().forEach((hash, weight) -> elements.add(Mapping.of("m_Path", pathOf(hash), "m_Weight", weight)));
        Mapping fields = Mapping.of("m_Name", name, "m_Mask", ByteSource.of(parts.toByteArray()));
        return add(file.release().avatarMaskClass(), newLink(name), fields.add("m_Elements", elements));
    }

    private String pathOf(long hash) {
        return paths.pathOf(hash)
                .or(() -> Optional.ofNullable(names.get(hash)))
                .orElseGet(() -> StandInNames.of("path", hash, file, plan.omissions));
    }

    private Mapping layerOf(Value layer, @Nullable StateMachines machines, Link mask) {
        if (machines == null) {
            throw new CorruptDataException("a layer is synchronized with one that does not exist");
        }
        int motionSet = motionSetOf(layer);
        return Mapping.of("serializedVersion", 5, "m_Name", name(layer, "m_Binding"))
                .add("m_StateMachine", motionSet == 0 ? machines.top() : Link.NULL, "m_Mask", mask)
                .add("m_Motions", motionSet == 0 ? List.of() : machines.motionsOf(motionSet), "m_Behaviours", List.of())
                .add("m_BlendingMode", layer.get("(int&)m_LayerBlendingMode"))
                .add("m_SyncedLayerIndex", motionSet == 0 ? -1 : machines.layer)
                .copy(layer, "m_DefaultWeight", "m_IKPass", "m_SyncedLayerAffectsTiming")
                .add("m_Controller", Link.local(id));
    }

    private static int motionSetOf(Value layer) {
        return layer.find("m_StateMachineMotionSetIndex")
                .orElseGet(() -> layer.get("m_StateMachineSynchronizedLayerIndex"))
                .asInt();
    }
}
