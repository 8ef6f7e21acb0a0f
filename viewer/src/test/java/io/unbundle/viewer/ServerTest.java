package io.unbundle.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.unbundle.analysis.page.Wording;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Speaks plain HTTP to a server of its own, since Java's client would not send most of these requests. */
class ServerTest {
    private final Server server = new Server(
            Map.of(
                    "GET secret", call -> call.send("text/plain", "the build".getBytes(StandardCharsets.UTF_8)),
                    "GET early", call -> failAfter(10, call),
                    "GET late", call -> failAfter(1 << 20, call),
                    "POST form", call -> call.posted("objects")),
            new Wording(Remedy::apiName, reason -> reason.replace("API", "option")));
    private final URI address = server.address();
    private final String host = "Host: " + address.getAuthority();
    private final String secret = "GET " + address.getPath() + "secret";

    private static void failAfter(int bytes, Call call) throws IOException {
        call.attachment("a \"b\"\r\n.html").write(new byte[bytes]);
        throw new CorruptDataException("use the API");
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    private String send(String request, String... headers) throws IOException {
        return exchange(request + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers) + "\r\n\r\n");
    }

    private String exchange(String request) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            OutputStream out = socket.getOutputStream();
            out.write(request.getBytes(StandardCharsets.ISO_8859_1));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    private void assertRefused(String answer) {
        assertThat(answer).startsWith("HTTP/1.1 403").doesNotContain("the build", address.getPath());
    }

    @Test
    void answersItsOwnPageOnLoopbackWithNothingThatABrowserWouldRun() throws IOException {
        assertThat(address.toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
        assertThat(send(secret, host, "Origin: http://" + address.getAuthority()))
                .startsWith("HTTP/1.1 200")
                .contains("nosniff", "default-src 'none'; sandbox", "frame-ancestors 'none'", "no-store")
                .doesNotContainIgnoringCase("Access-Control")
                .endsWith("the build");
        assertThat(send(secret, "Host: localhost:" + address.getPort())).endsWith("the build");
    }

    @Test
    void refusesARequestWithoutThisRunsToken() throws IOException {
        Server other = new Server(Map.of(), Wording.PLAIN);
        other.stop();
        String token = address.getPath();
        for (String path : new String[] {"/", "/secret", token.substring(0, 32) + "/secret", "/x" + token + "secret"}) {
            assertRefused(send("GET " + path, host));
        }
        assertRefused(send("GET " + other.address().getPath() + "secret", host));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Host: rebound.example:PORT", "Host: 127.0.0.1.example:PORT", "Host: 127.0.0.1"})
    void refusesAnotherHost(String header) throws IOException {
        assertRefused(send(secret, header.replace("PORT", String.valueOf(address.getPort()))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Origin: https://site.example", "Origin: null", "Origin: http://127.0.0.1"})
    void refusesAnotherOrigin(String header) throws IOException {
        assertRefused(send(secret, host, header));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"PUT secret", "DELETE secret", "POST secret", "GET form", "GET ../secret", "GET %2e%2e/pom.xml"})
    void hasOnlyItsRoutes(String request) throws IOException {
        assertThat(send(request.replace(" ", " " + address.getPath()), host)).startsWith("HTTP/1.1 404");
    }

    /** Newer releases of Java refuse these themselves, as bad requests. */
    @Test
    void refusesNoHostAndTwoHosts() throws IOException {
        assertThat(List.of(send(secret, "Accept: */*"), send(secret, host, "Host: site.example")))
                .allSatisfy(answer ->
                        assertThat(answer).containsPattern("^HTTP/1.1 40[03]").doesNotContain("the build"));
    }

    @Test
    void anInvitationLeadsToThePageOnce() throws IOException {
        String request = "GET " + server.invitation().getPath();
        assertRefused(send(request, "Host: site.example"));
        assertThat(send(request, host)).startsWith("HTTP/1.1 303").contains("Location: " + address.getPath());
        assertRefused(send(request, host));
    }

    @Test
    void refusesAFormOverItsLimit() throws IOException {
        int length = (4 << 20) + 1;
        assertThat(exchange("POST " + address.getPath() + "form HTTP/1.1\r\nConnection: close\r\n" + host
                        + "\r\nContent-Length: " + length + "\r\n\r\n" + "x".repeat(length)))
                .startsWith("HTTP/1.1 400");
    }

    @Test
    void aFailureIsReportedOrElseBreaksTheDownloadOff() throws IOException {
        assertThat(send("GET " + address.getPath() + "early", host))
                .startsWith("HTTP/1.1 422")
                .doesNotContain("attachment")
                .endsWith("use the option");
        assertThat(send("GET " + address.getPath() + "late", host))
                .contains("attachment; filename*=UTF-8''a%20%22b%22%0D%0A.html\r\n")
                .doesNotEndWith("0\r\n\r\n");
    }

    @Test
    void stoppingClosesThePort() {
        server.stop();
        assertThatIOException().isThrownBy(() -> send(secret, host));
    }
}
