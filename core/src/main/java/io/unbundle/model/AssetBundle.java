package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;

/** A bundle's table of contents: what can be loaded from it, and which bundles it declares a need for. */
public final class AssetBundle extends Model {
    /** Selects objects of this class. */
    public static final AssetType<AssetBundle> TYPE = AssetType.of(AssetBundle::new, ClassIds.ASSET_BUNDLE);

    private AssetBundle(Asset asset) {
        super(asset);
    }

    /**
     * A path that can be loaded. One path may have several entries, such as a texture and its sprites.
     *
     * @param path the path in the project, or an address
     * @param asset the object; a null reference for a scene
     * @param preloadIndex where its part of the {@link #preloadTable} starts
     * @param preloadSize the length of that part
     */
    public record Entry(String path, Reference asset, int preloadIndex, int preloadSize) {}

    /** Returns the name that the bundle was built under, which need not be its file's. */
    public String bundleName() {
        String name = text("m_AssetBundleName");
        return name.isEmpty() ? name() : name;
    }

    /** Returns what can be loaded, in stored order. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (Value pair : value().get("m_Container")) {
            Value info = pair.get("second");
            entries.add(new Entry(
                    pair.get("first").asString(),
                    info.get("asset").asReference(),
                    info.get("preloadIndex").asInt(),
                    info.get("preloadSize").asInt()));
        }
        return entries;
    }

    /** Returns the objects that the engine loads along with each entry. */
    public List<Reference> preloadTable() {
        return value().get("m_PreloadTable").stream().map(Value::asReference).toList();
    }

    /** Returns the declared dependencies: bundle names, or {@code cab-…} names from the Scriptable Build Pipeline. */
    public List<String> dependencies() {
        return value().find("m_Dependencies").map(Value::asStrings).orElse(List.of());
    }
}
