//! Calls of a method with made-up arguments, the plainest first.

use java::{DeclaredMethod, FactKind, Host, SeededHost, token_spans};

use crate::{bench::Bench, judging::methods_reached};

const MOST_CALLS: usize = 80;
const WHOLE_NUMBERS: [i64; 14] = [3, 2, 1, 5, 0, 4, 7, 10, 12, 25, 100, 1234, -1, -6];
const FRACTIONS: [&str; 7] = ["2.5", "1.0", "0.0", "10.0", "0.25", "99.9", "-1.5"];
const LETTERS: [&str; 8] = ["'a'", "'e'", "'l'", "'z'", "'A'", "'Z'", "'7'", "' '"];
const TEXTS: [&str; 16] = [
    "hello",
    "stop",
    "a",
    "ab",
    "level",
    "noon",
    "banana",
    "Anna",
    "Hello World",
    "the cat sat",
    "abca",
    "AEIOU",
    "aeiou xyz",
    "a1b22",
    " a  b ",
    "",
];
const SHAPES: [&[i64]; 12] = [
    &[3, 1, 2],
    &[1, 2, 3, 4],
    &[9, 7, 4],
    &[5],
    &[2, 2],
    &[1, 8],
    &[4, 1, 4, 6, 1],
    &[0, 5, 0],
    &[2, 9, 3, 9, 5, 6],
    &[-3, -1, -2],
    &[3, -4, 0, 10],
    &[],
];

/// None if some parameter is of a type that cannot be made up.
pub(super) fn calls(
    bench: &Bench,
    method: &DeclaredMethod,
    reached: &[&DeclaredMethod],
) -> Option<Vec<String>> {
    let literals = Literals::of(bench, reached);
    let pools = literals.pools(method)?;
    let (class, name) = (&method.class, &method.name);
    let needs_object = !method.is_static && !method.is_constructor;
    let makings = if needs_object { makings(bench, class, &literals)? } else { Vec::new() };
    let mut getters: Vec<_> = bench.getters().filter(|own| own.class == *class).collect();
    let is_getter = getters.iter().any(|own| own.span == method.span);
    getters.retain(|_| changes_its_object(bench, method));
    let warm_ups: Vec<_> = (reached.iter())
        .filter(|own| needs_object && !is_getter && own.class == *class)
        .filter(|own| !own.is_private && changes_its_object(bench, own))
        .filter_map(|own| Some((&own.name, literals.pools(own)?)))
        .collect();
    let is_void = method.result == "void";
    let changed = method.parameters.iter().position(|ty| ty.ends_with([']', '>']));
    let has_one_pool = pools.len() + makings.len() == 1 && warm_ups.is_empty();
    let mut host = SeededHost::new(1);
    let mut calls = Vec::new();
    for attempt in 0..MOST_CALLS * 4 {
        let mut choose = |count: usize| host.whole(0..=count as i64 - 1) as usize;
        let warm_up = warm_ups.get(choose(warm_ups.len() + 1));
        let getter = getters.get(choose((getters.len() + usize::from(!is_void)).max(1)));
        // Later calls may draw on the stranger values.
        let mut pick = |pools: &[Vec<String>]| -> Vec<String> {
            let mut place = |size: usize| match has_one_pool {
                true => attempt % size,
                false => choose(size.min(2 + attempt / 3)),
            };
            pools.iter().map(|pool| pool[place(pool.len())].clone()).collect()
        };
        let mut arguments = pick(&pools);
        let mut call = String::new();
        let mut owner = match needs_object {
            true => format!("new {class}({})", pick(&makings).join(", ")),
            false => class.clone(),
        };
        if warm_up.is_some() || getter.is_some() {
            call += &format!("var it = {}; ", std::mem::replace(&mut owner, "it".into()));
        }
        if let Some((name, pools)) = warm_up {
            call += &format!("it.{name}({}); ", pick(pools).join(", "));
        }
        call += &match (getter, changed.filter(|_| is_void)) {
            _ if method.is_constructor => format!("new {class}({})", arguments.join(", ")),
            (Some(getter), _) => {
                format!("it.{name}({}); it.{}()", arguments.join(", "), getter.name)
            }
            (None, Some(at)) => {
                let value = std::mem::replace(&mut arguments[at], "values".into());
                format!("var values = {value}; {owner}.{name}({}); values", arguments.join(", "))
            }
            (None, None) => format!("{owner}.{name}({})", arguments.join(", ")),
        };
        if calls.len() < MOST_CALLS && !calls.contains(&call) {
            calls.push(call);
        }
    }
    Some(calls)
}

/// The values for each parameter of the longest constructor that can be called, if any can.
fn makings(bench: &Bench, class: &str, literals: &Literals) -> Option<Vec<Vec<String>>> {
    let methods = bench.anatomy().methods.iter();
    let mut constructors =
        methods.filter(|own| own.is_constructor && own.class == class).peekable();
    if constructors.peek().is_none() {
        return Some(Vec::new());
    }
    let usable = constructors.filter(|own| !own.is_private).filter_map(|own| literals.pools(own));
    usable.max_by_key(Vec::len)
}

pub(super) fn changes_its_object(bench: &Bench, method: &DeclaredMethod) -> bool {
    let has_object = !method.is_static && !method.is_constructor;
    has_object
        && methods_reached(bench, &[method]).into_iter().any(|own| {
            let mut facts = bench.anatomy().facts_in(own.span).iter();
            facts.any(|fact| matches!(fact.kind, FactKind::Write(name) if !own.span.holds(name)))
        })
}

/// What the method compares its arguments with is where its answer is likeliest to turn.
#[derive(Default)]
struct Literals {
    numbers: Vec<i64>,
    fractions: Vec<String>,
    letters: Vec<String>,
    texts: Vec<String>,
}

impl Literals {
    fn of(bench: &Bench, methods: &[&DeclaredMethod]) -> Literals {
        let mut literals = Literals::default();
        for code in methods.iter().map(|method| bench.text(method.span)) {
            for token in
                token_spans(Default::default(), code).into_iter().map(|span| &code[span.range()])
            {
                if let Ok(number) = token.parse::<i32>() {
                    let number = i64::from(number);
                    literals.numbers.extend([number, number - 1, number + 1, number * 2]);
                    literals
                        .fractions
                        .extend([-0.5, 0.0, 0.5].map(|step| format!("{:?}", number as f64 + step)));
                } else if let Some(number) =
                    token.parse::<f64>().ok().filter(|_| token.contains('.'))
                {
                    literals
                        .fractions
                        .extend([-0.25, 0.0, 0.25].map(|step| format!("{:?}", number + step)));
                } else if let Some(letter) =
                    token.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''))
                {
                    literals.letters.push(token.into());
                    literals
                        .texts
                        .extend((letter != "\"").then(|| format!("\"a{letter}b{letter}\"")));
                } else if token.starts_with('"') && !token.contains('\n') {
                    literals.texts.extend([token.into(), format!("\"x{}", &token[1..])]);
                }
            }
        }
        literals.numbers.retain(|&number| i32::try_from(number).is_ok());
        literals
    }

    fn pools(&self, method: &DeclaredMethod) -> Option<Vec<Vec<String>>> {
        method.parameters.iter().map(|ty| self.values(ty)).collect()
    }

    fn values(&self, ty: &str) -> Option<Vec<String>> {
        let owned =
            |values: &[&str]| values.iter().map(|&value| value.to_owned()).collect::<Vec<_>>();
        let numbers = || WHOLE_NUMBERS[..8].iter().chain(&self.numbers).chain(&WHOLE_NUMBERS[8..]);
        let mut values: Vec<String> = match ty {
            "int" | "Integer" => numbers().map(i64::to_string).collect(),
            "long" | "Long" => numbers().map(|number| format!("{number}L")).collect(),
            "double" | "Double" => [owned(&FRACTIONS), self.fractions.clone()].concat(),
            "float" | "Float" => {
                self.values("double")?.iter().map(|number| format!("{number}f")).collect()
            }
            "boolean" | "Boolean" => owned(&["true", "false"]),
            "char" | "Character" => [owned(&LETTERS), self.letters.clone()].concat(),
            "String" => {
                TEXTS.iter().map(|text| format!("\"{text}\"")).chain(self.texts.clone()).collect()
            }
            _ => self.sequences(ty)?,
        };
        let mut seen = Vec::new();
        values.retain(|value| {
            !seen.contains(value) && {
                seen.push(value.clone());
                true
            }
        });
        Some(values)
    }

    fn sequences(&self, ty: &str) -> Option<Vec<String>> {
        if let Some(element) = ty.strip_suffix("[][]") {
            let rows = self.elements(element)?;
            let grids: [&[usize]; 5] = [&[0, 2], &[4, 5], &[0, 2, 7], &[3], &[9, 0, 9]];
            let grid = |grid: &[usize]| {
                grid.iter().map(|&at| format!("{{{}}}", rows[at])).collect::<Vec<_>>()
            };
            return Some(grids.map(|own| format!("new {ty} {{{}}}", grid(own).join(", "))).into());
        }
        if let Some(element) = ty.strip_suffix("[]") {
            return Some(
                self.elements(element)?.iter().map(|own| format!("new {ty} {{{own}}}")).collect(),
            );
        }
        let (list, element) = ty.strip_suffix('>')?.split_once('<')?;
        let class = match list {
            "List" | "ArrayList" | "Collection" | "Iterable" => "ArrayList",
            "LinkedList" => list,
            _ => return None,
        };
        Some(
            self.elements(element)?
                .iter()
                .map(|own| format!("new {class}<{element}>(List.of({own}))"))
                .collect(),
        )
    }

    /// Each is the elements of one sequence, with commas between.
    fn elements(&self, ty: &str) -> Option<Vec<String>> {
        let pool = self.values(ty)?;
        let element = |&number: &i64| match ty {
            "int" | "Integer" => number.to_string(),
            "double" | "Double" => format!("{:?}", number as f64 / 2.0),
            _ => pool[number.unsigned_abs() as usize % pool.len()].clone(),
        };
        let mut sequences: Vec<_> = SHAPES
            .iter()
            .map(|shape| shape.iter().map(element).collect::<Vec<_>>().join(", "))
            .collect();
        sequences.extend(pool.chunks(3).map(|chunk| chunk.join(", ")));
        Some(sequences)
    }
}
