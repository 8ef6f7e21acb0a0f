package io.unbundle.resolve;

import io.unbundle.Bundle;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableQuota;
import io.unbundle.model.AssetBundle;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Sprite;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a bundle's AssetBundle object or a player's ResourceManager says, without the bytes that it was read from. */
public final class TableOfContents {

    /** In the order of the table. */
    private final Map<Asset, List<String>> paths = new LinkedHashMap<>();

    private final Lazy<Set<Asset>> subAssets = new Lazy<>(this::findSubAssets);
    private boolean assetBundle;
    private boolean listsScenes;
    private String bundleName = "";
    private List<String> dependencies = List.of();

    private TableOfContents() {}

    static TableOfContents of(Bundle bundle, Reporter problems) {
        TableOfContents contents = new TableOfContents();
        for (SerializedFile file : bundle.files()) {
            for (Asset asset : file.assets()) {
                boolean isTable = asset.is(AssetBundle.TYPE) || asset.classId() == ClassIds.RESOURCE_MANAGER;
                // Without a layout the objects still list, only with no paths.
                if (isTable && asset.hasEngineLayout()) {
                    problems.attempt(asset::location, () -> contents.read(asset, bundle));
                }
            }
        }
        return contents;
    }

    private TableOfContents read(Asset table, Bundle bundle) {
        SerializedFile file = table.file();
        if (!table.is(AssetBundle.TYPE)) {
            for (Value pair : table.read().get("m_Container")) {
                add(pair.get("first").asString(), file, pair.get("second").asReference());
            }
            return this;
        }
        AssetBundle model = table.as(AssetBundle.TYPE);
        List<String> needed = model.dependencies();
        file.context().keep(TableQuota.ofRow(model.bundleName()) + TableQuota.ofRows(needed));
        assetBundle = true;
        bundleName = model.bundleName();
        dependencies = needed;
        for (AssetBundle.Entry entry : model.entries()) {
            listsScenes |= entry.asset().isNull();
            int fileId = entry.asset().fileId();
            if (fileId == 0
                    || file.external(fileId)
                            .flatMap(other -> bundle.file(other.name()))
                            .isPresent()) {
                add(entry.path(), file, entry.asset());
            }
        }
        return this;
    }

    private void add(String path, SerializedFile file, Reference reference) {
        file.resolve(reference).ifPresent(asset -> add(path, asset));
    }

    private void add(String path, Asset asset) {
        asset.file().context().keep(TableQuota.ofRow(path));
        paths.computeIfAbsent(asset, key -> new ArrayList<>(1)).add(path);
    }

    /** Returns what an AssetBundle with the same bytes says. */
    TableOfContents copyFor(Bundle to) {
        TableOfContents copy = new TableOfContents();
        copy.assetBundle = assetBundle;
        copy.listsScenes = listsScenes;
        copy.bundleName = bundleName;
        copy.dependencies = dependencies;
        paths.forEach((asset, all) -> to.file(asset.file().name())
                .flatMap(file -> file.find(asset.pathId()))
                .ifPresent(same -> all.forEach(path -> copy.add(path, same))));
        return copy;
    }

    public boolean isAssetBundle() {
        return assetBundle;
    }

    boolean listsScenes() {
        return listsScenes;
    }

    String bundleName() {
        return bundleName;
    }

    public List<String> dependencies() {
        return dependencies;
    }

    List<String> pathsOf(Asset asset) {
        return List.copyOf(paths.getOrDefault(asset, List.of()));
    }

    boolean isSubAsset(Asset asset) {
        return subAssets.get().contains(asset);
    }

    private Set<Asset> findSubAssets() {
        Map<List<Object>, List<Asset>> sharers = new HashMap<>();
        paths.forEach((asset, all) -> {
            String path = all.get(0).toLowerCase(Locale.ROOT);
            sharers.computeIfAbsent(List.of(asset.file(), path), key -> new ArrayList<>(1))
                    .add(asset);
        });
        Set<Asset> found = new HashSet<>();
        for (List<Asset> listed : sharers.values()) {
            if (listed.size() > 1) {
                found.addAll(listed);
                listed.stream()
                        .filter(asset -> !asset.is(Sprite.TYPE))
                        .findFirst()
                        .ifPresent(found::remove);
            }
        }
        return found;
    }
}
