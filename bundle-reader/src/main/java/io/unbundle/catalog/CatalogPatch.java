package io.unbundle.catalog;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives bundles other CRCs and sizes in a catalog or manifest, and keeps the rest of its bytes. */
public final class CatalogPatch {
    private static final Pattern MANIFEST_CRC = Pattern.compile("(?m)^(CRC: *+['\"]?)\\d++");
    private static final int CRC_DIGITS = 8;

    private CatalogPatch() {}

    /** Changes a catalog of any form, and reads the result back to be sure of it. */
    public static byte[] apply(byte[] catalog, Map<CatalogBundle, BundleSums> changes, Limits limits) {
        List<CatalogBundle> wanted = Catalog.read(ByteSource.of(catalog), limits).bundles().stream()
                .map(old -> Optional.ofNullable(changes.get(old)).map(old::with).orElse(old))
                .toList();
        byte[] patched = patch(catalog, changes, MemoryBudget.ofFile(catalog.length, limits, "the catalog"));
        if (!Catalog.read(ByteSource.of(patched), limits).bundles().equals(wanted)) {
            throw new UnsupportedFormatException("it is saved in a form whose numbers cannot be changed");
        }
        return patched;
    }

    private static byte[] patch(byte[] catalog, Map<CatalogBundle, BundleSums> changes, MemoryBudget budget) {
        if (BinaryCatalog.looksLike(catalog)) {
            return BinaryCatalog.patch(catalog, changes, budget);
        }
        byte[] head = ByteSource.of(catalog).head(Catalog.HEAD_SIZE);
        if (!YooBinary.looksLike(head) && !YooJson.looksLike(head)) {
            return JsonCatalog.patch(catalog, changes, budget);
        }
        Map<String, BundleSums> byHash = new HashMap<>();
        changes.forEach((bundle, sums) -> byHash.put(bundle.hash(), sums));
        if (YooBinary.looksLike(head)) {
            return new YooBinary(catalog, budget).patch(catalog.clone(), byHash);
        }
        return asText(catalog, json -> YooJson.patch(json, byHash));
    }

    /** Changes the CRC in a {@code .manifest} file. */
    public static byte[] applyToManifest(byte[] manifest, long crc) {
        return asText(manifest, text -> MANIFEST_CRC.matcher(text).replaceFirst("$1" + crc));
    }

    /**
     * Returns the {@code .hash} file of a changed catalog. YooAsset checks it, as the CRC or MD5 that its length says.
     * Addressables only compares it with the one that it has cached.
     */
    public static byte[] hashOf(byte[] catalog, byte[] oldHash) {
        boolean isCrc = new String(oldHash, StandardCharsets.ISO_8859_1).strip().length() == CRC_DIGITS;
        return (isCrc
                        ? yooText(ByteArrays.crcOf(ByteSource.of(catalog)))
                        : CabNames.md5(catalog).toString())
                .getBytes(StandardCharsets.US_ASCII);
    }

    /** Tells whether a file holds nothing but a hash. */
    public static boolean looksLikeHash(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).strip().matches("\\p{XDigit}{8,32}");
    }

    /** Tells whether a {@code .hash} of the same name is about this catalog. YooAsset's is about the binary form. */
    public static boolean hasHashFile(byte[] head) {
        return !YooJson.looksLike(head);
    }

    /** YooAsset writes a CRC's lowest byte first. */
    static String yooText(long crc) {
        return HexFormat.of().toHexDigits(Integer.reverseBytes((int) crc));
    }

    /** Gives 0, as for a check that is turned off, if the text is no CRC. */
    static long fromYooText(String text) {
        return text.length() == CRC_DIGITS && text.chars().allMatch(HexFormat::isHexDigit)
                ? Integer.toUnsignedLong(Integer.reverseBytes(HexFormat.fromHexDigits(text)))
                : 0;
    }

    /** Latin-1 gives every byte back, whatever the text's real encoding. */
    static byte[] asText(byte[] bytes, UnaryOperator<String> change) {
        return change.apply(new String(bytes, StandardCharsets.ISO_8859_1)).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Changes the number or the string's content in the first JSON field of a name, if there is one. */
    static String withField(String json, String name, UnaryOperator<String> change) {
        Matcher field = fieldNamed(name).matcher(json);
        return field.find()
                ? json.substring(0, field.start(1)) + change.apply(field.group(1)) + json.substring(field.end(1))
                : json;
    }

    static Pattern fieldNamed(String name) {
        return Pattern.compile("\"(?i:" + name + ")\"\\s*+:\\s*+\"?+([^\",}\\s]*+)");
    }

    /** Changes a number in JSON, unless it is zero. */
    static String withCrc(String json, String name, long crc) {
        return withField(json, name, old -> old.equals("0") ? old : Long.toString(crc));
    }
}
