package io.unbundle.viewer;

import io.unbundle.analysis.page.KeywordRows;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.variants.MaterialVariants;
import io.unbundle.export.shader.ParameterTable;
import io.unbundle.export.shader.ProgramText;
import io.unbundle.model.Material;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A shader's variants and their code. People step through the variants of one shader, so the last is kept. */
final class ShaderRoutes {
    private final Shown shown;
    private volatile @Nullable CompiledShader last;

    ShaderRoutes(Shown shown) {
        this.shown = shown;
    }

    void addTo(RouteTable routes) {
        routes.get("variants", routes.decoding(RouteTable.json(this::variants)));
        routes.get("program", routes.decoding(RouteTable.json(this::program)));
        routes.get("keywords", RouteTable.json(this::keywords));
    }

    private CompiledShader shaderOf(Call call) {
        Asset asset = shown.asset(call);
        CompiledShader shader = last;
        if (shader == null || !shader.asset().equals(asset)) {
            shader = asset.as(CompiledShader.ANY);
            last = shader;
        }
        return shader;
    }

    PageJson variants(Call call) {
        CompiledShader shader = shaderOf(call);
        PageJson answer = PageJson.ofEach("variants", shader.variants(), ShaderRoutes::describe);
        if (shader instanceof Shader drawing && !call.text("material").isEmpty()) {
            Material material = shown.places().find(call.text("material")).as(Material.TYPE);
            answer.and("material", describe(material, drawing));
        }
        return answer;
    }

    private PageJson describe(Material material, Shader shader) {
        MaterialVariants own = MaterialVariants.of(material, shader);
        Set<ShaderVariant> picked = Set.copyOf(own.variants());
        List<ShaderVariant> all = shader.variants();
        int[] numbers = IntStream.range(0, all.size())
                .filter(number -> picked.contains(all.get(number)))
                .toArray();
        return shown.link(material.asset())
                .and("keywords", material.keywords())
                .and("variants", numbers)
                .and("isExact", own.isExact());
    }

    private static PageJson describe(ShaderVariant variant) {
        return PageJson.of("pass", (variant.subShader() + "." + variant.pass() + " " + variant.passName()).strip())
                .and("platform", variant.platform().toString())
                .and("stage", variant.stage().toString())
                .and("tier", variant.tier() == ShaderVariant.ALL_TIERS ? null : variant.tier())
                .and("keywords", variant.keywords());
    }

    PageJson program(Call call) {
        List<ShaderVariant> variants = shaderOf(call).variants();
        ShaderVariant variant = variants.get(call.index("variant", variants.size()));
        ProgramText code = ProgramText.of(variant.program(), shown.build().limits());
        return PageJson.of("code", code.text())
                .and("note", shown.wording().change().apply(code.note()))
                .and("size", variant.codeOwner().codeSize())
                .and("parameters", new ParameterTable(variant.parameters(), variant.platform()).lines());
    }

    PageJson keywords(Call call) {
        return KeywordRows.of(shown.build(), shaderOf(call).asset()::equals, shown.places());
    }
}
