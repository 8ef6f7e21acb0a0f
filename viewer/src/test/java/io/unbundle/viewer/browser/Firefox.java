package io.unbundle.viewer.browser;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.json.Json;

/** Headless Firefox. Debian has no geckodriver, so this speaks WebDriver BiDi to the browser itself. */
final class Firefox extends AnyBrowser {
    private static final Pattern LISTENING = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)\\s");

    /** Without names it finds no host, and the rest keep it from looking for one. */
    private static final String OFF_THE_NETWORK = """
            user_pref("network.dns.disabled", true);
            user_pref("network.trr.mode", 5);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("app.normandy.enabled", false);
            user_pref("browser.region.network.url", "");
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            user_pref("dom.push.connection.enabled", false);
            user_pref("extensions.update.enabled", false);
            user_pref("media.gmp-manager.updateEnabled", false);
            """;

    /** Firefox's log has a page's errors, but not the breaches of its policy. */
    private static final String LOG_BREACHES = "() => addEventListener('securitypolicyviolation',"
            + " breach => console.error(`breach of ${breach.effectiveDirective}`))";

    private final BlockingQueue<String> errors = new LinkedBlockingQueue<>();
    private final Process process;
    private final BidiSocket socket;
    private final Object tab;

    /** Starts it with a new profile in a folder. */
    Firefox(Path folder) throws IOException {
        Path profile = Files.createDirectories(folder.resolve("profile"));
        Files.writeString(profile.resolve("user.js"), OFF_THE_NETWORK);
        Path log = folder.resolve("firefox.log");
        ProcessBuilder command = new ProcessBuilder(
                        onPath("firefox-esr").toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("HOME", folder.toString());
        process = command.start();
        try {
            socket = new BidiSocket(addressIn(log), this::noteError);
            socket.send("session.new", Map.of("capabilities", Map.of()));
            socket.send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
            socket.send("script.addPreloadScript", Map.of("functionDeclaration", LOG_BREACHES));
            tab = socket.send("browsingContext.create", Map.of("type", "tab")).get("context");
        } catch (IOException | RuntimeException e) {
            stop();
            throw e;
        }
    }

    private URI addressIn(Path log) throws IOException {
        long deadline = System.nanoTime() + 2 * PATIENCE.toNanos();
        while (process.isAlive() && System.nanoTime() < deadline) {
            Matcher address = LISTENING.matcher(Files.readString(log));
            if (address.find()) {
                return URI.create(address.group(1) + "/session");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
        throw new IOException("Firefox did not start: " + Files.readString(log));
    }

    private void noteError(Map<?, ?> entry) {
        if ("error".equals(entry.get("level"))) {
            errors.add(String.valueOf(entry.get("text")));
        }
    }

    @Override
    void navigate(String address) {
        socket.send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
    }

    @Override
    void refresh() {
        socket.send("browsingContext.reload", Map.of("context", tab, "wait", "complete"));
    }

    @Override
    void resize(int width) {
        socket.send(
                "browsingContext.setViewport",
                Map.of("context", tab, "viewport", Map.of("width", width, "height", 800)));
    }

    @Override
    void clickOne(String selector, int position) {
        List<?> middle = (List<?>) run("""
                const element = document.querySelectorAll(`%s`)[%d];
                element.scrollIntoView({ block: "nearest" });
                const box = element.getBoundingClientRect();
                const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor);
                if (!element.contains(document.elementFromPoint(...middle))) throw new Error("it is covered");
                return middle;
                """.formatted(selector, position));
        List<?> steps = List.of(
                Map.of("type", "pointerMove", "x", middle.get(0), "y", middle.get(1)),
                Map.of("type", "pointerDown", "button", 0),
                Map.of("type", "pointerUp", "button", 0));
        Map<String, ?> mouse = Map.of("type", "pointer", "id", "mouse", "actions", steps);
        socket.send("input.performActions", Map.of("context", tab, "actions", List.of(mouse)));
    }

    /** The result travels as JSON, which is simpler to read than the protocol's own form of values. */
    @Override
    Object run(String script) {
        String expression = "(async () => {" + script + "})().then(result => JSON.stringify(result ?? null))";
        Map<?, ?> answer = socket.send(
                "script.evaluate",
                Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", true));
        if (answer.get("result") instanceof Map<?, ?> result) {
            return new Json().toType(String.valueOf(result.get("value")), Object.class);
        }
        throw new WebDriverException(String.valueOf(answer.get("exceptionDetails")));
    }

    @Override
    List<String> complaints() {
        settle();
        List<String> taken = new ArrayList<>();
        errors.drainTo(taken);
        return taken;
    }

    @Override
    byte[] screen() {
        Object png = socket.send("browsingContext.captureScreenshot", Map.of("context", tab))
                .get("data");
        return Base64.getDecoder().decode(String.valueOf(png));
    }

    @Override
    void settle() {
        run("await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /** It must have stopped writing to its profile before the folder is deleted. */
    @Override
    public void close() {
        try {
            socket.send("browser.close", Map.of());
            process.onExit()
                    .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } finally {
            stop();
        }
    }

    private void stop() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
