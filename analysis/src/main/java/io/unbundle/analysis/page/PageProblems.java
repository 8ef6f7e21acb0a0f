package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.analysis.rules.Finding;
import io.unbundle.internal.Lazy;
import java.util.List;

/** What is wrong with a build. It is small, so a viewer keeps it after the rest of the page's data has been sent. */
public final class PageProblems {
    private final Build build;
    private final Wording wording;
    private final Lazy<PageFiles> files;

    public PageProblems(Build build, Wording wording) {
        this.build = build;
        this.wording = wording;
        files = new Lazy<>(() -> new PageFiles(build));
    }

    PageFiles files() {
        return files.get();
    }

    /** Returns the problems so far, by cause. Any thread may ask at any time. */
    public PageJson soFar() {
        return PageJson.of("problems", new ProblemGroups(files(), wording).ofProblems(build.problems()));
    }

    PageJson of(List<Finding> findings) {
        return PageJson.of("breaches", new ProblemGroups(files(), wording).ofFindings(findings));
    }
}
