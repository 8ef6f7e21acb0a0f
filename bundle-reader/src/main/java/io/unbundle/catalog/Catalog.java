package io.unbundle.catalog;

import io.unbundle.error.NotUnityException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.internal.SlashPath;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * An Addressables catalog or a YooAsset manifest, which gives assets their addresses and lists the bundles they need.
 *
 * @param assets an entry for each type that an asset loads as, so a sprite's file is there as a texture too
 * @param bundles every bundle of the build, local or remote
 * @param dependencies what bundles need, where the catalog says so apart from their assets
 */
public record Catalog(
        List<CatalogAsset> assets, List<CatalogBundle> bundles, Map<CatalogBundle, List<CatalogBundle>> dependencies) {
    /** How much of a file's start tells whether it is a catalog. */
    public static final int HEAD_SIZE = 512;

    /** Tells from a file's first bytes whether it is a catalog, binary or JSON. */
    public static boolean looksLike(byte[] head) {
        return BinaryCatalog.looksLike(head)
                || YooBinary.looksLike(head)
                || (opensJsonObject(head) && (YooJson.looksLike(head) || JsonCatalog.looksLike(head)));
    }

    /** Tells whether a name is that of the catalog that ships with a player. A remote one has a version in it. */
    public static boolean isPlayersOwn(String fileName) {
        return SlashPath.withoutSuffix(fileName).equals("catalog");
    }

    /** Reads a catalog of any form. */
    public static Catalog read(ByteSource source, Limits limits) {
        byte[] head = source.head(HEAD_SIZE);
        if (!looksLike(head)) {
            throw new NotUnityException("not an Addressables catalog or a YooAsset manifest");
        }
        MemoryBudget budget = MemoryBudget.ofFile(source.size(), limits, "the catalog");
        if (YooBinary.looksLike(head)) {
            return new YooBinary(source.readAll(limits), budget).read().toCatalog();
        }
        if (opensJsonObject(head) && YooJson.looksLike(head)) {
            return YooJson.read(JsonValue.parse(source, budget)).toCatalog();
        }
        return of(
                BinaryCatalog.looksLike(head)
                        ? BinaryCatalog.read(source.readAll(limits), budget)
                        : JsonCatalog.read(source, budget));
    }

    /** Estimates the bytes that it takes. */
    public long memory() {
        long sum = 0;
        for (CatalogAsset asset : assets) {
            sum += TableQuota.ofRow(asset.internalId()) + TableQuota.ofRow(asset.address());
            sum += (long) Integer.BYTES * asset.labels().size();
        }
        for (CatalogBundle bundle : bundles) {
            sum += TableQuota.ofRow(bundle.location()) + TableQuota.ofRow(bundle.name() + bundle.hash());
        }
        return sum;
    }

    /** Keeps the JSON parser from being loaded for the many files that cannot be JSON. */
    private static boolean opensJsonObject(byte[] head) {
        for (byte b : head) {
            boolean blankOrByteOrderMark = b <= ' ';
            if (!blankOrByteOrderMark) {
                return b == '{';
            }
        }
        return false;
    }

    private static Catalog of(List<Location> locations) {
        List<CatalogAsset> assets = new ArrayList<>();
        List<CatalogBundle> bundles = new ArrayList<>();
        // Thousands of assets may share one long list of dependencies.
        IdentityHashMap<List<Location>, List<CatalogBundle>> needs = new IdentityHashMap<>();
        for (Location location : locations) {
            if (location.bundle != null) {
                bundles.add(location.bundle);
            } else {
                assets.add(location.toAsset(needs.computeIfAbsent(location.dependencies, Catalog::bundlesAmong)));
            }
        }
        return new Catalog(List.copyOf(assets), List.copyOf(bundles), Map.of());
    }

    private static List<CatalogBundle> bundlesAmong(List<Location> locations) {
        List<CatalogBundle> bundles = new ArrayList<>();
        for (Location location : new LinkedHashSet<>(locations)) {
            if (location.bundle != null) {
                bundles.add(location.bundle);
            }
        }
        return List.copyOf(bundles);
    }
}
