package org.junit.engine;

import java.internal.AnyArray;
import java.internal.Host;
import java.internal.Mirror;
import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.BaseStream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EmptySource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.NullEnum;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.JUnitException;

/** The arguments of a parameterised test. */
final class Sources {
    private Sources() {}

    /** Goes through whatever a factory method may give. */
    static Iterator<?> iterator(Object source) {
        if (source instanceof Iterable<?> iterable) {
            return iterable.iterator();
        }
        if (source instanceof BaseStream<?, ?> stream) {
            return stream.iterator();
        }
        if (source instanceof Iterator<?> iterator) {
            return iterator;
        }
        if (AnyArray.isArray(source)) {
            return AnyArray.elements(source).iterator();
        }
        throw new JUnitException("Cannot convert instance of " + source.getClass().getName() + " into a Stream: " + source);
    }

    static List<Object[]> rows(Case test, Object shared) throws Throwable {
        List<Object[]> rows = new ArrayList<>();
        for (Annotation mark : Marks.all(test.method.getAnnotations())) {
            if (mark instanceof CsvSource source) {
                rows.addAll(Csv.rows(source));
            } else if (mark instanceof MethodSource source) {
                for (String name : source.value()) {
                    addFromFactory(rows, factory(test, name), shared);
                }
            } else if (mark instanceof ArgumentsSource source) {
                addRows(rows, provider(source).provideArguments(new ExtensionContext() {}));
            } else {
                for (Object value : values(mark, test.method)) {
                    rows.add(new Object[] {value});
                }
            }
        }
        return rows;
    }

    private static List<Object> values(Annotation mark, Method method) {
        List<Object> values = new ArrayList<>();
        if (mark instanceof ValueSource source) {
            Object[] arrays = {
                source.booleans(), source.bytes(), source.chars(), source.shorts(), source.ints(), source.longs(),
                source.floats(), source.doubles(), source.strings(), source.classes()
            };
            for (Object array : arrays) {
                values.addAll(AnyArray.elements(array));
            }
        }
        if (mark instanceof EnumSource source) {
            Class<?> type = (Object) source.value() == NullEnum.class ? method.getParameterTypes()[0] : source.value();
            values.addAll(AnyArray.elements(type.getEnumConstants()));
            for (String name : source.mode().compareTo(EnumSource.Mode.EXCLUDE) <= 0 ? source.names() : new String[0]) {
                Converter.constant(type, name);
            }
            values.removeIf(constant -> source.names().length > 0 && !isSelected(source, ((Enum<?>) constant).name()));
        }
        if (mark instanceof NullSource || mark instanceof NullAndEmptySource) {
            values.add(null);
        }
        if (mark instanceof EmptySource || mark instanceof NullAndEmptySource) {
            values.add(empty(method.getParameterTypes()[0]));
        }
        return values;
    }

    private static boolean isSelected(EnumSource source, String constant) {
        int matches = 0;
        for (String name : source.names()) {
            matches += constant.matches(name) ? 1 : 0;
        }
        return switch (source.mode()) {
            case EXCLUDE -> matches == 0;
            case MATCH_ALL -> matches == source.names().length;
            default -> matches > 0;
        };
    }

    private static Object empty(Class<?> type) {
        for (Object value : new Object[] {"", List.of(), Set.of(), Map.of()}) {
            if (type.isInstance(value)) {
                return value;
            }
        }
        if (!type.isArray()) {
            Host.refuse("`@EmptySource` for a `" + type.getName() + "` is not supported here.");
        }
        return Array.newInstance(type.getComponentType(), 0);
    }

    private static Method factory(Case test, String reference) throws ClassNotFoundException {
        int hash = reference.indexOf('#');
        Class<?> owner = hash < 0 ? test.type : Class.forName(reference.substring(0, hash));
        String name = reference.isBlank() ? test.method.getName() : reference.substring(hash + 1).replace("()", "");
        for (Class<?> type : Members.ancestors(owner)) {
            for (Method method : Mirror.isOwn(type) ? type.getDeclaredMethods() : new Method[0]) {
                if (method.getName().equals(name) && method.getParameterCount() == 0) {
                    return method;
                }
            }
        }
        throw new JUnitException("Could not find factory method [" + name + "] in class [" + owner.getName() + "]");
    }

    private static void addFromFactory(List<Object[]> rows, Method factory, Object shared) throws Throwable {
        if (!factory.isStatic() && !factory.getDeclaringClass().isInstance(shared)) {
            throw new JUnitException("Cannot invoke non-static method [" + factory + "] on a null target.");
        }
        addRows(rows, Group.call(factory, shared));
    }

    private static ArgumentsProvider provider(ArgumentsSource source) throws ReflectiveOperationException {
        Constructor<? extends ArgumentsProvider> constructor = source.value().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void addRows(List<Object[]> rows, Object source) {
        for (Iterator<?> items = iterator(source); items.hasNext(); ) {
            Object item = items.next();
            if (item instanceof Arguments arguments) {
                rows.add(arguments.get());
            } else if (item instanceof Object[] row && !item.getClass().getComponentType().isArray()) {
                rows.add(Arrays.asList(row).toArray());
            } else {
                rows.add(new Object[] {item});
            }
        }
    }
}
