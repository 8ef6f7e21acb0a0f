package io.unbundle.analysis.size;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReachedWeightsTest {
    private static final int MANY = 200_000;

    private static ReachedWeights nodesOfOneByte(int count) {
        long[] weights = new long[count];
        Arrays.fill(weights, 1);
        return new ReachedWeights(weights);
    }

    /** Each node weighs one bit, so a sum is a set, and Warshall's algorithm gives the answer. */
    @Test
    void aSumHasEachNodeThatIsReachedOnce() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            int count = 1 + random.nextInt(60);
            long[] sets =
                    IntStream.range(0, count).mapToLong(node -> 1L << node).toArray();
            ReachedWeights graph = new ReachedWeights(sets.clone());
            for (int links = random.nextInt(3 * count); links > 0; links--) {
                int from = random.nextInt(count);
                int to = random.nextInt(count);
                graph.link(from, to);
                sets[from] |= 1L << to;
            }
            for (int via = 0; via < count; via++) {
                for (int from = 0; from < count; from++) {
                    sets[from] |= (sets[from] >> via & 1) * sets[via];
                }
            }
            int first = random.nextInt(count + 1);

            assertThat(graph.sumsFrom(first)).isEqualTo(Arrays.copyOfRange(sets, first, count));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLongChainIsAddedUpInEitherOrder(boolean forwards) {
        ReachedWeights chain = nodesOfOneByte(MANY);
        for (int node = 1; node < MANY; node++) {
            chain.link(forwards ? node - 1 : node, forwards ? node : node - 1);
        }
        assertThat(chain.sumsFrom(0))
                .isEqualTo(LongStream.range(0, MANY)
                        .map(node -> forwards ? MANY - node : node + 1)
                        .toArray());
    }

    @Test
    void everyItemOfATableThatItRefersToReachesAll() {
        ReachedWeights items = nodesOfOneByte(2 * MANY + 1);
        int table = MANY;
        for (int icon = 0; icon < MANY; icon++) {
            int item = table + 1 + icon;
            items.link(table, item);
            items.link(item, table);
            items.link(item, icon);
        }
        assertThat(LongStream.of(items.sumsFrom(table)).distinct()).containsExactly(2L * MANY + 1);
    }
}
