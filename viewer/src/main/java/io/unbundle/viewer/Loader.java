package io.unbundle.viewer;

import io.unbundle.Problem;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.page.PageData;
import io.unbundle.analysis.page.PageFilter;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.page.PageProblems;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Works through the build in the background, and keeps the parts for every page that asks, now or after a reload. */
final class Loader {
    private final Shown shown;
    private final String title;
    private final PageFilter filter;
    private final PageProblems problems;
    private final List<byte[]> parts = new ArrayList<>();
    private boolean hasEnded;
    private volatile @Nullable RelationRoutes relations;

    Loader(Shown shown, String title, PageFilter filter) {
        this.shown = shown;
        this.title = title;
        this.filter = filter;
        problems = new PageProblems(shown.build(), shown.wording());
    }

    synchronized void stop() {
        hasEnded = true;
        notifyAll();
    }

    void run() {
        String failure = null;
        try {
            load();
        } catch (CancellationException e) {
            return;
        } catch (UnbundleException e) {
            failure = shown.wording()
                    .change()
                    .apply(Problem.of("", e).toString(shown.wording().names()));
        } catch (RuntimeException | OutOfMemoryError e) {
            failure = shown.wording().of(Server.problemOf(e));
        }
        end(PageJson.of("task", "").and("failure", failure));
    }

    private void load() {
        PageData work = new PageData(shown.build(), shown.places(), filter, problems, this::add);
        begin("Listing objects");
        work.bundles(title);
        work.objects(Listing.of(shown.build()));
        begin("Reading dependencies");
        work.dependencies();
        work.problems();
        begin("Following references");
        ReferenceGraph graph = PageData.scan(shown.build(), bundle -> {});
        relations = new RelationRoutes(shown, graph, Reasons.of(graph));
        work.check(graph);
        work.hierarchies(graph);
        begin("Adding up sizes");
        work.duplicates(graph);
        work.sizes(graph);
        begin("Measuring shaders");
        work.keywords();
        work.problems();
    }

    private void begin(String task) {
        add(PageJson.of("task", task));
    }

    private void add(PageJson part) {
        byte[] line = part.toBytes();
        synchronized (this) {
            if (hasEnded) {
                throw new CancellationException();
            }
            parts.add(line);
            notifyAll();
        }
    }

    private synchronized void end(PageJson last) {
        parts.add(last.toBytes());
        stop();
    }

    PageJson problems() {
        return problems.soFar();
    }

    RelationRoutes relations() {
        RelationRoutes known = relations;
        if (known == null) {
            throw new UsageException("the references are not known yet");
        }
        return known;
    }

    /** Sends each part as a line as soon as it exists, and ends after the last. */
    void sendParts(Call call) throws IOException {
        OutputStream out = call.attachment("parts.jsonl");
        byte[] part;
        for (int next = 0; (part = await(next)) != null; next++) {
            out.write(part);
            out.flush();
        }
    }

    private synchronized byte @Nullable [] await(int position) throws InterruptedIOException {
        try {
            while (position == parts.size() && !hasEnded) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return position < parts.size() ? parts.get(position) : null;
    }
}
