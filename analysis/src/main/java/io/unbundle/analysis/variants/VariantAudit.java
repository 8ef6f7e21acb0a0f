package io.unbundle.analysis.variants;

import io.unbundle.Build;
import io.unbundle.model.Material;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Checks every material and ShaderVariantCollection of a build against the shader variants that shipped.
 *
 * <p>Making an audit reads each shader and material once, and decompresses no code. What cannot be read is added to the
 * build's problems. An audit serves one thread at a time, and only while its build is open.
 */
public final class VariantAudit {
    private final Build build;
    private final ShaderFinder shaders;
    private final Auditor auditor;
    private final List<VariantRequest> requests = new ArrayList<>();
    private final List<VariantFinding> findings;

    private VariantAudit(Build build) {
        this.build = build;
        shaders = new ShaderFinder(build);
        auditor = new Auditor(shaders);
        // One pass takes both kinds, so that an LZMA bundle is decoded once.
        build.<Runnable>map(
                asset -> asset.is(Shader.TYPE) || asset.is(Material.TYPE) || asset.is(ShaderVariantCollection.TYPE),
                this::read,
                (asset, keep) -> keep.run());
        shaders.link();
        forEachWithShader(VariantRequest::isMaterial, (request, shader) -> shader.noteMaterial(request.keywords()));
        findings = requests.stream().map(auditor::audit).toList();
    }

    /** Audits a whole build. Give it the player as well as the bundles, for the shaders that only the player has. */
    public static VariantAudit of(Build build) {
        return new VariantAudit(build);
    }

    /** Returns an answer for each material and each entry of a collection, in the build's order. */
    public List<VariantFinding> findings() {
        return findings;
    }

    /** Returns the answers whose material, collection or shader passes a filter. */
    public List<VariantFinding> findings(Predicate<Asset> filter) {
        Predicate<Asset> selected = remembering(filter);
        return findings.stream()
                .filter(finding ->
                        selected.test(finding.asset()) || (finding.shader() != null && selected.test(finding.shader())))
                .toList();
    }

    /** Returns the findings whose verdict is {@link Verdict#MISSING}. */
    public List<VariantFinding> missing() {
        return findings.stream()
                .filter(finding -> finding.verdict() == Verdict.MISSING)
                .toList();
    }

    /**
     * Returns the keywords and variants of some shaders that no material or collection asks for, largest first. A
     * script may still need them. This decompresses the code of those shaders, to measure it.
     */
    public List<StrippingCandidate> strippingCandidates(Predicate<Asset> shaderFilter) {
        UnusedVariants unused = new UnusedVariants();
        forEachWithShader(request -> true, (request, shader) -> unused.add(auditor.needsOf(request, shader)));
        List<StrippingCandidate> candidates = new ArrayList<>();
        build.map(
                asset -> shaders.read(asset).isPresent()
                        && !ShaderFinder.isDefaultResources(asset.file())
                        && shaderFilter.test(asset),
                asset -> unused.candidatesOf(shaders.read(asset).orElseThrow()),
                (asset, found) -> candidates.addAll(found));
        candidates.sort(StrippingCandidate.LARGEST_FIRST);
        return List.copyOf(candidates);
    }

    /**
     * Returns what a ShaderVariantCollection should hold to warm up some materials, by shader name, pass type and
     * keywords. Materials whose shader was not found add nothing.
     *
     * @throws io.unbundle.error.LimitExceededException if a pass has over 65,536 combinations for one material
     */
    public List<NeededVariant> neededVariants(Predicate<Asset> materialOrShaderFilter) {
        Predicate<Asset> selected = remembering(materialOrShaderFilter);
        WarmUpEntries warmUp = new WarmUpEntries();
        forEachWithShader(VariantRequest::isMaterial, (request, shader) -> {
            if (selected.test(request.asset()) || selected.test(shader.asset)) {
                warmUp.add(request, auditor.needsOf(request, shader));
            }
        });
        return warmUp.variants();
    }

    /** A filter may read a name, and a shader's lies behind all its variants. */
    private static Predicate<Asset> remembering(Predicate<Asset> filter) {
        Map<Asset, Boolean> known = new HashMap<>();
        return asset -> known.computeIfAbsent(asset, filter::test);
    }

    /** Reads an object on any thread, and returns the step that keeps the result on the calling one. */
    private Runnable read(Asset asset) {
        if (asset.is(Shader.TYPE)) {
            ShippedShader shader = new ShippedShader(asset.as(Shader.TYPE));
            return () -> shaders.add(shader);
        }
        List<VariantRequest> made = VariantRequest.allOf(asset);
        return () -> requests.addAll(made);
    }

    private void forEachWithShader(Predicate<VariantRequest> filter, BiConsumer<VariantRequest, ShippedShader> action) {
        for (VariantRequest request : requests) {
            if (filter.test(request)) {
                shaders.find(request).flatMap(shaders::read).ifPresent(shader -> action.accept(request, shader));
            }
        }
    }
}
