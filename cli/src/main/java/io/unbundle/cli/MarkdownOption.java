package io.unbundle.cli;

import picocli.CommandLine.Option;

/** The option of the commands whose answer people put into a pull request. */
final class MarkdownOption {
    @Option(names = "--markdown", description = "Print a comment for a pull request, of at most 65,000 characters.")
    boolean markdown;
}
