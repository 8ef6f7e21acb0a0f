package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Select;
import io.unbundle.container.Compression;
import io.unbundle.edit.Edit;
import io.unbundle.edit.Edits;
import io.unbundle.edit.Saved;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "edit",
        description = {
            "Change objects of a bundle or serialized file, and keep all other bytes.",
            "The first PATH is edited. Further ones are for references, scripts and catalogs."
        })
final class EditCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write; a folder for an APK or several files.")
    private @Nullable Path output;

    @Option(names = "--in-place", description = "Replace the input, atomically.")
    private boolean inPlace;

    @Option(
            names = "--set",
            paramLabel = "FIELD=VALUE",
            description =
                    "Set a field, such as items[0].price=5, to text, JSON or the bytes of @FILE; may be repeated.")
    private List<String> assignments = new ArrayList<>();

    @Option(
            names = "--apply",
            paramLabel = "ROWS.json",
            description = "Apply edited rows of dump --json, or JSON of extract.")
    private @Nullable Path dump;

    @Option(names = "--text", paramLabel = "FILE", description = "Replace a TextAsset's content.")
    private @Nullable Path text;

    @Option(names = "--png", paramLabel = "FILE", description = "Replace a texture's or sprite's picture.")
    private @Nullable Path png;

    @Option(
            names = "--replace",
            paramLabel = "FILE",
            description = "Replace the content, by class: PNG, JPEG, KTX2, WAV, Ogg, a font, a video or text.")
    private @Nullable Path content;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "Encode a picture as DXT5, BC7, ASTC_6X6... (default: as it is).")
    private @Nullable TextureFormat format;

    @Option(names = "--remove", description = "Remove the object, unless something refers to it.")
    private boolean remove;

    @Option(names = "--force", description = "Make a change that the game may not load, or may show wrongly.")
    private boolean force;

    @Option(names = "--compression", paramLabel = "NAME", description = "none, lz4, lz4hc or lzma (default: as it is).")
    private @Nullable Compression compression;

    @Option(names = "--unwrap", description = "Write a plain file, whatever the input lies in.")
    private boolean unwrap;

    @Mixin
    private Overwrite overwrite;

    @Override
    boolean hasTriedFilters(Build build) {
        return build.problems().isEmpty();
    }

    @Override
    void run(Build build) {
        checkUsage();
        if (!build.problems().isEmpty()) {
            return;
        }
        List<Bundle> named =
                build.bundles().stream().filter(this::isInFirstPath).toList();
        named.forEach(Bundle::files);
        if (named.stream().allMatch(bundle -> bundle.files().isEmpty())
                && !build.problems().isEmpty()) {
            return;
        }
        List<Asset> selected = filters.isEmpty() ? List.of() : select(build, named);
        List<Bundle> meant = selected.isEmpty()
                ? named
                : selected.stream().map(build::bundleOf).distinct().toList();
        // Textures, sprites and font assets may lie in other bundles than what they go with.
        Edits edits = Edits.of(build, replacesContent() ? named : meant);
        if (force) {
            edits.force();
        }
        Set<Asset> edited = new LinkedHashSet<>();
        if (dump != null) {
            edited.addAll(edits.applyJson(
                    dump, selected.size() == 1 ? selected.stream().findFirst() : Optional.empty()));
            if (!selected.isEmpty() && !selected.containsAll(edited)) {
                throw new UsageException(dump + " changes objects that are not selected; drop the filter");
            }
        }
        if (changesSelection()) {
            selected.forEach(asset -> change(edits, asset));
            edited.addAll(selected);
        }
        List<Saved> saved = save(edits, meant);
        print(saved, edits, edited, build);
        printRemarks(saved, edits, console());
    }

    private void checkUsage() {
        if (inPlace == (output != null)) {
            throw new UsageException("give either -o OUT or --in-place");
        }
        if (!changesSelection() && dump == null) {
            throw new UsageException("say what to change: --set, --apply, --replace or --remove");
        }
        if (Stream.of(content, text, png).filter(Objects::nonNull).count() > 1) {
            throw new UsageException("give only one of --replace, --text and --png");
        }
        if (format != null && content == null && png == null) {
            throw new UsageException("--format needs a picture, from --replace");
        }
        if (remove && (dump != null || replacesContent() || !assignments.isEmpty())) {
            throw new UsageException("--remove goes with no other change");
        }
        if (changesSelection() && filters.isEmpty()) {
            throw new UsageException("say which object to change, with --id, --name or --container");
        }
        if (inPlace && unwrap) {
            throw new UsageException("--unwrap needs -o OUT: a plain file never replaces a wrapped one");
        }
        if (output != null && Stream.of(dump, content, text, png).anyMatch(this::isOutput)) {
            throw new UsageException("the output " + output + " is one of the input files");
        }
    }

    private boolean isOutput(@Nullable Path input) {
        try {
            return input != null && output != null && Files.isSameFile(input, output);
        } catch (IOException e) {
            return false;
        }
    }

    private boolean changesSelection() {
        return remove || replacesContent() || !assignments.isEmpty();
    }

    private boolean replacesContent() {
        return content != null || text != null || png != null;
    }

    private boolean isInFirstPath(Bundle bundle) {
        SourcePath named = SourcePath.of(SlashPath.of(paths.get(0)));
        String first = named.partNumber() < 0 ? named.text() : named.part(0);
        return (SourcePath.of(bundle.source()).flattened() + "/")
                .startsWith(SourcePath.of(first).flattened() + "/");
    }

    /** Each id, or else the filter, must mean one object: a change to others than was thought would pass unseen. */
    private List<Asset> select(Build build, List<Bundle> named) {
        Set<Bundle> within = Set.copyOf(named);
        Predicate<Asset> isNamed = asset -> within.contains(build.bundleOf(asset.file()));
        List<Asset> selected = build.select(isNamed.and(filters.of(build)));
        for (String id : filters.ids) {
            checkIsOne(
                    "--id " + id,
                    selected.stream().filter(Select.ids(List.of(id))).toList());
        }
        if (filters.ids.isEmpty() && (changesSelection() || selected.isEmpty())) {
            checkIsOne("the filter", selected);
        }
        return selected;
    }

    private void checkIsOne(String filter, List<Asset> matches) {
        if (matches.isEmpty()) {
            throw new UsageException(filter + " matches no object of " + paths.get(0));
        }
        if (matches.size() > 1) {
            throw new UsageException(filter + " matches " + matches.size() + " objects, such as "
                    + matches.get(0).id() + " and " + matches.get(1).id() + "; name each with --id");
        }
    }

    private void change(Edits edits, Asset asset) {
        Edit edit = edits.edit(asset);
        if (text != null) {
            edit.replaceText(asset, contentOf("--text", text, asset));
        } else if (png != null) {
            edits.replaceImage(asset, contentOf("--png", png, asset), Optional.ofNullable(format));
        } else if (content != null && format != null) {
            edits.replaceImage(asset, contentOf("--replace", content, asset), Optional.of(format));
        } else if (content != null) {
            edits.replaceContent(asset, contentOf("--replace", content, asset));
        }
        assignments.forEach(assignment -> set(edit, asset, assignment));
        if (remove) {
            edit.remove(asset);
        }
    }

    /** A string may well start with an at sign, so it never means a file there. */
    private void set(Edit edit, Asset asset, String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new UsageException("--set " + assignment + " is not FIELD=VALUE");
        }
        String field = assignment.substring(0, equals).strip();
        String value = assignment.substring(equals + 1);
        Value.Kind kind = value.startsWith("@") ? kindOf(edit.read(asset), field) : null;
        if (kind == Value.Kind.BYTES) {
            edit.set(asset, field, contentOf("--set", ArgumentCheck.path(value.substring(1)), asset));
            return;
        }
        if (kind == Value.Kind.STRING && new File(value.substring(1)).isFile()) {
            console()
                    .problem(field + " is a string, and gets the text " + value
                            + "; for a TextAsset's content, use --replace");
        }
        edit.setFromText(asset, field, value);
    }

    private static Value.@Nullable Kind kindOf(Value object, String field) {
        try {
            return object.at(field).kind();
        } catch (UnsupportedFormatException absent) {
            return null;
        }
    }

    private static byte[] contentOf(String option, Path file, Asset asset) {
        try {
            asset.limits().bufferSize(Files.size(file), "the size of " + file);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UsageException(option + " " + file + ": " + IoErrors.describe(e), e);
        }
    }

    /** One named file is written to the output even if nothing differs, for the scripts that go on with it. */
    private List<Saved> save(Edits edits, List<Bundle> meant) {
        boolean copies = edits.changed().isEmpty() && meant.size() == 1;
        List<Edit> written = copies ? List.of(edits.edit(meant.get(0))) : edits.changed();
        for (Edit edit : written) {
            Optional.ofNullable(compression).ifPresent(edit::compression);
            if (unwrap) {
                edit.unwrap();
            }
        }
        if (output == null) {
            return copies ? List.of(written.get(0).saveInPlace()) : edits.saveInPlace();
        }
        if (copies) {
            return List.of(written.get(0).saveAs(output, overwrite.options()));
        }
        // The bundle of a sprite's texture must not get a name that was meant for the sprite's.
        boolean isElsewhere = written.stream()
                .map(Edit::bundle)
                .anyMatch(bundle -> bundle.path().isPresent() && !meant.contains(bundle));
        return isElsewhere ? edits.saveInto(output, overwrite.options()) : edits.saveAs(output, overwrite.options());
    }

    private void print(List<Saved> results, Edits edits, Set<Asset> edited, Build build) {
        try (RowPrinter rows = rows("output objects size crc")) {
            for (Saved saved : results) {
                Set<Asset> own = new LinkedHashSet<>(edited);
                own.removeIf(asset -> !build.bundleOf(asset).equals(saved.original()));
                if (!remove) {
                    own.addAll(edits.edit(saved.original()).changes());
                }
                rows.print(new Row()
                        .add("source", saved.original().source())
                        .add("output", SlashPath.of(saved.output()))
                        .add("objects", own.size())
                        .addEach("ids", own, Asset::id)
                        .add("size", saved.outputSize())
                        .add("bundleSize", saved.size())
                        .add("crc", saved.crc())
                        .addEach("stale", saved.stale(), ExpectedCrc::source)
                        .addEach("others", saved.others(), SlashPath::of));
            }
        }
    }

    /** Says what else was written, and what was not. */
    static void printRemarks(List<Saved> results, Edits edits, Console console) {
        console.flush();
        for (Saved saved : results) {
            saved.others().forEach(file -> console.problem("also wrote " + SlashPath.of(file)));
            for (ExpectedCrc stale : saved.stale()) {
                console.problem(stale.source() + " holds the CRC " + stale.crc() + ", which is stale: "
                        + SlashPath.of(saved.output()) + " has " + saved.crc());
            }
        }
        edits.notes().forEach(console::problem);
        if (results.isEmpty()) {
            console.problem("nothing differs, so no bundle is written");
        }
    }
}
