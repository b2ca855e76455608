// The Java that the benchmarks compile and run.
import { readFileSync } from "node:fs";

export const PROGRAMS = "tests/bench/java";
export const sourceOf = (name) => readFileSync(`${PROGRAMS}/${name}.java`, "utf8");
export const linesIn = (text) => text.split("\n").length - 1;

/** The solutions to the three assignments as one file, and then renamed copies of its classes. */
export function assignments(copies) {
  const names = ["Roulette", "froot-loops/FrootLoops", "deck/Card", "deck/Deck"];
  const classes = names
    .map((name) => readFileSync(`crates/java/tests/java/programs/${name}.java`, "utf8"))
    .join("")
    .replace(/^import .*\n+|^public /gm, "");
  const copy = (_, index) =>
    classes.replace(/\b(Roulette|FrootLoops|Card|Deck)\b/g, `$1${index || ""}`);
  return `import java.util.*;\n${Array.from({ length: copies }, copy).join("")}`;
}

/** A class of 100 JUnit 5 tests that pass. */
export function smallTests() {
  const test = (_, number) => `
    @Test
    void holds${number}() {
        names.add("name" + ${number});
        assertEquals(List.of("first", "name${number}"), names);
        assertThrows(IndexOutOfBoundsException.class, () -> names.get(${number + 2}));
    }
`;
  return `import static org.junit.jupiter.api.Assertions.*;
import java.util.*;
import org.junit.jupiter.api.*;

public class NamesTest {
    private final List<String> names = new ArrayList<>();

    @BeforeEach
    void addOne() {
        names.add("first");
    }
${Array.from({ length: 100 }, test).join("")}}
`;
}
