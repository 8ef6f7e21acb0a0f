package io.unbundle.viewer.browser;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, with the few things that the tests do to a page. */
final class Browser extends AnyBrowser {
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

    @Override
    void navigate(String address) {
        driver.get(address);
    }

    @Override
    void refresh() {
        driver.navigate().refresh();
    }

    @Override
    void clickOne(String selector, int position) {
        driver.findElements(By.cssSelector(selector)).get(position).click();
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

    void back() {
        driver.navigate().back();
    }

    @Override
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

    @Override
    Object run(String script) {
        return driver.executeScript(script);
    }

    @Override
    List<String> complaints() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    byte[] screen() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    @Override
    void settle() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]()))");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
