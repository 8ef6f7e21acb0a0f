package io.unbundle.shader;

import io.unbundle.shader.ShaderParameters.Constant;
import io.unbundle.shader.ShaderParameters.ConstantBuffer;
import io.unbundle.shader.ShaderParameters.Kind;
import io.unbundle.shader.ShaderParameters.Resource;
import io.unbundle.shader.ShaderParameters.Slot;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a program's parameters from stored numbers. A buffer may come in parts: its variant's, then its pass's. */
final class ParameterCollector {
    private static final List<String> SCALARS = List.of("float", "int", "bool", "half", "short", "uint");
    private static final List<String> DIMENSIONS = List.of("", "Any", "2D", "3D", "Cube", "2DArray", "CubeArray");
    private static final List<String> FILTERS = List.of("point", "linear", "trilinear", "filter3");
    private static final List<String> WRAPS = List.of("repeat", "clamp", "mirror", "mirroronce");
    private static final int COMPARES = 1 << 8;

    private static final Comparator<Slot> SLOTS =
            Comparator.comparingInt(Slot::set).thenComparingInt(Slot::index);
    private static final Comparator<Constant> BY_OFFSET = Comparator.comparingInt(Constant::offset);
    private static final Comparator<ConstantBuffer> BY_SLOT = Comparator.comparing(ConstantBuffer::slot, SLOTS);
    private static final Comparator<Resource> BY_KIND =
            Comparator.comparing(Resource::kind).thenComparing(Resource::slot, SLOTS);

    private final boolean vulkan;
    private final Map<String, Block> blocks = new LinkedHashMap<>();
    private final Map<String, Slot> blockSlots = new HashMap<>();
    private final Map<String, Constant> loose = new LinkedHashMap<>();
    private final Set<Resource> resources = new LinkedHashSet<>();

    private record Block(int size, Map<String, Constant> constants) {}

    ParameterCollector(ShaderPlatform platform) {
        vulkan = platform.id() == ShaderPlatform.VULKAN.id();
    }

    static Constant constant(String name, int scalar, int rows, int columns, int arraySize, int offset) {
        String type = scalar >= 0 && scalar < SCALARS.size() ? SCALARS.get(scalar) : "type" + scalar + "_";
        return new Constant(name, type, rows, columns, offset, arraySize, 0, List.of());
    }

    static Constant struct(String name, int offset, int arraySize, int size, List<Constant> members) {
        return new Constant(name, "struct", 1, 1, offset, arraySize, size, sorted(members, BY_OFFSET));
    }

    /** Adds to a constant buffer or, without a name, to the constants that are in none. */
    void constants(String buffer, int size, List<Constant> constants) {
        Map<String, Constant> target = buffer.isEmpty()
                ? loose
                : blocks.computeIfAbsent(buffer, name -> new Block(size, new LinkedHashMap<>())).constants;
        for (Constant constant : constants) {
            target.merge(constant.name(), constant, ParameterCollector::joined);
        }
    }

    private static Constant joined(Constant first, Constant second) {
        Set<Constant> members = new LinkedHashSet<>(first.members());
        return members.addAll(second.members())
                ? struct(first.name(), first.offset(), first.arraySize(), first.structSize(), List.copyOf(members))
                : first;
    }

    void bindConstants(String buffer, Slot slot) {
        blockSlots.putIfAbsent(buffer, slot);
    }

    void texture(String name, Slot slot, Slot sampler, int dimension, boolean multisampled) {
        String type = dimension >= 0 && dimension < DIMENSIONS.size() ? DIMENSIONS.get(dimension) : "";
        resources.add(new Resource(Kind.TEXTURE, name, slot, multisampled ? type + "MS" : type, sampler));
    }

    void buffer(Kind kind, String name, Slot slot) {
        resources.add(new Resource(kind, name, slot, "", Slot.NONE));
    }

    /** A state has two bits each for the filter and for wrapping in U, V and W. */
    void sampler(Slot slot, int state) {
        List<String> wraps = List.of(WRAPS.get(state >> 2 & 3), WRAPS.get(state >> 4 & 3), WRAPS.get(state >> 6 & 3));
        String wrap = Set.copyOf(wraps).size() == 1 ? wraps.get(0) : String.join("/", wraps);
        String type = FILTERS.get(state & 3) + " " + wrap + ((state & COMPARES) != 0 ? " compare" : "");
        resources.add(new Resource(Kind.SAMPLER, "", slot, type, Slot.NONE));
    }

    /** Above a slot's 16 bits, Vulkan keeps the descriptor set and the stages, and Metal the slot of a counter. */
    Slot slot(int stored) {
        return stored == -1 ? Slot.NONE : new Slot(vulkan ? stored >> 16 & 0xFF : 0, stored & 0xFFFF);
    }

    /** Takes the two halves of a Binding, which took the place of one number in Unity 6000.6. */
    Slot slot(int encodedData, int stored) {
        Slot slot = slot(stored);
        return vulkan && encodedData != 0 && slot.index() >= 0 ? new Slot(Slot.UNKNOWN_SET, slot.index()) : slot;
    }

    /** Reads a slot from the field that is a Binding, or else from the one that is a number, if there is either. */
    Slot slot(Value owner, String bindingField, String numberField) {
        if (!owner.has(bindingField)) {
            return owner.has(numberField) ? slot(owner.get(numberField).asInt()) : Slot.NONE;
        }
        // One alpha calls the first half m_Set.
        Value binding = owner.get(bindingField);
        return slot(
                binding.find("m_EncodedData")
                        .orElseGet(() -> binding.get("m_Set"))
                        .asInt(),
                binding.get("m_Slot").asInt());
    }

    ShaderParameters build() {
        blockSlots.keySet().forEach(name -> blocks.putIfAbsent(name, new Block(0, Map.of())));
        List<ConstantBuffer> buffers = new ArrayList<>();
        blocks.forEach((name, block) -> buffers.add(new ConstantBuffer(
                name,
                blockSlots.getOrDefault(name, Slot.NONE),
                block.size,
                sorted(block.constants.values(), BY_OFFSET))));

        return new ShaderParameters(
                sorted(buffers, BY_SLOT), sorted(loose.values(), BY_OFFSET), sorted(resources, BY_KIND));
    }

    private static <T> List<T> sorted(Collection<T> things, Comparator<T> order) {
        List<T> list = new ArrayList<>(things);
        list.sort(order);
        return list;
    }
}
