package io.unbundle.shader;

import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One platform's numbered code arrays in a shader, and the variants that point at them. */
abstract class CodeTable {
    final Asset shader;
    final ShaderPlatform platform;
    final List<ShaderVariant> variants = new ArrayList<>();

    private final Lazy<CodeDigests> measures = new Lazy<>(this::measure);
    private final Lazy<Map<Selector, ShaderVariant>> vertexVariants = new Lazy<>(this::indexVertexVariants);
    private final Lazy<Set<ShaderVariant.Place>> places =
            new Lazy<>(() -> variants.stream().map(variant -> variant.place).collect(Collectors.toSet()));

    /** What the stages that are drawn together have in common. */
    private record Selector(int subShader, int pass, int tier, Set<String> keywords) {
        static Selector of(ShaderVariant variant) {
            return new Selector(variant.subShader(), variant.pass(), variant.tier(), Set.copyOf(variant.keywords()));
        }
    }

    CodeTable(Asset shader, ShaderPlatform platform) {
        this.shader = shader;
        this.platform = platform;
    }

    /** Returns a copy of an entry's code array. */
    abstract byte[] code(int entry);

    /** Measures the entry of every variant. */
    abstract CodeDigests measure();

    /** Makes a variant whose code is an entry of this table. All variants are made before any is used. */
    final ShaderVariant variant(
            ShaderVariant.Place place, int tier, List<String> keywords, int entry, StoredParameters parameters) {
        ShaderVariant variant = new ShaderVariant(place, tier, keywords, this, entry, parameters);
        variants.add(variant);
        return variant;
    }

    final CodeDigests measures() {
        return shader.locating(measures);
    }

    final boolean lists(ShaderVariant.Place place) {
        return places.get().contains(place);
    }

    final Optional<ShaderVariant> vertexVariantOf(ShaderVariant later) {
        return Optional.ofNullable(vertexVariants.get().get(Selector.of(later)));
    }

    private Map<Selector, ShaderVariant> indexVertexVariants() {
        Map<Selector, ShaderVariant> index = new HashMap<>();
        for (ShaderVariant variant : variants) {
            if (variant.stage() == ShaderStage.VERTEX) {
                index.putIfAbsent(Selector.of(variant), variant);
            }
        }
        return index;
    }
}
