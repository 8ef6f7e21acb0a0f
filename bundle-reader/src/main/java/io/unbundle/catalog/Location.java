package io.unbundle.catalog;

import io.unbundle.internal.MemoryBudget;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An asset or a bundle while a catalog is read. Both forms of catalog map keys to such locations. */
final class Location {
    /** The type of a bundle's location, whichever provider loads it. */
    static final String BUNDLE_TYPE = "UnityEngine.ResourceManagement.ResourceProviders.IAssetBundleResource";

    /** The type of the extra data that describes a bundle. */
    static final String OPTIONS_TYPE = "UnityEngine.ResourceManagement.ResourceProviders.AssetBundleRequestOptions";

    private static final int GUID_LENGTH = 32;

    private final String internalId;
    private final String primaryKey;
    private final String type;
    private final List<String> labels = new ArrayList<>();
    final @Nullable CatalogBundle bundle;
    List<Location> dependencies = List.of();

    Location(
            String internalId, String primaryKey, String type, @Nullable CatalogBundle described, MemoryBudget budget) {
        budget.spendOnObjects(1);
        budget.spendOnText(internalId.length());
        this.internalId = internalId;
        this.primaryKey = primaryKey;
        this.type = type;
        // A bundle's provider need not keep request options.
        bundle = described == null && type.equals(BUNDLE_TYPE) ? CatalogBundle.of(internalId, "", "", 0, 0) : described;
    }

    /** Records a text key that loads some locations. A catalog does not say which keys are labels. */
    static void addKey(String key, List<Location> locations, MemoryBudget budget) {
        if (isGuid(key)) {
            return;
        }
        budget.spendOnReferences(locations.size());
        for (Location location : locations) {
            if (!key.equals(location.primaryKey)) {
                location.labels.add(key);
            }
        }
    }

    CatalogAsset toAsset(List<CatalogBundle> bundles) {
        return new CatalogAsset(internalId, primaryKey, List.copyOf(labels), type, bundles);
    }

    private static boolean isGuid(String key) {
        boolean guid = key.length() == GUID_LENGTH;
        for (int i = 0; guid && i < GUID_LENGTH; i++) {
            guid = HexFormat.isHexDigit(key.charAt(i));
        }
        return guid;
    }
}
