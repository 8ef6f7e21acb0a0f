package io.unbundle.scan;

import io.unbundle.error.NotUnityException;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which of the files that could not be read are problems. A folder holds much that is no Unity data, so a file
 * is reported only if its name or its neighbours say that it should have been, and it is not plainly something else.
 */
final class StrayJudge {
    private static final String MANIFEST = ".manifest";
    private static final Pattern UNITY_NAME = Pattern.compile(
            ".*\\.(bundle|unity3d|assetbundle|ab|assets|typetreedata|apk|xapk|aab|obb|ipa|data\\.unityweb)"
                    + "(\\.gz|\\.br)?"
                    + "|globalgamemanagers|maindata|unity.(default.resources|builtin.extra)|__data"
                    + "|\\p{XDigit}{32}\\.cf|content\\d+\\.archive|cab-\\p{XDigit}{32}|catalog(_.*)?\\.bin");
    private static final Pattern LEVEL = Pattern.compile("level\\d+");
    private static final Pattern CLOSED_ARCHIVE = Pattern.compile(".*\\.(7z|rar|tar\\.\\w+|txz|tbz2?|tzst)");
    private static final Pattern SHARED_WITH_OTHERS = Pattern.compile(".*\\.(manifest|zip|tar|tar\\.gz|tgz)");
    private static final Pattern WEB_DATA = Pattern.compile(".*\\.data(\\.?gz|\\.br)?");
    private static final Pattern JSON_CATALOG = Pattern.compile("catalog(_.*)?\\.json");
    private static final Pattern YOO_MANIFEST = Pattern.compile(".+_.+\\.bytes");

    /** Studios give these to bundles and to data of their own alike. */
    private static final Set<String> GENERAL_EXTENSIONS = Set.of(".bin", ".bytes", ".dat", ".data", ".dll");

    /** A file that is nothing that the scanner knows. */
    record Stray(InputFile node, Appearance appearance) {}

    private final Set<String> sources = new HashSet<>();
    private final Set<String> unityFiles = new HashSet<>();
    private final Set<String> manifests = new HashSet<>();
    private final Set<String> kindsOfUnityFile = new HashSet<>();

    /** Takes all files of a folder tree or archive, and what was found in them. */
    StrayJudge(List<InputFile> files, List<Found> found) {
        files.forEach(file -> sources.add(file.source()));
        for (Found each : found) {
            if (each instanceof Found.Bundle bundle) {
                addUnityFile(bundle.node());
            } else if (each instanceof Found.Loose loose && loose.kind() == Found.Kind.SERIALIZED_FILE) {
                addUnityFile(loose.node());
            } else if (each instanceof Found.Loose loose
                    && (loose.kind() == Found.Kind.MANIFEST || loose.kind() == Found.Kind.ROOT_MANIFEST)) {
                manifests.add(loose.node().source());
                kindsOfUnityFile.add(kindOf(loose.node()));
            }
        }
    }

    /** Makes the failure for bytes that could be anything. */
    static UnbundleException unlessEncrypted(String reason, boolean hasKey) {
        return new NotUnityException(
                        reason + (hasKey ? ", or it is encrypted and the key is wrong" : ", or it is encrypted"))
                .with(hasKey ? Remedy.XOR_BYTES : Remedy.KEY);
    }

    void judge(Stray stray, boolean hasKey, Reporter problems) {
        Appearance appearance = stray.appearance;
        if (isHashOfLostCatalog(stray.node)) {
            problems.report(
                    stray.node.source(),
                    new NotUnityException("the catalog that has this hash is missing").as(ProblemKind.MISSING));
        } else if (stray.node.named() || isLoss(stray.node, appearance)) {
            problems.report(
                    stray.node.source(),
                    appearance == Appearance.UNKNOWN
                            ? unlessEncrypted(appearance.description, hasKey)
                            : new NotUnityException(appearance.description));
        }
    }

    /** Without its catalog, nothing says which bundles an Addressables build should have. */
    private boolean isHashOfLostCatalog(InputFile file) {
        String source = file.source();
        return file.name().equals("catalog.hash")
                && sources.contains(SlashPath.folderOf(source) + "settings.json")
                && Stream.of(".bin", ".json", ".bundle")
                        .noneMatch(form -> sources.contains(SlashPath.withoutSuffix(source) + form));
    }

    private void addUnityFile(InputFile file) {
        unityFiles.add(file.source());
        kindsOfUnityFile.add(kindOf(file));
    }

    private boolean isLoss(InputFile file, Appearance appearance) {
        String name = file.name().toLowerCase(Locale.ROOT);
        if (JSON_CATALOG.matcher(name).matches()) {
            return appearance != Appearance.JSON || hasHashFile(file.source());
        }
        if (appearance == Appearance.OTHER_FORMAT) {
            return false;
        }
        if (appearance == Appearance.ALTERED_BUNDLE || mustBeUnitys(file.source(), name)) {
            return true;
        }
        if (appearance == Appearance.CLOSED_ARCHIVE) {
            return CLOSED_ARCHIVE.matcher(name).matches();
        }
        if (name.endsWith(MANIFEST) && kindsOfUnityFile.contains(kindOf(file))) {
            return appearance != Appearance.XML && appearance != Appearance.JSON;
        }
        // The download cache has an empty __lock beside each bundle, and an APK's assets have the data of its SDKs.
        if (kindsOfUnityFile.contains(kindOf(file))
                && !name.equals("__lock")
                && !kindOf(file)
                        .equals(SourcePath.of(SourcePath.of(file.source()).archive())
                                .entry("assets/"))) {
            return appearance.isFailedCopy()
                    || (appearance == Appearance.UNKNOWN && !GENERAL_EXTENSIONS.contains(SlashPath.suffixOf(name)));
        }
        if (SHARED_WITH_OTHERS.matcher(name).matches()) {
            return appearance.isFailedCopy();
        }
        // Bundles often have no extension, while the other files under LFS do.
        return appearance == Appearance.LFS_POINTER
                && (!name.contains(".") || name.endsWith(".data") || name.endsWith(".unityweb"));
    }

    private boolean mustBeUnitys(String source, String name) {
        return UNITY_NAME.matcher(name).matches()
                // A game's own files are called level1 too, but not in the player's folder.
                || (LEVEL.matcher(name).matches() && kindsOfUnityFile.contains(SlashPath.folderOf(source) + ".assets"))
                || manifests.contains(source + MANIFEST)
                || (name.endsWith(MANIFEST) && unityFiles.contains(SlashPath.withoutSuffix(source)))
                || (YOO_MANIFEST.matcher(name).matches() && hasHashFile(source))
                || (WEB_DATA.matcher(name).matches()
                        && source.matches("(?s)(.*/)?(Build|Release|Compressed|Development)/[^/]*"));
    }

    private boolean hasHashFile(String source) {
        return sources.contains(SlashPath.withoutSuffix(source) + ".hash");
    }

    /** Files of one folder and extension are taken to be of one kind. */
    private static String kindOf(InputFile file) {
        return SlashPath.folderOf(file.source()) + SlashPath.suffixOf(file.name());
    }
}
