package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.viewer.Viewer;
import java.io.UncheckedIOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "browse", description = "Look through objects, previews, shaders and references in a browser.")
final class BrowseCommand extends BuildCommand {
    @Option(names = "--no-open", description = "Only print the address.")
    private boolean noOpen;

    /** The page has its own. */
    @Override
    boolean showsProgress() {
        return false;
    }

    @Override
    void run(Build build) {
        if (build.bundles().isEmpty()) {
            return;
        }
        // Without this, the JDK's server lets each small answer wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        Viewer.Options options = new Viewer.Options()
                .title(ReportCommand.titleOf(paths))
                .only(filters.of(build), filters.description())
                .nameRemedies(RemedyOptions::nameOf);
        try (Viewer viewer = Viewer.start(build, options)) {
            String address = viewer.address().toString();
            console().line(json ? "{\"address\":\"" + address + "\"}" : address);
            console().flush();
            if (!noOpen) {
                open(viewer);
            }
            printNotes();
            console().problem("press Ctrl+C to stop");
            viewer.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void open(Viewer viewer) {
        try {
            viewer.openBrowser();
        } catch (UncheckedIOException e) {
            console().problem("no browser could be started; open the address yourself");
        }
    }
}
