package io.unbundle.io;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SourcePathTest {
    @Test
    void takesNestedArchivesApart() {
        SourcePath path = SourcePath.of("out/game.xapk.split0!/base.apk!/assets/level0.split0");

        assertThat(path.archives()).containsExactly("out/game.xapk.split0", "out/game.xapk.split0!/base.apk");
        assertThat(path.outermost()).isEqualTo("out/game.xapk.split0");
        assertThat(path.archive()).isEqualTo("out/game.xapk.split0!/base.apk");
        assertThat(path.inArchive()).isEqualTo("assets/level0.split0");
        assertThat(path.unsplit().flattened()).isEqualTo("out/game.xapk/base.apk/assets/level0");
    }

    @Test
    void aPlainPathIsInNoArchive() {
        SourcePath path = SourcePath.of("wow!a/b");

        assertThat(path.archives()).isEmpty();
        assertThat(path.archive()).isEmpty();
        assertThat(path.outermost()).isEqualTo(path.inArchive()).isEqualTo("wow!a/b");
        assertThat(path.entry("c")).isEqualTo("wow!a/b!/c");
    }

    @Test
    void onlyTheEndingsThatUnityWritesAreParts() {
        assertThat(SourcePath.of("a.split12").partNumber()).isEqualTo(12);
        assertThat(SourcePath.of("a.split12").part(0))
                .isEqualTo(SourcePath.of("a").part(0))
                .isEqualTo("a.split0");
        for (String other : new String[] {"a.split", "a.split01", "a.split0/b", "a.split1.bak", "a.split99999999999"}) {
            assertThat(SourcePath.of(other).partNumber()).isEqualTo(-1);
            assertThat(SourcePath.of(other).whole()).isEqualTo(other);
        }
    }
}
