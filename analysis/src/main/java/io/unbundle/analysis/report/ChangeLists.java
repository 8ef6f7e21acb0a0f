package io.unbundle.analysis.report;

import io.unbundle.Build;
import io.unbundle.DiskFile;
import io.unbundle.Problem;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.diff.Change;
import io.unbundle.analysis.diff.ObjectChange;
import io.unbundle.analysis.diff.PatchCause;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.internal.SlashPath;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code changes.js} shows of a diff. */
final class ChangeLists {
    private final PageIds places;
    private final Map<String, String> paths = new HashMap<>();

    private ChangeLists(Build build) {
        places = new PageIds(build);
        build.bundles().forEach(bundle -> paths.put(bundle.source(), bundle.relativePath()));
        for (DiskFile file : build.diskFiles()) {
            paths.put(file.source(), file.relativePath());
            file.parts().forEach(part -> paths.put(part.source(), part.relativePath()));
        }
    }

    static PageJson of(BuildDiff diff, Build build, List<Problem> notes) {
        ChangeLists lists = new ChangeLists(build);
        List<PageJson> files = Stream.concat(
                        diff.bundles().stream()
                                .map(each -> lists.file(
                                        each.change(), each.source(), each.oldDownloadSize(), each.downloadSize())),
                        diff.files().stream()
                                .map(each -> lists.file(
                                        each.change(), each.source(), each.oldDownloadSize(), each.downloadSize())))
                .toList();
        return PageJson.of(
                "changes",
                PageJson.of("patch", diff.downloadSize())
                        .and("growth", diff.total().growth())
                        .andEach("notes", notes, Problem::reason)
                        .andEach("causes", diff.causes(), lists::cause)
                        .andEach("objects", diff.objects(), lists::object)
                        .and("files", files));
    }

    /** A page that is passed on must not tell where its builds lay, so a file that is gone has only its name. */
    private String pathOf(String source) {
        return paths.getOrDefault(source, SlashPath.nameOf(source));
    }

    private PageJson cause(PatchCause cause) {
        return PageJson.of("description", cause.description())
                .and("others", cause.otherChanges())
                .andEach("files", cause.files(), this::pathOf)
                .and("size", cause.downloadSize());
    }

    private PageJson object(ObjectChange change) {
        Map<String, String> values = new HashMap<>();
        change.details()
                .values()
                .forEach(each -> values.put(each.field(), ": " + each.before() + " → " + each.after()));
        return PageJson.of("change", change.change().name().toLowerCase(Locale.ROOT))
                .and("place", change.after().map(places::of).orElse(null))
                .and("type", change.type())
                .and("name", change.name())
                .and("file", pathOf(change.place().source()))
                .and("growth", change.sizeChange())
                .andEach("fields", change.details().fields(), field -> field + values.getOrDefault(field, ""));
    }

    private PageJson file(Change change, String source, long before, long after) {
        return PageJson.of("change", change.name().toLowerCase(Locale.ROOT))
                .and("name", pathOf(source))
                .and("size", after)
                .and("growth", after - before);
    }
}
