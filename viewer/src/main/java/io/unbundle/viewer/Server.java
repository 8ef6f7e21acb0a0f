package io.unbundle.viewer;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.unbundle.Problem;
import io.unbundle.analysis.page.Wording;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Lets in the requests of the viewer's own page, and hands each to its route. The token is the first folder of every
 * path, so relative addresses carry it. A cookie would go to every other port of this machine too.
 */
final class Server {
    private static final String LOOPBACK = "127.0.0.1";
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Map<String, Route> routes;
    private final Wording wording;
    private final String token = secret();
    private final Set<String> invitations = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(Server::daemon);
    private final HttpServer http;
    private final int port;

    /** Answers one kind of request. */
    interface Route {
        void answer(Call call) throws IOException;
    }

    /** Starts to listen. Routes go by their method and their path below the token, as {@code GET object} does. */
    Server(Map<String, Route> routes, Wording wording) {
        this.routes = routes;
        this.wording = wording;
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        port = http.getAddress().getPort();
        http.setExecutor(threads);
        http.createContext("/", this::handle);
        http.start();
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "unbundle-viewer");
        thread.setDaemon(true);
        return thread;
    }

    private static String secret() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return "/" + HexFormat.of().formatHex(bytes) + "/";
    }

    URI address() {
        return URI.create("http://" + LOOPBACK + ":" + port + token);
    }

    /** Returns an address that leads to the page once. */
    URI invitation() {
        String path = secret();
        invitations.add(path);
        return address().resolve(path);
    }

    void stop() {
        http.stop(0);
        // Interrupting a thread would close the file that it reads, which the build may still need.
        threads.shutdown();
    }

    /** An exception from here drops the connection, so a browser never takes half an answer for the whole. */
    private void handle(HttpExchange exchange) throws IOException {
        Call call = new Call(exchange);
        String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
        if (!isOwn(exchange.getRequestHeaders())) {
            call.fail(403, "the viewer answers only its own page");
        } else if (invitations.remove(path)) {
            call.redirect(token);
        } else if (!hasToken(path)) {
            call.fail(403, "open the whole address that the viewer printed, with its token");
        } else {
            answer(call, exchange.getRequestMethod() + " " + path.substring(token.length()));
        }
        call.end();
    }

    /** A site can point its own name at this machine, and its requests then have that name as their host. */
    private boolean isOwn(Headers headers) {
        List<String> hosts = headers.getOrDefault("Host", List.of());
        return hosts.size() == 1
                && List.of(LOOPBACK + ":" + port, "localhost:" + port).contains(hosts.get(0))
                && headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + hosts.get(0))::equals);
    }

    private boolean hasToken(String path) {
        String given = path.substring(0, Math.min(path.length(), token.length()));
        return MessageDigest.isEqual(token.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }

    private void answer(Call call, String name) throws IOException {
        Route route = routes.get(name);
        if (route == null) {
            call.fail(404, "there is no such page");
            return;
        }
        try {
            route.answer(call);
        } catch (IllegalArgumentException e) {
            call.fail(400, String.valueOf(e.getMessage()));
        } catch (UnbundleException | UncheckedIOException e) {
            call.fail(422, wording.of(Problem.of("", e)));
        } catch (RuntimeException | OutOfMemoryError e) {
            call.fail(500, wording.of(problemOf(e)));
        }
    }

    /** Puts a failure that is not the input's fault into words. */
    static Problem problemOf(Throwable failure) {
        return failure instanceof OutOfMemoryError
                ? new Problem("", "out of memory", ProblemKind.OVER_LIMIT, Remedy.LARGER_HEAP)
                : new Problem("", "internal error: " + failure);
    }
}
