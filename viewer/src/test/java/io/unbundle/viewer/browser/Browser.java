package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, with the few things that the tests do to a page. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final ChromeDriver driver;

    Browser(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage", "--enable-unsafe-swiftshader");
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        // Chromium refuses to start as root with its sandbox on.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        driver = new ChromeDriver(service, options);
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError("the browser profile needs " + program + " on the PATH"));
    }

    /** Loads a page, and waits until all of the build has arrived. */
    void load(String address) {
        driver.get(address);
        awaitBuild();
    }

    void reload() {
        driver.navigate().refresh();
        awaitBuild();
    }

    /** Reloads with the answer to one request held back, so that all others overtake it. */
    void reloadDelaying(String url) {
        String source = "const own = fetch; window.fetch = (url, options) => new Promise(go => setTimeout(go, url === '"
                + url + "' ? 500 : 0)).then(() => own(url, options))";
        Map<String, Object> script =
                driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
        driver.navigate().refresh();
        driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
        awaitBuild();
    }

    private void awaitBuild() {
        eventually(() -> assertThat(texts(".top:not(:has(.task))")).hasSize(1));
    }

    /** Goes to another address within the page. */
    void go(String fragment) {
        run("location.hash = '" + fragment + "'");
        settle();
    }

    void back() {
        driver.navigate().back();
    }

    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    void prefer(String colourScheme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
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
            driver.findElements(By.cssSelector(selector)).get(position).click();
        });
        settle();
    }

    /** Does something while a key, such as Shift, is held down. */
    void holding(CharSequence key, Runnable action) {
        new Actions(driver).keyDown(key).perform();
        action.run();
        new Actions(driver).keyUp(key).perform();
    }

    /** Clicks with the mouse, some pixels right of and below the middle of an element. */
    void clickAt(String selector, int right, int down) {
        eventually(() -> new Actions(driver)
                .moveToElement(driver.findElement(By.cssSelector(selector)), right, down)
                .click()
                .perform());
        settle();
    }

    /** Returns what the screen shows of an element, as a PNG file. */
    byte[] picture(String selector) {
        return driver.findElement(By.cssSelector(selector)).getScreenshotAs(OutputType.BYTES);
    }

    void focus(String selector) {
        eventually(() -> run("document.querySelector(`" + selector + "`).focus()"));
    }

    /** Presses keys, or types text, one after another. */
    void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            new Actions(driver).sendKeys(key).perform();
            settle();
        }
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

    Object run(String script) {
        return driver.executeScript(script);
    }

    /** Returns the console's errors since the last call, which include every breach of the page's policy. */
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Saves a picture in {@code target/screenshots}, for a person to look at. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    private void settle() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
