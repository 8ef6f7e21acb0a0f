package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists the variants of a compute shader. */
final class KernelReader {
    private final Asset asset;
    private final MemoryBudget budget;
    private final Map<ShaderPlatform, KernelTable> tables = new LinkedHashMap<>();
    private final Map<KernelName, Kernel> kernels = new LinkedHashMap<>();
    private final Map<String, ShaderKeyword> declared = new LinkedHashMap<>();
    private final List<ShaderVariant> variants = new ArrayList<>();

    /** A function that is compiled with several sets of macros gives several kernels of one name. */
    private record KernelName(String name, int occurrence) {}

    private record Kernel(ShaderVariant.Place place, Set<String> keywords) {
        ShaderPass asPass() {
            return new ShaderPass(
                    0,
                    place.pass(),
                    place.passName(),
                    ShaderPass.Kind.NORMAL,
                    Map.of(),
                    Map.of(),
                    List.copyOf(keywords));
        }
    }

    private KernelReader(Asset asset) {
        this.asset = asset;
        budget = new MemoryBudget(asset.size(), asset.limits(), "its variants");
    }

    static ShaderTables read(Asset asset, Value shader) {
        KernelReader reader = new KernelReader(asset);
        for (Value target : shader.get("variants")) {
            Map<String, Integer> seen = new HashMap<>();
            for (Value kernel : target.get("kernels")) {
                String name = KernelTable.nameOf(kernel);
                reader.readKernel(new KernelName(name, seen.merge(name, 1, Integer::sum)), kernel, target);
            }
        }
        return new ShaderTables(
                List.copyOf(reader.tables.values()),
                reader.variants,
                reader.kernels.values().stream().map(Kernel::asPass).toList(),
                List.copyOf(reader.declared.values()),
                "");
    }

    private void readKernel(KernelName name, Value stored, Value target) {
        KernelTable table = tables.computeIfAbsent(
                ShaderPlatform.ofRenderer(target.get("targetRenderer").asInt()),
                platform -> new KernelTable(asset, platform));
        int next = kernels.size();
        Kernel kernel = kernels.computeIfAbsent(
                name,
                key -> new Kernel(new ShaderVariant.Place(0, next, key.name, ShaderStage.COMPUTE), new TreeSet<>()));
        declare(kernel, stored, "dynamicKeywords", Scope.UNKNOWN);
        declare(kernel, stored, "validKeywords", Scope.UNKNOWN);
        declare(kernel, stored, "globalKeywords", Scope.GLOBAL);
        declare(kernel, stored, "localKeywords", Scope.LOCAL);

        Value buffers = target.get("constantBuffers");
        int first = table.size();
        if (stored.has("uniqueVariants")) {
            stored.get("uniqueVariants").forEach(compiled -> table.add(compiled, buffers));
            for (Value pair : stored.get("variantIndices")) {
                long index = pair.get("second").asLong();
                if (index < 0 || index >= table.size() - first) {
                    throw new CorruptDataException("a variant names kernel " + index + " of " + (table.size() - first));
                }
                add(kernel, table, pair.get("first").asString(), first + (int) index);
            }
        } else if (stored.has("variantMap")) {
            for (Value pair : stored.get("variantMap")) {
                table.add(pair.get("second"), buffers);
                add(kernel, table, pair.get("first").asString(), table.size() - 1);
            }
        } else {
            table.add(stored, buffers);
            add(kernel, table, "", first);
        }
    }

    private void declare(Kernel kernel, Value stored, String field, Scope scope) {
        for (Value name : stored.elementsOf(field)) {
            kernel.keywords.add(name.asString());
            declared.merge(
                    name.asString(),
                    new ShaderKeyword(name.asString(), scope, field.equals("dynamicKeywords")),
                    (known, other) -> known.scope() == Scope.UNKNOWN
                            ? new ShaderKeyword(known.name(), scope, known.dynamic())
                            : known);
        }
    }

    private void add(Kernel kernel, KernelTable table, String words, int entry) {
        budget.spendOnObjects(1);
        List<String> keywords = List.copyOf(budget.wordsOf(words));
        kernel.keywords.addAll(keywords);
        keywords.forEach(name -> declared.putIfAbsent(name, new ShaderKeyword(name, Scope.UNKNOWN, false)));
        variants.add(
                table.variant(kernel.place, ShaderVariant.ALL_TIERS, keywords, entry, () -> table.parameters(entry)));
    }
}
