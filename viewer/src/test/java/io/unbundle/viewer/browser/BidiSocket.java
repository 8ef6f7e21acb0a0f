package io.unbundle.viewer.browser;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.json.Json;

/** A connection that speaks WebDriver BiDi: commands get answers by their numbers, and events arrive between them. */
final class BidiSocket implements WebSocket.Listener {
    private static final Json JSON = new Json();

    private final Map<Long, CompletableFuture<Map<?, ?>>> waiting = new ConcurrentHashMap<>();
    private final StringBuilder unfinished = new StringBuilder();
    private final Consumer<Map<?, ?>> events;
    private final WebSocket socket;
    private long lastId;

    /** Connects. The listener gets the parameters of each event, on another thread. */
    BidiSocket(URI address, Consumer<Map<?, ?>> events) {
        this.events = events;
        socket = await(HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this));
    }

    /** Sends a command, and returns its result. */
    Map<?, ?> send(String method, Map<String, ?> params) {
        CompletableFuture<Map<?, ?>> answered = new CompletableFuture<>();
        waiting.put(++lastId, answered);
        await(socket.sendText(JSON.toJson(Map.of("id", lastId, "method", method, "params", params)), true));
        Map<?, ?> answer = await(answered);
        if (answer.get("result") instanceof Map<?, ?> result) {
            return result;
        }
        throw new WebDriverException(method + ": " + answer.get("message"));
    }

    private static <T> T await(CompletableFuture<T> future) {
        return future.orTimeout(2 * AnyBrowser.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean isLast) {
        unfinished.append(piece);
        if (isLast) {
            Map<?, ?> message = JSON.toType(unfinished.toString(), Json.MAP_TYPE);
            unfinished.setLength(0);
            if (message.get("id") instanceof Long id) {
                waiting.remove(id).complete(message);
            } else if (message.get("params") instanceof Map<?, ?> params) {
                events.accept(params);
            }
        }
        return WebSocket.Listener.super.onText(from, piece, isLast);
    }
}
