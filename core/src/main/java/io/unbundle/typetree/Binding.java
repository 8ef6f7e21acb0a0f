package io.unbundle.typetree;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Copies a value into the caller's own types, for {@link Value#as}. */
final class Binding {
    private static final Map<Class<?>, Function<Value, Object>> SIMPLE = Map.ofEntries(
            Map.entry(Value.class, value -> value),
            Map.entry(Object.class, Value::toPlain),
            Map.entry(String.class, Value::asString),
            Map.entry(byte[].class, Value::asBytes),
            Map.entry(int[].class, Value::asInts),
            Map.entry(float[].class, Value::asFloats),
            Map.entry(Reference.class, Value::asReference),
            Map.entry(Boolean.class, Value::asBoolean),
            Map.entry(Byte.class, value -> (byte) integer(value, Byte.MIN_VALUE, Byte.MAX_VALUE)),
            Map.entry(Short.class, value -> (short) integer(value, Short.MIN_VALUE, Short.MAX_VALUE)),
            Map.entry(Character.class, value -> (char) integer(value, 0, Character.MAX_VALUE)),
            Map.entry(Integer.class, value -> (int) integer(value, Integer.MIN_VALUE, Integer.MAX_VALUE)),
            Map.entry(Long.class, Value::asLong),
            Map.entry(Float.class, Value::asFloat),
            Map.entry(Double.class, Value::asDouble));

    private final Map<Class<?>, ClassShape> shapes = new HashMap<>();

    /** The names and indexes that lead to the value in hand. They stay as they are when it fails. */
    private final Deque<Object> path = new ArrayDeque<>();

    private Binding() {}

    static <T> T of(Value value, Class<T> type) {
        Binding binding = new Binding();
        try {
            @SuppressWarnings("unchecked") // Class.cast would refuse the box of a primitive type.
            T bound = (T) binding.bind(value, type);
            return bound;
        } catch (UnsupportedFormatException e) {
            String path = FieldPath.along(type.getSimpleName(), binding.path);
            throw value.located(new UnsupportedFormatException(path + ": " + e.reason(), e));
        }
    }

    private Object bind(Value value, Type type) {
        Class<?> raw = classOf(type);
        Function<Value, Object> simple =
                SIMPLE.get(raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw);
        if (simple != null) {
            return simple.apply(value);
        } else if (raw.isEnum()) {
            return toConstant(value, raw.getEnumConstants());
        } else if (raw == Asset.class) {
            return value.resolve()
                    .orElseThrow(
                            () -> new UnsupportedFormatException("it is null or dangles; Optional<Asset> allows that"));
        } else if (raw == Optional.class) {
            Type content = argument(type, 0);
            return content == Asset.class ? value.resolve() : Optional.of(bind(value, content));
        } else if (raw == Map.class) {
            return toMap(value, argument(type, 0), argument(type, 1));
        } else if (raw == List.class) {
            return Collections.unmodifiableList(toList(value, argument(type, 0)));
        } else if (raw == Set.class) {
            return Collections.unmodifiableSet(new LinkedHashSet<>(toList(value, argument(type, 0))));
        } else if (raw.isArray()) {
            return toArray(toList(value, raw.getComponentType()), raw.getComponentType());
        }
        return shapes.computeIfAbsent(raw, ClassShape::of).create((name, member) -> bindField(value, name, member));
    }

    private Object bindPart(Object step, Value part, Type type) {
        path.addLast(step);
        Object bound = bind(part, type);
        path.removeLast();
        return bound;
    }

    private Object bindField(Value struct, String name, Type type) {
        String field = fieldFor(name, struct);
        return !struct.has(field) && classOf(type) == Optional.class
                ? Optional.empty()
                : bindPart(field, struct.get(field), type);
    }

    /** Returns the field of that name, or the only one that C# conventions spell differently. */
    private static String fieldFor(String component, Value struct) {
        if (struct.has(component)) {
            return component;
        }
        List<String> alike = struct.fieldNames().stream()
                .filter(field -> bare(field).equalsIgnoreCase(component))
                .toList();
        return alike.size() == 1 ? alike.get(0) : component;
    }

    private static String bare(String field) {
        int property = field.indexOf(">k__BackingField");
        return property > 0
                ? field.substring(1, property)
                : field.substring(field.startsWith("m_") ? 2 : field.startsWith("_") ? 1 : 0);
    }

    private List<Object> toList(Value array, Type element) {
        if (array.kind() != Value.Kind.ARRAY && array.kind() != Value.Kind.BYTES) {
            throw array.mismatch("an array");
        }
        List<Object> elements = new ArrayList<>(array.size());
        for (Value each : array) {
            elements.add(bindPart(elements.size(), each, element));
        }
        return elements;
    }

    private static Object toArray(List<Object> elements, Class<?> element) {
        Object array = Array.newInstance(element, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return array;
    }

    private Map<Object, Object> toMap(Value pairs, Type keys, Type values) {
        if (!pairs.isMap()) {
            throw pairs.mismatch("a map");
        }
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Value pair : pairs) {
            Object key = bindPart(map.size(), keys == String.class ? pair.key() : pair.get(0), keys);
            if (map.put(key, bindPart(map.size(), pair.get(1), values)) != null) {
                throw new UnsupportedFormatException("the key " + key + " repeats; read it as a List of pairs");
            }
        }
        return Collections.unmodifiableMap(map);
    }

    private static Object toConstant(Value value, Object[] constants) {
        if (value.kind() != Value.Kind.STRING) {
            return constants[(int) integer(value, 0, constants.length - 1L)];
        }
        return Arrays.stream(constants)
                .filter(constant -> ((Enum<?>) constant).name().equalsIgnoreCase(value.asString()))
                .findFirst()
                .orElseThrow(() -> new UnsupportedFormatException(value + " is none of " + Arrays.toString(constants)));
    }

    private static long integer(Value value, long least, long most) {
        long number = value.asLong();
        if (number < least || number > most) {
            throw new UnsupportedFormatException(value + " is not from " + least + " to " + most);
        }
        return number;
    }

    private static Class<?> classOf(Type type) {
        if ((type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> raw) {
            return raw;
        }
        throw ClassShape.unsupported(type);
    }

    private static Type argument(Type type, int index) {
        Type given = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
        // Kotlin compiles List<Item> to List<? extends Item>.
        return given instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : given;
    }
}
