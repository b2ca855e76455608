import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.ElementFilter;

/**
 * Writes absent.txt, which has a line for each package and for each class that the library has:
 *
 * <pre>
 * package java.util.stream: Collectors IntStream
 * package java.sql: *
 * class java.util.Map$Entry: method/2 varargsMethod/* &lt;init&gt;/1 FIELD NestedClass
 * </pre>
 */
class ListAbsent {
    /** Packages whose classes are listed, so that a misspelt one can be told from an absent one. */
    private static final Pattern LISTED = Pattern.compile(
        "java\\.(util|time)(\\..*)?|java\\.(lang|io|text|math|net|security)" +
            "|java\\.nio\\.(file|charset)|java\\.awt(\\.event)?|javax\\.swing"
    );

    /** Methods whose missing overloads do just what the ones that stand in for them do. */
    private static final Set<String> SAME_EITHER_WAY = Set.of(
        "java.lang.AssertionError.<init>",
        "java.lang.Character.isISOControl",
        "java.lang.Math.ceilDiv",
        "java.lang.Math.multiplyExact",
        "java.lang.String.contentEquals",
        "java.util.EnumSet.of"
    );

    /** Called by code that the compiler writes into a program's own classes. */
    private static final String COMPILER_HOOK =
        "named(java.lang.Enum[],java.lang.String,java.lang.String)";

    private final Api jdk = Api.ofJdk();
    private final Api library;
    /** The names of the library's top-level classes that programs can name. */
    private final Set<String> ours = new TreeSet<>();
    private final Set<String> lines = new TreeSet<>();
    private final Set<String> faults = new TreeSet<>();

    private ListAbsent(Path root) throws IOException {
        library = Api.ofLibrary(root);
        for (Path source : Api.sourcesUnder(root)) {
            String name = root
                .relativize(source)
                .toString()
                .replace(".java", "")
                .replace(File.separatorChar, '.');
            if (name.startsWith("java.internal.")) {
                continue;
            }
            if (library.find(name) != null) {
                ours.add(name);
            } else if (jdk.find(name) != null) {
                faults.add(name + " is public in the JDK");
            }
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        ListAbsent listing = new ListAbsent(root);
        listing.ours.forEach(name -> listing.listClass(listing.library.find(name)));
        for (var module : ModuleFinder.ofSystem().findAll()) {
            module.descriptor().exports().forEach(listing::listPackage);
        }
        Files.writeString(root.resolve("absent.txt"), String.join("\n", listing.lines) + "\n");
        listing.faults.forEach(System.err::println);
        System.exit(listing.faults.isEmpty() ? 0 : 1);
    }

    private void listPackage(ModuleDescriptor.Exports export) {
        String name = export.source();
        if (export.isQualified()) {
            return;
        }
        Set<String> absent = new TreeSet<>();
        if (
            LISTED.matcher(name).matches() ||
            ours.stream().anyMatch(type -> type.matches(name + "\\.\\w+"))
        ) {
            for (Element type : jdk.elements.getPackageElement(name).getEnclosedElements()) {
                if (Api.isVisible(type) && !ours.contains(type.toString())) {
                    absent.add(type.getSimpleName().toString());
                }
            }
        } else {
            absent.add("*");
        }
        addLine("package " + name, absent);
    }

    private void listClass(TypeElement type) {
        TypeElement model = jdk.find(type.getQualifiedName());
        if (model == null) {
            faults.add(type + " is not in the JDK");
            return;
        }
        expect(
            type.toString(),
            library.declaration(type, type),
            List.of(jdk.declaration(model, model))
        );
        expect(type + "'s supertypes", supertypes(library, type), List.of(supertypes(jdk, model)));

        var members = library.members(type);
        members.remove(COMPILER_HOOK);
        var absent = jdk.members(model);
        List<Element> present = new ArrayList<>();
        members.forEach((key, declared) -> {
            List<Element> counterparts = Objects.requireNonNullElse(absent.remove(key), List.of());
            present.addAll(counterparts);
            var wanted = counterparts
                .stream()
                .map(member -> jdk.declaration(model, member))
                .toList();
            declared.forEach(member ->
                expect(type + "." + key, library.declaration(type, member), wanted)
            );
        });
        Set<String> entries = new TreeSet<>();
        for (List<Element> missing : absent.values()) {
            if (isOutOfReach(model, missing.getFirst(), present)) {
                continue;
            }
            entries.add(entry(missing.getFirst()));
            if (missing.getFirst() instanceof ExecutableElement method) {
                checkNoneStandsIn(model, method, present);
            }
        }
        addLine("class " + jdk.elements.getBinaryName(model), entries);
        ElementFilter.typesIn(type.getEnclosedElements())
            .stream()
            .filter(Api::isVisible)
            .forEach(this::listClass);
    }

    private String supertypes(Api api, TypeElement type) {
        var supertypes = api.supertypes(type);
        supertypes.keySet().removeIf(name -> jdk.find(name) == null || !has(jdk.find(name)));
        return supertypes.values().toString();
    }

    private static String entry(Element member) {
        if (!(member instanceof ExecutableElement method)) {
            return member.getSimpleName().toString();
        }
        return (
            method.getSimpleName() +
            "/" +
            (method.isVarArgs() ? "*" : method.getParameters().size())
        );
    }

    /**
     * Whether it is a constructor that no program could give its arguments. Listing it would have a
     * mistake such as {@code new Scanner(System.out)} called valid Java.
     */
    private boolean isOutOfReach(TypeElement type, Element missing, List<Element> present) {
        return (
            missing.getKind() == ElementKind.CONSTRUCTOR &&
            present.stream().anyMatch(other -> entry(other).equals(entry(missing))) &&
            !jdk.erasedParameters(type, (ExecutableElement) missing).stream().allMatch(this::canSupply)
        );
    }

    private boolean canSupply(TypeMirror type) {
        return (
            has(type) ||
            (jdk.types.asElement(type) instanceof TypeElement named &&
                jdk.elements.isFunctionalInterface(named)) ||
            ours.stream().anyMatch(name -> jdk.types.isAssignable(jdk.find(name).asType(), type))
        );
    }

    /** A call of a missing overload must fail to compile, or else it would never be refused. */
    private void checkNoneStandsIn(
        TypeElement type,
        ExecutableElement missing,
        List<Element> present
    ) {
        List<TypeMirror> arguments = jdk.erasedParameters(type, missing);
        if (
            SAME_EITHER_WAY.contains(type + "." + missing.getSimpleName()) ||
            !arguments.stream().allMatch(this::has)
        ) {
            return;
        }
        for (Element member : present) {
            if (
                member instanceof ExecutableElement other &&
                other.getSimpleName().equals(missing.getSimpleName()) &&
                accepts(jdk.erasedParameters(type, other), other.isVarArgs(), arguments)
            ) {
                faults.add(
                    "%s.%s is missing, so calls would go to %s".formatted(
                        type,
                        jdk.key(type, missing),
                        jdk.key(type, other)
                    )
                );
            }
        }
    }

    private boolean accepts(
        List<TypeMirror> parameters,
        boolean varargs,
        List<TypeMirror> arguments
    ) {
        if (varargs && arguments.size() >= parameters.size() - 1) {
            List<TypeMirror> spread = new ArrayList<>(parameters);
            TypeMirror repeated = ((ArrayType) spread.removeLast()).getComponentType();
            spread.addAll(Collections.nCopies(arguments.size() - spread.size(), repeated));
            if (accepts(spread, false, arguments)) {
                return true;
            }
        }
        boolean fits = parameters.size() == arguments.size();
        for (int i = 0; fits && i < parameters.size(); i++) {
            fits = jdk.types.isAssignable(arguments.get(i), parameters.get(i));
        }
        return fits;
    }

    /** Whether a program could have a value of this type. */
    private boolean has(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> has(((ArrayType) type).getComponentType());
            case DECLARED -> has((TypeElement) jdk.types.asElement(type));
            default -> true;
        };
    }

    private boolean has(TypeElement type) {
        return (
            ours.contains(jdk.elements.getOutermostTypeElement(type).toString()) &&
            library.find(type.getQualifiedName()) != null
        );
    }

    private void expect(String subject, String actual, List<String> wanted) {
        if (wanted.isEmpty()) {
            faults.add(subject + " is not in the JDK");
        } else if (!wanted.contains(actual)) {
            faults.add(
                subject + "\n    here: " + actual + "\n    JDK:  " + String.join(" or ", wanted)
            );
        }
    }

    private void addLine(String subject, Set<String> names) {
        if (!names.isEmpty()) {
            lines.add(subject + ": " + String.join(" ", names));
        }
    }
}
