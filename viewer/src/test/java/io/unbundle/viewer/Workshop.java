package io.unbundle.viewer;

import io.unbundle.container.Compression;
import io.unbundle.model.TextureFormat;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Small builds with the faults and oddities that the {@link Showroom} lacks. */
public final class Workshop {
    public static final String LONG_KEYWORD = "_A_KEYWORD_OF_SUCH_A_LENGTH_THAT_NO_COLUMN_OF_A_NARROW_WINDOW_HOLDS_IT";

    private Workshop() {}

    /** Writes a bundle that needs four: one is deleted, one cut, one built again without its object, and one sound. */
    public static void writeBroken(Path folder) throws IOException {
        BundleFixture level = new BundleFixture("level");
        for (String name : List.of("deleted", "cut", "rebuilt", "sound")) {
            BundleFixture needed = new BundleFixture(name);
            needed.nextPathId(100);
            Handle texture = needed.publish("assets/" + name + ".png", Assets.texture(needed, name, 16, name.length()));
            level.publish(
                    "assets/" + name + ".mat", level.add("Material", Fields.of("m_Name", name, "m_Shader", texture)));
            needed.writeTo(folder);
        }
        level.writeTo(folder);
        Files.delete(folder.resolve("deleted"));
        byte[] whole = Files.readAllBytes(folder.resolve("cut"));
        Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length / 2));
        new BundleFixture("rebuilt").writeTo(folder);
    }

    /** Writes a bundle that can be read, with a catalog that lists another CRC for it. */
    public static void writeWrongCrc(Path folder) throws IOException {
        BundleFixture bundle = new BundleFixture("texts.bundle").compression(Compression.NONE);
        bundle.publish("assets/a.txt", Assets.text(bundle, "a", "text"));
        long size = Files.size(bundle.writeTo(folder));
        new CatalogFixture()
                .bundle(CatalogFixture.LOCAL + "texts.bundle", "0".repeat(32), 1234, size, "assets/a.txt")
                .writeTo(folder.resolve("catalog.json"));
    }

    /**
     * Writes two prefabs that share a material and its texture, which have no path. Beside them lie a texture of its own,
     * one that nothing uses, a sound, a file that is no Unity data, and more texts than a treemap has tiles.
     */
    public static void writeShared(Path folder) throws IOException {
        BundleFixture art = new BundleFixture("packs/art");
        Handle paint =
                art.add("Material", Fields.of("m_Name", "Paint", "m_Shader", Assets.texture(art, "Wood", 32, 1)));
        Assets.texture(art, "Stray", TextureFormat.ALPHA8, 4, 4, new byte[16]);
        Assets.sound(art, 1, 0, 500);
        art.publish("assets/sign.png", Assets.texture(art, "Sign", 8, 2));
        BundleFixture props = new BundleFixture("packs/props");
        for (String path : List.of("assets/town/Cart.prefab", "assets/town/port/Boat.prefab")) {
            Handle prop = props.publish(path, Assets.gameObject(props, path.replaceAll(".*/|\\..*", "")));
            Assets.attach(prop, props.add("MeshRenderer", Fields.of("m_Materials", List.of(paint))));
        }
        for (int i = 0; i < 70; i++) {
            props.publish("texts/" + i, Assets.text(props, "Text" + i, "x".repeat(4 * i)));
        }
        art.writeTo(folder);
        props.writeTo(folder);
        Files.writeString(folder.resolve("loader.js"), "// starts the game");
    }

    /** Writes a shader for two platforms with its materials, a model with a child, and things that cannot be saved. */
    public static void writeOddities(Path folder, byte[] sound) {
        BundleFixture bundle = new BundleFixture("odd");
        Handle shader = water().addTo(bundle);
        Assets.material(bundle, "Puddle", shader, List.of("WET", LONG_KEYWORD, "STALE"), Map.of());
        Assets.material(bundle, "Glacier", shader, List.of("WET", "FROZEN"), Map.of());
        Handle mast = Assets.gameObject(bundle, "Mast");
        Assets.parent(mast, bundle.publish("assets/ship.prefab", Assets.gameObject(bundle, "Ship")));
        Assets.attach(mast, bundle.add("MeshFilter", Fields.of("m_Mesh", Assets.triangle(bundle, 1))));
        Assets.attach(mast, bundle.add("MeshRenderer", Fields.of("m_Enabled", true)));
        Assets.texture(bundle, "Torn", TextureFormat.RGBA32, 8, 8, new byte[10]);
        bundle.add("AudioClip", Fields.of("m_Name", "Noise", "m_Resource", Assets.resource(bundle, new byte[99])));
        bundle.add("VideoClip", Fields.of("m_Name", "Blind", "m_ExternalResources", Assets.resource(bundle, sound)));
        bundle.writeTo(folder);
    }

    private static ShaderFixture water() {
        ShaderFixture shader = new ShaderFixture("Water").pass("FORWARD").declare("FROZEN");
        for (ShaderPlatform platform : List.of(ShaderPlatform.GLES3, ShaderPlatform.METAL)) {
            for (List<String> keywords : List.of(
                    List.<String>of(),
                    List.of("WET"),
                    List.of("WET", LONG_KEYWORD, "FOG_LINEAR"),
                    List.of("WET", LONG_KEYWORD))) {
                String code = "#version 300 es\n// " + platform + " " + keywords.size() + "\n";
                shader.variant(platform, ShaderStage.VERTEX, keywords, code.getBytes(StandardCharsets.UTF_8));
            }
        }
        return shader;
    }
}
