package io.unbundle.viewer;

import io.unbundle.model.ClassIds;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.ClipFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.SampleBuild;
import io.unbundle.testdata.SampleGame;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** The sample build and the sample game, with something for every view and preview, and some damage. */
public final class Showroom {
    public static final String MARKUP =
            "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>";
    public static final int PROPS = 35;
    public static final Path FONT = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");

    private Showroom() {}

    public static void writeTo(Path folder) throws IOException {
        SampleBuild.writeTo(folder);
        Files.write(folder.resolve("game.data.br"), SampleGame.bytes());
        BundleFixture show = new BundleFixture("show");
        Handle flag = addPictures(show);
        addModel(show);
        addMedia(show);
        show.publish("assets/page.html", Assets.text(show, MARKUP, MARKUP));
        Assets.text(show, "../../blob", new byte[] {0, 'U', -1});
        show.addBehaviour(
                Assets.script(show, "Counter"),
                List.of(TypeNode.vector("steps", TypeNode.leaf("int", "data", 4))),
                Fields.of(
                        "m_Name",
                        "Counter",
                        "steps",
                        IntStream.range(0, 1200).boxed().toList()));
        show.writeTo(folder);
        for (int i = 0; i < PROPS; i++) {
            BundleFixture prop =
                    new BundleFixture("props/a_very_long_name_that_all_of_them_share_but_for_its_end_" + i);
            Handle paint = prop.add("Material", Fields.of("m_Name", "Paint" + i, "m_Shader", flag));
            prop.publish("assets/props/paint" + i + ".mat", paint);
            Assets.text(prop, "Licence", "The same in all.");
            prop.writeTo(folder);
        }
        for (int i = 0; i < 5; i++) {
            Files.writeString(folder.resolve("lost" + i + ".bundle"), "version https://git-lfs.github.com/spec/v1");
        }
    }

    private static Handle addPictures(BundleFixture show) {
        // From the bottom up: red, green; blue, and a yellow that is transparent. Then a grey mip.
        byte[] pixels = {-1, 0, 0, -1, 0, -1, 0, -1, 0, 0, -1, -1, -1, -1, 0, 0, 9, 9, 9, -1};
        Handle flag = show.publish("assets/flag.png", Assets.texture(show, "Flag", TextureFormat.RGBA32, 2, 2, pixels));
        flag.fields().put("m_MipCount", 2);
        Handle corner = Assets.sprite(show, "Corner", flag);
        new ClipFixture("Blink", 1)
                .bind("", ClassIds.SPRITE_RENDERER, 0, 23)
                .streamed(0, 0, 0, 0, 0, 0.5f, 0, 0, 0, 1)
                .objects(corner, Assets.sprite(show, "Other", flag))
                .addTo(show);
        Assets.texture(show, "Wide", TextureFormat.ALPHA8, 128, 1, new byte[128]);
        Assets.texture(show, "Torn", TextureFormat.RGBA32, 8, 8, new byte[10]);
        Map<String, Object> cube = Fields.of("m_Name", "Sky", "m_Width", 1, "m_Height", 1, "m_MipCount", 1);
        cube.putAll(Fields.of("m_ImageCount", 6, "m_TextureFormat", TextureFormat.R8.id()));
        cube.put("image data", new byte[] {10, 20, 30, 40, 50, 60});
        show.add("Cubemap", cube);
        return flag;
    }

    private static void addModel(BundleFixture show) {
        Handle sail = show.publish("assets/sail.prefab", Assets.gameObject(show, "Sail"));
        Assets.attach(sail, show.add("MeshFilter", Fields.of("m_Mesh", Assets.triangle(show, 1))));
        Assets.attach(sail, show.add("MeshRenderer", Fields.of("m_Enabled", true)));
        List<?> keys = List.of(
                Fields.of("time", 0, "value", List.of(0, 0, 0)), Fields.of("time", 5, "value", List.of(1, 0, 0)));
        Map<String, Object> curve = Fields.of("path", "", "curve", Fields.of("m_Curve", keys));
        Handle clip = show.add(
                "AnimationClip",
                Fields.of("m_Name", "Drift", "m_Legacy", true, "m_SampleRate", 30, "m_PositionCurves", List.of(curve)));
        Assets.attach(sail, show.add("Animation", Fields.of("m_Animation", clip, "m_Animations", List.of(clip))));
    }

    /** Returns a WAV file of one second. */
    public static byte[] hum() throws IOException {
        ByteArrayOutputStream second = new ByteArrayOutputStream();
        AudioFormat format = new AudioFormat(8000, 8, 1, false, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[8000]), format, 8000),
                AudioFileFormat.Type.WAVE,
                second);
        return second.toByteArray();
    }

    private static void addMedia(BundleFixture show) throws IOException {
        show.add("AudioClip", Fields.of("m_Name", "Hum", "m_Resource", Assets.resource(show, hum())));
        show.add("VideoClip", Fields.of("m_Name", "Static", "m_ExternalResources", Assets.resource(show, new byte[9])));
        byte[] font = Files.exists(FONT) ? Files.readAllBytes(FONT) : new byte[0];
        show.add("Font", Fields.of("m_Name", "Typewriter", "m_FontData", font));
    }
}
