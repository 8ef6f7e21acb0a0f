package io.unbundle.model;

import io.unbundle.guard.CopyCost;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;

/** A line of a shader's Properties block, which materials give values for. Each call reads its field. */
public final class ShaderProperty {
    /** By bit. Unity keeps these attributes as flags, and only the others as text. */
    private static final List<String> FLAGS = List.of(("HideInInspector PerRendererData NoScaleOffset Normal HDR Gamma"
                    + " NonModifiableTextureData MainTexture MainColor")
            .split(" ", -1));

    private final Value fields;

    private ShaderProperty(Value fields) {
        this.fields = fields;
    }

    /** Reads the properties of a shader without its programs. Before Unity 5.5 only its text has them. */
    public static List<ShaderProperty> allOf(Asset shader) {
        return shader.peek("m_ParsedForm", "m_PropInfo", "m_Props").stream()
                .flatMap(list -> CopyCost.check(list, shader.limits()).stream())
                .map(ShaderProperty::new)
                .toList();
    }

    /** Returns the name that materials know it by, such as {@code _MainTex}. */
    public String name() {
        return fields.get("m_Name").asString();
    }

    /** Returns its label in the inspector. */
    public String description() {
        return fields.get("m_Description").asString();
    }

    /** Returns the attributes that name drawers, such as {@code Toggle(_FOG)}. */
    public List<String> drawers() {
        return fields.get("m_Attributes").asStrings();
    }

    /** Returns the attributes that the engine knows, such as {@code HDR}. */
    public List<String> flags() {
        int flags = fields.get("m_Flags").asInt();
        return FLAGS.stream()
                .filter(flag -> (flags >> FLAGS.indexOf(flag) & 1) != 0)
                .toList();
    }

    /** Returns the number of its {@code ShaderPropertyType}: from 0, colour, vector, float, range, texture and int. */
    public int type() {
        return fields.get("m_Type").asInt();
    }

    /** Returns one of the four numbers of its default. A range has its limits as numbers 1 and 2. */
    public float defaultNumber(int index) {
        return fields.get("m_DefValue[" + index + "]").asFloat();
    }

    /** Returns the name of the texture that stands in for an empty slot, such as {@code white}. */
    public String defaultTexture() {
        return fields.at("m_DefTexture.m_DefaultName").asString();
    }

    /** Returns the number of a texture's {@code TextureDimension}, such as 2 for a flat one. */
    public int textureDimension() {
        return fields.at("m_DefTexture.m_TexDim").asInt();
    }
}
