package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.output.Checksum;
import io.unbundle.export.output.OutputFolder;
import io.unbundle.export.output.StateEntry;
import io.unbundle.internal.IoErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sorts the files in the folder of an extraction into edits, files that only look like edits, and all others. */
final class EditedFiles {
    private static final Pattern BACKUP = Pattern.compile("(?is).*(\\.(bak\\d*|old|orig|swp|tmp)|[~#])");

    /** The formats in which editors keep a work, of which the file to import is an export. */
    private static final Pattern PROJECT =
            Pattern.compile("ps[db]|xcf|kra|ora|pdn|ase(prite)?|clip|af(photo|design)?|svg|ai|aup3?|sfd|blend\\d?");

    private static final int MOST_NAMED = 3;

    private final Path folder;
    private final List<StateEntry> entries;
    private final NamesakeFinder namesakes;
    private final List<Edited> edits = new ArrayList<>();

    /** The checksums that the extracted files have now, where those differ. */
    private final Map<String, Long> newSums = new HashMap<>();

    /** A file to import, and the extracted one that it is or stands in for. */
    record Edited(Path file, StateEntry entry) {}

    private EditedFiles(Path folder, List<StateEntry> entries) {
        this.folder = folder;
        this.entries = entries;
        namesakes = new NamesakeFinder(entries);
    }

    /** Does what {@link Extraction#edited} says, but for finding the objects. */
    static List<Edited> find(Build build, Path folder, List<StateEntry> entries, Consumer<Path> strangers) {
        EditedFiles files = new EditedFiles(folder, entries);
        files.addChanged(build);
        List<String> others = new ArrayList<>();
        for (String path : NewFiles.in(folder, entries)) {
            if (!files.addStandIn(path)) {
                others.add(path);
            }
        }
        files.refuseMissed(others);
        others.forEach(path -> strangers.accept(folder.resolve(path)));
        return files.edits;
    }

    private void addChanged(Build build) {
        OutputFolder files = OutputFolder.create(folder);
        long[] sums = new long[entries.size()];
        build.forEachIndex(sums.length, i -> {
            Path file = files.resolve(entries.get(i).output());
            sums[i] = Files.isRegularFile(file) ? sumOf(file) : entries.get(i).content();
        });
        for (int i = 0; i < sums.length; i++) {
            StateEntry entry = entries.get(i);
            if (sums[i] != entry.content()) {
                edits.add(new Edited(files.resolve(entry.output()), entry));
                newSums.put(entry.output(), sums[i]);
            }
        }
    }

    /** Where the file system ignores case, a file whose name got another is seen here again, as its own copy. */
    private boolean addStandIn(String path) {
        List<StateEntry> replaced = namesakes.replacedBy(LooseName.of(path));
        if (!replaced.isEmpty() && !isCopy(path, replaced)) {
            replaced.forEach(entry -> edits.add(new Edited(folder.resolve(path), entry)));
        }
        return !replaced.isEmpty();
    }

    /** A mod that lacks one of its files may be shipped unnoticed, so none is made. */
    private void refuseMissed(List<String> paths) {
        Set<StateEntry> imported = new HashSet<>();
        edits.forEach(edit -> imported.add(edit.entry));
        List<String> missed = paths.stream()
                .filter(path -> !path.endsWith("/") && !BACKUP.matcher(path).matches())
                .flatMap(path -> whyMissed(path, imported).map(reason -> path + " " + reason).stream())
                .toList();
        if (!missed.isEmpty()) {
            boolean one = missed.size() == 1;
            throw new UnsupportedFormatException("nothing is imported, since "
                            + (one ? "a file looks like an edit" : missed.size() + " files look like edits")
                            + " and would be left out: " + String.join("; ", missed) + ". If "
                            + (one ? "it" : "one") + " is no edit, move it out of the folder")
                    .at(folder.toString());
        }
    }

    /** Says why a file that looks like an edit cannot be imported, and nothing of any other. */
    private Optional<String> whyMissed(String path, Set<StateEntry> imported) {
        LooseName name = LooseName.of(path);
        List<StateEntry> meant = namesakes.of(name);
        if (meant.isEmpty()) {
            return Optional.of("has the name of no extracted file, and import adds no objects")
                    .filter(reason -> name.isAsset() && namesakes.liesAmongThem(name));
        }
        if (PROJECT.matcher(name.extension()).matches()) {
            return Optional.of("has not been exported to " + namesOf(meant))
                    .filter(reason -> meant.stream().noneMatch(imported::contains));
        }
        if (isCopy(path, meant)) {
            return Optional.empty();
        }
        List<StateEntry> displaced = namesakes.displacedBy(name);
        if (!displaced.isEmpty()) {
            return Optional.of(
                    "was in the way of an extraction, which wrote " + namesOf(displaced) + ", so move it over that");
        }
        return Optional.of(differenceOf(name, meant) + " " + namesOf(meant) + ", so save it as that");
    }

    private static String differenceOf(LooseName name, List<StateEntry> meant) {
        LooseName other = LooseName.of(meant.get(0).output());
        if (!other.folder().equals(name.folder())) {
            return "is in another folder than";
        }
        if (!other.stem().equals(name.stem())) {
            return "has another name than";
        }
        return other.inAnyFormat().equals(name.inAnyFormat()) ? "could stand for" : "has another format than";
    }

    private static String namesOf(List<StateEntry> files) {
        List<String> names = files.stream()
                .map(StateEntry::output)
                .distinct()
                .limit(MOST_NAMED + 1L)
                .toList();
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining(" or "))
                + (names.size() > MOST_NAMED ? " or a namesake" : "");
    }

    /** Tells whether a file has the bytes that one of some extracted files had, or has now. */
    private boolean isCopy(String path, List<StateEntry> originals) {
        Long sum = sumOf(folder.resolve(path));
        return originals.stream().anyMatch(entry -> sum == entry.content() || sum.equals(newSums.get(entry.output())));
    }

    private static long sumOf(Path file) {
        try {
            return Checksum.of(out -> Files.copy(file, out));
        } catch (IOException e) {
            throw IoErrors.cannotRead(file, e);
        }
    }
}
