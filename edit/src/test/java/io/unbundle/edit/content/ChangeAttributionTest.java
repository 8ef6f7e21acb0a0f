package io.unbundle.edit.content;

import static io.unbundle.edit.Written.named;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.edit.draft.Draft;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangeAttributionTest {
    @Test
    void eachObjectGetsTheFileThatFirstChangedIt(@TempDir Path folder) {
        for (String name : List.of("a", "b")) {
            BundleFixture bundle = new BundleFixture(name);
            Assets.text(bundle, name + 1, "");
            Assets.text(bundle, name + 2, "");
            bundle.writeTo(folder);
        }
        try (Build build = Build.open(folder)) {
            Map<Bundle, Draft> drafts = new HashMap<>();
            ChangeAttribution changes = new ChangeAttribution(asset ->
                    drafts.computeIfAbsent(build.bundleOf(asset), bundle -> new Draft(build, bundle, () -> {})));
            for (String file : List.of("a1 b2", "b2", "b2 b1 a2")) {
                for (String name : file.split(" ", -1)) {
                    Asset text = named(build, name);
                    changes.draftOf(text).change(text, value -> value.with("m_Script", file));
                }
                changes.finish(Path.of(file));
            }

            assertThat(changes.inputs())
                    .containsOnly(
                            entry(named(build, "a1"), Path.of("a1 b2")),
                            entry(named(build, "b2"), Path.of("a1 b2")),
                            entry(named(build, "b1"), Path.of("b2 b1 a2")),
                            entry(named(build, "a2"), Path.of("b2 b1 a2")));
        }
    }
}
