package io.unbundle.cli;

import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.PendingCleanup;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;

/** The entry point: picks a command, and turns whatever ends it into a message and an exit status. */
@Command(
        name = "unbundle",
        description = "Reads what Unity builds: AssetBundles, players, APKs and WebGL data.",
        synopsisSubcommandLabel = "COMMAND [OPTIONS] PATH...",
        mixinStandardHelpOptions = true,
        usageHelpWidth = 100,
        footer = "%nFor the options of a command, see 'unbundle COMMAND --help'.",
        versionProvider = Main.Version.class,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:done",
            "1:a rule failed, or builds differ",
            "2:wrong usage",
            "3:something could not be read or written; all the rest was processed"
        })
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        Console console = Console.system();
        prepareProcess(console);
        String line = console.variable(WindowsArguments.VARIABLE);
        System.exit(run(console, args.length == 0 ? WindowsArguments.split(line) : args));
    }

    static void prepareProcess(Console console) {
        NativeFolder.choose(console);
        Runtime.getRuntime().addShutdownHook(new Thread(PendingCleanup::stop));
    }

    private static Map<String, Supplier<BuildCommand>> commands() {
        Map<String, Supplier<BuildCommand>> commands = new LinkedHashMap<>();
        commands.put("info", InfoCommand::new);
        commands.put("ls", ListCommand::new);
        commands.put("tree", TreeCommand::new);
        commands.put("grep", GrepCommand::new);
        commands.put("dump", DumpCommand::new);
        commands.put("deps", DepsCommand::new);
        commands.put("shaders", ShadersCommand::new);
        commands.put("unpack", UnpackCommand::new);
        commands.put("extract", ExtractCommand::new);
        commands.put("project", ProjectCommand::new);
        commands.put("size", SizeCommand::new);
        commands.put("why", WhyCommand::new);
        commands.put("dupes", DupesCommand::new);
        commands.put("diff", DiffCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("index", IndexCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("browse", BrowseCommand::new);
        commands.put("bench", BenchCommand::new);
        commands.put("repack", RepackCommand::new);
        commands.put("edit", EditCommand::new);
        commands.put("import", ImportCommand::new);
        return commands;
    }

    static int run(Console console, String... args) {
        try {
            if (args.length == 0) {
                commandLine(console).usage(console.errorWriter());
                return Status.USAGE;
            }
            Optional<String> loss = ArgumentCheck.findLoss(args);
            if (loss.isPresent()) {
                console.problem(loss.get());
                return Status.USAGE;
            }
            if (args[0].equals("help")) {
                return args.length == 1 ? run(console, "--help") : run(console, args[1], "--help");
            }
            int status = commandLine(console, args).execute(args);
            console.flush();
            return status;
        } catch (Console.OutputFailure e) {
            return console.end(e);
        } catch (OutOfMemoryError e) {
            console.problem(Remedy.LARGER_HEAP.explain("out of memory", RemedyOptions::nameOf));
            return Status.UNREADABLE;
        }
    }

    /** Builds the model of the commands. Each takes milliseconds of reflection, so a named one is built alone. */
    static CommandLine commandLine(Console console, String... args) {
        // Without this, picocli looks for the classes of converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Map<String, Supplier<BuildCommand>> commands = commands();
        if (args.length > 0 && commands.containsKey(args[0])) {
            commands.keySet().retainAll(List.of(args[0]));
        }
        CommandLine line = new CommandLine(new Main());
        commands.forEach((name, factory) ->
                line.addSubcommand(name, new CommandLine(factory.get().on(console))));
        line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, new OptionHelp());
        return line.setHelpSectionMap(line.getHelpSectionMap())
                .setOut(console.helpWriter())
                .setErr(console.errorWriter())
                .registerConverter(Path.class, new ArgumentCheck.PathConverter())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, given) -> wrongUsage(failure, console))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command, console));
    }

    private static int wrongUsage(ParameterException failure, Console console) {
        console.problem(KeyText.withoutValues(failure));
        CommandLine.UnmatchedArgumentException.printSuggestions(failure, console.errorWriter());
        console.errorWriter()
                .println("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Status.USAGE;
    }

    private static int failed(Exception failure, CommandLine command, Console console) {
        if (failure instanceof Console.OutputFailure output) {
            return console.end(output);
        }
        if (failure instanceof UsageException) {
            return wrongUsage(new ParameterException(command, ProblemLines.lineOf(Problem.of("", failure))), console);
        }
        if (failure instanceof UnbundleException || failure instanceof UncheckedIOException) {
            console.problem(ProblemLines.lineOf(Problem.of("", failure)));
        } else {
            StackTraceElement[] trace = failure.getStackTrace();
            console.problem("internal error: " + failure + (trace.length > 0 ? " at " + trace[0] : ""));
        }
        return Status.UNREADABLE;
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"unbundle " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
