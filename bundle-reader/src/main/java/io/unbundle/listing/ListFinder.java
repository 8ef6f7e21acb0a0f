package io.unbundle.listing;

import io.unbundle.catalog.Catalog;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.BundleNames;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a build's catalogs and root manifests while it is opened, and offers them to {@link CurrentLists}. */
record ListFinder(List<OpenBundle> bundles, BuildLists listings, Reporter problems) {

    /** Returns the folders of the catalogs that cannot be read, any of which may be the current one. */
    List<String> offerAll(CurrentLists choice) {
        List<String> foldersOfUnreadCatalogs = new ArrayList<>();
        CatalogFiles files = listings.catalogFiles;
        for (InputFile file :
                files.all().stream().sorted(choice.likeliestFirst()).toList()) {
            Optional<Catalog> catalog = files.peek(file);
            if (catalog.isEmpty()) {
                foldersOfUnreadCatalogs.add(SlashPath.folderOf(file.source()));
            } else if (choice.offer(BundleList.ofCatalog(file, catalog.get()))) {
                files.keep(file, catalog.get());
            }
        }
        choice.dropBackups();
        Stream.concat(listings.peekRootManifests().stream(), manifestBundles())
                .filter(list -> !list.all().isEmpty())
                .sorted(Comparator.comparing(BundleList::file, choice.likeliestFirst()))
                .forEach(choice::offer);
        return foldersOfUnreadCatalogs;
    }

    /** To be sure of finding them all, every bundle would have to be decoded. That is done only beside two versions. */
    private Stream<BundleList> manifestBundles() {
        Set<String> seen = new HashSet<>();
        Set<String> withVersions = new HashSet<>();
        for (OpenBundle bundle : bundles) {
            if (!seen.add(BundleNames.withoutAppendedHash(bundle.source()))) {
                withVersions.add("");
                withVersions.addAll(BundleList.foldersOf(bundle.source()));
            }
        }
        return bundles.stream()
                .filter(bundle -> bundle.entries().size() == 1 && LeftoverFinder.isLoadedByPath(bundle))
                .filter(bundle -> ListMatcher.isNamedAsItsFolder(bundle.node())
                        || (withVersions.contains(SlashPath.folderOf(bundle.source()))
                                && BundleNames.hashIn(bundle.node().name()).isEmpty()))
                .flatMap(bundle -> problems.attempt(bundle::source, () -> BundleList.ofManifest(bundle)).stream());
    }
}
