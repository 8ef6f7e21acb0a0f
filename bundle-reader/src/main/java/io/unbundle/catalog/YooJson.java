package io.unbundle.catalog;

import io.unbundle.catalog.YooPackage.AssetRow;
import io.unbundle.catalog.YooPackage.BundleRow;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@code .json} manifest of a YooAsset package. Its fields have names, so no version need be known. */
final class YooJson {
    private static final Pattern HASH = CatalogPatch.fieldNamed("FileHash");
    private static final Pattern ROW = Pattern.compile("\\{[^{}]*+}");
    private static final Pattern TEXT_CRC = Pattern.compile("\"FileCRC\"\\s*+:\\s*+\"");

    private YooJson() {}

    static boolean looksLike(byte[] head) {
        String text = new String(head, StandardCharsets.UTF_8);
        return text.contains("\"FileVersion\"") && text.contains("\"EnableAddressable\"");
    }

    static YooPackage read(JsonValue top) {
        boolean hasPipeline = top.has("BuildPipeline");
        boolean raw = hasPipeline && top.get("BuildPipeline").text().equals(YooPackage.RAW_PIPELINE);
        return new YooPackage(
                YooPackage.styleOf(top.get("OutputNameStyle").number(), !hasPipeline),
                top.get("AssetList").list().stream().map(YooJson::asset).toList(),
                top.get("BundleList").list().stream()
                        .map(row -> bundle(row, raw))
                        .toList());
    }

    /** Gives other numbers to the rows of the bundles that have some hashes. */
    static String patch(String json, Map<String, BundleSums> byHash) {
        return ROW.matcher(json).replaceAll(row -> Matcher.quoteReplacement(patchRow(row.group(), byHash)));
    }

    private static String patchRow(String row, Map<String, BundleSums> byHash) {
        Matcher hash = HASH.matcher(row);
        BundleSums sums = hash.find() ? byHash.get(hash.group(1)) : null;
        if (sums == null) {
            return row;
        }
        String withCrc = CatalogPatch.withCrc(row, "UnityCRC", sums.crc());
        String withCrcs = TEXT_CRC.matcher(row).find()
                ? CatalogPatch.withField(
                        withCrc,
                        "FileCRC",
                        old -> CatalogPatch.fromYooText(old) == 0 ? old : CatalogPatch.yooText(sums.fileCrc()))
                : CatalogPatch.withCrc(withCrc, "FileCRC", sums.fileCrc());
        return CatalogPatch.withField(withCrcs, "FileSize", old -> Long.toString(sums.size()));
    }

    private static AssetRow asset(JsonValue row) {
        return new AssetRow(
                row.get("Address").text(),
                row.get("AssetPath").text(),
                row.get("AssetTags").list().stream().map(JsonValue::text).toList(),
                row.get("BundleID").number(),
                needs(row));
    }

    private static BundleRow bundle(JsonValue row, boolean inRawPackage) {
        return new BundleRow(
                row.get("BundleName").text(),
                optional(row, "UnityCRC", "UnityCrc")
                        .mapToLong(JsonValue::number)
                        .findFirst()
                        .orElse(0),
                row.get("FileHash").text(),
                optional(row, "FileCRC", "FileCrc")
                        .mapToLong(crc -> crc.isText() ? CatalogPatch.fromYooText(crc.text()) : crc.number())
                        .findFirst()
                        .orElse(0),
                row.get("FileSize").number(),
                inRawPackage || row.isTrue("IsRawFile"),
                needs(row));
    }

    private static List<Long> needs(JsonValue row) {
        return optional(row, "DependIDs", "DependBundleIDs", "DependentBundleIDs")
                .flatMap(ids -> ids.list().stream())
                .map(JsonValue::number)
                .toList();
    }

    /** Returns a field that releases spell differently, and that some lack. */
    private static Stream<JsonValue> optional(JsonValue row, String... spellings) {
        return Stream.of(spellings).filter(row::has).map(row::get);
    }
}
