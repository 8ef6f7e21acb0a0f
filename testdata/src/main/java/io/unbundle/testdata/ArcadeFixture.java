package io.unbundle.testdata;

import static io.unbundle.testdata.UiFixture.colour;

import java.util.List;
import java.util.Map;

/** A small 2D scene with a UI. Its camera sees 10 units from bottom to top, and its canvas is made for 400 by 200. */
public final class ArcadeFixture {
    public static final int RED = 0xFF0000FF;
    public static final int GREEN = 0x00FF00FF;
    public static final int BLUE = 0x0000FFFF;
    public static final int YELLOW = 0xFFFF00FF;
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0x000000FF;
    public static final int SKY = 0x336699FF;

    private static final List<Integer> IDENTITY = List.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    private ArcadeFixture() {}

    /** Makes the scene's file. */
    public static FileFixture scene() {
        FileFixture file = new FileFixture("level0", Engine.DEFAULT);
        UiFixture ui = new UiFixture(file);
        ui.camera(5, SKY);
        // Two units a side: red and green below, blue and yellow above.
        Handle flag = ui.sprite("Flag", 1, 2, RED, GREEN, BLUE, YELLOW);
        Handle plain = ui.sprite("Plain", 1, 1, WHITE);
        ui.renderer(ui.object("Upright", -8, -1, 0), flag);
        ui.renderer(ui.object("Flipped", -5, -1, 0), flag, "m_FlipX", true);
        ui.renderer(ui.object("Far, but sorted last", -2, -1, 5), plain, "m_Color", colour(GREEN), "m_SortingOrder", 1);
        ui.renderer(
                ui.object("Near", -2, -1, -5), plain, "m_Color", colour(RED), "m_DrawMode", 1, "m_Size", List.of(2, 2));
        ui.renderer(ui.object("Fence", 2, -1, 0), flag, "m_DrawMode", 2, "m_Size", List.of(4, 2));
        Handle ghost = ui.object("Ghost", 7, -1, 0);
        ghost.fields().put("m_IsActive", false);
        ui.renderer(ghost, plain);
        addGround(ui, flag, plain);
        addCanvas(ui, flag);
        return file;
    }

    /** Adds a tilemap whose cells are two units a side. Each tile is a column, a row, a sprite and a colour. */
    public static Handle tilemap(
            UiFixture ui, Handle grid, List<Handle> sprites, List<Integer> colours, int[]... tiles) {
        Handle owner = ui.object("Ground", 0, 0, 0);
        Assets.parent(owner, grid);
        ui.component(owner, "TilemapRenderer");
        Handle map = ui.component(owner, "Tilemap", "m_Color", colour(WHITE), "m_TileAnchor", List.of(0.5, 0.5, 0));
        Map<String, Object> fields = map.fields();
        fields.put("m_TileOrientationMatrix", IDENTITY);
        fields.put("m_TileMatrixArray", shared(List.of(IDENTITY)));
        fields.put("m_TileSpriteArray", shared(sprites));
        fields.put(
                "m_TileColorArray",
                shared(colours.stream().map(UiFixture::colour).toList()));
        fields.put(
                "m_Tiles",
                List.of(tiles).stream()
                        .map(tile -> Fields.pair(
                                List.of(tile[0], tile[1], 0),
                                Fields.of(
                                        "m_TileSpriteIndex",
                                        Integer.toUnsignedLong(tile[2]),
                                        "m_TileColorIndex",
                                        tile[3])))
                        .toList());
        return map;
    }

    private static List<Map<String, Object>> shared(List<?> entries) {
        return entries.stream()
                .map(entry -> Fields.of("m_RefCount", 1, "m_Data", entry))
                .toList();
    }

    private static void addGround(UiFixture ui, Handle flag, Handle plain) {
        Handle grid = ui.object("Grid", 0, -5, 0);
        ui.component(grid, "Grid", "m_CellSize", List.of(2, 2, 0));
        tilemap(ui, grid, List.of(flag, plain), List.of(WHITE, BLACK), new int[] {-1, 0, 0, 0}, new int[] {1, 0, 1, 1});
    }

    private static void addCanvas(UiFixture ui, Handle flag) {
        Handle canvas = ui.canvas("Canvas");
        ui.script(canvas, "CanvasScaler", Fields.of("m_UiScaleMode", 1, "m_ReferenceResolution", List.of(400, 200)));
        Handle row = ui.child(canvas, "Row", 10, 10, 0, 0);
        ui.image(row, ui.none(), BLACK);
        ui.group(row, "HorizontalLayoutGroup", 5, "m_Spacing", 10);
        ui.script(row, "ContentSizeFitter", Fields.of("m_HorizontalFit", 2, "m_VerticalFit", 2));
        ui.image(ui.child(row, "Badge", 0, 0, 40, 40), flag, WHITE);
        ui.image(
                ui.child(row, "Timer", 0, 0, 40, 40),
                flag,
                WHITE,
                "m_Type",
                3,
                "m_FillMethod",
                4,
                "m_FillAmount",
                0.25);
        Handle faded = ui.child(row, "Faded", 0, 0, 40, 40);
        ui.image(faded, ui.none(), WHITE);
        ui.component(faded, "CanvasGroup", "m_Alpha", 0.5);

        // Its picture is opaque only in its upper half.
        Handle window = ui.child(canvas, "Window", 180, 10, 40, 40);
        ui.image(window, ui.sprite("Half", 1, 1, 0, WHITE), WHITE);
        ui.script(window, "Mask", Fields.of("m_ShowMaskGraphic", 0));
        ui.image(ui.child(window, "Landscape", -10, -10, 60, 60), ui.none(), RED);

        ui.textMeshPro(ui.child(canvas, "Title", 240, 10, 100, 40), "a<color=#ff0>b</color>", ui.blockFont("ab "), 40);
        ui.text(ui.child(canvas, "Score", 350, 10, 50, 50), "█", ui.none(), 40);
    }
}
