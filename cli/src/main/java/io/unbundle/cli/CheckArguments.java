package io.unbundle.cli;

import io.unbundle.Problem;
import io.unbundle.analysis.rules.CheckResult;
import io.unbundle.analysis.rules.RuleFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** What {@code check} does before its options are parsed: it takes in the configuration, and voids an old result. */
final class CheckArguments implements IParameterPreprocessor {
    /** A file that always passed, or always overwrote, would be a trap. */
    private static final Set<String> ONLY_TYPED = Set.of("--config", "--help", "--update-baseline", "--overwrite");

    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
        if (args.contains("--help") || args.contains("-h")) {
            return false;
        }
        try {
            for (String file : valuesOf("--config", args)) {
                // An empty one is refused with the other options.
                if (!file.isEmpty()) {
                    configure(OpenOptions.existing("--config", ArgumentCheck.path(file)), args, command);
                }
            }
        } catch (IllegalArgumentException | UncheckedIOException e) {
            throw new ParameterException(command.commandLine(), ProblemLines.lineOf(Problem.of("", e)), e);
        } finally {
            valuesOf("--junit", args).forEach(CheckArguments::spoil);
        }
        return false;
    }

    /** The library reads the rules. Any other key becomes an option, unless that was typed. */
    private static void configure(Path path, Stack<String> args, CommandSpec command) {
        RuleFile file = RuleFile.read(path);
        List<OptionSpec> ofRules =
                command.mixins().getOrDefault("ruleOptions", command).options();
        for (OptionSpec option : command.options()) {
            String name = option.longestName();
            if (!ONLY_TYPED.contains(name) && !ofRules.contains(option)) {
                boolean typed = args.contains(name) || !valuesOf(name, args).isEmpty();
                boolean isPath = option.auxiliaryTypes()[0] == Path.class
                        || option.paramLabel().equals("FILE");
                file.setting(
                        name.substring(2),
                        values -> values.stream()
                                .filter(value -> !typed)
                                .forEach(value -> args.push(name + "="
                                        + (isPath ? path.resolveSibling(ArgumentCheck.path(value)) : value))));
            }
        }
        ((CheckCommand) command.userObject()).rules = file.rules();
    }

    private static List<String> valuesOf(String option, Stack<String> args) {
        List<String> values = new ArrayList<>();
        // The first argument is on top of the stack.
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).startsWith(option + "=")) {
                values.add(args.get(i).substring(option.length() + 1));
            } else if (i > 0 && args.get(i).equals(option)) {
                values.add(args.get(i - 1));
            }
        }
        return values;
    }

    /** Replaces the JUnit file of an earlier run before anything can fail, a misspelt option included. */
    private static void spoil(String file) {
        try {
            if (Files.isRegularFile(Path.of(file))) {
                CheckResult.unfinished().writeJUnit(Path.of(file));
            }
        } catch (IllegalArgumentException | UncheckedIOException e) {
            // It is no result of ours, or cannot be replaced. Writing the real result says so.
        }
    }
}
