package io.unbundle.internal;

import java.util.Collection;

/** Divides a number of bytes by weights, and loses none. */
public final class Shares {
    private Shares() {}

    /** Replaces weights by shares that add up to a total. It rounds their running sum, and not each of them. */
    public static void divide(long total, Collection<long[]> weights) {
        double all = 0;
        for (long[] some : weights) {
            for (long weight : some) {
                all += weight;
            }
        }
        double sum = 0;
        long given = 0;
        for (long[] some : weights) {
            for (int i = 0; i < some.length; i++) {
                sum += some[i];
                some[i] = (all == 0 ? total : Math.round(sum / all * total)) - given;
                given += some[i];
            }
        }
    }
}
