package io.unbundle.export.shader;

import io.unbundle.model.ShaderProperty;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a compiled shader as ShaderLab for people to read. A build holds no HLSL, so Unity cannot compile it. A
 * damaged shader throws an {@link io.unbundle.error.UnbundleException}, by when some text may have been written.
 */
public final class ShaderLab {
    private static final Pattern PROGRAM_INDEX = Pattern.compile("[ \\t]*+GpuProgramIndex\\b");

    private final Shader shader;
    private final LabText out;
    private final Map<List<Integer>, List<ShaderVariant>> variantsByPass;

    private ShaderLab(Shader shader, Appendable out) {
        this.shader = shader;
        this.out = new LabText(out);
        variantsByPass = shader.variants().stream()
                .collect(Collectors.groupingBy(variant -> List.of(variant.subShader(), variant.pass())));
    }

    /**
     * Writes a shader's properties, tags, passes, render state and the keyword sets of its variants. From Unity 5.5 on,
     * this decompresses no code. Earlier shaders store their ShaderLab, which gets the keyword sets added.
     */
    public static void write(Shader shader, Appendable out) throws IOException {
        if (shader.parsedForm().isPresent()) {
            new ShaderLab(shader, out).writeShader(shader.parsedForm().get());
        } else {
            writeStoredText(shader, out);
        }
    }

    /** Writes a small shader that Unity can compile, with this one's name and properties. It draws unlit. */
    public static void writeStandIn(Shader shader, Appendable out) throws IOException {
        StandIn.write(shader, out);
    }

    private static void writeStoredText(Shader shader, Appendable out) throws IOException {
        List<ShaderVariant> variants = shader.listsVariants() ? shader.variants() : List.of();
        Iterator<ShaderVariant> next = variants.iterator();
        for (String line : shader.text().lines().toList()) {
            if (next.hasNext() && PROGRAM_INDEX.matcher(line).lookingAt()) {
                new LabText(out).line(keywordsOf(next.next()));
            }
            out.append(LabText.oneLine(line.replace("\t", "    "))).append('\n');
        }
    }

    private void writeShader(Value form) throws IOException {
        out.open("Shader " + LabText.quote(shader.name()));
        out.open("Properties");
        for (ShaderProperty property : ShaderProperty.allOf(shader.asset())) {
            out.line(MaterialProperties.spell(property, property.drawers(), LabText.quote(property.description())));
        }
        out.close();
        writeDeclaredKeywords();
        Iterator<ShaderPass> passes = shader.passes().iterator();
        for (Value subShader : form.get("m_SubShaders")) {
            writeSubShader(subShader, passes);
        }
        for (Value dependency : form.get("m_Dependencies")) {
            out.line("Dependency " + quoted(dependency, "from") + " = " + quoted(dependency, "to"));
        }
        if (!shader.fallback().isEmpty()) {
            out.line("Fallback " + LabText.quote(shader.fallback()));
        }
        if (form.get("m_CustomEditorName").size() > 0) {
            out.line("CustomEditor " + quoted(form, "m_CustomEditorName"));
        }
        out.close();
    }

    private void writeDeclaredKeywords() throws IOException {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        for (ShaderKeyword keyword : shader.declaredKeywords()) {
            String kind = switch (keyword.scope()) {
                case GLOBAL -> "// Global keywords";
                case LOCAL -> "// Local keywords";
                case UNKNOWN -> "// Keywords";
            };
            byKind.computeIfAbsent(kind + (keyword.dynamic() ? " (dynamic): " : ": "), key -> new ArrayList<>())
                    .add(keyword.name());
        }
        for (Map.Entry<String, List<String>> kind : byKind.entrySet()) {
            out.line(kind.getKey() + String.join(" ", kind.getValue()));
        }
    }

    private void writeSubShader(Value subShader, Iterator<ShaderPass> passes) throws IOException {
        out.open("SubShader");
        if (subShader.get("m_LOD").asInt() != 0) {
            out.line("LOD " + subShader.get("m_LOD").asInt());
        }
        writeTags(subShader.at("m_Tags.tags").stream()
                .map(tag -> Map.entry(tag.get(0).asString(), tag.get(1).asString())));
        for (Value stored : subShader.get("m_Passes")) {
            ShaderPass pass = passes.next();
            String name = LabText.quote(pass.name());
            switch (pass.kind()) {
                case USE -> out.line("UsePass " + name);
                case GRAB -> out.line(LabText.block("GrabPass", pass.name().isEmpty() ? List.of() : List.of(name)));
                case NORMAL -> writePass(pass, stored.get("m_State"));
            }
        }
        out.close();
    }

    private void writePass(ShaderPass pass, Value state) throws IOException {
        out.open("Pass");
        if (!pass.name().isEmpty()) {
            out.line("Name " + LabText.quote(pass.name()));
        }
        writeTags(pass.tags().entrySet().stream());
        RenderState.write(state, out);
        Map<String, List<ShaderVariant>> programs = new LinkedHashMap<>();
        for (ShaderVariant variant : variantsByPass.getOrDefault(List.of(pass.subShader(), pass.index()), List.of())) {
            String tier = variant.tier() == ShaderVariant.ALL_TIERS ? "" : " tier " + variant.tier();
            programs.computeIfAbsent(variant.stage() + " " + variant.platform() + tier, key -> new ArrayList<>())
                    .add(variant);
        }
        for (Map.Entry<String, List<ShaderVariant>> program : programs.entrySet()) {
            out.open("Program " + LabText.quote(program.getKey()));
            for (ShaderVariant variant : program.getValue()) {
                out.line(keywordsOf(variant));
            }
            out.close();
        }
        out.close();
    }

    private static String keywordsOf(ShaderVariant variant) {
        return LabText.block(
                "Keywords", variant.keywords().stream().map(LabText::quote).toList());
    }

    private void writeTags(Stream<Map.Entry<String, String>> tags) throws IOException {
        Stream<String> pairs = tags.map(tag -> LabText.quote(tag.getKey()) + "=" + LabText.quote(tag.getValue()));
        out.inline("Tags", pairs.toList());
    }

    private static String quoted(Value owner, String field) {
        return LabText.quote(owner.get(field).asString());
    }
}
