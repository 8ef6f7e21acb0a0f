package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The list of a build's bundles, which the built-in pipeline puts in a bundle named after the output folder. */
public final class AssetBundleManifest extends Model {
    /** Selects objects of this class. */
    public static final AssetType<AssetBundleManifest> TYPE =
            AssetType.of(AssetBundleManifest::new, ClassIds.ASSET_BUNDLE_MANIFEST);

    private AssetBundleManifest(Asset asset) {
        super(asset);
    }

    /** Returns each bundle's name with the names of its direct dependencies, in stored order. */
    public Map<String, List<String>> bundles() {
        Map<Integer, String> names = value().get("AssetBundleNames").asMap(Value::asInt, Value::asString);
        return Collections.unmodifiableMap(value().get("AssetBundleInfos")
                .asMap(
                        index -> nameAt(names, index),
                        info -> info.get("AssetBundleDependencies").stream()
                                .map(index -> nameAt(names, index))
                                .toList()));
    }

    private String nameAt(Map<Integer, String> names, Value index) {
        String name = names.get(index.asInt());
        if (name == null) {
            throw new CorruptDataException("it has no name for bundle " + index).at(asset().location());
        }
        return name;
    }
}
