package io.unbundle.edit.json;

import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Catches the 64-bit integers that JavaScript and older releases of jq break, since they hold every number as a double.
 * Elements may have moved, so each number is looked for in the whole old object.
 */
final class RoundingCheck {
    private static final int MOST_DIGITS_OF_A_DOUBLE = 17;
    private static final double FIRST_INEXACT = 0x1p53;
    private static final String ADVICE =
            "; use one that keeps 64-bit integers, or set the field directly if you mean it";

    private RoundingCheck() {}

    static void check(Asset asset, Value old, Value edited) {
        Set<Number> exact = new HashSet<>();
        Map<Double, Number> byNearest = new HashMap<>();
        forEachLarge(old, "", (path, holder) -> {
            exact.add(numberOf(holder));
            byNearest.put(numberOf(holder).doubleValue(), numberOf(holder));
        });
        forEachLarge(edited, "", (path, holder) -> {
            Number given = numberOf(holder);
            if (exact.contains(given) || !spellsDouble(given)) {
                return;
            }
            Number original = byNearest.get(given.doubleValue());
            if (original != null) {
                throw new UsageException(
                        path + ": " + given + " is " + original + " as a JSON tool rounds it" + ADVICE);
            }
            if (isReference(holder) && asset.resolve(holder).isEmpty()) {
                throw new UsageException(path + ": " + given
                        + " is no opened object's path id, and a JSON tool may have rounded it" + ADVICE);
            }
        });
    }

    /** Visits the integers that a double may not hold, and the references that have one. */
    private static void forEachLarge(Value value, String path, BiConsumer<String, Value> action) {
        if (value.kind() == Value.Kind.INTEGER || isReference(value)) {
            if (Math.abs(numberOf(value).doubleValue()) >= FIRST_INEXACT) {
                action.accept(path, value);
            }
        } else if (value.kind() == Value.Kind.STRUCT) {
            for (int i = 0; i < value.size(); i++) {
                String name = value.fieldNames().get(i);
                forEachLarge(value.get(i), path.isEmpty() ? name : path + "." + name, action);
            }
        } else if (value.kind() == Value.Kind.ARRAY) {
            for (int i = 0; i < value.size(); i++) {
                forEachLarge(value.get(i), path + "[" + i + "]", action);
            }
        }
    }

    private static boolean isReference(Value value) {
        return value.kind() == Value.Kind.STRUCT && value.size() == 2 && value.has("m_FileID") && value.has("m_PathID");
    }

    private static Number numberOf(Value value) {
        return (isReference(value) ? value.get("m_PathID") : value).asNumber();
    }

    private static boolean spellsDouble(Number number) {
        BigDecimal given = new BigDecimal(number.toString()).stripTrailingZeros();
        return given.precision() <= MOST_DIGITS_OF_A_DOUBLE
                || given.compareTo(new BigDecimal(number.doubleValue())) == 0;
    }
}
