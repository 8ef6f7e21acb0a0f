package io.unbundle.viewer;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.error.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/** One request and its answer. Unless a route says otherwise, a browser may run nothing of the answer. */
final class Call {
    private static final int LONGEST_FORM = 4 << 20;

    /** A failure within this many bytes of an answer can still be reported in its place. */
    private static final int HELD_BACK = 1 << 16;

    private final HttpExchange exchange;
    private final Headers headers;
    private boolean isSending;

    Call(HttpExchange exchange) {
        this.exchange = exchange;
        headers = exchange.getResponseHeaders();
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Cross-Origin-Opener-Policy", "same-origin");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
        policy("default-src 'none'; sandbox allow-downloads");
    }

    /** Returns a parameter of the address, which is empty if it is absent. */
    String text(String name) {
        return valueIn(Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""), name);
    }

    /** Returns a parameter that is below a bound, or 0 if it is absent. */
    int index(String name, int bound) {
        return checkedIndex(text(name).isEmpty() ? "0" : text(name), bound);
    }

    static int checkedIndex(String digits, int bound) {
        if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) >= bound) {
            throw new UsageException(digits + " is not a number below " + bound);
        }
        return Integer.parseInt(digits);
    }

    /** Reads a field of a posted form. */
    String posted(String name) throws IOException {
        byte[] form = exchange.getRequestBody().readNBytes(LONGEST_FORM + 1);
        if (form.length > LONGEST_FORM) {
            throw new UsageException("too much is asked for at once");
        }
        return valueIn(new String(form, StandardCharsets.UTF_8), name);
    }

    private static String valueIn(String pairs, String name) {
        for (String pair : pairs.split("&", -1)) {
            if (pair.startsWith(name + "=")) {
                return URLDecoder.decode(pair.substring(name.length() + 1), StandardCharsets.UTF_8);
            }
        }
        return "";
    }

    void policy(String sources) {
        headers.set("Content-Security-Policy", sources + "; frame-ancestors 'none'");
    }

    void send(PageJson json) throws IOException {
        send("application/json", json.toBytes());
    }

    void send(String type, byte[]... pieces) throws IOException {
        send(200, type, pieces);
    }

    private void send(int status, String type, byte[]... pieces) throws IOException {
        headers.set("Content-Type", type);
        isSending = true;
        exchange.sendResponseHeaders(
                status, Arrays.stream(pieces).mapToLong(piece -> piece.length).sum());
        for (byte[] piece : pieces) {
            // The server keeps a buffer as large as the largest write for as long as the connection lasts.
            for (int at = 0; at < piece.length; at += HELD_BACK) {
                exchange.getResponseBody().write(piece, at, Math.min(HELD_BACK, piece.length - at));
            }
        }
    }

    /** Starts a file to be saved, which no browser shows as a page whatever it holds. The caller flushes it. */
    OutputStream attachment(String name) {
        headers.set("Content-Type", "application/octet-stream");
        String encoded = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
        headers.set("Content-Disposition", "attachment; filename*=UTF-8''" + encoded);
        return new BufferedOutputStream(new Body(), HELD_BACK);
    }

    void redirect(String path) throws IOException {
        headers.set("Location", path);
        send(303, "text/plain");
    }

    void fail(int status, String reason) throws IOException {
        if (isSending) {
            throw new IOException(reason);
        }
        headers.remove("Content-Disposition");
        send(status, "text/plain; charset=utf-8", reason.getBytes(StandardCharsets.UTF_8));
    }

    void end() throws IOException {
        body().close();
    }

    private OutputStream body() throws IOException {
        if (!isSending) {
            isSending = true;
            exchange.sendResponseHeaders(200, 0);
        }
        return exchange.getResponseBody();
    }

    /** Sends the headers with the first bytes. Only {@link #end} ends the answer. */
    private final class Body extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            body().write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            body().write(bytes, offset, length);
        }

        @Override
        public void flush() throws IOException {
            body().flush();
        }
    }
}
