package io.unbundle.viewer;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageFilter;
import io.unbundle.analysis.page.Wording;
import io.unbundle.error.Remedy;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Shows a build in a browser: its objects with previews, hierarchies, shader variants, references, sizes and problems.
 *
 * <p>It listens on a free port of the loopback address, answers only requests that have its random token, and writes no
 * file. It starts at once, and lists and scans the build in the background. Close it before its build.
 *
 * <pre>{@code
 * try (Viewer viewer = Viewer.start(build)) {
 *     viewer.openBrowser();
 *     viewer.await();
 * }
 * }</pre>
 */
public final class Viewer implements AutoCloseable {
    private final Loader loader;
    private final Server server;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** What a viewer shows. The setters return these options, and a viewer takes what they hold when it starts. */
    public static final class Options {
        private String title = "Build";
        private PageFilter filter = PageFilter.NONE;
        private Wording wording = Wording.PLAIN;

        /** Creates options that show all objects under the default heading. */
        public Options() {}

        /** Sets the heading of the page. */
        public Options title(String text) {
            title = text;
            return this;
        }

        /** Lists only the objects that pass a filter, and says so. References still lead to the others. */
        public Options only(Predicate<Asset> selected) {
            return only(selected, "");
        }

        /** Does the same, and tells the page's readers what the filter is, as in {@code textures over 1 MB}. */
        public Options only(Predicate<Asset> selected, String description) {
            filter = new PageFilter(selected, description);
            return this;
        }

        /** Rewords failures, which name this library's API as their remedies, for the page's readers. */
        public Options reword(UnaryOperator<String> change) {
            wording = new Wording(wording.names(), change);
            return this;
        }

        /** Sets the names by which the page calls remedies, such as those of your own options. */
        public Options nameRemedies(Function<Remedy, String> names) {
            wording = new Wording(names, wording.change());
            return this;
        }
    }

    private Viewer(Build build, Options options) {
        Shown shown = new Shown(build, options.filter.selected(), options.wording);
        loader = new Loader(shown, options.title, options.filter);
        server = new Server(RouteTable.of(shown, loader), options.wording);
        Server.daemon(loader::run).start();
    }

    /**
     * Starts a viewer with the default options.
     *
     * @throws UncheckedIOException if no port can be opened
     */
    public static Viewer start(Build build) {
        return start(build, new Options());
    }

    /**
     * Starts a viewer of a build, which listens until it is closed.
     *
     * @throws UncheckedIOException if no port can be opened
     */
    public static Viewer start(Build build, Options options) {
        return new Viewer(build, options);
    }

    /** Returns the page's address. It holds the token, so anyone on this machine who has it can read the build. */
    public URI address() {
        return server.address();
    }

    /**
     * Asks the system to show the page in the user's browser. Other users can see a program's arguments, so it is given
     * an address that works once.
     *
     * @throws UncheckedIOException if the system has no program for that
     */
    public void openBrowser() {
        String system = System.getProperty("os.name");
        String address = server.invitation().toString();
        // Windows would first look for a bare name in the current folder, which may be a game's.
        List<String> command = system.startsWith("Windows")
                ? List.of(
                        System.getenv("SystemRoot") + "\\System32\\rundll32.exe",
                        "url.dll,FileProtocolHandler",
                        address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Waits until another thread closes this viewer.
     *
     * @throws InterruptedException if this thread is interrupted; the viewer then goes on
     */
    public void await() throws InterruptedException {
        closed.await();
    }

    /** Closes the port. A pass over the build that is under way runs to its end, or until the build is closed. */
    @Override
    public void close() {
        loader.stop();
        server.stop();
        closed.countDown();
    }
}
