package io.unbundle.fuzz;

import io.unbundle.Bundle;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Calls every public accessor of a model and of what it returns, so that a new one is tested without being listed. */
public final class Accessors {
    private static final int DEPTH = 4;
    private static final int ELEMENTS = 24;

    /** These lead back to the whole file, which is visited anyway. */
    private static final List<Class<?>> ENDS =
            List.of(Asset.class, SerializedFile.class, Value.class, Bundle.class, ByteSource.class, Enum.class);

    private static final ClassValue<List<Method>> METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .filter(method -> method.getDeclaringClass().getName().startsWith("io.unbundle."))
                    .filter(method -> method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers()))
                    .filter(method -> method.getReturnType() != void.class && method.trySetAccessible())
                    .sorted(Comparator.comparing(Method::getName))
                    .toList();
        }
    };

    private final Attempts attempts;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Accessors(Attempts attempts) {
        this.attempts = attempts;
    }

    public static void callAll(Object model, Attempts attempts) {
        new Accessors(attempts).call(model, DEPTH);
    }

    private void call(Object owner, int depth) {
        if (owner instanceof Collection<?> elements) {
            elements.stream().limit(ELEMENTS).forEach(element -> follow(element, depth));
        } else if (owner instanceof Optional<?> optional) {
            optional.ifPresent(element -> follow(element, depth));
        } else {
            for (Method method : METHODS.get(owner.getClass())) {
                attempts.run(() -> follow(invoke(method, owner), depth - 1));
            }
        }
    }

    private void follow(Object result, int depth) {
        if (result == null || depth <= 0 || ENDS.stream().anyMatch(end -> end.isInstance(result))) {
            return;
        }
        // Only our own objects can lead in a circle, and holding every list and string would fill the heap.
        if (METHODS.get(result.getClass()).isEmpty() || seen.add(result)) {
            call(result, depth);
        }
    }

    private static Object invoke(Method method, Object owner) {
        try {
            return method.invoke(owner);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw e.getCause() instanceof Error error ? error : new AssertionError(e);
        }
    }
}
