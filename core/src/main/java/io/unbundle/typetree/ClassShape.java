package io.unbundle.typetree;

import io.unbundle.error.UsageException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** How a caller's class is made: a constructor with its parameters, and the fields that are set afterwards. */
record ClassShape(Constructor<?> constructor, List<Member> parameters, List<Field> fields) {
    record Member(String name, Type type) {}

    static ClassShape of(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        // The fields of the JDK's classes mean nothing in a script.
        if (Modifier.isAbstract(type.getModifiers())
                || loader == null
                || loader == ClassLoader.getPlatformClassLoader()) {
            throw unsupported(type);
        }
        try {
            ClassShape shape = choose(type);
            shape.constructor.setAccessible(true);
            AccessibleObject.setAccessible(shape.fields.toArray(Field[]::new), true);
            return shape;
        } catch (NoSuchMethodException e) {
            throw new UsageException(
                    type.getName() + " needs a constructor without parameters,"
                            + " or a single one that was compiled with -parameters",
                    e);
        } catch (InaccessibleObjectException e) {
            throw new UsageException(type.getName() + " must be in a package that is open to io.unbundle.core", e);
        }
    }

    private static ClassShape choose(Class<?> type) throws NoSuchMethodException {
        if (type.isRecord()) {
            RecordComponent[] parts = type.getRecordComponents();
            return new ClassShape(
                    type.getDeclaredConstructor(
                            Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new)),
                    Arrays.stream(parts)
                            .map(part -> new Member(part.getName(), part.getGenericType()))
                            .toList(),
                    List.of());
        }
        // A data class of Kotlin has a numbered method for each parameter of its constructor, and those as first
        // fields.
        long components = Arrays.stream(type.getDeclaredMethods())
                .filter(method -> !method.isSynthetic() && method.getName().matches("component\\d+([-$].*)?"))
                .count();
        if (components > 0) {
            List<Field> first = fieldsOf(type).stream().limit(components).toList();
            return new ClassShape(
                    type.getDeclaredConstructor(
                            first.stream().map(Field::getType).toArray(Class<?>[]::new)),
                    first.stream()
                            .map(field -> new Member(field.getName(), field.getGenericType()))
                            .toList(),
                    List.of());
        }
        Constructor<?>[] all = type.getDeclaredConstructors();
        if (all.length == 1 && all[0].getParameterCount() > 0 && all[0].getParameters()[0].isNamePresent()) {
            return new ClassShape(
                    all[0],
                    Arrays.stream(all[0].getParameters())
                            .map(each -> new Member(each.getName(), each.getParameterizedType()))
                            .toList(),
                    List.of());
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            fields.addAll(fieldsOf(level));
        }
        fields.removeIf(field -> Modifier.isTransient(field.getModifiers()));
        return new ClassShape(type.getDeclaredConstructor(), List.of(), fields);
    }

    /** Compilers put a dollar into the names of the fields that they add. */
    private static List<Field> fieldsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers())
                        && !field.getName().contains("$"))
                .toList();
    }

    static UsageException unsupported(Type type) {
        return new UsageException("a value cannot become a " + type.getTypeName()
                + "; use a class of yours, List, Set, Map, Optional, array, enum, number, String, Asset or Value");
    }

    /** Makes an instance from a function that gives each member's value by its name and type. */
    Object create(BiFunction<String, Type, Object> values) {
        Object[] arguments = new Object[parameters.size()];
        Arrays.setAll(arguments, i -> values.apply(parameters.get(i).name, parameters.get(i).type));
        try {
            Object made = constructor.newInstance(arguments);
            for (Field field : fields) {
                field.set(made, values.apply(field.getName(), field.getGenericType()));
            }
            return made;
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
