package io.unbundle.export.ui;

import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** The scripts of Unity's UI packages. They are known by their fields, which a game's subclasses have too. */
enum Widget {
    /** Any script that draws, one of the next four or not. */
    GRAPHIC("m_Material m_Color"),
    IMAGE("m_Sprite m_Type m_FillAmount"),
    RAW_IMAGE("m_Texture m_UVRect"),
    TEXT("m_FontData m_Text"),
    TEXT_MESH_PRO("m_text m_fontAsset"),
    /** A Shadow or an Outline. */
    SHADOW("m_EffectColor m_EffectDistance"),
    MASK("m_ShowMaskGraphic"),
    /** Before Unity 2019.4 it has no fields, and is known by its name. */
    RECT_MASK("m_Padding m_Softness"),
    SCALER("m_UiScaleMode"),
    /** A horizontal or a vertical layout group. */
    LINE_GROUP("m_Padding m_ChildForceExpandWidth"),
    GRID_GROUP("m_Padding m_CellSize m_StartCorner"),
    LAYOUT_ELEMENT("m_IgnoreLayout m_PreferredWidth"),
    SIZE_FITTER("m_HorizontalFit m_VerticalFit"),
    ASPECT_FITTER("m_AspectMode m_AspectRatio"),
    SELECTABLE("m_Transition m_Colors m_TargetGraphic"),
    TOGGLE("graphic m_IsOn"),
    SLIDER("m_FillRect m_HandleRect m_MaxValue"),
    SCROLLBAR("m_HandleRect m_Size m_NumberOfSteps"),
    SCROLL_RECT("m_Content m_MovementType"),
    /** The root of a screen of UI Toolkit. */
    UI_DOCUMENT("m_PanelSettings sourceAsset"),
    /** What the Universal Render Pipeline adds to a camera. */
    CAMERA_DATA("m_CameraType m_RenderPostProcessing");

    /** The names of its fields, between spaces. */
    private final String fields;

    Widget(String fields) {
        this.fields = fields;
    }

    static Set<Widget> of(Value script, String className) {
        Set<Widget> kinds = EnumSet.noneOf(Widget.class);
        for (Widget kind : values()) {
            if (Arrays.stream(kind.fields.split(" ", -1)).allMatch(script::has)) {
                kinds.add(kind);
            }
        }
        if (className.equals("RectMask2D")) {
            kinds.add(RECT_MASK);
        }
        return kinds;
    }
}
