package io.unbundle.fuzz;

import io.unbundle.ContainerSeeds;
import io.unbundle.SerializedSeeds;
import io.unbundle.catalog.CatalogSeeds;
import io.unbundle.edit.font.FontSeeds;
import io.unbundle.export.audio.AudioSeeds;
import io.unbundle.export.image.codec.crunch.CrunchSeeds;
import io.unbundle.export.mesh.AnimationSeeds;
import io.unbundle.export.mesh.MeshSeeds;
import io.unbundle.export.output.StateSeed;
import io.unbundle.export.shader.ShaderSeeds;
import io.unbundle.export.shader.dxbc.DxbcSeeds;
import io.unbundle.export.ui.FrameSeeds;
import io.unbundle.script.dotnet.AssemblySeeds;
import io.unbundle.script.il2cpp.Il2CppSeeds;
import io.unbundle.tpk.PackageSeeds;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/** What can be fuzzed. Seeds are made in their parser's package, where that package's fixtures are visible. */
enum Target {
    UNITYFS(ContainerSeeds::unityFs),
    LEGACY_BUNDLE(ContainerSeeds::legacyBundles),
    CIPHER(ContainerSeeds::ciphers),
    WEB_DATA(ContainerSeeds::webData),
    ARCHIVE(ContainerSeeds::archives),
    SERIALIZED_FILE(SerializedSeeds::files),
    VALUE(SerializedSeeds::values),
    MESH(MeshSeeds::all),
    FRAME(FrameSeeds::all),
    CLIP(AnimationSeeds::clips),
    AVATAR(AnimationSeeds::avatars),
    TEXTURE(TextureSeeds::all),
    SHADER(ShaderSeeds::parsed),
    SHADER_TEXT(ShaderSeeds::text),
    TYPE_PACKAGE(PackageSeeds::all),
    ASSEMBLY(AssemblySeeds::all),
    IL2CPP_METADATA(Il2CppSeeds::metadata),
    NATIVE_BINARY(Il2CppSeeds::nativeBinaries),
    WEB_BINARY(Il2CppSeeds::webBinaries),
    JSON_CATALOG(CatalogSeeds::json),
    BINARY_CATALOG(CatalogSeeds::binary),
    MANIFEST(CatalogSeeds::manifests),
    YOOASSET_MANIFEST(CatalogSeeds::yooAsset),
    CONTENT_MANIFEST(CatalogSeeds::contentManifest),
    BASELINE(InputSeeds::baseline),
    STATE(() -> List.of(StateSeed.seed())),
    EDIT(EditSeeds::all),
    LZMA(LzmaSeeds::all),
    SMOLV(SmolVSeeds::all),
    DXBC(DxbcSeeds::all),
    FSB5(AudioSeeds::all),
    ADPCM(AudioSeeds::adpcm),
    VORBIS_HEADER(AudioSeeds::tables),
    OGG(AudioSeeds::ogg),
    FONT(FontSeeds::all),
    CRUNCH(CrunchSeeds::all),
    ASTC(PixelSeeds::astc),
    ETC(PixelSeeds::etc),
    PVRTC(PixelSeeds::pvrtc),
    PIXELS(PixelSeeds::others);

    private final IOSupplier<List<Seed>> seeds;

    Target(IOSupplier<List<Seed>> seeds) {
        this.seeds = seeds;
    }

    List<Seed> seeds() throws IOException {
        return seeds.get();
    }
}
