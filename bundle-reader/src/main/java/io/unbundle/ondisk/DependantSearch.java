package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.TextManifest;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.listing.CatalogFiles;
import io.unbundle.model.AssetBundleManifest;
import io.unbundle.model.ClassIds;
import io.unbundle.open.OpenBuild;
import io.unbundle.scan.InputFile;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that may use a bundle without the build showing it: those in its folder that were not opened, those that a
 * manifest or catalog nearby names as needing it, and those that use its original. Bundles that no catalog lists count
 * too, since a game can load any by its path.
 */
public final class DependantSearch implements AutoCloseable {

    /** An archive beside a bundle is a backup or a download, and no part of its build. */
    private static final Pattern ARCHIVE =
            Pattern.compile("(?is).*\\.(zip|7z|rar|tar(\\.\\w+)?|tgz|txz|tbz2?|tzst|x?apk|aab|ipa)");

    private final Build build;
    private final Bundle bundle;
    private final Set<String> openedNames = new HashSet<>();

    /** The files that count as bundles, whatever they turn out to hold. */
    private final Set<Path> expected = new TreeSet<>();

    private final Set<Problem> unsearched = new LinkedHashSet<>();
    private final List<Build> near = new ArrayList<>();
    private final List<SerializedFile> files = new ArrayList<>();

    public DependantSearch(Build build, Bundle bundle) {
        this.build = build;
        this.bundle = bundle;
        try {
            addUsersOfOriginal();
            bundle.storedIn().ifPresent(this::search);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the serialized files that name one of the bundle's. In their own build, that name may lead elsewhere. */
    public List<Referrer> nearby() {
        return files.stream().map(file -> new Referrer(file, false)).toList();
    }

    /** Returns the build's own files, and then those. */
    public List<Referrer> all() {
        return Stream.concat(Referrer.allOf(build).stream(), nearby().stream()).toList();
    }

    /** Says which lists, and which files that could be bundles, could not be read. */
    public Set<Problem> unsearched() {
        return unsearched;
    }

    /** Returns the build's own problems, and then those. Each may hide a user of the bundle. */
    public Stream<Problem> gaps() {
        return Stream.concat(build.problems().stream(), unsearched.stream());
    }

    @Override
    public void close() {
        near.forEach(Build::close);
    }

    /**
     * An edited copy is laid over the build that was opened beside it, whose files still lead to the original. A file
     * that is there twice is left to the resolver, since it shows that each build has its own.
     */
    private void addUsersOfOriginal() {
        Map<String, List<SerializedFile>> byName =
                build.files().stream().collect(Collectors.groupingBy(SerializedFile::name));
        if (bundle.files().stream()
                .anyMatch(own -> byName.getOrDefault(own.name(), List.of()).size() > 1)) {
            build.files().stream()
                    .filter(file -> byName.getOrDefault(file.name(), List.of()).size() == 1)
                    .filter(file -> namesTheBundle(file) && !leadsToTheBundle(file))
                    .forEach(files::add);
        }
    }

    private boolean leadsToTheBundle(SerializedFile file) {
        return bundle.files().stream()
                .anyMatch(own ->
                        !new Referrer(file, true).referencesTo(own, Set.of(0L)).isEmpty());
    }

    private void search(Path file) {
        // Opened files are not read again, but for lists, and for the bundle, which shows what its siblings may be.
        Set<String> readAgain = new HashSet<>(List.of(CatalogFiles.BUNDLE));
        for (Bundle opened : build.bundles()) {
            openedNames.addAll(List.of(opened.name(), External.baseName(opened.source())));
            if (holdsManifest(opened)) {
                readAgain.add(External.baseName(opened.source()));
            }
        }
        InputFiles opened = new InputFiles(build, file.getFileSystem());
        Set<Path> searched = new HashSet<>();
        for (Path place : DiskPaths.waysTo(file)) {
            Predicate<Path> isWanted = other -> other.equals(place)
                    || readAgain.contains(String.valueOf(other.getFileName()))
                    || !opened.contains(other);
            OpenBuild siblings = open(siblingsAndCatalogsOf(place), isWanted);
            readLists(siblings, place);
            readLists(open(manifestsAbove(place), isWanted), place);
            collect(siblings, opened, searched);
        }
        expected.removeIf(other -> opened.contains(other) || searched.contains(DiskPaths.real(other)));
        collect(keep(build.openBeside(List.copyOf(expected))), opened, searched);
    }

    private List<Path> siblingsAndCatalogsOf(Path edited) {
        String suffix = SlashPath.suffixOf(SlashPath.of(edited));
        List<Path> found = new ArrayList<>();
        for (Path sibling : DiskPaths.filesIn(edited.resolveSibling(""), "*")) {
            String name = String.valueOf(sibling.getFileName());
            // In a folder, the reader passes over what it cannot read if that has a common ending, such as .bytes.
            boolean isAlike = suffix.matches("\\.[a-zA-Z]+") && name.endsWith(suffix) && !name.startsWith(".");
            if (isAlike) {
                expected.add(sibling);
            }
            if (isAlike || !ARCHIVE.matcher(name).matches()) {
                found.add(sibling);
            }
        }
        CatalogFinder.catalogsAround(edited, 1).forEach(found::add);
        return found;
    }

    /** A manifest bundle is named after a folder, which may have been renamed since. */
    private static List<Path> manifestsAbove(Path edited) {
        return DiskPaths.foldersAround(edited).stream()
                .skip(1)
                .flatMap(above -> DiskPaths.filesIn(above, "*").stream())
                .filter(file -> String.valueOf(file.getFileName()).matches("[^.]*(\\.manifest)?"))
                .toList();
    }

    private static boolean holdsManifest(Bundle other) {
        return other.files().stream()
                .flatMap(file -> file.types().stream())
                .anyMatch(type -> type.classId() == ClassIds.ASSET_BUNDLE_MANIFEST);
    }

    private OpenBuild open(List<Path> found, Predicate<Path> isWanted) {
        return keep(((OpenBuild) build)
                .openFoundBeside(found.stream().filter(isWanted).toList()));
    }

    private <B extends Build> B keep(B others) {
        near.add(others);
        return others;
    }

    private void collect(Build others, InputFiles opened, Set<Path> searched) {
        Set<Path> read = new HashSet<>();
        for (Bundle other : others.bundles()) {
            Optional<Path> file = other.storedIn().map(DiskPaths::real);
            file.ifPresent(read::add);
            if (file.filter(path -> opened.contains(path) || searched.contains(path))
                    .isEmpty()) {
                other.files().stream().filter(this::namesTheBundle).forEach(files::add);
            }
        }
        searched.addAll(read);
        unsearched.addAll(others.problems());
    }

    /** A copy or variant of the bundle has files of the same names, and refers to its own. */
    private boolean namesTheBundle(SerializedFile file) {
        return bundle.file(file.name()).isEmpty()
                && file.externals().stream()
                        .anyMatch(external -> bundle.file(external.name()).isPresent());
    }

    private void readLists(OpenBuild others, Path edited) {
        for (InputFile list : others.listings().files()) {
            Optional.ofNullable(list.path()).ifPresent(path -> readList(path, list.data(), edited));
        }
        for (Bundle holder : others.bundles()) {
            holder.storedIn().ifPresent(list -> readList(list, holder, edited));
        }
    }

    private void readList(Path list, Bundle holder, Path edited) {
        try {
            for (Asset asset : holder.assets()) {
                if (asset.is(AssetBundleManifest.TYPE)) {
                    addFromManifest(list, asset.as(AssetBundleManifest.TYPE).bundles(), edited);
                }
            }
            if (list.endsWith(CatalogFiles.BUNDLE)) {
                CatalogFiles.textIn(holder).ifPresent(text -> readList(list, text, edited));
            }
        } catch (UnbundleException e) {
            unsearched.add(Problem.of("", e).at(list.toString()));
        }
    }

    private void readList(Path list, ByteSource bytes, Path edited) {
        try {
            byte[] head = bytes.head(Catalog.HEAD_SIZE);
            if (TextManifest.looksLike(head)) {
                addFromManifest(list, TextManifest.read(bytes, build.limits()).bundles(), edited);
            } else if (Catalog.looksLike(head)) {
                addFromCatalog(list, Catalog.read(bytes, build.limits()), edited);
            }
        } catch (UnbundleException e) {
            unsearched.add(Problem.of("", e).at(list.toString()));
        }
    }

    private void addFromManifest(Path list, Map<String, List<String>> needs, Path edited) {
        String name = SlashPath.of(list.resolveSibling("").relativize(edited));
        needs.forEach((dependant, needed) -> {
            if (needed.stream().anyMatch(other -> other.equalsIgnoreCase(name) || other.equals(bundle.name()))) {
                add(list, dependant, DiskPaths.sibling(list, dependant).stream());
            }
        });
    }

    /** An asset lists all that it needs, directly or not, so any of those bundles may be the one that refers here. */
    private void addFromCatalog(Path list, Catalog catalog, Path edited) {
        Set<CatalogBundle> dependants = new LinkedHashSet<>();
        catalog.assets().stream()
                .filter(asset -> asset.bundles().stream().skip(1).anyMatch(needed -> isEdited(needed, edited)))
                .forEach(asset -> dependants.addAll(asset.bundles()));
        dependants.removeIf(dependant -> isEdited(dependant, edited));
        for (CatalogBundle dependant : dependants) {
            add(
                    list,
                    dependant.fileName(),
                    DiskPaths.endingsOf(dependant.location())
                            .flatMap(ending ->
                                    Stream.of(list, edited).flatMap(file -> DiskPaths.sibling(file, ending).stream())));
        }
    }

    private boolean isEdited(CatalogBundle listing, Path edited) {
        return listing.fileName().equals(String.valueOf(edited.getFileName()))
                || listing.name().equals(bundle.name());
    }

    private void add(Path list, String name, Stream<Path> places) {
        places.findFirst().ifPresentOrElse(expected::add, () -> {
            if (!openedNames.contains(name)) {
                String reason = "it lists " + name + ", which may use this bundle and was not found";
                unsearched.add(new Problem(list.toString(), reason, ProblemKind.MISSING));
            }
        });
    }
}
