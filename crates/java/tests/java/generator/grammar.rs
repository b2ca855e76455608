//! The Java that the generator writes. Each expression has exactly the type that its rule is named
//! for, and can stand anywhere without brackets.

/// What may fill a hole. Choosing only leaves must come to an end.
pub(super) struct Rule {
    pub(super) leaves: &'static [&'static str],
    pub(super) branches: &'static [&'static str],
}

pub(super) const LOCALS: &str = "        int i = «any int», j = 3; long l = «any long»;
        float f = «any float»; double d = «any double»;
        byte b = 7; short h = -300; char c = 'q'; boolean z = true; String s = «text»;
        Integer boxed = 100; int[] ints = {1, 2, 3, 4}; byte[] bytes = new byte[4];
        var self = new $name(); var builder = new StringBuilder();
";

pub(super) const GUARDED_STATEMENT: &str = "        try { «statement» show(«value»); }
        catch (RuntimeException e) { show(e.getClass().getName()); }
";

pub(super) const REPORT: &str = r#"        show(i + " " + j + " " + l + " " + f + " " + d + " " + b + " " + h + " " + c + z + s);
        show(boxed + Arrays.toString(ints) + Arrays.toString(bytes) + clip(builder.toString()));
        show(sharedInt + " " + sharedDouble + " " + self.longField + " " + self.shortField);
"#;

pub(super) fn rule(name: &str) -> Rule {
    let one_of = |leaves| Rule { leaves, branches: &[] };
    match name {
        "statement" => STATEMENT,
        "int" => INT,
        "long" => LONG,
        "float" => FLOAT,
        "double" => DOUBLE,
        "char" => CHAR,
        "boolean" => BOOLEAN,
        "string" => STRING,
        "narrow" => NARROW,
        "integral" => one_of(&["«int»", "«int»", "«long»", "«char»", "«narrow»"]),
        "number" => one_of(&["«integral»", "«integral»", "«float»", "«double»"]),
        "value" => one_of(&["«number»", "«number»", "«string»", "«string»", "«boolean»"]),
        // The one exception to exact types: its place decides what becomes of each result.
        "mixed switch" => one_of(&[
            "switch («int» & 1) { case 0 -> «number»; default -> «number»; }",
            "switch («int» & 3) { case 0 -> «value»; case 1 -> { yield «value»; } default -> «number»; }",
            "switch («int» & 1) { case 0: yield «integral»; default: yield «number»; }",
            "switch («int» & 1) { case 0 -> «mixed switch»; default -> «char»; }",
        ]),
        "int place" => one_of(&["i", "i", "j", "sharedInt", "ints[j & 3]", "ints[i++ & 3]"]),
        "integral place" => {
            one_of(&["«int place»", "l", "b", "h", "c", "bytes[i & 3]", "self.shortField"])
        }
        "place" => one_of(&["«integral place»", "«integral place»", "f", "d", "sharedDouble"]),
        "+" => one_of(&["+", "+", "-", "-", "*", "*", "/", "%"]),
        "&" => one_of(&["&", "|", "^"]),
        "<<" => one_of(&["<<", ">>", ">>>"]),
        "<" => one_of(&["<", "<=", ">", ">=", "==", "!="]),
        "&&" => one_of(&["&&", "||", "&&", "||", "&", "|", "^", "=="]),
        "++" => one_of(&["++", "--"]),
        "small" => one_of(&["0", "1", "2", "3", "5", "10"]),
        "text" => one_of(&[r#""""#, r#""a""#, r#""Red""#, r#"" 12 ""#, r#""a,b,,c""#, r#""-7""#]),
        "int flags" => one_of(&["", "6", "-6", "06", ",", "+", " ", "(", ",14", "+,014", "-(9"]),
        "real flags" => {
            one_of(&["", ".0", ".1", ".2", "9.3", "-9.2", "+.4", "012.2", "(.1", ".17"])
        }
        _ => panic!("there is no rule {name}"),
    }
}

const STATEMENT: Rule = Rule {
    leaves: &[
        "show(«value»);",
        "show(«mixed switch»);",
        "show(List.of(«mixed switch», «value»));",
        "show(«boolean» ? «mixed switch» : «value»);",
        "show(String.valueOf(«mixed switch»));",
        "s = clip(s + «mixed switch»);",
        "«int place» = «int»;",
        "l = «integral»;",
        "d = «number»;",
        "z = «boolean»;",
        "s = clip(«string»);",
        "s += «number»;",
        "boxed «+»= «int»;",
        "«place»«++»;",
        "«place» «+»= «number»;",
        "«integral place» «&»= «integral»;",
        "«integral place» «<<»= «integral»;",
        "builder.append(«value»);",
        "builder.insert(builder.length() / 2, «value»);",
        "list.add(«int»);",
        "list.remove(«small»);",
        "list.set(«small», «int»);",
        "list.sort(Comparator.comparing(item -> item % 7));",
        "Collections.reverse(list);",
        "deque.push(«long»);",
        "show(deque.pollLast());",
        "set.add(«int»);",
        "set.removeIf(item -> item % 5 == «small»);",
        "map.put(clip(«string»), «int»);",
        "map.merge(«text», «int», Integer::sum);",
        "map.remove(«text»);",
        "tree.put(«int», clip(«string»));",
        "show(tree.floorEntry(«int»));",
        "queue.add(«double»);",
        "show(queue.poll());",
    ],
    branches: &[
        "«statement» «statement»",
        "«statement» «statement» «statement»",
        "if («boolean») { «statement» }",
        "if («boolean») { «statement» } else { «statement» }",
        "for (int k@ = 0; k@ < 3; k@++) { j += k@; if («boolean») continue; «statement» }",
        "for (int k@ : ints) { «statement» if (k@ «<» «number») break; }",
        "{ int k@ = 3; while (k@-- > 0 && «boolean») { «statement» } }",
        "{ long k@ = 0; do { «statement» } while (++k@ < 2); }",
        "out@: for (char k@ = 'a'; k@ < 'c'; k@++) for (int m@ = 2; m@ > 0; m@--) { \
         if («boolean») continue out@; «statement» if («boolean») break out@; }",
        "out@: try { if («boolean») break out@; «statement» } finally { «statement» }",
        "try { «statement» } catch (ArithmeticException e@) { show(e@); «statement» }",
        "switch («int» % 4) { case 0: «statement» case 1, -1: «statement» break; \
         default: «statement» case 3: }",
        r#"switch («string») { case "a", "" -> { «statement» } default -> { «statement» } }"#,
    ],
};

const INT: Rule = Rule {
    leaves: &[
        "«int place»",
        "«int place»",
        "«small»",
        "«any int»",
        "«any int»",
        "Integer.MIN_VALUE",
        "Integer.MAX_VALUE",
        "(-1)",
        "(«int place»«++»)",
        "(«++»«int place»)",
        "(+boxed«++»)",
    ],
    branches: &[
        "(«int» «+» «int»)",
        "(«int» «+» «narrow» «+» «char»)",
        "(«int» «&» «int» «+» «int»)",
        "(«int» «<<» «integral»)",
        "(-«int»)",
        "(~«narrow»)",
        "((int) «number»)",
        "(«int place» = «int»)",
        "(«int place» «+»= «number»)",
        "(«boolean» ? «int» : «int»)",
        "(switch («int» & 3) { case 0 -> «int»; case 2 -> { yield «int»; } default -> «int»; })",
        "mix(«int», «integral», «number»)",
        "Math.abs(«int»)",
        "Math.floorMod(«int», «int»)",
        "Math.round(«float»)",
        "Integer.bitCount(«int»)",
        "Double.compare(«number», «number»)",
        "«string».length()",
        "«string».hashCode()",
        "«string».indexOf(«text»)",
        "«string».compareTo(«string»)",
        "((int) map.getOrDefault(«text», «int»))",
        "list.indexOf(«int»)",
    ],
};

const LONG: Rule = Rule {
    leaves: &["l", "self.longField", "«any long»", "«any long»", "Long.MIN_VALUE", "(l«++»)"],
    branches: &[
        "(«long» «+» «integral»)",
        "(«integral» «+» «long» «&» «integral»)",
        "(«long» «<<» «integral»)",
        "(~«long»)",
        "((long) «number»)",
        "(self.longField «+»= «number»)",
        "(«boolean» ? «long» : «integral»)",
        "Math.max(«long», «integral»)",
        "Math.round(«double»)",
    ],
};

const FLOAT: Rule = Rule {
    leaves: &["f", "«any float»", "«any float»", "0.1f", "Float.MIN_VALUE", "(«++»f)"],
    branches: &[
        "(«float» «+» «float»)",
        "(«integral» «+» «float»)",
        "((float) «number»)",
        "(f «+»= «number»)",
        "(«boolean» ? «integral» : «float»)",
        "Math.min(«float», «integral»)",
    ],
};

const DOUBLE: Rule = Rule {
    leaves: &["d", "sharedDouble", "«any double»", "«any double»", "(«any int» / 8.0)", "(-0.0)"],
    branches: &[
        "(«double» «+» «number»)",
        "(«number» «+» «double» «+» «number»)",
        "(-«double»)",
        "((double) «number»)",
        "(d = «number»)",
        "(«boolean» ? «number» : «double»)",
        "Math.sqrt(«number»)",
        "Math.floor(«number»)",
        "Math.rint(«number»)",
        "Math.max(«double», «number»)",
    ],
};

const CHAR: Rule = Rule {
    leaves: &["c", "'a'", "'Z'", "'7'", r"'\n'", r"'\uffff'", "(c«++»)"],
    branches: &[
        "((char) «number»)",
        "((char) ('a' + «int» % 26))",
        "(«boolean» ? «char» : 66)",
        r#"(«string» + "?").charAt(0)"#,
    ],
};

/// A `byte` or a `short`.
const NARROW: Rule = Rule {
    leaves: &["b", "h", "bytes[j & 3]", "self.shortField", "Byte.MIN_VALUE", "(«++»b)"],
    branches: &["((byte) «number»)", "((short) «number»)", "(h «<<»= «int»)", "(b «+»= «number»)"],
};

const BOOLEAN: Rule = Rule {
    leaves: &["z", "true", "false", "(i «<» j)", "(d «<» f)", "(z = !z)"],
    branches: &[
        "(«number» «<» «number»)",
        "(«int» «<» «int»)",
        "(«boolean» «&&» «boolean»)",
        "(«boolean» «&&» !«boolean» «&&» «boolean»)",
        "(«boolean» ? «boolean» : «boolean»)",
        "«string».contains(«text»)",
        "«string».equals(«string»)",
        "set.add(«int» % 40)",
        "map.containsKey(«string»)",
    ],
};

const STRING: Rule = Rule {
    leaves: &["s", "«text»", "«text»"],
    branches: &[
        "(«string» + «value»)",
        "(«number» + «number» + «string» + «value»)",
        "(«boolean» ? «string» : «string»)",
        "String.valueOf(«value»)",
        "«string».substring(«string».length() / 9)",
        "«string».trim()",
        "«text».toUpperCase()",
        "«string».replace(«text», «text»)",
        r#"Arrays.toString(«string».split("[,.1]"))"#,
        "new StringBuilder(«string»).reverse().toString()",
        "Integer.toBinaryString(«int»)",
        "Long.toString(«long», 36)",
        r#"String.format("%«int flags»d|%«int flags»d", «int», «long»)"#,
        r#"String.format("%«real flags»f|%,.2f", «double», «double»)"#,
        r#"String.format("%«real flags»f|%«real flags»e", «float», «double»)"#,
        r#"String.format("%x|%06X|%o", «narrow», «int», «long»)"#,
        r#"String.format("%-7s|%5.3s|%3c|%b", «value», «value», «char», «boolean»)"#,
    ],
};
