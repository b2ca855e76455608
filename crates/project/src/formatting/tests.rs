use super::*;

const TIDY: &str = r#"import java.util.*;

/**
 * A comment.
 */
public class Shapes<T extends Comparable<T>> {
    enum Suit {
        CLUBS, HEARTS,
        SPADES {
            void f() {}
        },
        STARS
    }

    private static final int[][] GRID = {
        {1, -2},
        {3, 4}
    };
    Map<String, List<? extends T>> byName = new HashMap<>();

    List<?> none() {
        for (;;) return List.<T>of();
    }

    Shapes() {}

    @Override
    @SuppressWarnings({"a", "b"})
    public String toString() {
        return GRID.length < 2 ? "{ ;" : 'a' + "b"
                + 1e-5; // why
    }

    static <E> void walk(int n, String... names) throws Exception {
        for (int i = 0; i < n; i++)
            if (!names[i].isEmpty())
                --n;
            else
                n -= (int) -2.5 * ~i;
        for (String name : names) {
            // A note.
        }
        do {
            n++;
        } while (n > 0 && n < 9);
        if (n == 1) {
            return;
        } else if (n == 2) {
            n = -n;
        } else {
            List.of(1).forEach(each -> {
                IO.println(each);
            });
        }
        try {
            assert n > 0 : "no";
        } catch (Error | RuntimeException e) {
            throw e;
        } finally {
            n >>= 1;
        }
        switch (n) {
            case 1:
                n = 2;
                break;
            // The rest.
            default:
                n = 3;
        }
        int kind = switch (n) {
            case 1, 2 -> {
                yield 3;
            }
            default -> 0;
        };
        Runnable task = new Runnable() {
            public void run() {}
        };
    }
}
"#;

fn texts(text: &str) -> Vec<String> {
    let without_spaces = |token: &Token| match token.kind {
        Kind::Comment => token.text.split_whitespace().collect(),
        _ => token.text.to_owned(),
    };
    tokens::read(text).iter().map(without_spaces).collect()
}

#[test]
fn tidy_code_comes_back_from_any_indentation() {
    for margin in ["", "\t", "           "] {
        let lines = TIDY.lines().map(|line| format!("{margin}{}\n", line.trim()));
        assert_eq!(formatted(&lines.collect::<String>()).unwrap(), TIDY);
    }
}

#[test]
fn crammed_code_is_given_lines_and_spaces() {
    let crammed =
        "void main(){int[]a={1,2};for(int i=0;i<a.length;i++){if(a[i]>=-1)f(i,a [ i ]);}}";
    let expected = "void main() {
    int[] a = {1, 2};
    for (int i = 0; i < a.length; i++) {
        if (a[i] >= -1) f(i, a[i]);
    }
}
";
    assert_eq!(formatted(crammed).unwrap(), expected);
}

#[test]
fn braces_on_lines_of_their_own_stay_there() {
    let text = "class A\n{\n    void f()\n    {\n        if (a)\n        {\n            b();\n        }\n        else\n        {\n            c();\n        }\n    }\n}\n";
    assert_eq!(formatted(&text.replace("    ", " ")).unwrap(), text);
}

#[test]
fn a_lost_bracket_is_refused() {
    for text in ["class A { void f() { }", "f(]", "}"] {
        assert!(formatted(text).unwrap_err().to_string().contains("partner"));
    }
}

#[test]
fn any_text_keeps_its_tokens_and_settles_at_once() {
    let pieces: Vec<_> = "( ) { } ; , . : ? < > - + = ! @ / * a A 1 if else do while case int \"s\" \" ' é “ //c /*c*/ \"\"\" \\"
        .split(' ')
        .chain([" ", " ", "\n"])
        .collect();
    let mut state = 1_u64;
    let mut laid_out = 0;
    for _ in 0..20_000 {
        let mut draw = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            pieces[(state >> 33) as usize % pieces.len()]
        };
        let text: String = (0..7).map(|_| draw()).collect();
        if let Ok(once) = formatted(&text) {
            assert_eq!(texts(&once), texts(&text), "{text:?}");
            assert_eq!(formatted(&once).unwrap(), once, "{text:?}");
            laid_out += 1;
        }
    }
    assert!(laid_out > 5_000);
}
