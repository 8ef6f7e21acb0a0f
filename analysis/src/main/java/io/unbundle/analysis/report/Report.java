package io.unbundle.analysis.report;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.page.Page;
import io.unbundle.analysis.page.PageData;
import io.unbundle.analysis.page.PageFilter;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.page.PageProblems;
import io.unbundle.analysis.page.Wording;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.container.Compression;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.Seal;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Writes one HTML page about a build: a treemap of sizes, all objects with texture thumbnails, dependencies, duplicates,
 * shader keyword costs and problems. The page needs no other file and no network. The setters return this report.
 *
 * <pre>{@code
 * new Report().title("Android 1.4").write(build, Path.of("report.html"));
 * }</pre>
 */
public final class Report {
    /** How many thumbnails a page has at most, unless {@link #thumbnails} says otherwise. */
    public static final int DEFAULT_THUMBNAILS = 5000;

    private static final Seal SEAL = Seal.comment("report");

    /** Smaller objects are quick to decode again, and too many to keep. */
    private static final int LEAST_BYTES_PER_OBJECT = 2048;

    private String title = "Build report";
    private int thumbnails = DEFAULT_THUMBNAILS;
    private PageFilter filter = PageFilter.NONE;
    private Wording wording = Wording.PLAIN;
    private @Nullable Function<ReferenceGraph, PageJson> changes;

    /** Creates a report of all objects, with the default heading and number of thumbnails. */
    public Report() {}

    /** Sets the heading of the page. */
    public Report title(String text) {
        title = text;
        return this;
    }

    /**
     * Sets how many different textures get a thumbnail, the largest first. Each adds up to 12 KB to the page.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Report thumbnails(int most) {
        if (most < 0) {
            throw new UsageException("the number of thumbnails must be 0 or more, not " + most);
        }
        thumbnails = most;
        return this;
    }

    /** Shows only the objects that pass a filter, and says so. Dependencies and problems are of the whole build. */
    public Report only(Predicate<Asset> selected) {
        return only(selected, "");
    }

    /** Does the same, and tells the page's readers what the filter is, as in {@code textures over 1 MB}. */
    public Report only(Predicate<Asset> selected, String description) {
        filter = new PageFilter(selected, description);
        return this;
    }

    /** Also shows all that has changed since a build, which must stay open until the page is written. */
    public Report previous(Build old) {
        changes = graph -> {
            BuildDiff diff = BuildDiff.of(ReferenceGraph.of(old), graph);
            old.problems().forEach(graph.build()::report);
            return ChangeLists.of(diff, graph.build(), List.of());
        };
        return this;
    }

    /** Also shows all that has changed since the build of an index. */
    public Report previous(IndexedBuild old) {
        changes = graph -> {
            BuildDiff diff = BuildDiff.of(old, graph);
            old.problems().forEach(graph.build()::report);
            return ChangeLists.of(diff, graph.build(), old.notes());
        };
        return this;
    }

    /** Rewords the reasons of problems, which name this library's API as their remedies, for the page's readers. */
    public Report reword(UnaryOperator<String> change) {
        wording = new Wording(wording.names(), change);
        return this;
    }

    /** Sets the names by which the page calls remedies, such as those of your own options. */
    public Report nameRemedies(Function<Remedy, String> names) {
        wording = new Wording(names, wording.change());
        return this;
    }

    /**
     * Scans a build and writes its page. An existing file is replaced only by a complete one, and only if it is an
     * unchanged report or {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given. What cannot be read joins
     * the build's problems, and the page says that it is incomplete.
     *
     * @throws UncheckedIOException if the file cannot be written
     * @throws UsageException if another file is in the way
     */
    public void write(Build build, Path file, CopyOption... options) {
        SEAL.outputs(options).prepare(file);
        Listing listing = Listing.of(build);
        ThumbnailGallery gallery = new ThumbnailGallery(build, thumbnails);
        ReferenceGraph graph = PageData.scan(build, bundle -> readAhead(build, bundle, listing, gallery));
        SEAL.write(file, out -> writePage(graph, listing, gallery, out), options);
    }

    /**
     * Writes the page of a build that has been scanned already.
     *
     * @throws UncheckedIOException if the file cannot be written
     * @throws UsageException if another file is in the way
     */
    public void write(ReferenceGraph graph, Path file, CopyOption... options) {
        ThumbnailGallery gallery = new ThumbnailGallery(graph.build(), thumbnails);
        SEAL.write(file, out -> writePage(graph, Listing.of(graph.build()), gallery, out), options);
    }

    /** The sizes, the list and the thumbnails would otherwise each decode most of the LZMA data again. */
    private void readAhead(Build build, Bundle bundle, Listing listing, ThumbnailGallery gallery) {
        if (bundle.compression() != Compression.LZMA) {
            return;
        }
        Sizes.measureAhead(build, bundle);
        List<Asset> assets = bundle.assets();
        if (bundle.data().size() < (long) LEAST_BYTES_PER_OBJECT * assets.size()) {
            return;
        }
        for (Asset asset : assets) {
            if (build.attempt(asset, () -> filter.selected().test(asset)).orElse(false)) {
                listing.readAhead(asset);
                gallery.drawAhead(asset);
            }
        }
    }

    private void writePage(ReferenceGraph graph, Listing listing, ThumbnailGallery gallery, OutputStream out)
            throws IOException {
        out.write((Page.offline().html() + "<script id=\"data\" type=\"application/x-ndjson\">\n")
                .getBytes(StandardCharsets.UTF_8));
        Consumer<PageJson> data = part -> {
            try {
                out.write(part.toBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        PageIds places = new PageIds(graph.build());
        PageData parts = new PageData(graph.build(), places, filter, new PageProblems(graph.build(), wording), data);
        parts.bundles(title);
        parts.objects(listing);
        parts.dependencies();
        parts.check(graph);
        parts.hierarchies(graph);
        parts.duplicates(graph);
        parts.sizes(graph);
        if (changes != null) {
            data.accept(changes.apply(graph));
        }
        parts.keywords();
        data.accept(gallery.of(ObjectGraph.of(graph), places, filter.selected()));
        parts.problems();
        out.write("</script>\n".getBytes(StandardCharsets.UTF_8));
    }
}
