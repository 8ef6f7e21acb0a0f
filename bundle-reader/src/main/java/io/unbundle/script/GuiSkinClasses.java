package io.unbundle.script;

import io.unbundle.script.rules.ClassSet;
import io.unbundle.script.rules.Definition;
import io.unbundle.script.rules.Field;
import io.unbundle.script.rules.FieldType;
import io.unbundle.script.rules.PrimitiveType;
import io.unbundle.script.rules.TypeName;
import io.unbundle.typetree.ManagedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Unity's GUISkin. Every player holds one in its default resources, even if the class was stripped from its code. */
final class GuiSkinClasses implements ClassSet {
    private static final String ENGINE = "UnityEngine";
    private static final int PUBLIC = 6;
    private static final int SERIALIZABLE = 0x2000;
    private static final String STYLES = "box button toggle label textField textArea window"
            + " horizontalSlider horizontalSliderThumb verticalSlider verticalSliderThumb"
            + " horizontalScrollbar horizontalScrollbarThumb horizontalScrollbarLeftButton"
            + " horizontalScrollbarRightButton verticalScrollbar verticalScrollbarThumb verticalScrollbarUpButton"
            + " verticalScrollbarDownButton ScrollView";

    private final Map<String, Definition> classes = Map.of(
            "Font",
            declared(engine("Object"), List.of()),
            "GUISkin",
            declared(engine("ScriptableObject"), skinFields()),
            "GUISettings",
            declared(FieldType.Other.UNSTORED, settingsFields()));

    static boolean defines(ManagedType script) {
        return script.name().equals("GUISkin") && script.namespace().equals(ENGINE);
    }

    @Override
    public @Nullable Definition find(TypeName type) {
        return classes.get(type.path());
    }

    @Override
    public String whyMissing(TypeName type) {
        return type.fullName() + " is no part of a GUISkin";
    }

    private static List<Field> settingsFields() {
        return List.of(
                stored("m_DoubleClickSelectsWord", PrimitiveType.BOOLEAN),
                stored("m_TripleClickSelectsLine", PrimitiveType.BOOLEAN),
                stored("m_CursorColor", engine("Color")),
                stored("m_CursorFlashSpeed", PrimitiveType.FLOAT),
                stored("m_SelectionColor", engine("Color")));
    }

    private static List<Field> skinFields() {
        List<Field> fields = new ArrayList<>(List.of(stored("m_Font", engine("Font"))));
        for (String style : STYLES.split(" ", -1)) {
            fields.add(stored("m_" + style, engine("GUIStyle")));
        }
        fields.add(stored("m_CustomStyles", FieldType.sequenceOf(engine("GUIStyle"))));
        fields.add(stored("m_Settings", engine("GUISettings")));
        return fields;
    }

    private static FieldType.Named engine(String name) {
        return new FieldType.Named(new TypeName(ENGINE, ENGINE, name), name.equals("Color"), List.of(), 1);
    }

    private static Definition declared(FieldType base, List<Field> fields) {
        return new Definition(SERIALIZABLE, arguments -> base, fields::stream);
    }

    private static Field stored(String name, FieldType type) {
        return new Field(PUBLIC, () -> name, arguments -> type, attribute -> false);
    }
}
