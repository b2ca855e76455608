//! What an assignment expects. It comes from running the solution, or from the record of that which
//! a student's copy holds, or else from the tests alone.

use java::{Gap, Severity, Status, TestVerdict};
use marking::{
    assignment::{ANSWERS, MANIFEST, Part},
    rehearsal::Mistake,
    report::Verdict,
};
use project::File;
use serde::{Deserialize, Serialize};

use crate::{
    arranging::{classes_of, simple},
    bench::Bench,
    calls::{CallLine, DRIVER, OPAQUE_MARK, call_on_line},
    dialogue::prompts_in,
    judging,
    manifest::line_at,
    materials::{Dialogue, Materials, is_in},
    playing::{self, Chance, MOST_WORK},
    probe::{Behaviour, Ending, Probe, ProbeKind, TestName},
};

const VERSION: u32 = 1;

/// As `answers.json` has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Key {
    version: u32,
    /// Those that the student is to write, qualified.
    pub classes: Vec<String>,
    pub main: Option<String>,
    tests: Vec<KnownTest>,
    calls: Vec<KnownRun>,
    dialogues: Vec<KnownRun>,
    #[serde(skip)]
    pub is_from_a_solution: bool,
    /// The lines of tests that are not known to compile with any work.
    #[serde(skip)]
    pub doubtful_places: Vec<(String, u32)>,
    #[serde(skip)]
    pub solutions_faults: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct KnownTest {
    file: String,
    line: u32,
    #[serde(flatten)]
    test: TestName,
    name: String,
    work: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct KnownRun {
    file: String,
    /// The call, or the input.
    question: String,
    name: String,
    #[serde(flatten)]
    behaviour: Behaviour,
    work: u64,
}

impl Key {
    pub(crate) fn make(materials: &Materials) -> Result<(Key, Vec<Probe>), Vec<Mistake>> {
        let solution = materials.assignment.part(Part::Solution);
        if solution.iter().any(File::is_java) {
            return Key::of_solution(materials, &solution);
        }
        let key = Key::without_solution(materials)?;
        let probes = key.probes(materials)?;
        Ok((key, probes))
    }

    /// What a student's copy holds.
    pub(crate) fn visible_json(&self) -> String {
        let mut key = self.clone();
        key.tests.retain(|test| !is_in(Part::Hidden, &test.file));
        key.calls.retain(|call| !is_in(Part::Hidden, &call.file));
        key.dialogues.retain(|dialogue| !is_in(Part::Hidden, &dialogue.file));
        serde_json::to_string_pretty(&key).expect("a key is only text, numbers and lists")
    }

    /// For the solution's files, before any has been run.
    fn expecting(solution: &[File]) -> Key {
        Key {
            version: VERSION,
            classes: classes_of(solution),
            is_from_a_solution: true,
            ..Key::default()
        }
    }

    fn of_solution(
        materials: &Materials,
        solution: &[File],
    ) -> Result<(Key, Vec<Probe>), Vec<Mistake>> {
        let blank = Key::expecting(solution);
        let bench = reference_bench(materials, &blank, solution)?;
        let mut mistakes: Vec<_> =
            bench.gaps().iter().map(|gap| mistake_of(gap, &bench, Part::Solution)).collect();
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        let mut key =
            Key { main: bench.main_class().ok(), tests: tests_in(&bench), ..blank.clone() };
        for test in &mut key.tests {
            let run = playing::start(&bench, &ProbeKind::Test(test.test.clone()), Chance::FIXED);
            test.work = run.ok().map(|run| playing::play(run, "", MOST_WORK).work);
        }
        let mut keep =
            |known: Result<KnownRun, Mistake>| known.map_err(|own| mistakes.push(own)).ok();
        let calls = materials.calls.iter().enumerate();
        key.calls =
            calls.filter_map(|(index, call)| keep(known_call(&bench, index, call))).collect();
        key.dialogues = materials
            .dialogues
            .iter()
            .filter_map(|own| keep(known_dialogue(&bench, own)))
            .collect();
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        let probes = key.probes(materials)?;
        for (at, probe) in probes.iter().enumerate() {
            let judgement =
                judging::judge(&bench, probe, at, probe.budget(&materials.manifest), &[]);
            if judgement.verdict != Verdict::Pass {
                let message =
                    format!("The solution does not pass `{}`. {}", probe.name, judgement.detail);
                key.solutions_faults.push(Mistake { place: Some(probe.place.clone()), message });
            }
        }
        Ok((key, probes))
    }

    fn without_solution(materials: &Materials) -> Result<Key, Vec<Mistake>> {
        let starter = materials.assignment.part(Part::Starter);
        let mut key = match materials.assignment.text(ANSWERS) {
            Some(json) => Key::read(json).map_err(|mistake| vec![mistake])?,
            None => Key { classes: classes_of(&starter), ..Key::default() },
        };
        if !materials.has_tests_in_java() {
            return Ok(key);
        }
        let bench = reference_bench(materials, &key, &starter)?;
        let gaps: Vec<_> = bench.gaps().iter().filter(|gap| bench.is_test(gap.span)).collect();
        let is_mistake =
            |gap: &&&Gap| gap.cause.code.is_of_syntax() || gap.cause.severity != Severity::Error;
        let mistakes: Vec<_> = gaps
            .iter()
            .filter(is_mistake)
            .map(|gap| mistake_of(gap, &bench, Part::Starter))
            .collect();
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        let is_unproven =
            |(file, _): &(String, u32)| key.tests.iter().all(|test| test.file != *file);
        let doubtful =
            gaps.iter().map(|gap| bench.place(gap.cause.span)).filter(is_unproven).collect();
        let mut tests = tests_in(&bench);
        tests.retain(|test| key.tests.iter().all(|known| known.test != test.test));
        key.tests.extend(tests);
        Ok(Key { doubtful_places: doubtful, ..key })
    }

    fn read(json: &str) -> Result<Key, Mistake> {
        match serde_json::from_str::<Key>(json) {
            Ok(key) if key.version == VERSION => Ok(Key { is_from_a_solution: true, ..key }),
            _ => Err(Mistake::at(
                ANSWERS,
                1,
                "It is damaged, or of a later version than is known here.",
            )),
        }
    }

    fn probes(&self, materials: &Materials) -> Result<Vec<Probe>, Vec<Mistake>> {
        let probe = |file: &str, line, name: &str, work, kind| Probe {
            place: (file.into(), line),
            name: name.into(),
            is_hidden: is_in(Part::Hidden, file),
            work,
            kind,
        };
        let needs_solution = |file: &str, line| {
            vec![Mistake::at(file, line, "There is no solution to say what this should do.")]
        };
        let mut probes = Vec::new();
        for KnownTest { file, line, test, name, work } in &self.tests {
            probes.push(probe(file, *line, name, *work, ProbeKind::Test(test.clone())));
        }
        for (index, CallLine { path, line, text }) in materials.calls.iter().enumerate() {
            let known = self.calls.iter().find(|known| known.question == *text);
            let known = known.ok_or_else(|| needs_solution(path, *line))?;
            let kind =
                ProbeKind::Call { index, text: text.clone(), expected: known.behaviour.clone() };
            probes.push(probe(path, *line, &known.name, Some(known.work), kind));
        }
        for dialogue in &materials.dialogues {
            let (file, input) = (dialogue.file(), dialogue.input.clone().unwrap_or_default());
            let known =
                self.dialogues.iter().find(|known| known.file == file && known.question == input);
            let expected = match (&dialogue.output, known) {
                (Some(printed), _) => {
                    Behaviour { printed: printed.clone(), ..Behaviour::default() }
                }
                (None, Some(known)) => known.behaviour.clone(),
                (None, None) => return Err(needs_solution(&file, 1)),
            };
            let kind = ProbeKind::Dialogue { input, expected };
            probes.push(probe(
                &file,
                1,
                dialogue_name(dialogue),
                known.map(|known| known.work),
                kind,
            ));
        }
        for rule in &materials.manifest.rules {
            let line =
                line_at(materials.assignment.text(MANIFEST).unwrap_or_default(), rule.span().start);
            let rule = rule.get_ref();
            let kind = ProbeKind::Rule(Box::new(rule.clone()));
            probes.push(Probe {
                is_hidden: rule.hidden,
                ..probe(MANIFEST, line, &rule.name(), None, kind)
            });
        }
        probes.sort_by_key(|probe| probe.is_hidden);
        Ok(probes)
    }
}

fn reference_bench<'a>(
    materials: &'a Materials,
    key: &'a Key,
    files: &[File],
) -> Result<Bench<'a>, Vec<Mistake>> {
    Bench::new(materials, key, files)
        .and_then(Bench::runnable)
        .map_err(|objection| vec![Mistake::of_the_whole(objection.detail)])
}

/// `part` is the folder that stands for a student's work.
fn mistake_of(gap: &Gap, bench: &Bench, part: Part) -> Mistake {
    let (file, line) = bench.place(gap.cause.span);
    let call = call_on_line(line).and_then(|at| bench.materials.calls.get(at));
    match call {
        _ if bench.is_work(gap.span) => Mistake::at(&part.path(&file), line, &gap.cause.message),
        Some(call) if file.starts_with(DRIVER) => {
            Mistake::at(&call.path, call.line, &gap.cause.message)
        }
        _ => Mistake::at(&file, line, &gap.cause.message),
    }
}

/// In the order of the source. One that is disabled is no check.
fn tests_in(bench: &Bench) -> Vec<KnownTest> {
    let mut tests: Vec<_> =
        bench.program().map(|program| program.tests().to_vec()).unwrap_or_default();
    tests.retain(|test| bench.is_test(test.span));
    tests.sort_by_key(|test| test.span);
    tests.dedup_by(|one, other| one.class == other.class && one.method == other.method);
    let known = |test: java::Test| {
        let (file, line) = bench.place(test.span);
        let is_default = test.display_name.starts_with(&format!("{}(", test.method))
            && !has_display_name(bench, &test);
        let name = if is_default { test.method.clone() } else { test.display_name };
        KnownTest {
            file,
            line,
            test: TestName { class: test.class, method: test.method },
            name,
            work: None,
        }
    };
    tests.into_iter().map(known).filter(|known| !is_disabled(bench, &known.test)).collect()
}

fn has_display_name(bench: &Bench, test: &java::Test) -> bool {
    bench.compilation().file(test.span).text.contains(&format!("\"{}\"", test.display_name))
}

/// JUnit skips it before it takes a step.
fn is_disabled(bench: &Bench, test: &TestName) -> bool {
    let Ok(mut run) = playing::start(bench, &ProbeKind::Test(test.clone()), Chance::FIXED) else {
        return false;
    };
    while run.steps() == 0 && run.resume(1_000) == Status::Paused {}
    let results = run.take_test_results();
    run.steps() == 0 && results.first().is_some_and(|result| result.verdict == TestVerdict::Skip)
}

fn dialogue_name(dialogue: &Dialogue) -> &str {
    Part::of(&dialogue.path).map_or(&dialogue.path, |(_, name)| name)
}

fn known_call(bench: &Bench, index: usize, call: &CallLine) -> Result<KnownRun, Mistake> {
    let kind = ProbeKind::Call { index, text: call.text.clone(), expected: Behaviour::default() };
    let mistake = |message: String| Mistake::at(&call.path, call.line, message);
    let (behaviour, work) = solutions_behaviour(bench, &kind, true).map_err(mistake)?;
    if matches!(&behaviour.ending, Ending::Gives(shown) if shown.contains(OPAQUE_MARK)) {
        return Err(mistake(
            "It gives an object with no `toString`, which cannot be compared. Call a method of it."
                .into(),
        ));
    }
    let declares = |name: &str, is_constructor| {
        let mut methods =
            bench.anatomy().methods.iter().filter(|method| bench.is_work(method.span));
        methods.any(|method| method.name == name && method.is_constructor == is_constructor)
    };
    // A getter at the end only shows what the call before it did.
    let name = call
        .method(|name| declares(name, false) && !bench.getters().any(|own| own.name == name))
        .or_else(|| call.method(|name| declares(name, false)))
        .or_else(|| call.method(|name| bench.key.classes.iter().any(|class| simple(class) == name)))
        .unwrap_or(&call.text);
    Ok(KnownRun {
        file: call.path.clone(),
        question: call.text.clone(),
        name: name.into(),
        behaviour,
        work,
    })
}

fn known_dialogue(bench: &Bench, dialogue: &Dialogue) -> Result<KnownRun, Mistake> {
    let (file, question) = (dialogue.file(), dialogue.input.clone().unwrap_or_default());
    let kind = ProbeKind::Dialogue { input: question.clone(), expected: Behaviour::default() };
    let mistake = |message: String| Mistake::at(&file, 1, message);
    let (mut behaviour, work) =
        solutions_behaviour(bench, &kind, dialogue.output.is_none()).map_err(mistake)?;
    if let Ending::Throws(class) = &behaviour.ending {
        return Err(mistake(format!(
            "Given this input, the solution throws `{}`. It may need more.",
            simple(class)
        )));
    }
    if dialogue.output.is_some() {
        behaviour = Behaviour::default();
    }
    let solution = bench.materials.assignment.part(Part::Solution);
    let strings = || solution.iter().flat_map(|file| file.text.split('"').skip(1).step_by(2));
    let is_fixed = |text: &str| strings().any(|string| string.trim_end().ends_with(text));
    behaviour.prompts = prompts_in(&behaviour, is_fixed);
    Ok(KnownRun { name: dialogue_name(dialogue).into(), file, question, behaviour, work })
}

/// With its work. A right answer may draw in another way, so what comes of chance cannot be expected.
fn solutions_behaviour(
    bench: &Bench,
    probe: &ProbeKind,
    must_be_certain: bool,
) -> Result<(Behaviour, u64), String> {
    let (mut played, has_drawn) = playing::play_watching_draws(bench, probe, MOST_WORK)
        .map_err(|objection| objection.detail)?;
    match (played.behaviour(), &played.status) {
        (_, Status::Unsupported(sentence)) => Err(sentence.clone()),
        (None, _) => Err("The solution never ends.".into()),
        _ if played.has_printed_too_much() => Err("The solution prints over 1 MB, which is the limit.".into()),
        _ if has_drawn && must_be_certain => Err(
            "The solution draws by chance here, so a right answer may differ from it. Write a JUnit test that chooses the draws."
                .into(),
        ),
        (Some(behaviour), _) => Ok((behaviour, played.work)),
    }
}
