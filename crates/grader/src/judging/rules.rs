//! Rules about the source, which read the checked tree.

use java::{Callee, DeclaredClass, DeclaredMethod, Fact, FactKind, Member};
use marking::report::Verdict;

use super::Judgement;
use crate::{
    bench::Bench,
    manifest::{Fields, Repetition, Rule},
};

pub(super) fn judge(bench: &Bench, rule: &Rule) -> Judgement {
    let judgement = match (&rule.method, &rule.class) {
        (Some(method), _) => of_method(bench, rule, method),
        (None, class) => of_class(bench, rule, class.as_deref().unwrap_or_default()),
    };
    // What was left out may have kept the rule, or broken it.
    let files = subject_files(bench, rule);
    let mut losses = bench.lost_declarations();
    if losses.any(|gap| files.is_empty() || files.contains(&gap.span.file)) {
        return Judgement::unrun();
    }
    Judgement {
        hint: rule.hint.clone().filter(|_| judgement.verdict == Verdict::Fail),
        ..judgement
    }
}

fn subject_files(bench: &Bench, rule: &Rule) -> Vec<java::FileId> {
    let methods = rule.method.iter().flat_map(|name| methods_named(bench, name));
    let classes = rule.class.iter().filter_map(|name| class_named(bench, name));
    methods.map(|method| method.span.file).chain(classes.map(|class| class.span.file)).collect()
}

/// A name with or without its class's before it.
fn split(name: &str) -> (Option<&str>, &str) {
    let mut parts = name.trim().trim_end_matches("()").rsplit('.');
    let method = parts.next().unwrap_or_default();
    (parts.next(), method)
}

fn methods_named<'b>(bench: &'b Bench, name: &str) -> Vec<&'b DeclaredMethod> {
    let (class, name) = split(name);
    let own = bench.anatomy().methods.iter().filter(|method| bench.is_work(method.span));
    own.filter(|method| method.name == name && class.is_none_or(|class| method.class == class))
        .collect()
}

fn class_named<'b>(bench: &'b Bench, name: &str) -> Option<&'b DeclaredClass> {
    let mut classes = bench.anatomy().classes.iter();
    classes.find(|class| class.name == split(name).1 && bench.is_work(class.span))
}

fn of_method(bench: &Bench, rule: &Rule, name: &str) -> Judgement {
    let overloads = methods_named(bench, name);
    if overloads.is_empty() {
        return Judgement::fail(format!("There is no method `{name}`."));
    }
    let reached = methods_reached(bench, &overloads);
    if let Some(gap) =
        bench.gaps().iter().find(|gap| reached.iter().any(|own| own.span.holds(gap.span)))
    {
        return bench.blame(gap);
    }
    let has = |repetition| match repetition {
        Repetition::Recursion => reached.iter().any(|method| is_recursive(bench, method)),
        _ => has_loop(bench, &reached, repetition),
    };
    // A loop in a helper that only prints a line of stars must not stand for the method's own.
    let uses = |repetition| match repetition {
        Repetition::For | Repetition::While if has_loop(bench, &overloads, Repetition::Loop) => {
            has_loop(bench, &overloads, repetition)
        }
        _ => has(repetition),
    };
    let calls = |wanted: &str| {
        let (class, wanted) = split(wanted);
        callees(bench, &reached).any(|callee| {
            callee.name == wanted
                && class.is_none_or(|class| callee.classes.iter().any(|own| own == class))
        })
    };
    let demands = [
        rule.uses.map(|own| (uses(own), format!("use {}", described(own)))),
        rule.avoids.map(|own| (!has(own), format!("not use {}", described(own)))),
        rule.calls.as_ref().map(|own| (calls(own), format!("call `{own}`"))),
        rule.never_calls.as_ref().map(|own| (!calls(own), format!("not call `{own}`"))),
        rule.comment.then(|| {
            (overloads.iter().any(|own| has_comment(bench, own)), "have a comment".into())
        }),
    ];
    Judgement::of_all(demands.into_iter().flatten().map(|(is_met, demand)| match is_met {
        true => Judgement::pass(format!("`{name}` does {demand}.")),
        false => Judgement::fail(format!("`{name}` should {demand}.")),
    }))
}

fn described(repetition: Repetition) -> &'static str {
    match repetition {
        Repetition::For => "a `for` loop",
        Repetition::While => "a `while` loop",
        Repetition::Loop => "a loop",
        Repetition::Recursion => "recursion",
    }
}

fn facts<'b>(bench: &'b Bench, methods: &[&DeclaredMethod]) -> impl Iterator<Item = &'b Fact> {
    methods.iter().flat_map(|method| bench.anatomy().facts_in(method.span))
}

fn callees<'b>(bench: &'b Bench, methods: &[&DeclaredMethod]) -> impl Iterator<Item = &'b Callee> {
    facts(bench, methods).filter_map(|fact| match &fact.kind {
        FactKind::Call(callee) => Some(callee),
        _ => None,
    })
}

fn has_loop(bench: &Bench, methods: &[&DeclaredMethod], wanted: Repetition) -> bool {
    facts(bench, methods).any(|fact| match fact.kind {
        FactKind::ForLoop => wanted != Repetition::While,
        FactKind::WhileLoop => wanted != Repetition::For,
        _ => false,
    })
}

/// The student's methods that these call themselves. One that has no body stands for its namesakes.
fn helpers<'b>(bench: &'b Bench, methods: &[&DeclaredMethod]) -> Vec<&'b DeclaredMethod> {
    let own = bench.anatomy().methods.iter().filter(|method| bench.is_work(method.span));
    let mut helpers = Vec::new();
    for callee in callees(bench, methods) {
        let Some(name) = callee.declaration else { continue };
        match own
            .clone()
            .find(|method| (method.span.file, method.span.start) == (name.file, name.start))
        {
            Some(method) => helpers.push(method),
            None if bench.is_work(name) => {
                helpers.extend(own.clone().filter(|method| method.name == callee.name))
            }
            None => {}
        }
    }
    helpers
}

/// These, and all of the student's that they call, directly or through others.
pub(crate) fn methods_reached<'b>(
    bench: &'b Bench,
    start: &[&'b DeclaredMethod],
) -> Vec<&'b DeclaredMethod> {
    let mut reached = start.to_vec();
    let mut next = 0;
    while let Some(&method) = reached.get(next) {
        for helper in helpers(bench, &[method]) {
            if reached.iter().all(|own| own.span != helper.span) {
                reached.push(helper);
            }
        }
        next += 1;
    }
    reached
}

fn is_recursive(bench: &Bench, method: &DeclaredMethod) -> bool {
    methods_reached(bench, &helpers(bench, &[method])).iter().any(|own| own.span == method.span)
}

fn has_comment(bench: &Bench, method: &DeclaredMethod) -> bool {
    let members = Member::all_in(method.span.file, &bench.compilation().file(method.span).text);
    let members = members.unwrap_or_default();
    let innermost =
        members.iter().flat_map(Member::and_inner).rfind(|own| own.span.holds(method.span));
    innermost.is_some_and(|member| member.has_comment)
}

fn of_class(bench: &Bench, rule: &Rule, name: &str) -> Judgement {
    let Some(class) = class_named(bench, name) else {
        return Judgement::fail(format!("There is no class `{name}`."));
    };
    // A constant is not what anyone means by a variable.
    let variables = || class.fields.iter().filter(|field| !(field.is_static && field.is_final));
    let fields = rule.fields.map(|allowed| {
        let (demand, stray) = match allowed {
            Fields::None => ("no fields but constants", variables().next()),
            Fields::Private => ("only private fields", variables().find(|field| !field.is_private)),
            Fields::Static => ("no instance variables", variables().find(|field| !field.is_static)),
        };
        match stray {
            Some(field) => {
                let (_, line) = bench.place(field.span);
                Judgement::fail(format!(
                    "`{name}` should have {demand}, but has `{}` on line {line}.",
                    field.name
                ))
            }
            None => Judgement::pass(format!("`{name}` has {demand}.")),
        }
    });
    let holds = rule.holds.as_ref().map(|wanted| {
        match class.fields.iter().any(|field| !field.is_static && field.types.contains(wanted)) {
            true => {
                Judgement::pass(format!("`{name}` has an instance variable of type `{wanted}`."))
            }
            false => Judgement::fail(format!(
                "`{name}` should have an instance variable of type `{wanted}`."
            )),
        }
    });
    Judgement::of_all(fields.into_iter().chain(holds))
}
