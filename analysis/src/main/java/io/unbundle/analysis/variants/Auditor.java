package io.unbundle.analysis.variants;

import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Answers requests. Many materials ask the same of a shader, so each question is worked out once. */
final class Auditor {
    private final ShaderFinder shaders;
    private final Map<Question, Explanation> answers = new HashMap<>();

    private record Question(
            KeywordNeeds needs, Set<String> keywords, OptionalInt passType, Set<String> disabledPasses) {}

    Auditor(ShaderFinder shaders) {
        this.shaders = shaders;
    }

    VariantFinding audit(VariantRequest request) {
        Optional<Asset> found = shaders.find(request);
        Optional<ShippedShader> read = found.flatMap(shaders::read);
        if (read.isEmpty()) {
            Explanation answer = found.isPresent()
                    ? new Explanation(Cause.UNREADABLE_SHADER, "its shader could not be read")
                    : shaders.explainAbsence(request);
            return finding(request, found, found.map(Asset::name).orElse(""), Set.of(), answer);
        }
        ShippedShader shader = read.get();
        KeywordNeeds needs = needsOf(request, shader);
        Set<String> unknown = KeywordSets.where(request.keywords(), keyword -> !shader.knows(keyword));
        Set<String> stale = KeywordSets.where(unknown, keyword -> isStale(keyword, needs));
        Set<String> listed = request.isMaterial() ? Set.of() : Set.copyOf(request.keywords());
        Question question = new Question(needs, listed, request.passType(), request.disabledPasses());
        Explanation answer = answers.computeIfAbsent(question, Auditor::answer);
        Set<String> open = KeywordSets.own(KeywordSets.where(unknown, keyword -> !stale.contains(keyword)));
        if (!open.isEmpty() && !shader.recordsDeclarations) {
            answer = answer.and(ofUnrecorded(KeywordSets.sorted(open), shader));
        }
        return finding(request, found, shader.name, stale, answer);
    }

    KeywordNeeds needsOf(VariantRequest request, ShippedShader shader) {
        return new KeywordNeeds(
                KeywordSets.own(KeywordSets.where(request.keywords(), shader::knows)),
                shaders.wasCompiledFor(request, shader),
                shader);
    }

    /** Old files list only keywords that shipped. Had the shader declared one it was compiled for, it would have. */
    private static boolean isStale(String unknownKeyword, KeywordNeeds needs) {
        ShippedShader shader = needs.shader();
        boolean isWhole = shader.passesNotFound.isEmpty() && !shader.subShaders.isEmpty();
        return isWhole
                && (shader.recordsDeclarations || (needs.compiledFor() && !EngineKeywords.contains(unknownKeyword)));
    }

    private static Explanation answer(Question question) {
        ShippedShader shader = question.needs.shader();
        Explanation used = shader.passesNotFound.isEmpty()
                ? Explanation.SHIPPED
                : new Explanation(
                        Cause.FILE_NOT_GIVEN,
                        "its shader uses the pass " + shader.passesNotFound.get(0) + ", which was not found");
        if (shader.subShaders.isEmpty()) {
            return shader.passesNotFound.isEmpty() ? withoutPrograms(shader) : used;
        }
        return used.and(
                question.passType.isPresent()
                        ? CollectionCheck.of(question.needs, question.passType.getAsInt(), question.keywords)
                        : MaterialCheck.of(question.needs, question.disabledPasses));
    }

    /** The render pipelines and Shader Graph fall back on shaders that only draw pink, all named "…Error…". */
    private static Explanation withoutPrograms(ShippedShader shader) {
        return shader.fallback.isEmpty() || shader.fallback.contains("Error")
                ? new Explanation(Cause.NO_PROGRAMS, "its shader shipped without any program")
                : new Explanation(Cause.FALLBACK, "its shader has no program, so Unity tries " + shader.fallback);
    }

    private Explanation ofUnrecorded(List<String> keywords, ShippedShader shader) {
        for (String keyword : keywords) {
            Optional<Asset> copy = shaders.copyWith(shader, keyword);
            if (copy.isPresent() && !shader.subShaders.isEmpty()) {
                return new Explanation(
                        Cause.KEYWORD_STRIPPED,
                        "no variant has " + keyword + ", though the shader's copy in "
                                + copy.get().file().source() + " does");
            }
        }
        return new Explanation(
                Cause.UNRECORDED_KEYWORD,
                "no variant has any of " + KeywordSets.text(keywords)
                        + ", and this release does not record whether they are stale or were stripped");
    }

    private static VariantFinding finding(
            VariantRequest request, Optional<Asset> shader, String shaderName, Set<String> stale, Explanation answer) {
        return new VariantFinding(
                request.asset(),
                request.name(),
                shader.orElse(null),
                shaderName,
                request.isMaterial() ? "" : PassType.nameOf(request.passType().getAsInt()),
                KeywordSets.sorted(KeywordSets.where(request.keywords(), keyword -> !stale.contains(keyword))),
                KeywordSets.sorted(stale),
                answer.cause(),
                answer.reason());
    }
}
