package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    @Test
    void aReportNamesTheFiltersThatWereGiven() {
        Path page = folder.resolve("report.html");
        Run.of("report", "-o", page, "--name", "Hero", "--with-dependencies", Run.SAMPLE);
        assertThat(page).content().contains("\"filter\":\"--name Hero --with-dependencies\"");
        Run.of("report", "-o", page, Run.SAMPLE);
        assertThat(page).content().doesNotContain("\"filter\":");
    }

    @Test
    void aReportHasTheAdviceOfThePlan() {
        Path page = folder.resolve("report.html");
        Run.of("report", "-o", page, Run.SAMPLE);
        String step = Run.of("dupes", "--plan", Run.SAMPLE).out().split(":", 2)[0];
        assertThat(page).content().contains("\"advice\":\"" + step + "\"");
    }
}
