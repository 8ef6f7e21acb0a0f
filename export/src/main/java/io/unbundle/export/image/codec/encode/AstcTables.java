package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.astc.BlockMode;
import io.unbundle.export.image.codec.astc.Footprint;
import io.unbundle.export.image.codec.astc.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to spend an ASTC block's bits that are worth trying, for one block size. Safe to share between threads. */
final class AstcTables {
    private static final Map<Integer, AstcTables> BY_SIDE = new ConcurrentHashMap<>();
    private static final int FEWEST_COLOUR_LEVELS = 8;

    /** Finer weights than a grid's best are of no use, and coarser ones than these few are seldom. */
    private static final int CHOICES_PER_GRID = 4;

    final int pixels;
    final PartitionSearch partitions;

    /** The seed of each of the partitions. */
    final int[] seeds;

    private final int side;
    private final Footprint footprint;
    private final Map<Range, AstcLevels> levels = new ConcurrentHashMap<>();
    private final Map<Integer, WeightGrid> grids = new ConcurrentHashMap<>();
    private final Map<Integer, List<Choice>> choices = new ConcurrentHashMap<>();

    /** A block mode, with the colour levels that the bits beside its weights allow. */
    record Choice(int modeField, int weightBits, WeightGrid grid, AstcLevels weights, AstcLevels colours) {}

    private AstcTables(int side) {
        this.side = side;
        pixels = side * side;
        footprint = new Footprint(side, side);
        Set<String> seen = new HashSet<>(Set.of("0".repeat(pixels)));
        seeds = IntStream.range(0, 1024)
                .filter(seed -> seen.add(shapeOf(footprint.partitions(2, seed))))
                .toArray();
        partitions = new PartitionSearch(Arrays.stream(seeds)
                .mapToObj(seed -> footprint.partitions(2, seed))
                .toList());
    }

    static AstcTables of(int side) {
        return BY_SIDE.computeIfAbsent(side, AstcTables::new);
    }

    /** Is equal for partitions that differ only in which subset is the first. */
    private static String shapeOf(byte[] subsetOf) {
        StringBuilder shape = new StringBuilder();
        for (byte subset : subsetOf) {
            shape.append(subset ^ subsetOf[0]);
        }
        return shape.toString();
    }

    /** Returns the choices for a kind of block, with those of one grid next to each other. */
    List<Choice> choices(int planes, int subsets, int colourValues) {
        return choices.computeIfAbsent(planes << 8 | subsets << 5 | colourValues, key -> {
            Map<Integer, List<Choice>> byGrid = new TreeMap<>();
            for (int field = 0; field < BlockMode.COUNT; field++) {
                BlockMode mode = footprint.mode(field);
                Range colours = Range.forColors(
                        colourValues, 128 - mode.weightBits - (subsets == 1 ? 17 : 29) - 2 * (planes - 1));
                if (mode.planes == planes
                        && isWorthTrying(mode.columns, mode.rows)
                        && colours != null
                        && colours.values().length >= FEWEST_COLOUR_LEVELS) {
                    int shape = mode.columns << 4 | mode.rows;
                    WeightGrid grid = grids.computeIfAbsent(shape, absent -> new WeightGrid(mode, pixels));
                    byGrid.computeIfAbsent(shape, absent -> new ArrayList<>())
                            .add(new Choice(
                                    field, mode.weightBits, grid, levelsOf(mode.range, 64), levelsOf(colours, 255)));
                }
            }
            return byGrid.values().stream().flatMap(AstcTables::bestOf).toList();
        });
    }

    /** Grids that are about square, and those that are fine in one direction only, for edges and stripes. */
    private boolean isWorthTrying(int columns, int rows) {
        int longer = Math.max(columns, rows);
        int shorter = Math.min(columns, rows);
        if (columns == rows) {
            return side > 6 ? longer >= 3 && longer != 7 : longer >= 3 && longer + 3 > side;
        }
        return longer == side ? shorter == 2 || shorter == Math.min(side - 1, 5) : longer == 6 && shorter == 4;
    }

    private static Stream<Choice> bestOf(List<Choice> ofOneGrid) {
        Set<AstcLevels> colours = new HashSet<>();
        return ofOneGrid.stream()
                .sorted(Comparator.comparingInt(choice -> -choice.weights.count()))
                .filter(choice -> colours.add(choice.colours))
                .limit(CHOICES_PER_GRID);
    }

    private AstcLevels levelsOf(Range range, int fullScale) {
        return levels.computeIfAbsent(range, absent -> new AstcLevels(range, fullScale));
    }
}
