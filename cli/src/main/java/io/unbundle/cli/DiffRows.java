package io.unbundle.cli;

import io.unbundle.Address;
import io.unbundle.analysis.diff.AddressChange;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.diff.BundleChange;
import io.unbundle.analysis.diff.Change;
import io.unbundle.analysis.diff.FileChange;
import io.unbundle.analysis.diff.ObjectChange;
import io.unbundle.analysis.diff.ObjectPlace;
import io.unbundle.analysis.diff.PatchCause;
import io.unbundle.analysis.diff.SizeChange;
import io.unbundle.analysis.diff.ValueChange;
import io.unbundle.analysis.diff.VariantChange;
import io.unbundle.serialized.SerializedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of {@code diff}. */
final class DiffRows {
    private static final int FIELDS_IN_SUMMARY = 5;

    private DiffRows() {}

    static Row ofUpdate(BuildDiff diff, List<SizeChange> types) {
        Row row = new Row().add("kind", "update").add("change", "total").add("downloadSize", diff.downloadSize());
        return withSizes(row, diff.total().before(), diff.total().after())
                .addEach("causes", diff.causes(), DiffRows::of)
                .addEach("types", types, DiffRows::of)
                .add("summary", diff.downloadSize() + " bytes to download");
    }

    static Row of(PatchCause cause) {
        return new Row()
                .addWord("reason", cause.reason())
                .add("description", cause.description())
                .add("otherChanges", cause.otherChanges())
                .add("sources", cause.files())
                .add("downloadSize", cause.downloadSize());
    }

    static Row of(FileChange change) {
        return withSizes(
                        start("file", change.change(), change.source()),
                        change.oldDownloadSize(),
                        change.downloadSize())
                .add("fileKind", change.kind().toString())
                .add("oldSource", change.oldSource().orElse(null))
                .add("size", change.downloadSize())
                .add("summary", change.downloadSize() + " bytes");
    }

    static Row start(String kind, Change change, String source) {
        return new Row()
                .add("source", source)
                .add("kind", kind)
                .addWord("change", change)
                .add("type", kind);
    }

    static Row of(ObjectChange change) {
        ObjectChange.Details details = change.details();
        ObjectPlace place = change.place();
        Row row = Row.of(place.source(), place.file(), place.pathId(), place.id())
                .add("kind", "object")
                .addWord("change", change.change())
                .add("type", change.type())
                .add("name", change.name())
                .addOrNull("container", place.container())
                .add("sizeChange", change.sizeChange())
                .add("fields", details.fields())
                .addEach("values", details.values(), DiffRows::of)
                .add("stream", details.stream());
        change.oldPlace()
                .ifPresent(old -> row.add("oldSource", old.source())
                        .add("oldId", old.id())
                        .addOrNull("oldContainer", old.container()));
        if (!details.variants().isEmpty()) {
            row.addEach("variants", details.variants(), DiffRows::of);
        }
        return row.add("summary", summaryOf(change));
    }

    private static String summaryOf(ObjectChange change) {
        List<String> fields = change.details().fields();
        List<String> parts = besideFields(change, UnaryOperator.identity());
        fields.stream().limit(FIELDS_IN_SUMMARY).forEach(parts::add);
        return String.join(", ", parts) + (fields.size() > FIELDS_IN_SUMMARY ? ", ..." : "");
    }

    /** Returns what there is to say of an object, apart from its fields. */
    static List<String> besideFields(ObjectChange change, UnaryOperator<String> path) {
        ObjectChange.Details details = change.details();
        List<String> parts = new ArrayList<>();
        if (change.change() == Change.MOVED) {
            ObjectPlace old = change.oldPlace().orElseThrow();
            parts.add("from " + path.apply(SerializedFile.locationOf(old.source(), old.file())));
        }
        if (details.container()) {
            parts.add("path was \"" + change.oldPlace().orElseThrow().container() + "\"");
        }
        if (details.stream()) {
            parts.add("stream");
        }
        details.variants().stream()
                .collect(Collectors.groupingBy(VariantChange::change, TreeMap::new, Collectors.counting()))
                .forEach((kind, count) -> parts.add("variants " + kind.name().toLowerCase(Locale.ROOT) + ": " + count));
        return parts;
    }

    private static Row of(ValueChange value) {
        return new Row().add("field", value.field()).add("old", value.before()).add("new", value.after());
    }

    static Row of(SizeChange type) {
        return withSizes(new Row().add("type", type.type()), type.before(), type.after());
    }

    private static Row withSizes(Row row, long before, long after) {
        return row.add("oldSize", before).add("newSize", after).add("sizeChange", after - before);
    }

    private static Row of(VariantChange change) {
        VariantChange.Key variant = change.variant();
        return new Row()
                .addWord("change", change.change())
                .add("platform", variant.platform())
                .add("subShader", variant.subShader())
                .add("pass", variant.pass())
                .add("stage", variant.stage())
                .add("tier", variant.tier())
                .add("keywords", variant.keywords());
    }

    static Row of(BundleChange change) {
        List<String> parts = new ArrayList<>();
        change.addedDependencies().forEach(name -> parts.add("now needs " + name));
        change.removedDependencies().forEach(name -> parts.add("no longer needs " + name));
        List<String> dependencies = List.copyOf(parts);
        if (change.change() != Change.REMOVED) {
            parts.add(0, change.downloadSize() + " bytes");
        }
        Row row = start("bundle", change.change(), change.source());
        return withSizes(row, change.oldDownloadSize(), change.downloadSize())
                .add("dependencies", dependencies)
                .add("oldSource", change.oldSource().orElse(null))
                .add("addedDependencies", change.addedDependencies())
                .add("removedDependencies", change.removedDependencies())
                .add("size", change.downloadSize())
                .add("summary", String.join(", ", parts));
    }

    static Row of(AddressChange change) {
        String summary = Stream.of(change.before(), change.after())
                .flatMap(Optional::stream)
                .map(entry -> entry.address() + (entry.labels().isEmpty() ? "" : " " + entry.labels()))
                .collect(Collectors.joining(" -> "));
        return start("address", change.change(), change.catalog())
                .add("name", change.path())
                .add("container", change.path())
                .add("address", change.after().map(Address::address).orElse(null))
                .add("labels", change.after().map(Address::labels).orElse(null))
                .add("oldAddress", change.before().map(Address::address).orElse(null))
                .add("oldLabels", change.before().map(Address::labels).orElse(null))
                .add("summary", summary);
    }
}
