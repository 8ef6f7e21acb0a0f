package io.unbundle.export.extract;

import static io.unbundle.export.extract.Extractions.red;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.UiFixture;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game in which objects depend on other files in every way. Each part has three states, most of one file size. */
final class ChangingGame {
    private static final FileTime TIME = FileTime.fromMillis(1_000_000_000_000L);
    private static final List<TypeNode> POINTER =
            List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8));

    enum Part {
        PIXELS,
        QUOTED_NAME,
        SCRIPT_NAME,
        AMBIGUOUS_COPY,
        ATLAS_PAGE,
        NEARER_ATLAS,
        SPINE_ATLAS,
        LOCALE_TABLE,
        LOOSE_STREAM,
        RESOURCE_PATH,
        LENT_LAYOUT,
        BEHIND_A_STREAM,
        IN_AN_ARCHIVE
    }

    private final Map<Part, Integer> states = new EnumMap<>(Part.class);
    private final Map<String, byte[]> files = new HashMap<>();

    void set(Part part, int state) {
        states.put(part, state);
    }

    private int state(Part part) {
        return states.getOrDefault(part, 0);
    }

    /** Writes all files anew, and always with the same time. */
    void writeTo(Path folder) throws IOException {
        for (String old : files.keySet()) {
            Files.delete(folder.resolve(old));
        }
        files.clear();
        addMaterial();
        addSprite();
        addSpinePage();
        addTranslation();
        addPlayer();
        addBorrowedLayout();
        addPacked();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.resolveSibling(""));
            Files.setLastModifiedTime(Files.write(path, file.getValue()), TIME);
        }
    }

    private void add(BundleFixture... bundles) {
        for (BundleFixture bundle : bundles) {
            files.put(bundle.name(), bundle.compression(Compression.NONE).bytes());
        }
    }

    private void addMaterial() {
        BundleFixture textures = new BundleFixture("textures");
        BundleFixture scripts = new BundleFixture("scripts");
        BundleFixture materials = new BundleFixture("materials");
        Handle wall = textures.publish("wall.png", red(textures, "Wall" + state(Part.QUOTED_NAME), state(Part.PIXELS)));
        materials.publish("wall.mat", Assets.material(materials, "M", wall, List.of(), Map.of("_MainTex", wall)));
        materials.addBehaviour(Assets.script(scripts, "Door" + state(Part.SCRIPT_NAME)), List.of(), Fields.of());
        add(textures, scripts, materials);
        if (state(Part.AMBIGUOUS_COPY) == 2) {
            files.put("twin", textures.bytes());
        }
    }

    private void addSprite() {
        BundleFixture sprites = new BundleFixture("ui/sprites");
        Handle dot = sprites.publish("dot.png", Assets.sprite(sprites, "Dot", new Handle(sprites, 0)));
        dot.fields().put("m_AtlasTags", List.of("UI"));
        BundleFixture pages = new BundleFixture("pages");
        Handle page = red(pages, "Page", 10 + state(Part.ATLAS_PAGE));
        BundleFixture prefabs = new BundleFixture("prefabs");
        Handle own = Assets.sprite(sprites, "Own", page);
        for (Handle sprite : List.of(dot, own)) {
            new UiFixture(prefabs).renderer(Assets.gameObject(prefabs, "Shows" + sprite.pathId()), sprite);
        }
        add(sprites, pages, prefabs, atlasOf(page, new BundleFixture("atlas")));
        if (state(Part.NEARER_ATLAS) > 0) {
            BundleFixture nearer = new BundleFixture("ui/atlas");
            add(atlasOf(red(nearer, "Near", 20 + state(Part.NEARER_ATLAS)), nearer));
        }
    }

    private static BundleFixture atlasOf(Handle page, BundleFixture bundle) {
        Map<String, Object> data = Fields.of("texture", page, "textureRect", List.of(0, 0, 1, 1), "settingsRaw", 3);
        bundle.add("SpriteAtlas", Fields.of("m_Tag", "UI", "m_RenderDataMap", List.of(Fields.pair(Fields.of(), data))));
        return bundle;
    }

    private void addSpinePage() {
        BundleFixture art = new BundleFixture("art");
        Handle texture = art.publish("hero.png", Assets.texture(art, "hero", 4, 0));
        add(art);
        if (state(Part.SPINE_ATLAS) > 0) {
            BundleFixture rig = new BundleFixture("rig");
            Handle script = Assets.script(rig, "SpineAtlasAsset");
            Handle material = Assets.material(rig, "Skin", script, List.of(), Map.of("_MainTex", texture));
            Handle atlas = Assets.text(rig, "hero.atlas", "hero.png\nsize: 8," + state(Part.SPINE_ATLAS));
            rig.addBehaviour(
                    script,
                    List.of(
                            TypeNode.struct("PPtr<$TextAsset>", "atlasFile", POINTER),
                            TypeNode.vector("materials", TypeNode.struct("PPtr<$Material>", "data", POINTER))),
                    Fields.of("atlasFile", atlas, "materials", List.of(material)));
            add(rig);
        }
    }

    private void addTranslation() {
        BundleFixture shared = new BundleFixture("keys");
        Handle keys = shared.addBehaviour(
                Assets.script(shared, "SharedTableData"),
                List.of(TypeNode.string("m_TableCollectionName"), entries("m_Entries", "m_Key")),
                Fields.of("m_Entries", List.of(Fields.of("m_Id", 1, "m_Key", "start"))));
        add(shared);
        if (state(Part.LOCALE_TABLE) > 0) {
            BundleFixture table = new BundleFixture("locale");
            Object row = Fields.of("m_Id", 1, "m_Localized", "Go" + state(Part.LOCALE_TABLE));
            table.addBehaviour(
                    Assets.script(table, "StringTable"),
                    List.of(
                            TypeNode.struct("LocaleIdentifier", "m_LocaleId", List.of(TypeNode.string("m_Code"))),
                            TypeNode.struct("PPtr<$SharedTableData>", "m_SharedData", POINTER),
                            entries("m_TableData", "m_Localized")),
                    Fields.of("m_SharedData", keys, "m_TableData", List.of(row)));
            add(table);
        }
    }

    private static TypeNode entries(String name, String text) {
        List<TypeNode> fields = List.of(TypeNode.leaf("SInt64", "m_Id", 8), TypeNode.string(text));
        return TypeNode.vector(name, TypeNode.struct("Entry", "data", fields));
    }

    private void addPlayer() {
        FileFixture managers = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        FileFixture shared = new FileFixture("sharedassets0.assets", Engine.DEFAULT);
        Object resource = Fields.pair("story" + state(Part.RESOURCE_PATH), Assets.text(shared, "story", "Once"));
        managers.add("ResourceManager", Fields.of("m_Container", List.of(resource)));
        Assets.texture(shared, "Sky", 2, state(Part.LOOSE_STREAM));
        List.of(managers, shared)
                .forEach(file ->
                        files.put("Data/" + file.fileName(), file.fileBytes().readAll(Limits.DEFAULT)));
        files.put("Data/sharedassets0.assets.resS", shared.streamBytes());
    }

    private void addBorrowedLayout() {
        BundleFixture stripped = new BundleFixture("stripped", Engine.DEFAULT.withoutTrees());
        for (BundleFixture bundle : List.of(stripped, new BundleFixture("lender"))) {
            bundle.addBehaviour(
                    Assets.script(bundle, "Quest"), List.of(TypeNode.string("goal")), Fields.of("goal", "Win"));
            if (bundle.equals(stripped) || state(Part.LENT_LAYOUT) < 2) {
                add(bundle);
            }
        }
    }

    private void addPacked() {
        FileFixture scene = new FileFixture("CAB-late", Engine.DEFAULT);
        scene.nextPathId(1 + state(Part.BEHIND_A_STREAM));
        Assets.text(scene, "late" + state(Part.BEHIND_A_STREAM), "text");
        files.put(
                "scene",
                new UnityFsWriter(BundleHeader.unityFs(8, Engine.DEFAULT.release()))
                        .compression(Compression.LZMA)
                        .add("CAB-late.resS", 0, ByteSource.of(new byte[1 << 18]))
                        .add(scene.fileName(), Entry.SERIALIZED_FILE, scene.fileBytes())
                        .toByteArray());
        BundleFixture packed = new BundleFixture("packed");
        packed.publish("packed.txt", Assets.text(packed, "packed", "v" + state(Part.IN_AN_ARCHIVE)));
        files.put("web.data", Archives.webData("UnityWebData1.0", Map.of("packed", packed.bytes())));
    }
}
