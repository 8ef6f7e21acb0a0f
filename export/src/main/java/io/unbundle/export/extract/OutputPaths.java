package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Scene;
import io.unbundle.export.output.FileNames;
import io.unbundle.io.SourcePath;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says where an object's files belong, before {@link FileNames} makes that valid and unique. The answer depends on
 * nothing but the object and its bundle, so no filter changes it. Safe to share between threads.
 */
record OutputPaths(Build build) {
    private static final Pattern EXTENSION = Pattern.compile("(?<=[^/\\\\]\\.)[A-Za-z0-9]{1,15}\\z");

    /** Addressables can put an asset's GUID in place of its path. */
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{32}");

    /** Returns the path of one of an object's files. */
    String pathOf(Asset asset, AssetFile file) {
        String extension = "." + file.extension();
        String stem = stemOf(asset, extension);
        if (!file.part().isEmpty()) {
            return stem + "." + file.part() + extension;
        }
        boolean hasIt = stem.regionMatches(true, stem.length() - extension.length(), extension, 0, extension.length());
        return hasIt ? stem : stem + extension;
    }

    /** Returns what the path of an object's file starts with, given how it ends. */
    String stemOf(Asset asset, String ending) {
        boolean standsForScene = asset.classId() == ClassIds.RENDER_SETTINGS && ending.endsWith(".glb");
        Optional<Scene> scene = standsForScene ? build.sceneOf(asset.file()) : Optional.empty();
        if (scene.isPresent()) {
            return scene.get().path().replaceFirst("\\.unity\\z", "");
        }
        String container = asset.container();
        if (container.isEmpty() || GUID.matcher(container).matches()) {
            return folderOf(build.bundleOf(asset.file())) + "/" + asset.type() + "/" + nameOf(asset);
        }
        int cut = importedExtension(asset)
                .map(extension -> extension.length() + 1)
                .orElse(0);
        String stem = container.substring(0, container.length() - cut);
        return asset.isSubAsset() ? stem + "/" + nameOf(asset) : stem;
    }

    /** Returns the extension of an object's container path. One that ends in the object's name, dots and all, has none. */
    static Optional<String> importedExtension(Asset asset) {
        String container = asset.container();
        return extensionOf(container)
                .filter(extension -> !External.baseName(container).equalsIgnoreCase(asset.name()));
    }

    static Optional<String> extensionOf(String path) {
        Matcher extension = EXTENSION.matcher(path);
        return extension.find() ? Optional.of(extension.group()) : Optional.empty();
    }

    private static String folderOf(Bundle bundle) {
        return SourcePath.of(bundle.relativePath()).flattened();
    }

    private String nameOf(Asset asset) {
        String name = asset.name();
        if (name.isEmpty()) {
            String script = MonoScript.of(asset).map(MonoScript::name).orElse("");
            name = (script.isEmpty() ? asset.type() : script) + "_" + asset.pathId();
        }
        return FileNames.flatten(name);
    }
}
