package io.unbundle.analysis.variants;

import io.unbundle.shader.ShaderPlatform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a material's keywords against the passes that would draw it. */
final class MaterialCheck {
    /** The light modes that are drawn whatever the scene's lights and the pipeline's settings. */
    private static final Set<String> ALWAYS_DRAWN = Set.of(
            "always",
            "forwardbase",
            "srpdefaultunlit",
            "lightweightforward",
            "universalforward",
            "universalforwardonly",
            "forwardonly");

    /** The light modes of which one draws the surface. HDRP strips the one that a material's kind never uses. */
    private static final Set<String> ALTERNATIVES =
            Set.of("forward", "gbuffer", "deferred", "universalgbuffer", "universal2d", "lightweight2d", "vertex");

    private MaterialCheck() {}

    static Explanation of(KeywordNeeds needs, Set<String> disabledPasses) {
        Explanation answer = Explanation.SHIPPED;
        for (Map.Entry<ShaderPlatform, List<List<ShippedPass>>> platform :
                drawnPasses(needs.shader(), disabledPasses).entrySet()) {
            List<Explanation> byPipeline = platform.getValue().stream()
                    .map(passes -> ofSubShader(passes, platform.getKey(), needs))
                    .toList();
            Explanation worst = byPipeline.stream().reduce(Explanation.SHIPPED, Explanation::and);
            answer = answer.and(
                    byPipeline.stream().allMatch(each -> each.is(Verdict.MISSING))
                            ? worst
                            : worst.unless("the game may use the subshader of another render pipeline"));
        }
        return answer;
    }

    /** Returns for each platform the passes of the subshaders that Unity would pick: each pipeline's first. */
    static Map<ShaderPlatform, List<List<ShippedPass>>> drawnPasses(ShippedShader shader, Set<String> disabledPasses) {
        Map<ShaderPlatform, List<List<ShippedPass>>> drawn = new LinkedHashMap<>();
        Set<List<Object>> served = new HashSet<>();
        for (List<ShippedPass> subShader : shader.subShaders.values()) {
            String pipeline = subShader.get(0).pass.tag("RenderPipeline").orElse("");
            Map<ShaderPlatform, List<ShippedPass>> byPlatform = new LinkedHashMap<>();
            for (ShippedPass pass : subShader) {
                if (pass.type != PassType.META && !disabledPasses.contains(pass.lightMode)) {
                    for (ShaderPlatform platform : pass.platforms()) {
                        byPlatform
                                .computeIfAbsent(platform, key -> new ArrayList<>())
                                .add(pass);
                    }
                }
            }
            byPlatform.forEach((platform, passes) -> {
                if (served.add(List.of(platform, pipeline))) {
                    drawn.computeIfAbsent(platform, key -> new ArrayList<>()).add(passes);
                }
            });
        }
        return drawn;
    }

    private static Explanation ofSubShader(List<ShippedPass> passes, ShaderPlatform platform, KeywordNeeds needs) {
        Map<ShippedPass, Explanation> answers = new LinkedHashMap<>();
        passes.forEach(pass -> answers.put(pass, pass.check(platform, needs)));
        boolean surfaceMayShow = answers.entrySet().stream()
                .anyMatch(
                        each -> drawsSurface(each.getKey()) && !each.getValue().is(Verdict.MISSING));
        boolean noneShows = answers.values().stream().allMatch(each -> each.is(Verdict.MISSING));
        Explanation answer = Explanation.SHIPPED;
        for (Map.Entry<ShippedPass, Explanation> each : answers.entrySet()) {
            ShippedPass pass = each.getKey();
            boolean needed =
                    noneShows || ALWAYS_DRAWN.contains(pass.lightMode) || (drawsSurface(pass) && !surfaceMayShow);
            answer = answer.and(needed ? each.getValue() : each.getValue().unless("the game may never draw that pass"));
        }
        return answer;
    }

    private static boolean drawsSurface(ShippedPass pass) {
        return ALWAYS_DRAWN.contains(pass.lightMode) || ALTERNATIVES.contains(pass.lightMode);
    }
}
