//! Calls and dialogues.

use marking::report::Points;

use super::*;

const SUM: &str = r#"=== Sum.java
import java.util.Scanner;
public class Sum {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Numbers? ");
        int total = in.nextInt() + in.nextInt();
        System.out.println("Total: " + total);
    }
}
"#;

#[test]
fn the_calls_of_one_method_are_one_check() {
    let grader = grader(&(words_lab() + "=== assignment.toml\n[points]\ncount = 2.5"));
    let report = grader.mark(&files(WORDS));
    assert_eq!(verdicts(&report), "compiles pass, reverse pass, count pass");
    let worths: Vec<_> = report.findings.iter().map(|finding| finding.worth).collect();
    assert_eq!(worths, [Points(0), Points(100), Points(250)]);

    let report = grader.mark(&changed(WORDS, "i >= 0", "i > 0"));
    assert_eq!(verdicts(&report), "compiles pass, reverse fail, count pass");
    let detail = r#"`Words.reverse("stop")` should give `"pots"`. It gave `"pot"`."#;
    assert_eq!(report.findings[1].detail, detail);
    assert_eq!(report.findings[1].difference.as_ref().unwrap().got.marked, "pot");
}

#[test]
fn each_way_of_going_wrong_is_told() {
    let grader = grader(&words_lab());
    for (from, to, words) in [
        ("text.length() - 1", "text.length()", "It threw `StringIndexOutOfBoundsException`."),
        ("i--", "i += 0", "does not end"),
        ("return result;", "System.exit(0); return result;", "It called `System.exit`."),
        ("return result;", "System.out.print(result); return null;", "It gave `null`."),
        ("IllegalArgumentException", "RuntimeException", "should throw `IllegalArgumentException`"),
        ("static String reverse", "String reverse", "with no object, so mark it `static`"),
        ("reverse(", "revers(", "cannot find symbol"),
    ] {
        let report = grader.mark(&changed(
            &WORDS.replace("result +=", "if (result.length() < 9) result +="),
            from,
            to,
        ));
        let failures: Vec<_> =
            report.findings.iter().filter(|own| own.verdict.word() != "pass").collect();
        assert!(
            matches!(failures[..], [only] if only.verdict.word() == "fail" && only.detail.contains(words)),
            "{failures:?}"
        );
    }
    let chatty = changed(WORDS, "return result;", "System.out.println(\"done\"); return result;");
    assert!(grader.mark(&chatty).is_all_passed());
}

#[test]
fn values_are_compared_as_a_teacher_would() {
    let work = "=== A.java\nimport java.util.*; class A {
        static Set<String> set() { return new TreeSet<>(List.of(\"pear\", \"fig\", \"apple\")); }
        static double sum() { return 0.1 + 0.2; }
        static void sort(int[][] rows) { Arrays.sort(rows[0]); }
        static void greet() { System.out.println(\"hi\"); } }";
    let calls =
        "=== tests/calls.txt\nA.set()\nA.sum()\nint[][] a = {{2, 1}}; A.sort(a); a\nA.greet()";
    let grader = grader(&(as_solution(work) + "\n" + calls));
    let alike = work
        .replace("TreeSet", "LinkedHashSet")
        .replace("0.1 + 0.2", "0.3")
        .replace("println", "print");
    assert!(grader.mark(&files(&alike)).is_all_passed());
    let unlike = work
        .replace("fig", "Fig")
        .replace("0.2", "0.21")
        .replace("Arrays.sort(rows[0]);", "")
        .replace("hi", "ho");
    assert_eq!(
        verdicts(&grader.mark(&files(&unlike))),
        "compiles pass, set fail, sum fail, sort fail, greet fail"
    );
}

#[test]
fn a_dialogue_expects_its_own_output_or_the_solutions() {
    let cases = "=== tests/small.in\n1 2\n=== tests/small.out\nNumbers? Total: 3\n=== hidden/large.in\n500\n600\n";
    let grader = grader(&(as_solution(SUM) + cases));
    assert!(grader.mark(&files(&SUM.replace("Sum", "Adder"))).is_all_passed());
    let report = grader.mark(&changed(SUM, "\" + total", "\" + total % 1000"));
    assert_eq!(verdicts(&report), "compiles pass, small pass, large fail");
    assert_eq!(
        report.findings[2].detail,
        "The program, given `500` and then `600`, should print `Total: 1100` on line 2. It printed `Total: 100`."
    );
    assert!(report.findings[2].is_hidden);
    let greedy = grader.mark(&changed(SUM, "total);", "total); in.next();"));
    assert!(greedy.findings[1].detail.contains("NoSuchElementException"));
}

const TICKETS: &str = r#"=== Main.java
void main() {
    IO.println("Tickets");
    String name = IO.readln("Name: ");
    IO.println("Age?");
    IO.println(name + " pays " + 2 * Integer.parseInt(IO.readln()));
}
"#;

#[test]
fn prompts_count_as_the_teacher_says_and_are_told_a_line_at_a_time() {
    let detail = |option: &str, from, to| {
        let manifest = format!("=== assignment.toml\n[output]\n{option}\n");
        let grader = grader(&format!("{manifest}{}=== tests/a.in\nAnn\n4", as_solution(TICKETS)));
        let finding = grader.mark(&changed(TICKETS, from, to)).findings.remove(1);
        finding.case.map(|_| finding.detail.split_once("`4`, ").unwrap().1.to_owned())
    };
    let (spacing, prompts) = ("ignore_spacing = true", "ignore_prompts = true");
    assert_eq!(
        detail("", "Age?", "Years?").unwrap(),
        "should print `Age?` on line 3. It printed `Years?`."
    );
    assert!(detail("", "Name: ", "Name:\\n").is_some());
    assert_eq!(detail(spacing, "Name: ", "Name:\\n"), None);
    assert!(detail(spacing, "Name: ", "Who? ").is_some());
    for (from, to) in [("Name: ", "Who?\\n"), ("Name: ", ""), ("println(\"Age?", "print(\"> ")] {
        assert_eq!(detail(prompts, from, to), None, "{to}");
    }
    for (from, to) in [("2 *", "3 *"), ("Tickets", "Seats"), ("Age?", "Hello\\nAge?")] {
        assert!(detail(prompts, from, to).is_some(), "{to}");
    }
}

#[test]
fn a_result_beside_a_prompt_counts_and_an_added_prompt_does_not() {
    const TILL: &str = r#"=== Main.java
void main() {
    int total = Integer.parseInt(IO.readln("Price (1-9): "));
    total += Integer.parseInt(IO.readln("So far " + total + ". Next? "));
    IO.readln("Pay " + total + ": ");
    IO.println("Thanks");
    IO.readln();
}
"#;
    let checks =
        "=== assignment.toml\n[output]\nignore_prompts = true\n=== tests/a.in\n5\n7\n12\n\n";
    let grader = grader(&(as_solution(TILL) + checks));
    for (from, to, verdict) in [
        ("Price (1-9): ", "\\nHow much? ", "pass"),
        (". Next? ", ".\\nAnd then?\\n", "pass"),
        ("readln();", "readln(\"Done? \");", "pass"),
        ("Price (1-9): ", "Type a price.\\n", "unsure"),
        ("Price (1-9): ", "Thanks Price: ", "unsure"),
        ("far \" + total", "far \" + 0", "fail"),
        ("total +=", "total =", "fail"),
        ("Thanks", "Thanks\\nWrong", "fail"),
    ] {
        assert_eq!(
            grader.mark(&changed(TILL, from, to)).findings[1].verdict.word(),
            verdict,
            "{to}"
        );
    }
}

const ACCOUNT: &str = "=== Account.java
class Account {
    private int balance;
    private String name;
    private int deposits;
    Account(int balance) { if (balance < 0) throw new Error(); this.balance = balance; name = \"A\"; }
    String name() { return name; }
    int interest() { return 3 * deposits; }
    void deposit(int amount) { if (amount > 0) balance += amount; deposits++; }
    int balance() { return balance; }
    int doubled() { return 2 * balance; }
}
";

#[test]
fn a_call_that_ends_in_a_getter_is_named_after_what_it_looks_into() {
    let calls = "=== tests/calls.txt
new Account(5).balance()
var a = new Account(5); a.deposit(2); a.balance()
var a = new Account(0); a.deposit(2); a.doubled()";
    let report = grader(&(as_solution(ACCOUNT) + calls)).mark(&changed(ACCOUNT, "+=", "=+"));
    assert_eq!(verdicts(&report), "compiles pass, balance pass, deposit fail, doubled pass");
}

#[test]
fn calls_are_suggested_for_objects_that_are_seen_through_their_getters() {
    let suggestions = grader::suggest_checks(&assignment(&as_solution(ACCOUNT))).unwrap();
    assert_eq!(suggestions.passed_over, [""; 0]);
    assert!(suggestions.calls.iter().any(|call| call.ends_with(".name()")));
    let calls = suggestions.calls.join("\n");
    let report = grader(&format!("{}=== tests/calls.txt\n{calls}", as_solution(ACCOUNT)))
        .mark(&changed(ACCOUNT, "balance < 0", "false"));
    let failed = report.findings.iter().filter(|finding| finding.case.is_some());
    assert_eq!(failed.map(|finding| &finding.check).collect::<Vec<_>>(), ["Account"], "{calls}");
    let survivors: Vec<_> = suggestions.survivors.iter().map(|own| &*own.changed).collect();
    assert!(
        survivors.iter().all(|own| own.contains(">= 0") || own.contains("> -1")),
        "{survivors:?}"
    );
}

#[test]
fn a_missing_package_line_is_named() {
    let work =
        "=== Sum.java\npackage lab; public class Sum { public static int one() { return 1; } }\n";
    let grader = grader(&(as_solution(work) + "=== tests/calls.txt\nSum.one()"));
    let report = grader.mark(&changed(work, "package lab;", ""));
    assert!(report.findings[1].detail.ends_with("`package lab;`."), "{report:?}");
}

#[test]
fn an_assignment_needs_only_its_task_and_one_check() {
    let grader = grader("=== tests/one.in\n1 2\n=== tests/one.out\nNumbers? Total: 3\n");
    assert!(grader.mark(&files(SUM)).is_all_passed());
    let two_mains = files(&format!("{SUM}{}", SUM.replace("Sum", "Other")));
    assert_eq!(verdicts(&grader.mark(&two_mains)), "compiles pass, one unsure");
    assert_eq!(verdicts(&grader.mark(&[])), "compiles fail, one unsure");
}

#[test]
fn a_teachers_mistake_is_named_with_its_line() {
    let chance =
        "=== solution/Die.java\nclass Die { static double roll() { return Math.random(); } }\n";
    for (more, start) in [
        ("=== hidden/calls.txt\n\nWords.revers(\"a\")", "hidden/calls.txt:2 cannot find symbol"),
        ("=== hidden/calls.txt\nWords.reverse(\"a\"", "hidden/calls.txt:1 "),
        ("=== hidden/calls.txt\n1\nWords.reverse(\"a\") }\n2", "hidden/calls.txt:2 "),
        (
            "=== hidden/calls.txt\nnew Words()",
            "hidden/calls.txt:1 It gives an object with no `toString`",
        ),
        (
            &format!("{chance}=== hidden/calls.txt\nDie.roll()"),
            "hidden/calls.txt:1 The solution draws by chance",
        ),
        (
            "=== assignment.toml\n\n[output]\nignorecase = true",
            "assignment.toml:3 unknown field `ignorecase`",
        ),
        (
            "=== assignment.toml\n[points]\nrevers = 2",
            "assignment.toml:2 No check is called `revers`",
        ),
        ("=== assignment.toml\n[points]\nreverse = -1", "assignment.toml:2 Points go"),
        ("=== assignment.toml\nversion = 2", "assignment.toml:1 "),
        ("=== assignment.toml\n\n[[rule]]\nmethod = \"count\"", "assignment.toml:2 A rule has"),
        (
            "=== assignment.toml\n[[rule]]\nmethod = \"count\"\nuses = \"while\"",
            "assignment.toml:1 The solution does not pass",
        ),
        ("=== tests/a.in\n1", "tests/a.in:1 There is no `main`"),
    ] {
        let said = mistake(&(words_lab() + more));
        assert!(said.starts_with(start), "{more}\n{said}");
    }
    assert!(mistake(WORDS_CALLS).starts_with("tests/calls.txt:2 There is no solution"));
    assert!(
        mistake(&words_lab().replace("found++;", "found++")).starts_with("solution/Words.java:18 ")
    );
    assert!(mistake(&as_solution(WORDS)).starts_with("There is no check"));
}
