package io.unbundle.export.project;

import io.unbundle.export.yaml.Link;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the editor shows as one asset: a scene, a prefab or a single object. Planning fills it in, and writing reads it. */
final class Piece {
    /** What a piece becomes. */
    enum Form {
        SCENE,
        PREFAB,
        /** Any other text asset. */
        TEXT,
        SETTINGS,
        /** A PNG file: a texture, or a sprite that was packed into an atlas. */
        PICTURE,
        /** Audio, video, a font or a text file. */
        IMPORTED,
        SHADER,
        SCRIPT,
        /** An object of Unity's own, or one that the editor makes again. It has no file. */
        NONE
    }

    final Asset main;
    final String name;
    Form form;

    /** Its objects in the order of writing. */
    List<Asset> members;

    /** The path that it is loaded by, without an extension if it is among the resources. */
    String container = "";

    boolean isResource;

    /** Whether its container path is that of another piece, as a model's is for its meshes. */
    boolean isSubAsset;

    /** The piece that is written in its place, since they are copies of one asset. */
    Piece original = this;

    final List<Piece> copies = new ArrayList<>(0);

    /** The piece in whose file it lies. */
    @Nullable
    Piece host;

    final List<Piece> guests = new ArrayList<>(0);

    /** For a packed sprite, the secondary textures that are cut with it, and then their files by those names. */
    List<String> secondaryNames = List.of();

    Map<String, ProjectAsset> secondaryFiles = Map.of();

    String extension = "";
    String path = "";

    /** How other files refer to its main object. */
    Link link = Link.NULL;

    Piece(Asset main, String name, Form form) {
        this.main = main;
        this.name = name;
        this.form = form;
        members = List.of(main);
    }

    boolean isHierarchy() {
        return form == Form.SCENE || form == Form.PREFAB;
    }

    boolean hasOwnFile() {
        return equals(original) && host == null && form != Form.NONE && form != Form.SCRIPT;
    }

    /** Returns the piece whose file has this one, or its copy. */
    Piece file() {
        return original.host == null ? original : original.host;
    }

    /** Returns the sprites of a picture: itself if it is cut from an atlas, or else those of its texture. */
    List<Piece> sprites() {
        return main.is(Sprite.TYPE) ? List.of(this) : guests;
    }

    /** Tells whether a picture is one sprite, which then takes the name of the file. */
    boolean isSingleSprite() {
        if (guests.size() != 1 || !guests.get(0).name.equals(name)) {
            return false;
        }
        float[] rect = guests.get(0).main.as(Sprite.TYPE).rect();
        Texture texture = Texture.peek(main);
        return rect[2] == texture.width() && rect[3] == texture.height();
    }

    /** Returns the paths of its file and of those that are made with it, without {@code .meta} files. */
    Stream<String> paths() {
        return Stream.concat(Stream.of(path), secondaryFiles.values().stream().map(ProjectAsset::path));
    }

    Release release() {
        return Release.of(main.file());
    }
}
