package io.unbundle.analysis.diff;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Compares the references of an old object with those of its new self, through the pairing of their targets. */
final class LinkComparison {
    private final ComparedBuild before;
    private final ComparedBuild after;
    private final PairTable pairs;
    private final int old;
    private final int fresh;
    final int[] oldLinks;
    final int[] newLinks;

    LinkComparison(ComparedBuild before, ComparedBuild after, PairTable pairs, int old) {
        this.before = before;
        this.after = after;
        this.pairs = pairs;
        this.old = old;
        fresh = pairs.newOf(old);
        oldLinks = before.graph.links(old);
        newLinks = after.graph.links(fresh);
    }

    boolean allSame() {
        boolean same = oldLinks.length == newLinks.length;
        for (int i = 0; same && i < oldLinks.length; i++) {
            same = isSame(oldLinks[i], newLinks[i]);
        }
        return same;
    }

    /** Tells whether both point at the same things, in any order. */
    boolean sameSet() {
        Set<Object> olds = new HashSet<>();
        for (int link : oldLinks) {
            olds.add(link < 0 ? identity(before, old, link) : (Object) fingerprintNow(link));
        }
        Set<Object> news = new HashSet<>();
        for (int link : newLinks) {
            news.add(link < 0 ? identity(after, fresh, link) : (Object) after.graph.fingerprint(link));
        }
        return olds.equals(news) || allSame();
    }

    /** Tells whether equal references lead into other files now, so that the bytes that hold them must differ. */
    boolean leadElsewhere() {
        for (int i = 0; i < Math.min(oldLinks.length, newLinks.length); i++) {
            if (oldLinks[i] >= 0 && newLinks[i] >= 0 && before.place(oldLinks[i]) != after.place(newLinks[i])) {
                return true;
            }
        }
        return false;
    }

    /** An equal copy is as good as the same object, unless the two are loaded by different paths. */
    boolean isSame(int oldLink, int newLink) {
        if (oldLink < 0 || newLink < 0) {
            return identity(before, old, oldLink).equals(identity(after, fresh, newLink));
        }
        if (pairs.newOf(oldLink) == newLink) {
            return true;
        }
        long oldPaths = before.paths(before.graph.top(oldLink));
        long newPaths = after.paths(after.graph.top(newLink));
        return before.graph.fingerprint(oldLink) == after.graph.fingerprint(newLink)
                && (oldPaths == newPaths || oldPaths == 0 || newPaths == 0);
    }

    private long fingerprintNow(int oldLink) {
        int partner = pairs.newOf(oldLink);
        return partner == PairTable.NONE ? before.graph.fingerprint(oldLink) : after.graph.fingerprint(partner);
    }

    /** Where either build lacks the target, its file and number are all that can be compared. */
    private static String identity(ComparedBuild side, int from, int link) {
        String file =
                link < 0 ? side.graph.outside(link).file() : side.fileOf(link).name();
        long pathId = link < 0 ? side.graph.outside(link).pathId() : side.pathId(link);
        return (file.equals(side.fileOf(from).name()) ? "" : file.toLowerCase(Locale.ROOT)) + ":" + pathId;
    }
}
