package io.unbundle.listing;

import io.unbundle.Bundle;
import io.unbundle.catalog.Catalog;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The files of a build that are catalogs. They are looked at while it is opened, and read for good on first use. */
public final class CatalogFiles {
    /** The name of a "compressed local catalog": a bundle that holds the catalog as its one text asset. */
    public static final String BUNDLE = "catalog.bundle";

    final CatalogPointers pointers;

    private final List<OpenBundle> bundles;
    private final Storage storage;
    private final Reporter problems;
    private final List<InputFile> loose = new ArrayList<>();
    private final Map<String, Catalog> kept = new HashMap<>();
    /** The sources of the outdated ones, and whether each is left out of the build. */
    private final Map<String, Boolean> outdated = new HashMap<>();

    private final Lazy<Map<InputFile, ByteSource>> texts = new Lazy<>(this::findTexts);
    private final Lazy<List<InputFile>> playerCatalogs = new Lazy<>(
            () -> all().stream().filter(CatalogFiles::isPlayerCatalog).toList());

    CatalogFiles(List<OpenBundle> bundles, Storage storage, Reporter problems) {
        this.bundles = bundles;
        this.storage = storage;
        this.problems = problems;
        pointers = new CatalogPointers(storage.limits());
    }

    void add(InputFile file) {
        loose.add(file);
    }

    void markOutdated(InputFile file, boolean ignored) {
        outdated.put(file.source(), ignored);
    }

    boolean isOutdated(InputFile file) {
        return outdated.containsKey(file.source());
    }

    static boolean isPlayerCatalog(InputFile file) {
        return Catalog.isPlayersOwn(file.name());
    }

    /** Returns the catalogs in whose folder the local bundles of a catalog may lie. */
    List<InputFile> playerCatalogsFor(InputFile catalog) {
        return pointers.hasSettingsBeside(catalog) ? List.of(catalog) : playerCatalogs.get();
    }

    Set<InputFile> all() {
        return texts.get().keySet();
    }

    /** Reads a catalog while the build is opened. A fault in it is reported to whoever asks for it later. */
    Optional<Catalog> peek(InputFile file) {
        ByteSource text = Objects.requireNonNull(texts.get().get(file));
        return Reporter.SILENT.attempt(file::source, () -> Catalog.read(text, storage.limits()));
    }

    /** Spares a catalog from being read again. */
    void keep(InputFile file, Catalog catalog) {
        kept.put(file.source(), counted(catalog));
    }

    private Map<InputFile, ByteSource> findTexts() {
        Map<InputFile, ByteSource> files = new LinkedHashMap<>();
        loose.forEach(file -> files.put(file, file.data()));
        for (OpenBundle bundle : bundles) {

            if (bundle.node().name().equals(BUNDLE)) {
                problems.attempt(bundle::source, () -> textIn(bundle))
                        .ifPresent(text -> text.ifPresent(bytes -> files.put(bundle.node(), bytes)));
            }
        }
        return files;
    }

    Map<String, Catalog> read() {
        Map<String, Catalog> read = new LinkedHashMap<>();
        texts.get().forEach((file, bytes) -> {
            if (!outdated.getOrDefault(file.source(), false)) {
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

    public static Optional<Asset> holderIn(Bundle bundle) {
        return bundle.assets().stream()
                .filter(asset -> asset.is(TextAsset.TYPE))
                .findFirst();
    }

    public static Optional<ByteSource> textIn(Bundle bundle) {
        return holderIn(bundle)
                .map(asset -> asset.as(TextAsset.TYPE).data())
                .filter(bytes -> Catalog.looksLike(bytes.head(Catalog.HEAD_SIZE)));
    }
}
