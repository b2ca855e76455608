package org.junit.engine;

import java.internal.Host;
import java.internal.Mirror;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.platform.commons.JUnitException;

/** Turns the arguments of a parameterised test into the types of its parameters. */
final class Converter {
    private Converter() {}

    static Object[] convertAll(Object[] arguments, Class<?>[] types) {
        Object[] converted = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            try {
                converted[i] = convert(arguments[i] instanceof Named<?> named ? named.getPayload() : arguments[i], types[i]);
            } catch (JUnitException failure) {
                throw new JUnitException("Error converting parameter at index " + i + ": " + failure.getMessage(), failure);
            }
        }
        return converted;
    }

    private static Object convert(Object value, Class<?> type) {
        if (value == null && type.isPrimitive()) {
            throw new JUnitException("Cannot convert null to primitive value of type " + type);
        }
        if (value == null || type.isInstance(value) || type.isPrimitive() && Mirror.widened(value, type) != null) {
            return value;
        }
        if (value instanceof String text) {
            try {
                Object parsed = parse(text, Mirror.wrapper(type));
                if (parsed != null) {
                    return parsed;
                }
            } catch (Throwable failure) {
                throw new JUnitException("Failed to convert String \"" + text + "\" to type " + Mirror.wrapper(type).getName(), failure);
            }
        }
        throw new JUnitException("No implicit conversion to convert object of type " + value.getClass().getName() + " to type " + type.getName());
    }

    static Object constant(Class<?> type, String name) {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
    }

    private static Object parse(String text, Class<?> type) throws Throwable {
        if (type.isEnum()) {
            return constant(type, text);
        }
        if (Mirror.isOwn(type)) {
            return make(text, type);
        }
        String number = text.replace("_", "");
        switch (type.getName()) {
            case "java.lang.Boolean":
                if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                    Host.refuse("Versions of JUnit differ on \"" + text + "\" as a boolean, so it is not supported here.");
                }
                return Boolean.valueOf(text);
            case "java.lang.Character":
                if (text.length() != 1) {
                    throw new IllegalArgumentException("String must have length of 1: " + text);
                }
                return text.charAt(0);
            case "java.lang.Byte":
                return Byte.valueOf("" + decode(number));
            case "java.lang.Short":
                return Short.valueOf("" + decode(number));
            case "java.lang.Integer":
                return Integer.valueOf("" + decode(number));
            case "java.lang.Long":
                return decode(number);
            case "java.lang.Float":
                return Float.valueOf(number);
            case "java.lang.Double":
                return Double.valueOf(number);
            case "java.math.BigDecimal":
                return new BigDecimal(text);
            case "java.math.BigInteger":
                return new BigInteger(text);
            default:
                if (!type.isArray()) {
                    Host.refuse("Turning a test's argument from text into a `" + type.getName() + "` is not supported here.");
                }
                return null;
        }
    }

    /** As a literal is read, in base 16 or 8 too. */
    private static long decode(String number) {
        String sign = number.startsWith("-") || number.startsWith("+") ? number.substring(0, 1) : "";
        String digits = number.substring(sign.length()).toLowerCase();
        if (digits.startsWith("0x") || digits.startsWith("#")) {
            return Long.parseLong(sign + digits.substring(digits.startsWith("#") ? 1 : 2), 16);
        }
        return Long.parseLong(number, digits.startsWith("0") ? 8 : 10);
    }

    /** By the class's one static method that takes a string, or else by such a constructor. */
    private static Object make(String text, Class<?> type) throws Throwable {
        List<Method> factories = Members.declaredMethods(type);
        factories.removeIf(method -> !method.isStatic() || method.getReturnType() != type || !takesText(method));
        if (factories.size() == 1) {
            return Group.call(factories.getFirst(), null, text);
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (takesText(constructor) && !Modifier.isAbstract(type.getModifiers())) {
                return Group.call(constructor, null, text);
            }
        }
        return null;
    }

    private static boolean takesText(Executable member) {
        return !Modifier.isPrivate(member.getModifiers()) && Arrays.equals(member.getParameterTypes(), new Class<?>[] {String.class});
    }
}
