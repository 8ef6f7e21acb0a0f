package io.unbundle.catalog;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.NotUnityException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * A {@code .manifest} file. Unity writes one beside each bundle, and a root one that lists the bundles of a build.
 *
 * @param root whether this is a build's manifest, which has only {@code bundles} and perhaps a CRC
 * @param crc the CRC-32 of the decompressed blocks of the bundle beside the manifest
 * @param hashes the hashes of that bundle, of which one may be appended to its file's name
 * @param assets the project paths of the assets that were assigned to the bundle
 * @param dependencies the bundles that it needs directly, as written: usually paths on the machine that built it
 * @param bundles the name of each bundle of the build, with the names of those that it needs
 */
public record TextManifest(
        boolean root,
        OptionalLong crc,
        List<String> hashes,
        List<String> assets,
        List<String> dependencies,
        Map<String, List<String>> bundles) {
    private static final String FIRST_KEY = "ManifestFileVersion:";
    private static final Pattern PREAMBLE = Pattern.compile("(?:(?:#|---|%)[^\\n]*+\\n|\\s)*+" + FIRST_KEY);
    private static final int HEAD_SIZE = 512;
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";
    private static final String DEPENDENCIES = "Dependencies";

    /** The key of a root manifest from the built-in pipeline, and from the Scriptable Build Pipeline. */
    private static final List<String> ROOT_KEYS = List.of("AssetBundleManifest", "CompatibilityAssetBundleManifest");

    /** Tells from a file's first bytes whether it is a manifest. */
    public static boolean looksLike(byte[] head) {
        int start = textStart(head);
        // Comments or a document marker may come first.
        String text = new String(head, start, Math.min(head.length - start, HEAD_SIZE), StandardCharsets.ISO_8859_1);
        return text.startsWith(FIRST_KEY)
                || (text.contains("\n" + FIRST_KEY) && PREAMBLE.matcher(text).lookingAt());
    }

    /** Tells from a manifest's first bytes whether it is a root one. */
    public static boolean looksLikeRoot(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).contains(ROOT_KEYS.get(0) + ":");
    }

    /** Reads a manifest of either kind. */
    public static TextManifest read(ByteSource source, Limits limits) {
        MemoryBudget budget = MemoryBudget.ofFile(source.size(), limits, "the manifest");
        byte[] bytes = source.readAll(limits);
        if (!looksLike(bytes)) {
            throw new NotUnityException("not an AssetBundle manifest");
        }
        int start = textStart(bytes);
        YamlNode top = YamlNode.parse(new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8), budget);
        for (String key : ROOT_KEYS) {
            if (top.has(key)) {
                return new TextManifest(true, crc(top), List.of(), List.of(), List.of(), bundles(top.get(key)));
            }
        }
        return new TextManifest(
                false,
                crc(top),
                hashes(top),
                top.get("Assets").values(),
                top.get(DEPENDENCIES).values(),
                Map.of());
    }

    private static int textStart(byte[] bytes) {
        int start = ByteArrays.matches(bytes, 0, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
        while (start < bytes.length && (bytes[start] == '\r' || bytes[start] == '\n')) {
            start++;
        }
        return start;
    }

    private static Map<String, List<String>> bundles(YamlNode manifest) {
        Map<String, List<String>> bundles = new LinkedHashMap<>();
        for (YamlNode info : manifest.get("AssetBundleInfos").children()) {
            bundles.put(info.get("Name").value(), info.get(DEPENDENCIES).values());
        }
        return Collections.unmodifiableMap(bundles);
    }

    private static List<String> hashes(YamlNode top) {
        return !top.has("Hashes")
                ? List.of()
                : top.get("Hashes").children().stream()
                        .filter(hash -> hash.has("Hash"))
                        .map(hash -> hash.get("Hash").value())
                        .toList();
    }

    private static OptionalLong crc(YamlNode top) {
        if (!top.has("CRC")) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(Integer.toUnsignedLong(
                    Integer.parseUnsignedInt(top.get("CRC").value())));
        } catch (NumberFormatException e) {
            throw new CorruptDataException("the manifest's CRC is not a 32-bit number", e);
        }
    }
}
