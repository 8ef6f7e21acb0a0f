package io.unbundle.export.project;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.export.yaml.YamlWriter;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Font;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes {@code .meta} files. The editor gives a setting that is left out its default. */
final class MetaFile {
    private MetaFile() {}

    static AtomicFile.Content of(String guid, String importer, Mapping settings) {
        Mapping fields = Mapping.of("fileFormatVersion", 2, "guid", guid, importer, settings.add("userData", ""));
        return out -> new YamlWriter(out).document(fields);
    }

    /** Makes that of any piece but a picture. */
    static AtomicFile.Content of(Piece piece) {
        String guid = piece.link.guid();
        return switch (piece.form) {
            case SCENE -> of(guid, "DefaultImporter", new Mapping());
            case SHADER -> of(guid, "ShaderImporter", Mapping.of("defaultTextures", List.of()));
            case IMPORTED -> ofImported(piece, guid);
            case PREFAB ->
                piece.release().nestsPrefabs()
                        ? of(guid, "PrefabImporter", new Mapping())
                        : of(guid, "NativeFormatImporter", Mapping.of("mainObjectFileID", IdAllocator.PREFAB));
            default -> of(guid, "NativeFormatImporter", Mapping.of("mainObjectFileID", piece.link.fileId()));
        };
    }

    static AtomicFile.Content ofScript(String guid, int executionOrder) {
        return of(
                guid,
                "MonoImporter",
                Mapping.of("serializedVersion", 2, "defaultReferences", List.of(), "executionOrder", executionOrder));
    }

    static AtomicFile.Content ofPlugin(String guid) {
        Mapping anyPlatform = Mapping.of("first", Mapping.of("Any", ""), "second", Mapping.of("enabled", 1));
        return of(
                guid,
                "PluginImporter",
                Mapping.of("serializedVersion", 2, "validateReferences", 0, "platformData", List.of(anyPlatform)));
    }

    private static AtomicFile.Content ofImported(Piece piece, String guid) {
        return switch (piece.main.classId()) {
            case ClassIds.TEXT_ASSET -> of(guid, "TextScriptImporter", new Mapping());
            case ClassIds.AUDIO_CLIP -> of(guid, "AudioImporter", ofAudio(piece.main));
            case ClassIds.FONT -> of(guid, "TrueTypeFontImporter", ofFont(piece.main.as(Font.TYPE)));
            case ClassIds.MOVIE_TEXTURE -> of(guid, "MovieImporter", new Mapping());
            default -> of(guid, "VideoClipImporter", Mapping.of("serializedVersion", 2));
        };
    }

    private static Mapping ofAudio(Asset clip) {
        Mapping defaults = new Mapping().copyPresent(settingsIn(clip::peek), "loadType compressionFormat");
        return Mapping.of("serializedVersion", 6, "defaultSettings", defaults.add("quality", 1))
                .copyPresent(settingsIn(clip::peek), "preloadAudioData loadInBackground ambisonic 3D");
    }

    private static Mapping ofFont(Font font) {
        String kept = "fontSize forceTextureCase characterSpacing characterPadding fontRenderingMode";
        return Mapping.of("serializedVersion", 4)
                .copyPresent(settingsIn(font.value()::find), kept)
                .add("includeFontData", 1, "fontNames", font.familyNames());
    }

    /** An importer has some of an object's own fields, as a rule under a name such as {@code wrapU} for m_WrapU. */
    static Function<String, Optional<Value>> settingsIn(Function<String, Optional<Value>> fields) {
        return setting -> fields.apply(
                switch (setting) {
                    case "3D" -> "m_Legacy3D";
                    case "forceTextureCase" -> "m_ConvertCase";
                    default -> "m_" + Character.toUpperCase(setting.charAt(0)) + setting.substring(1);
                });
    }
}
