package io.unbundle.export.extract;

import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.model.Font;
import io.unbundle.model.TextAsset;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;

/** Finds the files that Unity stores as they were imported, and their extensions. */
final class ImportedFile {
    private static final String UNKNOWN = "bytes";
    private static final int SIGNATURE_BYTES = 16;

    private record Signature(int offset, String text, String extension) {}

    private static final List<Signature> FONTS = List.of(
            new Signature(0, "\0\1\0\0", "ttf"),
            new Signature(0, "true", "ttf"),
            new Signature(0, "OTTO", "otf"),
            new Signature(0, "ttcf", "ttc"),
            new Signature(0, "wOFF", "woff"),
            new Signature(0, "wOF2", "woff2"));

    private static final List<Signature> VIDEOS = List.of(
            new Signature(4, "ftypqt", "mov"),
            new Signature(4, "ftyp", "mp4"),
            new Signature(0, "\032E\337\243", "webm"),
            new Signature(0, "OggS", "ogv"),
            new Signature(8, "AVI ", "avi"));

    private ImportedFile() {}

    /** A player keeps no extension for a text asset, so one is chosen by whether it is text. */
    static Conversion text(Asset asset) {
        TextAsset text = asset.as(TextAsset.TYPE);
        ByteSource bytes = text.data();
        String extension = OutputPaths.importedExtension(asset)
                .or(() -> OutputPaths.extensionOf(asset.name()).filter(ImportedFile::isOfTextAsset))
                .orElseGet(() -> text.isText() && !hasControlCharacters(bytes.head(1 << 12)) ? "txt" : UNKNOWN);
        return Conversion.of(new PlannedFile(extension, bytes::writeTo));
    }

    static Conversion font(Asset asset) {
        ByteSource bytes = asset.as(Font.TYPE).data();
        return bySignature(bytes, FONTS, OutputPaths.importedExtension(asset), "the font holds no font file");
    }

    /** Unity may have transcoded a clip, so its content says more than the path that it came from. */
    static Conversion video(Video video) {
        String ifEmpty = "the " + (video.isMovieTexture() ? "texture" : "clip") + " holds no video";
        return bySignature(video.data(), VIDEOS, OutputPaths.extensionOf(video.originalPath()), ifEmpty);
    }

    private static Conversion bySignature(
            ByteSource bytes, List<Signature> signatures, Optional<String> imported, String ifEmpty) {
        if (bytes.size() == 0) {
            return Conversion.skipped(ifEmpty);
        }
        byte[] head = bytes.head(SIGNATURE_BYTES);
        String extension = signatures.stream()
                .filter(signature -> ByteArrays.matches(head, signature.offset, signature.text))
                .map(Signature::extension)
                .findFirst()
                .or(() -> imported)
                .orElse(UNKNOWN);
        return Conversion.of(new PlannedFile(extension, bytes::writeTo));
    }

    /** Other dots in a name are just dots, as in {@code strings.en}. */
    private static boolean isOfTextAsset(String extension) {
        return extension.matches("(?i)txt|html?|xml|bytes|json|csv|yaml|fnt|md|lua|atlas|skel");
    }

    private static boolean hasControlCharacters(byte[] head) {
        for (byte b : head) {
            if (b >= 0 && b < ' ' && !Character.isWhitespace(b)) {
                return true;
            }
        }
        return false;
    }
}
