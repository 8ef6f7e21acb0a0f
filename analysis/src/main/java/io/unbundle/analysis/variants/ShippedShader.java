package io.unbundle.analysis.variants;

import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the audit keeps of a shader: its passes and their keyword sets, without its bytes. */
final class ShippedShader {
    final Asset asset;
    final String name;
    final String fallback;
    final Map<String, ShaderKeyword> declared = new HashMap<>();

    /** Whether {@link #declared} also has the keywords whose variants were all stripped. */
    final boolean recordsDeclarations;

    /** Its fallback and the shaders whose passes it uses, as far as they were found. */
    final List<ShippedShader> dependencies = new ArrayList<>();

    /** The passes of each subshader, with those of other shaders in place of a {@code UsePass}. */
    final Map<Integer, List<ShippedPass>> subShaders = new TreeMap<>();

    /** The names in a {@code UsePass} that lead nowhere in the build. */
    final List<String> passesNotFound = new ArrayList<>();

    final Map<StageSlot, StageVariants> stages = new LinkedHashMap<>();

    private final List<ShippedPass> passes = new ArrayList<>();
    private final List<Asset> dependencyAssets = new ArrayList<>();
    private final Set<String> setByMaterials = new HashSet<>();

    private record Split(Set<String> own, Set<String> engine) {}

    ShippedShader(Shader shader) {
        asset = shader.asset();
        name = shader.name();
        fallback = shader.fallback();
        shader.declaredKeywords().forEach(keyword -> declared.put(keyword.name(), keyword));
        recordsDeclarations = KeywordRules.of(shader).recordsDeclarations();
        for (Value reference :
                shader.value().find("m_Dependencies").map(Value::elements).orElse(List.of())) {
            asset.resolve(reference).ifPresent(dependencyAssets::add);
        }
        readVariants(shader);
        Map<List<Integer>, ShippedPass> byPlace = new HashMap<>();
        for (ShaderPass pass : shader.passes()) {
            ShippedPass shipped = new ShippedPass(pass, this::selectsVariants);
            passes.add(shipped);
            byPlace.put(List.of(pass.subShader(), pass.index()), shipped);
        }
        stages.forEach((slot, stage) -> Optional.ofNullable(byPlace.get(List.of(slot.subShader(), slot.pass())))
                .ifPresent(pass -> pass.add(stage)));
    }

    private void readVariants(Shader shader) {
        // Stages, tiers and platforms repeat the same lists, so each is split once and its sets are shared.
        Map<List<String>, Split> splits = new HashMap<>();
        for (ShaderVariant variant : shader.variants()) {
            StageSlot slot = StageSlot.of(variant);
            if (slot.equals(slot.deciding())) {
                Split split = splits.computeIfAbsent(
                        variant.keywords(),
                        all -> new Split(KeywordSets.own(all), KeywordSets.where(all, EngineKeywords::contains)));
                stages.computeIfAbsent(slot, key -> new StageVariants(key)).add(split.own, split.engine);
            }
        }
    }

    /** Finds the shaders that it depends on, once all are read. */
    void link(Map<Asset, ShippedShader> shaders) {
        dependencyAssets.stream()
                .distinct()
                .filter(shaders::containsKey)
                .map(shaders::get)
                .forEach(dependencies::add);
        for (ShippedPass pass : passes) {
            List<ShippedPass> drawn = pass.pass.kind() == ShaderPass.Kind.USE ? used(pass.pass.name()) : List.of(pass);
            if (drawn.isEmpty()) {
                passesNotFound.add(pass.pass.name());
            }
            drawn.stream()
                    .filter(each -> !each.platforms().isEmpty())
                    .forEach(each -> subShaders
                            .computeIfAbsent(pass.pass.subShader(), index -> new ArrayList<>())
                            .add(each));
        }
    }

    /** A {@code UsePass} takes all passes of the name from the first subshader that has one. */
    private List<ShippedPass> used(String path) {
        List<ShippedPass> named = dependencies.stream()
                .flatMap(other -> other.passes.stream()
                        .filter(pass -> path.equalsIgnoreCase(other.name + "/" + pass.pass.name())))
                .toList();
        return named.stream()
                .filter(pass -> pass.pass.subShader() == named.get(0).pass.subShader())
                .toList();
    }

    /** Tells whether it or a shader that it depends on declares a keyword. */
    boolean knows(String keyword) {
        return declared.containsKey(keyword)
                || dependencies.stream().anyMatch(other -> other.declared.containsKey(keyword));
    }

    void noteMaterial(List<String> keywords) {
        setByMaterials.addAll(keywords);
    }

    /** Tells whether a keyword can be set for all materials at once, while none of its materials sets it. */
    boolean isLeftToScripts(String keyword) {
        ShaderKeyword known = declared.get(keyword);
        return (known == null || known.scope() != ShaderKeyword.Scope.LOCAL) && !setByMaterials.contains(keyword);
    }

    private boolean selectsVariants(String keyword) {
        ShaderKeyword known = declared.get(keyword);
        return known == null || !known.dynamic();
    }
}
