package io.unbundle.export.shader;

import io.unbundle.model.ShaderProperty;
import io.unbundle.shader.Shader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a shader that Unity can compile, with the name and properties of one whose source is lost. */
final class StandIn {
    private static final String QUOTED = "\"[^\"\\\\\\p{Cntrl}]*+\"";

    /** One property and nothing else, so that no text from a file can become code. */
    private static final Pattern PROPERTY = Pattern.compile("(?:\\[[\\w ,.()+-]*+] ?)*+(\\w++) ?\\(" + QUOTED
            + ", ?(\\w++(?:\\([-+\\w., ]*+\\))?)\\) ?= ?(?:\\(?[-+\\w., ]++\\)?|" + QUOTED + " ?\\{[\\w ]*+})");

    private static final String PASS = """
                SubShader {
                    Tags { "RenderType" = "Transparent" }
                    Pass {
                        Cull Off
                        Blend SrcAlpha OneMinusSrcAlpha
                        CGPROGRAM
                        #pragma vertex vert
                        #pragma fragment frag
                        #include "UnityCG.cginc"
            %s
                        v2f_img vert(appdata_img v) { return vert_img(v); }
                        fixed4 frag(v2f_img i) : SV_Target { return %s; }
                        ENDCG
                    }
                }
            }
            """;

    private StandIn() {}

    static void write(Shader shader, Appendable out) throws IOException {
        LabText text = new LabText(out);
        text.line(
                "// A stand-in with the name and properties of the built shader, so that materials keep their values.");
        text.line("// A build holds no shader source. This draws unlit, with the main texture and colour.");
        text.open("Shader " + plain(shader.name()));
        text.open("Properties");
        String texture = "";
        String colour = "";
        for (String line : propertiesOf(shader)) {
            Matcher property = PROPERTY.matcher(line);
            if (property.matches()) {
                text.line(line);
                String declared = property.group(1) + " " + property.group(2);
                texture = texture.isEmpty() && declared.matches("_(MainTex|BaseMap|BaseColorMap) 2D")
                        ? property.group(1)
                        : texture;
                colour = colour.isEmpty() && declared.matches("_(Base)?Color Color") ? property.group(1) : colour;
            } else if (line.contains("(\"")) {
                text.line("// A property that ShaderLab cannot spell is left out here.");
            }
        }
        text.close();
        String uniforms = (texture.isEmpty() ? "" : "sampler2D " + texture + "; ")
                + (colour.isEmpty() ? "" : "fixed4 " + colour + ";");
        String result = (texture.isEmpty() ? "fixed4(1, 1, 1, 1)" : "tex2D(" + texture + ", i.uv)")
                + (colour.isEmpty() ? "" : " * " + colour);
        out.append(PASS.formatted((" ".repeat(12) + uniforms).stripTrailing(), result));
    }

    private static List<String> propertiesOf(Shader shader) {
        if (shader.parsedForm().isEmpty()) {
            return shader.text()
                    .lines()
                    .map(String::strip)
                    .takeWhile(line -> !line.startsWith("SubShader"))
                    .toList();
        }
        // The project may lack the drawers.
        return ShaderProperty.allOf(shader.asset()).stream()
                .map(property -> MaterialProperties.spell(property, List.of(), plain(property.description())))
                .toList();
    }

    /** ShaderLab's strings have no escapes. */
    private static String plain(String text) {
        return '"' + text.replaceAll("[\"\\\\\\p{Cntrl}]", "'") + '"';
    }
}
