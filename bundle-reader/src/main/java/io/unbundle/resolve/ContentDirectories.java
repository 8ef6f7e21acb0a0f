package io.unbundle.resolve;

import io.unbundle.catalog.ContentManifest;
import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Lazy;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the manifest of the content directory that a loose content file or a content archive belongs to. */
public final class ContentDirectories {
    private static final Pattern HASH = Pattern.compile("\\p{XDigit}{32}");
    private static final int POINTER_HEAD = 64;

    private final BundleSet build;
    private final Map<String, Lazy<Optional<Directory>>> bySource = new ConcurrentHashMap<>();

    /** A manifest, and the file that is or holds it. */
    public record Directory(String source, ContentManifest manifest) {}

    ContentDirectories(BundleSet build) {
        this.build = build;
    }

    Optional<Directory> of(OpenBundle bundle) {
        if (bundle.entries().stream().noneMatch(entry -> entry.path().endsWith(ContentManifest.FILE_EXTENSION))) {
            return Optional.empty();
        }
        return build.problems
                .attempt(bundle::source, () -> locate(bundle).orElse(null))
                .flatMap(file -> bySource.computeIfAbsent(file.source(), key -> new Lazy<>(() -> read(file)))
                        .get());
    }

    /** A folder can hold the manifests of earlier builds too. An archive holds only its own. */
    private Optional<Resolver.Location> locate(OpenBundle bundle) {
        Optional<String> own = bundle.entries().stream()
                .map(Entry::path)
                .filter(ContentManifest::isNamedSo)
                .findFirst();
        if (own.isPresent()) {
            return bundle.context().locateStored(own.get());
        }
        return bundle.context().locateStored(ContentManifest.POINTER).map(pointer -> {
            Matcher hash = HASH.matcher(new String(pointer.data().head(POINTER_HEAD), StandardCharsets.UTF_8));
            String name = hash.find() ? hash.group() + ".json" : "";
            return bundle.context()
                    .locateStored(name)
                    .orElseThrow(() -> new CorruptDataException(
                                    name.isEmpty() ? "it holds no hash" : "the manifest " + name + " is missing")
                            .at(pointer.source()));
        });
    }

    private Optional<Directory> read(Resolver.Location file) {
        return build.problems.attempt(
                file::source,
                () -> new Directory(file.source(), ContentManifest.read(file.data(), build.storage.limits())));
    }
}
