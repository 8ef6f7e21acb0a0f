package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.openqa.selenium.WebDriverException;

/** What the tests can do to a page in both Chromium and Firefox. */
abstract class AnyBrowser implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(30);

    static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the browser profile needs " + program + " on the PATH"));
    }

    abstract void navigate(String address);

    abstract void refresh();

    abstract void resize(int width);

    /** Clicks one of the elements of a selector with the mouse. */
    abstract void clickOne(String selector, int position);

    /** Runs the body of a function in the page, and returns its result. */
    abstract Object run(String script);

    /** Returns the console's errors since the last call, which include every breach of the page's policy. */
    abstract List<String> complaints();

    /** Returns what the window shows, as a PNG file. */
    abstract byte[] screen();

    /** Waits until the page has been drawn again. */
    abstract void settle();

    @Override
    public abstract void close();

    /** Loads a page, and waits until all of the build has arrived. */
    void load(String address) {
        navigate(address);
        awaitBuild();
    }

    void reload() {
        refresh();
        awaitBuild();
    }

    void awaitBuild() {
        eventually(() -> assertThat(texts(".top:not(:has(.task))")).hasSize(1));
    }

    /** Goes to another address within the page. */
    void go(String fragment) {
        run("location.hash = '" + fragment + "'");
        settle();
    }

    /** Clicks the first element of a selector that has some text, once there is one. */
    void click(String selector, String text) {
        eventually(() -> {
            List<String> texts = texts(selector);
            assertThat(texts).as(selector).anyMatch(each -> each.contains(text));
            int position = texts.stream()
                    .takeWhile(each -> !each.contains(text))
                    .toList()
                    .size();
            clickOne(selector, position);
        });
        settle();
    }

    /** Waits until the elements of a selector have exactly these texts. */
    void expect(String selector, String... texts) {
        eventually(() -> assertThat(texts(selector)).as(selector).containsExactly(texts));
    }

    /** Waits until the elements of a selector have all these texts somewhere. */
    void expectWithin(String selector, String... parts) {
        eventually(() ->
                assertThat(String.join("\n", texts(selector))).as(selector).contains(parts));
    }

    /** Waits until an expression has a value. */
    void expectValue(String expression, String value) {
        eventually(() -> assertThat(run("return String(" + expression + ")"))
                .as(expression)
                .isEqualTo(value));
    }

    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>)
                run("return [...document.querySelectorAll(`" + selector + "`)].map(each => each.textContent)");
    }

    void eventually(Runnable check) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError | WebDriverException e) {
                if (System.nanoTime() > deadline) {
                    throw e;
                }
                settle();
            }
        }
    }

    /** Saves a picture in {@code target/screenshots}, for a person to look at. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), screen());
    }
}
