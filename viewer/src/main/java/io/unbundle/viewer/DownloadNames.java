package io.unbundle.viewer;

import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.output.FileNames;
import io.unbundle.serialized.Asset;

/** What the files of an object are called when they are saved. */
final class DownloadNames {
    private DownloadNames() {}

    static String stemOf(Asset asset) {
        String name = asset.name();
        return name.isEmpty() ? asset.type() + " " + asset.pathId() : FileNames.flatten(name);
    }

    static String of(Asset asset, AssetFile file) {
        String stem = stemOf(asset) + (file.part().isEmpty() ? "" : "." + FileNames.flatten(file.part()));
        String ending = "." + file.extension();
        return stem.endsWith(ending) ? stem : stem + ending;
    }
}
