import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/**
 * Writes absent-testing.txt, in the form of absent.txt, from the jars on the class path. A method is
 * listed if any of its overloads with that many parameters is missing.
 */
public class ListAbsentTesting {
    private static final Pattern TESTING = Pattern.compile(
        "(org/(junit|hamcrest|assertj|opentest4j)|junit)/[\\w/]+\\.class"
    );

    /** What courses use from releases later than those that the library is compared with. */
    private static final Map<String, String> NEWER = Map.of(
        "package org.junit.jupiter.api", "AutoClose",
        "package org.junit.jupiter.params", "Parameter ParameterizedClass",
        "package org.junit.jupiter.params.provider", "FieldSource",
        "class org.junit.jupiter.api.MethodOrderer", "Default",
        "class org.junit.jupiter.api.RepeatedTest", "failureThreshold/0",
        "class org.junit.jupiter.params.provider.Arguments", "argumentSet/*",
        "class org.assertj.core.api.Assertions", "assertThatCollection/1 assertThatList/1 assertWith/* catchException/1"
    );

    private static final Map<String, Set<String>> LINES = new TreeMap<>();

    public static void main(String[] arguments) throws Exception {
        Path root = Path.of(arguments[0]);
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
            try (JarFile file = new JarFile(jar)) {
                for (var entry : Collections.list(file.entries())) {
                    if (TESTING.matcher(entry.getName()).matches()) {
                        list(root, entry.getName().replace(".class", ""));
                    }
                }
            }
        }
        NEWER.forEach(ListAbsentTesting::add);
        StringBuilder text = new StringBuilder();
        LINES.forEach((subject, names) -> text.append(subject + ": " + String.join(" ", names) + "\n"));
        Files.writeString(root.resolve("absent-testing.txt"), text);
    }

    private static void list(Path root, String path) throws Exception {
        String name = path.replace('/', '.');
        String packageName = name.substring(0, name.lastIndexOf('.'));
        Path source = root.resolve(path + ".java");
        if (!Files.isDirectory(source.getParent())) {
            add("package " + packageName, "*");
            return;
        }
        Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        if (!Files.exists(source)) {
            add("package " + packageName, type.getSimpleName());
        } else if (!packageName.startsWith("org.assertj") || !name.endsWith("Assert")) {
            listMembers(type, Files.readString(source));
        }
    }

    private static void listMembers(Class<?> type, String source) {
        String subject = "class " + type.getName();
        List<Executable> callable = new ArrayList<>(List.of(type.getDeclaredMethods()));
        callable.addAll(List.of(type.getDeclaredConstructors()));
        callable.removeIf(member -> !isVisible(member.getModifiers()) || member.isSynthetic());
        for (Executable member : callable) {
            String name = member instanceof Method ? member.getName() : type.getSimpleName();
            int arity = member.getParameterCount();
            long wanted = callable
                .stream()
                .filter(other -> other.getName().equals(member.getName()) && other.getParameterCount() == arity)
                .count();
            if (countDeclarations(source, name, arity) < wanted) {
                String listed = member instanceof Method ? name : "<init>";
                add(subject, listed + "/" + (member.isVarArgs() ? "*" : arity));
            }
        }
        for (Field field : type.getDeclaredFields()) {
            if (isVisible(field.getModifiers()) && !source.contains(" " + field.getName())) {
                add(subject, field.getName());
            }
        }
        for (Class<?> nested : type.getDeclaredClasses()) {
            if (isVisible(nested.getModifiers()) && !source.contains(" " + nested.getSimpleName() + " ")) {
                add(subject, nested.getSimpleName());
            }
        }
    }

    private static long countDeclarations(String source, String name, int arity) {
        return Pattern.compile("(?m)^    \\w[^(=\\n]* " + name + "\\(([^)]*)\\)")
            .matcher(source)
            .results()
            .map(found -> found.group(1).replaceAll("<[^<>]*>", ""))
            .filter(parameters -> arity == (parameters.isEmpty() ? 0 : parameters.split(",").length))
            .count();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static void add(String subject, String name) {
        LINES.computeIfAbsent(subject, _ -> new TreeSet<>()).add(name);
    }
}
