package io.unbundle.serialized;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformNamesTest {
    @ParameterizedTest
    @CsvSource({
        "-2, BuildTarget-2",
        "0, BuildTarget0",
        "2, StandaloneOSX",
        "9, iOS",
        "12, BuildTarget12",
        "13, Android",
        "20, WebGL",
        "24, StandaloneLinux64",
        "31, PS4",
        "38, Switch",
        "48, Switch2",
        "99, BuildTarget99"
    })
    void namesUnitysNumbers(int platform, String name) {
        assertThat(PlatformNames.of(platform)).isEqualTo(name);
    }
}
