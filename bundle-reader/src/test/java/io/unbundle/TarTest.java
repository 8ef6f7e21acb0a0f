package io.unbundle;

import static io.unbundle.Builds.join;
import static io.unbundle.Builds.open;
import static io.unbundle.Builds.problem;
import static io.unbundle.Builds.texts;
import static io.unbundle.Builds.withText;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every stretch of a tar is read or reported. */
class TarTest {
    private static final int RECORD = 512;

    /** Takes entries as {@code NAME:TEXT}, {@code NAME=HARD_LINK} or {@code NAME>SYMBOLIC_LINK}. */
    private static byte[] tar(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (String text : entries) {
                String[] parts = text.split("[:=>]", -1);
                boolean isFile = text.contains(":");
                byte link = text.contains("=") ? TarConstants.LF_LINK : TarConstants.LF_SYMLINK;
                TarArchiveEntry entry = new TarArchiveEntry(parts[0], isFile ? TarConstants.LF_NORMAL : link);
                byte[] data = isFile ? withText(parts[1]).bytes() : new byte[0];
                entry.setLinkName(isFile ? "" : parts[1]);
                entry.setSize(data.length);
                tar.putArchiveEntry(entry);
                tar.write(data);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static List<String> sources(byte[] tar) {
        try (Build build = open(tar)) {
            assertThat(build.problems()).isEmpty();
            return build.bundles().stream().map(Bundle::source).toList();
        }
    }

    @Test
    void joinedArchivesAreAllReadAndTheLastOfANameCounts() throws IOException {
        try (Build build = open(join(tar("a:old", "b:b"), tar("a:new", "c:c")))) {
            assertThat(build.notes()).singleElement().asString().contains("in!/a", "twice");
            assertThat(texts(build)).containsExactly("new", "b", "c");
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0", "1,0", "1,120"})
    void aLostHeaderIsReportedAndHidesNothing(int entry, byte filler) throws IOException {
        byte[] tar = tar("a:a", "b:b", "c:c");
        int header = entry * (tar("a:a").length - 2 * RECORD);
        Arrays.fill(tar, header, header + RECORD, filler);
        try (Build build = Build.open("in.tar", ByteSource.of(tar), new BuildOptions())) {
            assertThat(build.bundles()).extracting(Bundle::name).containsExactlyInAnyOrder("a", "b", "c");
            assertThat(problem(build)).contains("no tar header");
        }
    }

    @Test
    void soIsOneOfALinkAndJunkBehindTheEnd() throws IOException {
        byte[] tar = tar("a:a", "b=a", "c:c");
        int header = tar("a:a").length - 2 * RECORD;
        Arrays.fill(tar, header, header + RECORD, (byte) 0);
        assertThat(problem(open(tar))).contains("overwritten with zeros");
        try (Build build = open(join(tar("a:a"), new byte[] {1, 2, 3}))) {
            assertThat(build.problems()).anyMatch(problem -> problem.reason().contains("these 3 bytes"));
        }
    }

    @Test
    void linksCountAsTheyDoOnDisk() throws IOException {
        assertThat(sources(tar("./a:a", "./b=./a", "a=a"))).containsExactly("in!/a", "in!/b");
        assertThat(sources(tar("store/1:a", "aa/ui>../store/1"))).containsExactly("in!/aa/ui");
        assertThat(sources(tar("v2/a:a", "latest>v2", "z>latest/a"))).containsExactly("in!/latest/a");
    }

    @ParameterizedTest
    @CsvSource({"b>gone", "b>/a", "b>../a", "b>b", "b=gone"})
    void aLinkToNothingIsReported(String link) throws IOException {
        assertThat(problem(open(tar("a:a", link)))).contains("in!/b", "not in the archive");
    }
}
