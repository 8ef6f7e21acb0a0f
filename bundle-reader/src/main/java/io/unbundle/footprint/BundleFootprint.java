package io.unbundle.footprint;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.io.ByteSource;
import io.unbundle.open.OpenBuild;
import io.unbundle.resolve.BundleContext;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.Resolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;

/**
 * All that the objects of a bundle are read from. They see the rest of the build only by asking their bundle's context,
 * so they read the same for as long as its bytes and the answers to those questions stay the same.
 *
 * @param answers the bundle's own names, and what the build answers
 * @param bytes the bundle and its loose streams as they are stored, and whatever gives it layouts
 * @param reached the other bundles among the answers, each of which has a footprint of its own
 */
public record BundleFootprint(List<String> answers, List<ByteSource> bytes, List<Bundle> reached) {
    /** Returns what has been asked for the objects of a bundle so far. */
    public static Set<String> questionsOf(Bundle bundle) {
        return ((OpenBundle) bundle).context().questions();
    }

    /** Asks those questions again, maybe of a later build. It reads no objects. */
    public static BundleFootprint of(Build build, Bundle bundle, SortedSet<String> questions) {
        OpenBundle open = (OpenBundle) bundle;
        BundleFootprint footprint = new BundleFootprint(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        footprint.answers.add(bundle.relativePath());
        bundle.files().forEach(file -> footprint.answers.add(open.context().idOf(file)));
        footprint.bytes.addAll(open.storedBytes());
        for (String question : questions) {
            footprint.answers.add(question);
            footprint.ask(question, open, (OpenBuild) build);
        }
        return footprint;
    }

    private void ask(String question, OpenBundle bundle, OpenBuild build) {
        BundleContext context = bundle.context();
        if (question.equals(BundleContext.LAYOUTS)) {
            bytes.add(build.layoutSources());
        } else if (question.startsWith(BundleContext.OWNER_OF)) {
            answers.add(String.valueOf(context.owns(question.substring(BundleContext.OWNER_OF.length()))));
        } else {
            Optional<Resolver.Location> found =
                    context.locateAgain(question, (location, doubt) -> answers.add(doubt.toString()));
            answers.add(found.map(Resolver.Location::source).orElse(""));
            found.ifPresent(file -> {
                if (file.bundle() == null) {
                    bytes.addAll(file.place().storedBytes());
                } else if (!file.bundle().equals(bundle)) {
                    reached.add(file.bundle());
                }
            });
        }
    }
}
