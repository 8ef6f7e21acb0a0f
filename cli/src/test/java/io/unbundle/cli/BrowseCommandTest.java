package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BrowseCommandTest {
    @Test
    void printsItsAddressFirstAndServesWhatIsSelected() throws IOException, InterruptedException {
        PipedInputStream printed = new PipedInputStream();
        Console console =
                new Console(new PipedOutputStream(printed), OutputStream.nullOutputStream(), Map.of(), Terminal.NONE);
        Thread command =
                new Thread(() -> Main.run(console, "browse", "--no-open", "--type", "Shader", Run.SAMPLE.toString()));
        command.start();
        String address = new BufferedReader(new InputStreamReader(printed, StandardCharsets.UTF_8)).readLine();
        try (InputStream parts = URI.create(address + "parts").toURL().openStream()) {
            assertThat(parts.readAllBytes())
                    .asString()
                    .contains("\"title\":\"sample\"", "Sample/Lit", "\"filter\":\"--type Shader\"")
                    .doesNotContain("Ramp");
        } finally {
            command.interrupt();
            command.join();
        }
    }

    @Test
    void aMistypedPathStartsNoServer() {
        Run run = Run.of("browse", "--no-open", "no-such-folder");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("no-such-folder: no such file or folder");
    }
}
