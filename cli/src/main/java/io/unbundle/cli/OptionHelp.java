package io.unbundle.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Lays out a command's options for {@code --help}: its own first, and then those that all commands share. */
final class OptionHelp implements IHelpSectionRenderer {
    @Override
    public String render(Help help) {
        CommandSpec selecting = help.commandSpec().mixins().get("filters");
        CommandSpec opening = help.commandSpec().mixins().get("openOptions");
        if (selecting == null || opening == null) {
            return help.optionList();
        }
        List<OptionSpec> own = new ArrayList<>(help.commandSpec().options());
        own.removeAll(selecting.options());
        own.removeAll(opening.options());
        // picocli has those of the superclass, --json and --help, in front.
        List<OptionSpec> general =
                List.copyOf(own.subList(0, own.indexOf(help.commandSpec().findOption("--help")) + 1));
        own.removeAll(general);
        own.addAll(general);
        return help.optionListExcludingGroups(own)
                + help.createHeading("%nSelecting objects:%n")
                + help.optionListExcludingGroups(selecting.options())
                + help.createHeading("%nOpening the build:%n")
                + help.optionListExcludingGroups(opening.options())
                + help.createHeading("%nThe limits are " + String.join(", ", OpenOptions.limitNames()) + ".%n");
    }
}
