import static javax.lang.model.element.Modifier.*;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/** What a program can see of a set of classes, as javac models it: the JDK's, or the library's. */
class Api {
    final Elements elements;
    final Types types;

    private Api(List<String> options, List<Path> sources) {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, Locale.US, null);
        var task = (JavacTask) compiler.getTask(
            null,
            files,
            null,
            options,
            null,
            files.getJavaFileObjectsFromPaths(sources)
        );
        elements = task.getElements();
        types = task.getTypes();
    }

    static Api ofJdk() {
        return new Api(List.of("-proc:none"), List.of());
    }

    /** The library's sources take the place of the JDK's classes of the same names. */
    static Api ofLibrary(Path root) throws IOException {
        var options = List.of(
            "-proc:none",
            "--limit-modules",
            "java.base",
            "--patch-module",
            "java.base=" + root
        );
        return new Api(options, sourcesUnder(root));
    }

    static List<Path> sourcesUnder(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths
                .filter(path -> root.relativize(path).toString().startsWith("java"))
                .filter(path -> path.toString().endsWith(".java"))
                .sorted()
                .toList();
        }
    }

    static boolean isVisible(Element element) {
        return (
            element.getModifiers().contains(PUBLIC) || element.getModifiers().contains(PROTECTED)
        );
    }

    /** The class of this name if a program can name it, and otherwise null. */
    TypeElement find(CharSequence name) {
        TypeElement type = elements.getTypeElement(name);
        return type != null && isVisible(type) ? type : null;
    }

    /** Declared and inherited members, by {@link #key}, without those that are overridden. */
    Map<String, List<Element>> members(TypeElement type) {
        Map<String, List<Element>> members = new TreeMap<>();
        for (Element member : elements.getAllMembers(type)) {
            boolean isOwn = member.getEnclosingElement() == type;
            boolean staysInInterface =
                member instanceof ExecutableElement &&
                member.getModifiers().contains(STATIC) &&
                member.getEnclosingElement().getKind().isInterface();
            if (isVisible(member) && (isOwn || !staysInInterface)) {
                members.computeIfAbsent(key(type, member), _ -> new ArrayList<>()).add(member);
            }
        }
        members.replaceAll((_, rivals) ->
            rivals
                .stream()
                .filter(member -> !isOverridden(member, rivals, type))
                .toList()
        );
        return members;
    }

    private boolean isOverridden(Element member, List<Element> rivals, TypeElement type) {
        return (
            member instanceof ExecutableElement method &&
            rivals
                .stream()
                .anyMatch(
                    rival ->
                        elements.overrides((ExecutableElement) rival, method, type) ||
                        elements.hides(rival, method)
                )
        );
    }

    /** The name of a member, with its erased parameters if it has any. */
    String key(TypeElement type, Element member) {
        if (!(member instanceof ExecutableElement method)) {
            return member.getSimpleName().toString();
        }
        return method.getSimpleName() + "(" + join(erasedParameters(type, method).stream()) + ")";
    }

    List<TypeMirror> erasedParameters(TypeElement type, ExecutableElement method) {
        return asMember(type, method).getParameterTypes().stream().map(types::erasure).toList();
    }

    /** All that decides whether a use of a member compiles, and the value of a constant. */
    String declaration(TypeElement type, Element member) {
        String declared = switch (member) {
            case ExecutableElement method -> signature(type, method);
            case VariableElement field -> field.asType() + " = " + field.getConstantValue();
            case TypeElement nested -> nested.getKind() +
                " " +
                typeParameters(nested.getTypeParameters().stream().map(Element::asType).toList());
            default -> throw new IllegalArgumentException(member.toString());
        };
        Set<Modifier> modifiers = EnumSet.of(PUBLIC, PROTECTED, STATIC, ABSTRACT, FINAL);
        modifiers.retainAll(member.getModifiers());
        // An interface may repeat these only to document them. Every class has them anyway.
        if (
            member instanceof ExecutableElement &&
            member.getEnclosingElement().getKind().isInterface() &&
            member.toString().matches("equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\)")
        ) {
            modifiers.remove(ABSTRACT);
        }
        if (
            member instanceof ExecutableElement &&
            (type.getModifiers().contains(FINAL) || modifiers.contains(STATIC))
        ) {
            modifiers.remove(FINAL);
        }
        return numberVariables(modifiers + " " + declared, type, member);
    }

    /** Every supertype that a program can name, by its name, with its type arguments. */
    Map<String, String> supertypes(TypeElement type) {
        Map<String, String> found = new TreeMap<>();
        Deque<TypeMirror> pending = new ArrayDeque<>(types.directSupertypes(type.asType()));
        while (!pending.isEmpty()) {
            TypeMirror supertype = pending.pop();
            pending.addAll(types.directSupertypes(supertype));
            Element element = types.asElement(supertype);
            if (isVisible(element)) {
                found.put(element.toString(), numberVariables(supertype.toString(), type, type));
            }
        }
        return found;
    }

    private String signature(TypeElement type, ExecutableElement method) {
        ExecutableType signature = asMember(type, method);
        var checked = signature
            .getThrownTypes()
            .stream()
            .filter(this::isChecked)
            .map(String::valueOf)
            .sorted();
        return "%s %s (%s%s) throws [%s]".formatted(
            typeParameters(signature.getTypeVariables()),
            signature.getReturnType(),
            join(signature.getParameterTypes().stream()).replace("...", "[]"),
            method.isVarArgs() ? " varargs" : "",
            join(checked)
        );
    }

    private ExecutableType asMember(TypeElement type, ExecutableElement method) {
        return (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
    }

    private boolean isChecked(TypeMirror thrown) {
        return Stream.of("java.lang.RuntimeException", "java.lang.Error").noneMatch(unchecked ->
            types.isSubtype(thrown, find(unchecked).asType())
        );
    }

    private static String typeParameters(List<? extends TypeMirror> variables) {
        return (
            "<" +
            join(
                variables
                    .stream()
                    .map(
                        variable ->
                            variable + " extends " + ((TypeVariable) variable).getUpperBound()
                    )
            ) +
            ">"
        );
    }

    /** Type variables may have any names, so each is replaced by its place in the declaration. */
    private static String numberVariables(String text, TypeElement type, Element member) {
        List<Element> variables = new ArrayList<>();
        if (member instanceof Parameterizable generic) {
            variables.addAll(generic.getTypeParameters());
        }
        variables.addAll(type.getTypeParameters());
        for (int i = 0; i < variables.size(); i++) {
            text = text.replaceAll("\\b" + variables.get(i).getSimpleName() + "\\b", "#" + i);
        }
        return text;
    }

    private static String join(Stream<?> parts) {
        return parts.map(String::valueOf).collect(Collectors.joining(","));
    }
}
