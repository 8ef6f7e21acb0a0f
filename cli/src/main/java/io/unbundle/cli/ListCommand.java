package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.listing.Details;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "ls", description = "List objects with their names, scripts and sizes, or what a catalog lists.")
final class ListCommand extends BuildCommand {
    enum Order {
        SIZE
    }

    @Option(
            names = {"-l", "--long"},
            description = "Also show the figures of textures, meshes and sounds.")
    private boolean detailed;

    @Option(names = "--sort", paramLabel = "size", description = "List the largest first.")
    private @Nullable Order order;

    @Option(names = "--catalog", description = "List the addresses and bundles in catalogs and manifests.")
    private boolean catalog;

    private final Set<String> unreferenced = new HashSet<>();

    @Override
    boolean needsBundles() {
        return false;
    }

    /** Without a filter this lists what the files hold, and with one it answers for the game. */
    @Override
    boolean takesEveryFile() {
        return catalog || filters.isEmpty();
    }

    @Override
    void run(Build build) {
        if (catalog || (build.bundles().isEmpty() && !build.catalogEntries().isEmpty())) {
            new CatalogRows(build, this).print(order != null);
            return;
        }
        build.unreferenced().forEach(bundle -> unreferenced.add(bundle.source()));
        Listing listing = detailed ? Listing.of(build).withAllDetails() : Listing.of(build);
        String columns = "type name script gameObject size streamSize " + (detailed ? "details " : "")
                + (unreferenced.isEmpty() ? "" : "unreferenced ") + "container source id";
        try (RowPrinter rows = rows(columns)
                .unlessEmpty("script", "gameObject", "details", "unreferenced", "container")
                .total("object", "size", "streamSize")) {
            Consumer<Consumer<ListedObject>> pass = each -> listing.forEach(filters.of(build), each);
            rows.printAll(
                    build,
                    order == null ? pass : largestFirst(pass)::forEach,
                    object -> rowOf(object, build),
                    object ->
                            object.name().length() + (long) object.gameObject().length());
        }
    }

    private static List<ListedObject> largestFirst(Consumer<Consumer<ListedObject>> pass) {
        List<ListedObject> objects = new ArrayList<>();
        pass.accept(objects::add);
        objects.sort(ListedObject.LARGEST_FIRST);
        return objects;
    }

    private Row rowOf(ListedObject object, Build build) {
        Asset asset = object.asset();
        Row row = Row.of(asset)
                .add("classId", asset.classId())
                .add("type", asset.type())
                .add("name", object.name())
                .add("size", asset.size())
                .add("streamSize", object.streamSize())
                .addOrNull("container", object.container());
        if (!object.container().isEmpty()) {
            build.addressOf(asset)
                    .ifPresent(found -> row.add("address", found.address()).add("labels", found.labels()));
        }
        if (!object.script().isEmpty()) {
            row.add("script", object.script());
        }
        if (!object.gameObject().isEmpty()) {
            row.add("gameObject", object.gameObject());
        }
        if (unreferenced.contains(asset.file().source())) {
            row.add("unreferenced", true);
        }
        if (printsData()) {
            object.details().ifPresent(details -> addFields(details, row));
        } else if (detailed) {
            object.details().ifPresent(details -> row.add("details", textOf(details)));
        }
        return row;
    }

    private static void addFields(Details details, Row row) {
        if (details instanceof Details.OfTexture texture) {
            row.add("width", texture.width())
                    .add("height", texture.height())
                    .add("format", texture.format())
                    .add("mips", texture.mips())
                    .add("readable", texture.readable());
        } else if (details instanceof Details.OfMesh mesh) {
            row.add("vertices", mesh.vertices())
                    .add("indices", mesh.indices())
                    .add("subMeshes", mesh.subMeshes())
                    .add("readable", mesh.readable());
        } else if (details instanceof Details.OfAudio clip) {
            row.add("channels", clip.channels())
                    .add("sampleRate", clip.sampleRate())
                    .add("seconds", clip.seconds())
                    .add("loadType", clip.loadType());
        }
    }

    private static String textOf(Details details) {
        if (details instanceof Details.OfTexture texture) {
            return texture.width() + "x" + texture.height() + " " + texture.format() + ", "
                    + AmountText.count(texture.mips(), "mip") + (texture.readable() ? ", readable" : "");
        }
        if (details instanceof Details.OfMesh mesh) {
            return String.format(Locale.ROOT, "%,d vertices, %,d indices", mesh.vertices(), mesh.indices())
                    + (Boolean.TRUE.equals(mesh.readable()) ? ", readable" : "");
        }
        Details.OfAudio clip = (Details.OfAudio) details;
        return clip.sampleRate() == 0
                ? ""
                : String.format(
                        Locale.ROOT,
                        "%.1f s, %d Hz, %s, %s",
                        clip.seconds(),
                        clip.sampleRate(),
                        AmountText.count(clip.channels(), "channel"),
                        clip.loadType());
    }
}
