package io.unbundle.listing;

import io.unbundle.catalog.Catalog;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.Node;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The files of a build that are catalogs. They are looked at while it is opened, and read for good on first use. */
final class CatalogFiles {
    final Pointers pointers;

    private final List<OpenBundle> bundles;
    private final Storage storage;
    private final Reporter problems;
    private final List<Node> loose = new ArrayList<>();
    private final Map<String, Catalog> kept = new HashMap<>();
    private final Set<String> outdated = new HashSet<>();
    private final Set<String> ignored = new HashSet<>();
    private final Lazy<Map<Node, ByteSource>> texts = new Lazy<>(this::findTexts);
    private final Lazy<List<Node>> playerCatalogs = new Lazy<>(
            () -> all().stream().filter(CatalogFiles::isPlayerCatalog).toList());

    CatalogFiles(List<OpenBundle> bundles, Storage storage, Reporter problems) {
        this.bundles = bundles;
        this.storage = storage;
        this.problems = problems;
        pointers = new Pointers(storage.limits());
    }

    void add(Node file) {
        loose.add(file);
    }

    boolean wasNamed() {
        return loose.stream().anyMatch(Node::named);
    }

    void markOutdated(Node file) {
        outdated.add(file.source());
    }

    List<CatalogPlace> places() {
        return all().stream()
                .map(file -> new CatalogPlace(file.source(), file.place(), !outdated.contains(file.source())))
                .toList();
    }

    void ignore(Node file) {
        ignored.add(file.source());
    }

    static boolean isPlayerCatalog(Node file) {
        return Catalog.isPlayersOwn(file.name());
    }

    /** Returns the catalogs in whose folder the local bundles of a catalog may lie. */
    List<Node> playerCatalogsFor(Node catalog) {
        return pointers.hasSettingsBeside(catalog) ? List.of(catalog) : playerCatalogs.get();
    }

    Set<Node> all() {
        return texts.get().keySet();
    }

    /** Reads a catalog while the build is opened. A fault in it is reported to whoever asks for it later. */
    Optional<Catalog> peek(Node file) {
        ByteSource text = Objects.requireNonNull(texts.get().get(file));
        return Reporter.SILENT.attempt(file::source, () -> Catalog.read(text, storage.limits()));
    }

    /** Spares a catalog from being read again. */
    void keep(Node file, Catalog catalog) {
        kept.put(file.source(), counted(catalog));
    }

    private Map<Node, ByteSource> findTexts() {
        Map<Node, ByteSource> files = new LinkedHashMap<>();
        loose.forEach(file -> files.put(file, file.data()));
        for (OpenBundle bundle : bundles) {
            // A "compressed local catalog" is a bundle that holds the catalog as its one text asset.
            if (bundle.node().name().equals("catalog.bundle")) {
                problems.attempt(bundle::source, () -> textOf(bundle))
                        .ifPresent(text -> text.filter(bytes -> Catalog.looksLike(bytes.head(256)))
                                .ifPresent(bytes -> files.put(bundle.node(), bytes)));
            }
        }
        return files;
    }

    Map<String, Catalog> read() {
        Map<String, Catalog> read = new LinkedHashMap<>();
        texts.get().forEach((file, bytes) -> {
            if (!ignored.contains(file.source())) {
                Optional.ofNullable(kept.get(file.source()))
                        .or(() -> problems.attempt(file::source, () -> counted(Catalog.read(bytes, storage.limits()))))
                        .ifPresent(catalog -> read.put(file.source(), catalog));
            }
        });
        return read;
    }

    private Catalog counted(Catalog catalog) {
        storage.tables().keep(catalog.memory());
        return catalog;
    }

    private static Optional<ByteSource> textOf(OpenBundle bundle) {
        Optional<Asset> text = bundle.assets().stream()
                .filter(asset -> asset.is(TextAsset.TYPE))
                .findFirst();
        return text.map(asset -> asset.read().get("m_Script").asSource());
    }
}
