//! Where Show me opens.

use java::Status;

use super::*;

const BANK: &str = r#"=== Bank.java
public class Bank {
    private int balance;

    void pay(int amount) {
        balance -= amount;
    }

    int balance() {
        return balance;
    }

    static String grade(int score) {
        if (score >= 50) {
            return "pass";
        }
        return "fail";
    }

    static int doubled(int n) {
        return n * 2;
    }

    static int[] sorted(int[] values) {
        sort(values);
        return values;
    }

    static void sort(int[] all) {
        for (int end = all.length; end > 1; end--) {
            java.util.Arrays.sort(all, end - 2, end);
        }
    }

    public static void main(String[] args) {
        int last = doubled(2);
        for (int i = 1; i <= 3; i++) {
            System.out.print("Row ");
            System.out.println(i);
        }
        System.out.print("Last: ");
        System.out.println(last);
    }

    static void rows() {
        int row = 1;
        while (row < 4) {
            System.out.println(row);
            row++;
        }
    }
}
=== tests/run.in
=== tests/calls.txt
Bank.grade(50)
Bank.rows()
Bank.sorted(new int[] {2, 3, 1})
Bank bank = new Bank(); bank.pay(5); bank.balance()
"#;

fn opened_on(grader: &Grader, work: &[File]) -> String {
    let report = grader.mark(work);
    let case = report.findings.iter().find_map(|finding| finding.case.as_ref()).expect("a case");
    let mut repeat = grader.repeat(work, case).unwrap();
    while repeat.run.steps() <= case.step && repeat.run.resume(10_000) == Status::Paused {}
    let span = repeat.run.go_to(case.step).unwrap().span;
    work[repeat.files[span.file.0 as usize].unwrap()].text[span.range()].to_owned()
}

#[test]
fn show_me_opens_on_the_line_that_is_wrong() {
    let grader = grader(&BANK.replacen("=== ", "=== solution/", 1));
    for (from, to, opened) in [
        ("-= amount", "+= amount", "balance += amount;"),
        (">= 50", "> 50", "score > 50"),
        ("n * 2", "n * 3", "return n * 3;"),
        ("\"Last: \"", "\"Lost: \"", "System.out.print(\"Lost: \");"),
        ("row < 4", "row < 3", "row < 3"),
        ("row < 4", "row < 5", "row < 5"),
        ("end > 1", "end > 2", "end > 2"),
        ("row++;", "", "row < 4"),
        ("row++;", "row += 2;", "row += 2;"),
    ] {
        assert_eq!(opened_on(&grader, &changed(BANK, from, to)[..1]), opened);
    }
}

#[test]
fn a_failed_assertion_opens_in_the_students_method() {
    let grader = grader(&(as_solution(WORDS) + junit::TESTS));
    assert_eq!(opened_on(&grader, &changed(WORDS, "found++", "found += 2")), "found += 2;");
    assert_eq!(opened_on(&grader, &changed(WORDS, "== wanted", "== 'z'")), "letter == 'z'");
}

const QUEUE: &str = r#"=== Line.java
import java.util.*;
public class Line {
    private final List<Integer> people = new ArrayList<>(List.of(3, 1, 2));

    int next() {
        return people.remove(0);
    }

    List<Integer> serve(int count) {
        List<Integer> served = new ArrayList<>();
        for (int i = 0; isShort(i, count); i++) {
            served.add(next());
        }
        return served;
    }

    void call(int count) {
        for (int i = 0; isBelow(i, count); i++) {
            System.out.println("Next!");
        }
    }

    private static boolean isShort(int size, int wanted) {
        return size != wanted;
    }

    private static boolean isBelow(int size, int most) {
        return size < most;
    }
}
=== tests/calls.txt
new Line().next()
new Line().serve(3)
new Line().call(2)
"#;

#[test]
fn a_method_that_has_passed_its_own_check_is_not_blamed() {
    let grader = grader(&QUEUE.replacen("=== ", "=== solution/", 1));
    for (from, to, opened) in [
        ("served.add(next());", "served.add(0, next());", "served.add(0, next());"),
        ("size != wanted", "size != wanted + 1", "served.add(next());"),
        ("size < most", "size <= most", "return size <= most;"),
    ] {
        assert_eq!(opened_on(&grader, &changed(QUEUE, from, to)[..1]), opened);
    }
}
