package io.unbundle.analysis.facts;

import io.unbundle.analysis.internal.Digest;
import io.unbundle.model.AssetBundle;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What an AssetBundle, PreloadData or ResourceManager object says that no other object does. */
public final class Tables {
    /** What a table says again of its bundle's name, objects and dependencies, in an order that follows path ids. */
    public static final Set<String> RESTATED = Set.of(
            "m_Name",
            "m_AssetBundleName",
            "m_PreloadTable",
            "m_Container",
            "m_Dependencies",
            "m_SceneHashes",
            "m_Assets",
            "m_DependentAssets");

    private Tables() {}

    /** A scene is no object, so only the table can tell that its path has changed. */
    public static Set<String> scenePaths(Asset table) {
        List<AssetBundle.Entry> entries =
                table.is(AssetBundle.TYPE) ? table.as(AssetBundle.TYPE).entries() : List.of();
        return entries.stream()
                .filter(entry -> entry.asset().isNull())
                .map(AssetBundle.Entry::path)
                .collect(Collectors.toSet());
    }

    /** Returns a hash of a table's scene paths, and of its fields that are not restated. */
    static long hashOf(Asset table) {
        long hash = scenePaths(table).stream().mapToLong(Digest::of).sum();
        Value fields = table.read();
        for (String name : fields.fieldNames()) {
            if (!RESTATED.contains(name)) {
                hash = Digest.mix(hash, Digest.of(name + "=" + fields.get(name).toPlain()));
            }
        }
        return hash;
    }
}
