package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Problem;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.UsageException;
import io.unbundle.export.project.UnityProject;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What all commands do alike: open a build, print rows, report its problems, and choose the exit status. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BuildCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            parameterConsumer = Wildcards.class,
            description = "Files, or folders to search by content.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON Lines in place of a table.")
    boolean json;

    @Option(names = "--csv", description = "Print the rows of --json as CSV, for a spreadsheet.")
    private boolean csv;

    @Mixin
    FilterOptions filters;

    @Mixin
    private OpenOptions openOptions;

    @SuppressWarnings("UnusedVariable") // picocli reads it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    private final List<Build> opened = new ArrayList<>();
    private final List<Problem> ownNotes = new ArrayList<>();
    private @Nullable Console console;
    private @Nullable CsvTable sheet;
    private @Nullable Comment comment;
    private @Nullable ShortPaths shortPaths;
    private boolean variantFound;

    /** Does the command's work. A gate gives its verdict to {@link Console#decide}. */
    abstract void run(Build build);

    /** Returns the paths that {@link #run} gets as a build. */
    List<Path> buildPaths() {
        return paths;
    }

    /** Tells whether a catalog or manifest alone gives the command nothing to work on. */
    boolean needsBundles() {
        return true;
    }

    /** Tells whether the command is about files, and so takes those too that a game would not load. */
    boolean takesEveryFile() {
        return false;
    }

    /** Tells whether a long pass over the build gets a progress bar on the terminal. */
    boolean showsProgress() {
        return true;
    }

    /** Tells whether the answer is to be a comment for a pull request. */
    boolean printsMarkdown() {
        return false;
    }

    /** Tells whether the output is for programs, and so has all of each row's fields and nothing but rows. */
    final boolean printsData() {
        return json || csv;
    }

    final BuildCommand on(Console value) {
        console = value;
        return this;
    }

    final Console console() {
        return Objects.requireNonNull(console);
    }

    /** Starts the output. JSON has all of a row's fields, and a table has those named here, with spaces between. */
    final RowPrinter rows(String tableColumns) {
        List<String> columns = List.of(tableColumns.split(" +"));
        if (sheet != null) {
            return sheet.rows();
        }
        if (comment != null) {
            return comment.rows(shortPaths(), columns);
        }
        return json ? new JsonRows(console(), console().out()) : new TableRows(console(), shortPaths(), columns);
    }

    /** Prints a line for people, which holds no text from the build. */
    final void say(String text) {
        if (comment == null) {
            console().line(text);
        } else if (!text.isEmpty()) {
            comment.say(text);
        }
    }

    /** Adds a note to those of the builds. */
    final void note(Problem note) {
        ownNotes.add(note);
    }

    /** Starts an output whose text for people is no table, and is printed apart. */
    final RowPrinter jsonRows() {
        return rows("");
    }

    /** Reads the Unity project that an option names. What cannot be read there is a problem of the build. */
    static UnityProject readProject(Path folder, Build build) {
        UnityProject project = UnityProject.read(folder);
        project.problems().forEach(build::report);
        return project;
    }

    final ShortPaths shortPaths() {
        if (shortPaths == null) {
            shortPaths = new ShortPaths(buildPaths());
        }
        return shortPaths;
    }

    /** Prints what there is to say of one object. If that is over a limit, the other objects are still printed. */
    static void attempt(Build build, Asset asset, Runnable printing) {
        build.attempt(asset, () -> {
            printing.run();
            return asset;
        });
    }

    final BuildOptions buildOptions() {
        BuildOptions options = openOptions.toBuildOptions(console());
        return takesEveryFile() ? options.keepUnreferenced(true) : options;
    }

    /** Opens the paths that exist. Each of the others is a problem of the build. */
    final Build open(List<Path> paths, BuildOptions options) {
        Build build =
                Build.open(paths.stream().filter(path -> !Files.notExists(path)).toList(), options);
        opened.add(build);
        for (Path absent : paths.stream().filter(Files::notExists).toList()) {
            build.report(new Problem(SlashPath.of(absent), "no such file or folder", ProblemKind.FILE_SYSTEM));
        }
        if (needsBundles() && build.bundles().isEmpty() && build.problems().isEmpty()) {
            paths.forEach(path -> build.report(new Problem(
                    SlashPath.of(path),
                    "a catalog or manifest holds no objects; give its bundles too, or list it with ls")));
        }
        return build;
    }

    /**
     * Ends a command that others rely on as a gate, if a filter that it has applied or the variant selects nothing.
     * Where something could not be read, the status says that instead.
     */
    final void requireSelection(Build... builds) {
        Optional<String> unmatched = unmatchedOption(builds);
        if (unmatched.isPresent()
                && Stream.of(builds).allMatch(build -> build.problems().isEmpty())) {
            throw new UsageException(unmatched.get());
        }
    }

    /** Tells whether the command came as far as selecting, so that filters which matched nothing are to blame. */
    boolean hasTriedFilters(Build build) {
        return !build.bundles().isEmpty() || build.problems().isEmpty();
    }

    private Optional<String> unmatchedOption(Build... builds) {
        String variant = openOptions.variant;
        String suffix = "." + variant.toLowerCase(Locale.ROOT);
        variantFound |= variant.isEmpty()
                || Stream.of(builds)
                        .flatMap(build -> build.bundles().stream())
                        .anyMatch(bundle ->
                                bundle.source().toLowerCase(Locale.ROOT).endsWith(suffix));
        if (!variantFound) {
            return Optional.of("--variant " + variant + ": no bundle's name ends in " + suffix);
        }
        return filters.matchedNothing()
                ? Optional.of("nothing is selected by " + filters.options())
                : filters.unmatchedId().map(id -> "nothing is selected by --id " + id);
    }

    @Override
    public final Integer call() {
        if (Stream.of(json, csv, printsMarkdown()).filter(chosen -> chosen).count() > 1) {
            throw new UsageException("give only one of --json, --csv and --markdown");
        }
        comment = printsMarkdown()
                ? new Comment(console(), getClass().getAnnotation(Command.class).name())
                : null;
        try (CsvTable table = csv ? new CsvTable(console()) : null) {
            sheet = table;
            List<Problem> problems = runOnBuild();
            if (!problems.isEmpty()) {
                console().decide(false, false);
            }
            Optional.ofNullable(table).ifPresent(CsvTable::print);
            Optional.ofNullable(comment)
                    .ifPresent(text -> text.print(shortPaths(), linesOf(problems), linesOf(notes())));
            console().flush();
            printNotes();
            linesOf(problems).forEach(console()::problem);
            return console().verdict();
        }
    }

    private List<Problem> runOnBuild() {
        try (Progress progress = new Progress(console(), "unbundle");
                Build build = open(buildPaths(), buildOptions().progress(showsProgress() ? progress : done -> {}))) {
            run(build);
            if (hasTriedFilters(build)) {
                console().flush();
                unmatchedOption(build).ifPresent(console()::problem);
            }
            return build.problems();
        }
    }

    /** Prints the notes of all builds that the command has opened. */
    final void printNotes() {
        linesOf(notes()).forEach(note -> console().problem("note: " + note));
    }

    private List<Problem> notes() {
        return Stream.concat(opened.stream().flatMap(build -> build.notes().stream()), ownNotes.stream())
                .distinct()
                .toList();
    }

    private List<String> linesOf(List<Problem> problems) {
        return printsData() ? problems.stream().map(ProblemLines::lineOf).toList() : ProblemLines.grouped(problems);
    }
}
