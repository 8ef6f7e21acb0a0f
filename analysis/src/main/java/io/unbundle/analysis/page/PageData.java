package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Scene;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.internal.BundleCrcs;
import io.unbundle.analysis.listing.Details;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.rules.Rules;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.internal.Lazy;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * What the page shows of a whole build, in parts that {@code store.js} puts together. A report holds them all, and the
 * viewer sends each when it is ready. Call the methods in the order that they stand in.
 */
public final class PageData {
    private final Build build;
    private final PageIds places;
    private final PageFilter filter;
    private final PageProblems problems;
    private final Consumer<PageJson> parts;
    private final TextTable texts = new TextTable();
    private final Lazy<List<Asset>> listed;

    /** Describes the objects that pass a filter. Dependencies and problems are those of the whole build. */
    public PageData(Build build, PageIds places, PageFilter filter, PageProblems problems, Consumer<PageJson> parts) {
        this.build = build;
        this.places = places;
        this.filter = filter;
        this.problems = problems;
        this.parts = parts;
        listed = new Lazy<>(() -> build.select(filter.selected()));
    }

    /** Scans a build once for all parts, and does other work on each bundle while its blocks are in the cache. */
    public static ReferenceGraph scan(Build build, Consumer<Bundle> alongside) {
        return ReferenceGraph.of(build, alongside.andThen(bundle -> BundleCrcs.computeAhead(build, bundle)));
    }

    /** Sends the heading and the bundles. This reads only what is compressed as a whole. */
    public void bundles(String title) {
        List<Bundle> bundles = build.bundles();
        // Two folders that were opened together may hold the same paths.
        boolean pathsRepeat =
                bundles.stream().map(Bundle::relativePath).distinct().count() < bundles.size();
        List<PageJson> rows = bundles.stream()
                .map(bundle -> PageJson.of("name", pathsRepeat ? bundle.source() : bundle.relativePath())
                        .and("stored", bundle.downloadSize())
                        .and("compression", bundle.compression().toString()))
                .toList();
        parts.accept(PageJson.of("title", title)
                .and("filter", filter.narrows() ? filter.description() : null)
                .and("stored", build.downloadSize())
                .and("bundles", rows));
    }

    /** Sends the objects, reading the start of each. */
    public void objects(Listing listing) {
        new ObjectColumns(build, places, texts, parts).send(listing, filter.selected());
    }

    /** Returns an object's name. A component has none, and people know it by its game object's. */
    public static String nameOf(ListedObject object) {
        return object.name().isEmpty() ? object.gameObject() : object.name();
    }

    /** Returns an object's main figures in words. The page sorts a texture's by their first two numbers. */
    public static String detailsOf(ListedObject object) {
        Details details = object.details().orElse(null);
        if (details instanceof Details.OfTexture texture) {
            return texture.width() + "×" + texture.height() + " " + texture.format()
                    + (texture.mips() > 1 ? ", " + texture.mips() + " mips" : "")
                    + (texture.readable() ? ", readable" : "");
        }
        if (details instanceof Details.OfMesh mesh) {
            return String.format(Locale.ROOT, "%,d vertices, %,d indices", mesh.vertices(), mesh.indices());
        }
        return details instanceof Details.OfAudio audio && audio.channels() > 0
                ? String.format(
                        Locale.ROOT, "%.2f s, %d Hz, %d ch", audio.seconds(), audio.sampleRate(), audio.channels())
                : "";
    }

    /** Sends what each bundle needs. */
    public void dependencies() {
        parts.accept(problems.files().dependencies(places));
    }

    /** Sends what the default rules find in the whole build. */
    public void check(ReferenceGraph graph) {
        parts.accept(problems.of(new Rules().check(graph).findings()));
    }

    /** Sends the prefabs, and gives each part of a prefab or scene the path of the whole. */
    public void hierarchies(ReferenceGraph scanned) {
        ObjectGraph graph = ObjectGraph.of(scanned);
        int[] paths = new int[listed.get().size()];
        List<Integer> prefabs = new ArrayList<>();
        for (int row = 0; row < paths.length; row++) {
            Asset asset = listed.get().get(row);
            // The scan may have refused a bundle that could be listed.
            int object = graph.indexOf(asset);
            Asset top = object < 0 ? asset : graph.asset(graph.top(object));
            String scene = build.sceneOf(top.file()).map(Scene::path).orElse(null);
            paths[row] = texts.numberOf(scene != null ? scene : top.container());
            if (object >= 0 && scene == null && top.equals(asset) && asset.is(GameObject.TYPE)) {
                prefabs.add(row);
            }
        }
        parts.accept(PageJson.of("texts", texts.takeNew()).and("paths", paths).and("prefabs", prefabs));
    }

    /** Sends the contents that several bundles store, and the plan for removing them. */
    public void duplicates(ReferenceGraph graph) {
        parts.accept(DuplicateRows.of(build, Duplicates.of(graph).filter(filter.selected()), places));
    }

    /** Sends the sizes in each grouping, and which groups each object belongs to. */
    public void sizes(ReferenceGraph graph) {
        SizeRows rows = new SizeRows(graph, places);
        PageJson groups = rows.groups(Sizes.of(graph).filter(filter.selected()));
        parts.accept(PageJson.of("sizes", groups)
                .and("formats", rows.formats(listed.get(), texts))
                .and("accounts", rows.accounts(listed.get(), texts))
                .and("texts", texts.takeNew()));
    }

    /** Sends what each keyword costs. */
    public void keywords() {
        parts.accept(KeywordRows.of(build, filter.selected(), places));
    }

    /** Sends the problems so far. */
    public void problems() {
        parts.accept(problems.soFar());
    }
}
