package io.unbundle.fuzz;

import com.fasterxml.jackson.core.JsonGenerator;
import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Bundle;
import io.unbundle.Scene;
import io.unbundle.Select;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.variants.KeywordCount;
import io.unbundle.analysis.variants.ShaderCopy;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.analysis.variants.VariantCosts;
import io.unbundle.error.CorruptDataException;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.extract.ExtractOptions;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.export.json.ValueJson;
import io.unbundle.export.mesh.Meshes;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.export.shader.ParameterTable;
import io.unbundle.export.shader.ProgramText;
import io.unbundle.export.ui.Frames;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Animator;
import io.unbundle.model.AnimatorController;
import io.unbundle.model.AssetBundle;
import io.unbundle.model.AssetBundleManifest;
import io.unbundle.model.AudioClip;
import io.unbundle.model.Avatar;
import io.unbundle.model.CurveNames;
import io.unbundle.model.Font;
import io.unbundle.model.GameObject;
import io.unbundle.model.Material;
import io.unbundle.model.Mesh;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.model.Renderer;
import io.unbundle.model.ShaderVariantCollection;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.TextAsset;
import io.unbundle.model.Texture;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderVariant;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Reaches all that the library can make of a build. */
public final class Reach {
    /** Lower than the default only to keep executions short: an empty margin of any size is a sound sprite. */
    public static final Limits LIMITS = Limits.DEFAULT.with(Limit.TEXTURE_PIXELS, 1 << 20);

    /** The key that every build is opened with. */
    public static final byte[] KEY = "made-up test key".getBytes(StandardCharsets.US_ASCII);

    /** What a caller gives the encoder is not bounded by any limit, so the caller must leave room for it. */
    private static final int LARGEST_WRITTEN_BACK = 1 << 20;

    private static final OutputStream NOWHERE = new OutputStream() {
        @Override
        public void write(int value) {}

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Objects.checkFromIndexSize(offset, length, bytes.length);
        }
    };

    private static final List<AssetType<?>> MODELS = List.of(
            AnimationClip.TYPE,
            Animator.TYPE,
            AnimatorController.TYPE,
            AssetBundle.TYPE,
            AssetBundleManifest.TYPE,
            AudioClip.TYPE,
            Avatar.TYPE,
            CompiledShader.ANY,
            GameObject.TYPE,
            Material.TYPE,
            Mesh.TYPE,
            MonoBehaviour.TYPE,
            MonoScript.TYPE,
            ShaderVariantCollection.TYPE,
            TextAsset.TYPE,
            Font.TYPE,
            Renderer.TYPE,
            Sprite.TYPE,
            SpriteAtlas.TYPE,
            Texture.TYPE,
            Transform.TYPE);

    private final Build build;
    private final Attempts attempts;

    private Reach(Build build, Attempts attempts) {
        this.build = build;
        this.attempts = attempts;
    }

    /** Opens a file and takes some of the steps below. A reported problem counts as a refusal. */
    @SafeVarargs
    public static void open(ByteSource file, Consumer<Reach>... steps) {
        open(file, LIMITS, steps);
    }

    @SafeVarargs
    static void open(ByteSource file, Limits limits, Consumer<Reach>... steps) {
        try (Attempts attempts = new Attempts();
                Build build = build(file, limits)) {
            for (Consumer<Reach> step : steps) {
                step.accept(new Reach(build, attempts));
            }
            if (!build.problems().isEmpty()) {
                throw new CorruptDataException(build.problems().get(0).toString());
            }
            if (build.bundles().isEmpty()) {
                throw new AssertionError("nothing was read, and no problem says why");
            }
        }
    }

    static Build open(ByteSource file) {
        return build(file, LIMITS);
    }

    private static Build build(ByteSource file, Limits limits) {
        return Build.open(
                "level0", file, new BuildOptions().threads(1).limits(limits).key(KEY));
    }

    /** Reads each container's entries, and what the build says about its bundles. */
    public void containers() {
        for (Bundle bundle : build.bundles()) {
            Accessors.callAll(bundle, attempts);
            bundle.entries().forEach(entry -> attempts.run(() -> entry.data().writeTo(NOWHERE)));
            attempts.run(() -> build.dependencies().transitive(bundle));
            attempts.run(() -> build.expectedCrcs(bundle));
        }
        build.webData()
                .forEach(web -> web.entries()
                        .forEach(entry -> attempts.run(() -> entry.data().writeTo(NOWHERE))));
        attempts.run(build::scenes);
        attempts.run(build::absentBundles);
        attempts.run(() -> build.find("a"));
    }

    /** Reads, prints and writes back each object and file. */
    public void values() {
        for (Asset asset : build.assets()) {
            Accessors.callAll(asset, attempts);
            attempts.run(() ->
                    asset.scan((start, end, fileId, pathId) -> asset.file().resolve(new Reference(fileId, pathId))));
            attempts.run(() -> value(asset, asset.read()));
        }
        for (SerializedFile file : build.files()) {
            if (file.format().isWritable()) {
                attempts.run(() -> SerializedFileWriter.copyOf(file).write().writeTo(NOWHERE));
            }
        }
    }

    private static void value(Asset asset, Value value) throws IOException {
        try (JsonGenerator json = ValueJson.generator(NOWHERE)) {
            new ValueJson().write(value, json);
        }
        value.forEachReference((path, reference) -> {});
        Object plain = value.toPlain();
        if (asset.file().format().hasLeadingRegistries() || asset.size() > LARGEST_WRITTEN_BACK) {
            return;
        }
        int size = asset.tree().encode(plain, asset).length;
        if (size > ByteArrays.alignUp(asset.size(), 4)) {
            throw new AssertionError(asset + " of " + asset.size() + " bytes is written back as " + size);
        }
    }

    /** Takes each object through its model and its exporters. */
    public void exports() {
        Converter converter = new Converter(
                build, new ExtractOptions().prefabs(true).matchClips(true).spriteSize(Sprites.Size.ORIGINAL));
        for (Asset asset : build.assets()) {
            for (AssetType<?> model : MODELS) {
                if (asset.is(model)) {
                    attempts.run(() -> Accessors.callAll(asset.as(model), attempts));
                }
            }
            attempts.run(
                    () -> converter.convert(asset).files().forEach(file -> attempts.run(() -> file.writeTo(NOWHERE))));
            attempts.run(() -> exportOtherwise(asset));
        }
    }

    /** Takes each file as a scene: writes its model, and lays it out with all that is hidden. */
    public void scenes() {
        for (SerializedFile file : build.files()) {
            Scene scene = new Scene("", file);
            attempts.run(() -> Prefabs.writeGlb(scene, NOWHERE));
            attempts.run(() -> new Frames(build).of(scene, new Frames.Options(Optional.empty(), true)));
        }
    }

    private void exportOtherwise(Asset asset) throws IOException {
        if (asset.is(Mesh.TYPE) && !Meshes.isEmpty(asset)) {
            Meshes.writeObj(asset, NOWHERE);
        } else if (asset.is(AnimationClip.TYPE)) {
            asset.as(AnimationClip.TYPE).curves(CurveNames.find(List.of(asset), build.files()));
        } else if (Sprites.isSprite(asset)) {
            new Sprites(build).image(asset);
        } else if (Textures.isTexture(asset) && !Textures.open(asset).isEmpty()) {
            StoredTexture texture = Textures.open(asset);
            attempts.run(() -> texture.writeKtx2(NOWHERE));
            int mip = texture.mipCount() - 1;
            texture.unpackNormals().image(mip, texture.faceCount() - 1, texture.layerCount(mip) - 1);
        } else if (asset.is(CompiledShader.ANY)) {
            for (ShaderVariant variant : asset.as(CompiledShader.ANY).variants()) {
                attempts.run(() -> ProgramText.of(variant.program(), LIMITS));
                attempts.run(() ->
                        Accessors.callAll(new ParameterTable(variant.parameters(), variant.platform()), attempts));
            }
        }
    }

    /** Asks what refers to what, and what that costs. */
    public void references() {
        attempts.run(() -> {
            ReferenceGraph graph = ReferenceGraph.of(build);
            Reasons reasons = Reasons.of(graph);
            for (Asset object : graph.select(asset -> true)) {
                reasons.chainsTo(object);
                reasons.sizeOf(reasons.pulledInBy(object));
            }
            Duplicates.of(graph).plan(2);
            Duplicates.ofEveryObject(graph).plan(2);
        });
    }

    /** Audits shader variants. */
    public void variants() {
        attempts.run(() -> {
            VariantAudit audit = VariantAudit.of(build);
            audit.findings();
            audit.strippingCandidates(Select.all());
            audit.neededVariants(Select.all());
        });
        attempts.run(() -> VariantCosts.byKeyword(build, Select.all()));
        attempts.run(() -> VariantCosts.byPass(build, Select.all()));
        attempts.run(() -> KeywordCount.of(build, Select.all()));
        attempts.run(() -> ShaderCopy.of(build, Select.all()));
    }
}
