package io.unbundle.catalog;

import io.unbundle.catalog.YooPackage.AssetRow;
import io.unbundle.catalog.YooPackage.BundleRow;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.MemoryBudget;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the {@code .bytes} manifest of a YooAsset package. Strings and inner lists have 16-bit lengths. */
final class YooBinary {
    private static final String MAGIC = "OOY\0";

    private final ByteReader in;
    private final MemoryBudget budget;
    private final YooFormat format;
    private final List<Integer> hashFields = new ArrayList<>();

    YooBinary(byte[] bytes, MemoryBudget budget) {
        in = new ByteReader(bytes, "the YooAsset manifest").skip(MAGIC.length());
        this.budget = budget;
        // YooAsset 3 has a number for a version, which reads as a short string of zeros, and the same fields.
        if (ByteArrays.matches(bytes, MAGIC.length() + 1, "\0\0\0")) {
            in.skip(4);
            format = YooFormat.V2025_9_30;
        } else {
            format = YooFormat.of(text());
        }
    }

    static boolean looksLike(byte[] head) {
        return ByteArrays.matches(head, 0, MAGIC);
    }

    YooPackage read() {
        long nameStyle = YooPackage.styleOf(in.skip(format.switches).i32(), !format.hasPipeline());
        // A small number for the type of bundle came in with no new version. The text that follows has no zeros.
        int start = in.position();
        boolean hasBundleType = format.hasNote() && in.i32() >>> 16 == 0;
        in.seek(start + (hasBundleType ? 4 : 0));
        boolean raw = format.hasPipeline() && text().equals(YooPackage.RAW_PIPELINE);
        // The package's name and version, and a note.
        list(format.hasNote() ? 3 : 2, this::text);
        List<AssetRow> assets = list(in.i32(), this::asset);
        List<BundleRow> bundles = list(in.i32(), () -> bundle(raw));
        if (in.remaining() > 0) {
            throw in.corrupt("has " + in.remaining() + " bytes after its last bundle");
        }
        return new YooPackage(nameStyle, assets, bundles);
    }

    /** Writes other numbers into a copy of the bytes. They lie on both sides of a bundle's hash. */
    byte[] patch(byte[] copy, Map<String, BundleSums> byHash) {
        read();
        for (int hashAt : hashFields) {
            in.seek(hashAt);
            BundleSums sums = byHash.get(text());
            if (sums == null) {
                continue;
            }
            if (format.hasUnityCrc()) {
                putCrc(copy, hashAt - Integer.BYTES, sums.crc());
            }
            if (format.hasNumericFileCrc()) {
                putCrc(copy, in.position(), sums.fileCrc());
                in.skip(Integer.BYTES);
            } else {
                byte[] text = CatalogPatch.yooText(sums.fileCrc()).getBytes(StandardCharsets.US_ASCII);
                if (CatalogPatch.fromYooText(text()) != 0) {
                    System.arraycopy(text, 0, copy, in.position() - text.length, text.length);
                }
            }
            ByteArrays.putI64(copy, in.position(), sums.size());
        }
        return copy;
    }

    private static void putCrc(byte[] bytes, int at, long crc) {
        ByteArrays.putI32(bytes, at, ByteArrays.i32(bytes, at) == 0 ? 0 : (int) crc);
    }

    private AssetRow asset() {
        String address = text();
        String path = text();
        in.skip(format.hasGuids() ? in.u16() : 0);
        List<String> tags = list(in.u16(), this::text);
        return new AssetRow(address, path, tags, in.i32(), format.hasAssetDependencies() ? indices() : List.of());
    }

    private BundleRow bundle(boolean inRawPackage) {
        String name = text();
        long crc = format.hasUnityCrc() ? in.u32() : 0;
        int hashAt = in.position();
        String hash = text();
        hashFields.add(hashAt);
        long fileCrc = format.hasNumericFileCrc() ? in.u32() : CatalogPatch.fromYooText(text());
        long size = in.i64();
        boolean raw = format.hasPipeline() ? inRawPackage : in.u8() != 0;
        // How it is encrypted, and its tags, which are those of the assets that need it.
        in.skip(1);
        list(in.u16(), this::text);
        List<Long> related = indices();
        return new BundleRow(name, crc, hash, fileCrc, size, raw, format.hasPipeline() ? related : List.of());
    }

    private List<Long> indices() {
        return list(in.u16(), () -> (long) in.i32());
    }

    private String text() {
        return in.text(in.u16());
    }

    private <T> List<T> list(int count, Supplier<T> item) {
        budget.spendOnReferences(2L * in.checkCount(count, 2, "rows"));
        List<T> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(item.get());
        }
        return items;
    }
}
