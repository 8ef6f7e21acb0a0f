package io.unbundle.export.mesh;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.draw.Omissions;
import io.unbundle.export.shader.dxbc.Disassembler;
import io.unbundle.model.Material;
import io.unbundle.model.VertexAttribute;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderLanguage;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderProgram;
import io.unbundle.shader.ShaderStage;
import io.unbundle.shader.ShaderVariant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether a material shows the colours of a mesh's vertices. In glTF every material is multiplied by them. */
final class VertexColours {
    /** The last two kinds do take the attribute: HDRP's whether or not they use it, and those of trees for wind. */
    private static final Pattern IGNORING_SHADER = Pattern.compile("Standard( \\(Specular setup\\))?"
            + "|(Universal|Lightweight) Render Pipeline/((Simple |Complex |Baked )?Lit|Unlit)"
            + "|(HDRP|HDRenderPipeline)/((Layered)?Lit(Tessellation)?|Unlit)"
            + "|(Hidden/|Universal Render Pipeline/|HDRP/)?Nature/(Speed)?Tree.*");

    private static final Pattern SHOWING_NAME = Pattern.compile("(?i)sprite|particle|\\bG?UI/|flare|vert(ex)?[ _]?col");

    /** Before Unity 5.3 a shader is text, with its programs or its fixed functions in it. */
    private static final Pattern COLOUR_IN_TEXT = Pattern.compile("(?i)Bind \"color\"|ColorMaterial|gl(es|_)Color");

    private static final Pattern PASS_WITHOUT_COLOUR =
            Pattern.compile("(?i)shadow(caster|collector)|meta|depth.*|motionvectors|universal2d");

    private final Omissions omissions;

    /** Only one is kept, since a shader with its programs can take many megabytes. */
    private Optional<Shader> last = Optional.empty();

    VertexColours(Omissions omissions) {
        this.omissions = omissions;
    }

    boolean areShownBy(Material material, ShaderFacts facts) {
        if (IGNORING_SHADER.matcher(facts.name()).matches()) {
            return false;
        }
        return material.shader()
                .filter(shader -> shader.is(Shader.TYPE))
                .flatMap(shader -> omissions.attempt(shader, () -> askPrograms(shader, material)))
                .flatMap(answer -> answer)
                .orElseGet(() -> guess(material, facts));
    }

    /** Gives no answer if the shader has no programs that tell their inputs. */
    private Optional<Boolean> askPrograms(Asset asset, Material material) {
        try {
            Shader shader = last.filter(known -> known.asset().equals(asset)).orElseGet(() -> asset.as(Shader.TYPE));
            last = Optional.of(shader);
            if (!shader.listsVariants()) {
                return Optional.of(textReadsColours(shader.text()));
            }
            return variantsFor(shader, Set.copyOf(material.keywords())).stream()
                    .filter(variant -> !variant.vertexInputs().isEmpty())
                    .map(VertexColours::readsColours)
                    .reduce(Boolean::logicalOr);
        } catch (UnsupportedFormatException unknownForm) {
            return Optional.empty();
        }
    }

    /** Direct3D keeps the inputs that a program only declares, and a surface shader declares them all. */
    private static boolean readsColours(ShaderVariant variant) {
        if (!variant.vertexInputs().contains(VertexAttribute.COLOR)) {
            return false;
        }
        ShaderProgram program = variant.program();
        return program.language() != ShaderLanguage.DXBC || !Disassembler.leavesUnread(program.bytes(), "COLOR");
    }

    /** The text lists for Direct3D 11 too what is only declared, but there are other programs beside those. */
    private static boolean textReadsColours(String text) {
        return Pattern.compile("SubProgram ")
                .splitAsStream(text)
                .anyMatch(program -> !program.startsWith("\"d3d11")
                        && COLOUR_IN_TEXT.matcher(program).find());
    }

    /** Picks for each pass of the first subshader the variant with most of the keywords, and then fewest others. */
    private static List<ShaderVariant> variantsFor(Shader shader, Set<String> keywords) {
        Comparator<ShaderVariant> fit = Comparator.<ShaderVariant>comparingLong(variant ->
                        variant.keywords().stream().filter(keywords::contains).count())
                .thenComparingInt(variant -> -variant.keywords().size());
        int subShader = shader.variants().stream()
                .mapToInt(ShaderVariant::subShader)
                .min()
                .orElse(0);
        Map<Integer, ShaderVariant> byPass = new TreeMap<>();
        for (ShaderVariant variant : shader.variants()) {
            if (variant.subShader() == subShader && variant.stage() == ShaderStage.VERTEX) {
                byPass.merge(variant.pass(), variant, BinaryOperator.maxBy(fit));
            }
        }
        shader.passes().stream()
                .filter(pass -> pass.subShader() == subShader && !drawsColour(pass))
                .forEach(pass -> byPass.remove(pass.index()));
        return List.copyOf(byPass.values());
    }

    private static boolean drawsColour(ShaderPass pass) {
        return !PASS_WITHOUT_COLOUR.matcher(pass.tag("LightMode").orElse("")).matches();
    }

    /** Without programs there are only names. Particle shaders have the maps of lit ones too, and a colour mode. */
    private static boolean guess(Material material, ShaderFacts facts) {
        if (SHOWING_NAME.matcher(facts.name()).find()) {
            return true;
        }
        Map<String, ?> maps = facts.declaredAmong(material.textureSlots());
        boolean looksLit =
                Stream.of("_MetallicGlossMap", "_SpecGlossMap", "_MaskMap").anyMatch(maps::containsKey)
                        && !material.floats().containsKey("_ColorMode");
        return !looksLit && !facts.isBuiltIn();
    }
}
