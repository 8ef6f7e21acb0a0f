package io.unbundle.export.project;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.export.yaml.YamlWriter;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Font;
import io.unbundle.serialized.Asset;
import java.util.List;

/** Makes {@code .meta} files. The editor gives a setting that is left out its default. */
final class Metas {
    private Metas() {}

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
                        : of(guid, "NativeFormatImporter", Mapping.of("mainObjectFileID", Ids.PREFAB));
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
        Mapping defaults =
                copy(clip, new Mapping(), "m_LoadType", "loadType", "m_CompressionFormat", "compressionFormat");
        Mapping settings = Mapping.of("serializedVersion", 6, "defaultSettings", defaults.add("quality", 1));
        return copy(
                clip,
                settings,
                "m_PreloadAudioData",
                "preloadAudioData",
                "m_LoadInBackground",
                "loadInBackground",
                "m_Ambisonic",
                "ambisonic",
                "m_Legacy3D",
                "3D");
    }

    private static Mapping ofFont(Font font) {
        Mapping settings = copy(
                font.asset(),
                Mapping.of("serializedVersion", 4),
                "m_FontSize",
                "fontSize",
                "m_ConvertCase",
                "forceTextureCase",
                "m_CharacterSpacing",
                "characterSpacing",
                "m_CharacterPadding",
                "characterPadding",
                "m_FontRenderingMode",
                "fontRenderingMode");
        return settings.add("includeFontData", 1, "fontNames", font.familyNames());
    }

    /** Copies the fields that an object has, each given by its name and that of its setting. */
    private static Mapping copy(Asset object, Mapping settings, String... names) {
        for (int i = 0; i < names.length; i += 2) {
            String setting = names[i + 1];
            object.peek(names[i]).ifPresent(value -> settings.add(setting, value));
        }
        return settings;
    }
}
