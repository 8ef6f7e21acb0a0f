package io.unbundle.cli;

import io.unbundle.Glob;
import io.unbundle.error.UsageException;
import io.unbundle.internal.IoErrors;
import io.unbundle.internal.SlashPath;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Stack;
import java.util.stream.Stream;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** No Windows shell turns {@code *.bundle} into paths, and no file there can have such a name. */
final class Wildcards implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> arguments, ArgSpec paths, CommandSpec command) {
        try {
            paths.<List<Path>>getValue().addAll(expand(arguments.pop(), FileSystems.getDefault()));
        } catch (UsageException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }

    /** Returns the files that the last name of a path matches on Windows, and any other path as it is. */
    static List<Path> expand(String text, FileSystem files) {
        int start = Math.max(text.lastIndexOf('\\'), text.lastIndexOf('/')) + 1;
        String name = text.substring(start);
        if (!SlashPath.isWindows(files) || !(name.contains("*") || name.contains("?"))) {
            return List.of(ArgumentCheck.path(text, files));
        }
        Path folder = start == 0 ? files.getPath("") : ArgumentCheck.path(text.substring(0, start), files);
        // By custom this matches names without a dot too, as those of most bundles are.
        Glob glob = Glob.of(name.equals("*.*") ? "*" : name);
        try (Stream<Path> children = Files.list(folder)) {
            List<Path> found = children.map(child -> String.valueOf(child.getFileName()))
                    .filter(child -> glob.test(child) && !child.startsWith(SlashPath.OWN_PREFIX))
                    .sorted()
                    .map(folder::resolve)
                    .toList();
            if (found.isEmpty()) {
                throw new UsageException("no file or folder matches " + text);
            }
            return found;
        } catch (IOException e) {
            throw new UsageException(text + ": " + IoErrors.describe(e), e);
        }
    }
}
