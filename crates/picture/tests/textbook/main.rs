//! The pictures of a textbook's programs, at every step, on a laptop and on a phone.

use std::{fs, sync::LazyLock};

use java_protocol::{
    Conditions, Focus, Jump, Pace, Reply, Request, RunEnding, RunPhase,
    scene::{CallState, Scene},
};
use java_worker::Engine;
use picture::{Card, Content, LabelKind, Picture, Rect, Side, Subject};
use project::Project;

const LAPTOP: i32 = 640;
const PHONE: i32 = 360;

/// Each program's name and scenes.
static PROGRAMS: LazyLock<Vec<(String, Vec<Scene>)>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/textbook/programs"));
    let paths = folder.unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &std::path::Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    paths.map(|path| (name(&path), scenes(&fs::read_to_string(&path).unwrap()))).collect()
});

fn scenes(source: &str) -> Vec<Scene> {
    let mut engine = Engine::new(|| 0.0);
    let project = Project::of_source(source);
    let start = Request::Start { project, conditions: Conditions::default(), pace: Pace::RealTime };
    let replies = engine.answer(start);
    let Some(Reply::Progress(progress)) = replies.last() else { panic!("{replies:?}") };
    assert!(matches!(progress.phase, RunPhase::Ended(RunEnding::Finished { .. })), "{replies:?}");
    let show = |from| Request::Show { from, to: Jump::Stay, focus: Focus::default() };
    let scene = |step| match engine.answer(show(step)).pop() {
        Some(Reply::Scene(Some(scene))) => *scene,
        other => panic!("{other:?}"),
    };
    (0..progress.steps).map(scene).collect()
}

fn program(name: &str) -> &'static [Scene] {
    &PROGRAMS.iter().find(|(own, _)| own == name).unwrap().1
}

/// As they are drawn when one follows another.
fn pictures<'s>(scenes: impl IntoIterator<Item = &'s Scene>, room: i32) -> Vec<Picture> {
    let mut pictures: Vec<Picture> = Vec::new();
    for scene in scenes {
        pictures.push(Picture::of(scene, room, pictures.last()));
    }
    pictures
}

fn cards(picture: &Picture) -> impl Iterator<Item = &Card> {
    picture.frames.iter().chain(&picture.objects)
}

/// Each object that has this as a value.
fn holding<'p>(picture: &'p Picture, value: &str) -> Option<&'p Card> {
    let content = Content::Plain(value.into());
    picture.objects.iter().find(|card| card.cells.iter().any(|cell| cell.content == content))
}

/// By looking at each pixel along it, which is not how the layout tells.
fn passes_through(points: &[[f32; 2]], area: Rect) -> bool {
    let [left, top, right, bottom] =
        [area.x, area.y, area.right(), area.bottom()].map(|edge| edge as f32);
    points.windows(2).any(|pair| {
        let [[x, y], [to_x, to_y]] = [pair[0], pair[1]];
        if x.max(to_x) <= left
            || x.min(to_x) >= right
            || y.max(to_y) <= top
            || y.min(to_y) >= bottom
        {
            return false;
        }
        let length = (to_x - x).hypot(to_y - y).ceil().max(1.0);
        (0..=length as u32).map(|along| along as f32 / length).any(|share| {
            let [x, y] = [x + (to_x - x) * share, y + (to_y - y) * share];
            left + 0.5 < x && x < right - 0.5 && top + 0.5 < y && y < bottom - 0.5
        })
    })
}

fn faults(picture: &Picture) -> Vec<String> {
    let mut faults = Vec::new();
    let boxes: Vec<_> = picture.obstacles().collect();
    for (index, one) in boxes.iter().enumerate() {
        if one.x < 0 || one.y < 0 || boxes[..index].iter().any(|other| other.overlaps(*one)) {
            faults.push(format!("the box at {one:?} lies on another, or off the picture"));
        }
    }
    for arrow in &picture.arrows {
        let source = cards(picture).find(|card| card.subject == arrow.source).unwrap();
        let labels = source.cells.iter().map(|cell| &cell.label).chain(&source.labels);
        let writing =
            (labels.filter(|label| label.kind != LabelKind::Unseen).map(|label| label.at))
                .chain(source.cells.iter().filter_map(|cell| cell.text_area()))
                .map(|area| area.moved(source.bounds.corner()));
        let mut avoided =
            boxes.iter().copied().filter(|&other| other != source.bounds).chain(writing);
        if let Some(crossed) = avoided.find(|&area| passes_through(&arrow.points, area)) {
            faults.push(format!("the arrow to #{} crosses {crossed:?}", arrow.target));
        }
        let target = picture.objects.iter().find(|card| card.shows(arrow.target)).unwrap().bounds;
        let [x, y] = arrow.points.last().unwrap().map(|part| part as i32);
        if !(target.x..=target.right()).contains(&x) || !(target.y..=target.bottom()).contains(&y) {
            faults.push(format!("the arrow to #{} misses it", arrow.target));
        }
    }
    // Leaving an arrow out would be no way to pass. Only the cells of a folded row go by number.
    for card in cards(picture) {
        let is_folded = card.cells.iter().any(|cell| cell.at.x != card.cells[0].at.x)
            && card.cells.iter().any(|cell| cell.at.y != card.cells[0].at.y)
            && card.cells[0].label.kind == LabelKind::Caption;
        for cell in card.cells.iter().filter(|_| !is_folded) {
            let Content::Reference(target) = cell.content else { continue };
            let is_drawn = picture.objects.iter().any(|card| card.shows(target));
            let is_tagged = !matches!(card.subject, Subject::Object(_))
                && picture.tags.iter().any(|tag| {
                    cell.label.text.ends_with(&tag.text)
                        && tag.meaning.ends_with(&format!("#{target}"))
                });
            if is_drawn && !is_tagged {
                faults.push(format!("{} of {} has no arrow", cell.label.text, card.title));
            }
        }
    }
    faults
}

#[test]
fn no_arrow_crosses_a_box_or_a_value() {
    assert!(PROGRAMS.len() >= 20);
    let mut found = Vec::new();
    let (mut drawn, mut arrows) = (0, 0);
    for (name, scenes) in PROGRAMS.iter() {
        for room in [LAPTOP, PHONE] {
            let by_link = scenes.iter().map(|scene| Picture::of(scene, room, None)).collect();
            let mut backwards = pictures(scenes.iter().rev(), room);
            backwards.reverse();
            for (way, pictures) in [
                ("forwards", pictures(scenes, room)),
                ("backwards", backwards),
                ("by a link", by_link),
            ] {
                for (step, picture) in pictures.iter().enumerate() {
                    let faults = faults(picture).into_iter();
                    found.extend(
                        faults.map(|fault| {
                            format!("{name}, step {step} {way} in {room} px: {fault}")
                        }),
                    );
                    drawn += 1;
                    arrows += picture.arrows.len();
                }
            }
        }
    }
    println!("{} programs, {drawn} pictures, {arrows} arrows", PROGRAMS.len());
    assert!(
        found.is_empty(),
        "{} faults:\n{}",
        found.len(),
        found[..found.len().min(30)].join("\n")
    );
}

#[test]
fn the_check_finds_an_arrow_that_is_drawn_across_a_box() {
    let mut picture = pictures(program("SearchTree"), LAPTOP).pop().unwrap();
    let far = picture.objects[6].bounds;
    let arrow = &mut picture.arrows[0];
    arrow.points.insert(1, [far.right() as f32 - 5.0, far.bottom() as f32 - 5.0]);
    assert!(faults(&picture).iter().any(|fault| fault.contains("crosses")));
}

/// The objects that are somewhere else than at the step before, from the first step that has them all.
fn moves(name: &str, room: i32) -> Vec<(usize, Subject)> {
    let pictures = pictures(program(name), room);
    let most = pictures.iter().map(|picture| picture.objects.len()).max().unwrap();
    let is_built = |picture: &Picture| picture.objects.len() == most && picture.frames.len() == 1;
    let mut moves = Vec::new();
    for step in pictures.iter().position(is_built).unwrap() + 1..pictures.len() {
        for card in &pictures[step].objects {
            let mut earlier = pictures[step - 1].objects.iter();
            if earlier.any(|old| {
                old.subject == card.subject && old.bounds.corner() != card.bounds.corner()
            }) {
                moves.push((step, card.subject));
            }
        }
    }
    moves
}

#[test]
fn boxes_stay_where_they_are_while_their_values_and_links_change() {
    for name in ["BubbleSort", "MatrixProduct", "ReverseList", "SortCards"] {
        for room in [LAPTOP, PHONE] {
            assert_eq!(moves(name, room), [], "{name} in {room} px");
        }
    }
}

#[test]
fn a_list_runs_from_left_to_right_however_it_was_built() {
    let last = pictures(program("SortedList"), 1200).pop().unwrap();
    let nodes = ["1", "7", "9", "11"].map(|value| holding(&last, value).unwrap().bounds);
    assert!(nodes.windows(2).all(|pair| pair[0].right() < pair[1].x && pair[0].y == pair[1].y));
}

#[test]
fn a_search_tree_has_its_levels_from_the_top_and_its_keys_from_the_left() {
    let last = pictures(program("SearchTree"), LAPTOP).pop().unwrap();
    let nodes =
        ["20", "30", "40", "50", "60", "70", "80"].map(|key| holding(&last, key).unwrap().bounds);
    assert!(nodes.is_sorted_by(|one, other| one.x < other.x));
    let [low, middle, _, top, ..] = nodes.map(|node| node.y);
    assert!(top < middle && middle < low);
    assert!(pictures(program("SearchTree"), 375).pop().unwrap().width <= 375, "it fits a phone");
    assert_eq!(nodes.map(|node| node.y), [low, middle, low, top, low, middle, low]);
}

#[test]
fn a_mark_is_at_the_cell_that_its_variable_indexes() {
    let mut marked = 0;
    for picture in pictures(program("BinarySearch"), PHONE) {
        let Some(array) = picture.objects.first() else { continue };
        for mark in &array.labels {
            let Some(index) = mark.meaning.strip_prefix(" is at ") else { continue };
            let cell = &array.cells[index.parse::<usize>().unwrap()];
            assert!(cell.is_marked && mark.at.y > cell.at.bottom());
            assert!((cell.at.x..cell.at.right()).contains(&(mark.at.x + mark.at.width / 2)));
            marked += 1;
        }
    }
    assert!(marked > 30);
}

#[test]
fn a_mark_that_has_run_off_an_end_points_past_it() {
    let last = pictures(program("Overrun"), PHONE).into_iter().last().unwrap();
    let kinds: Vec<_> =
        last.objects[0].labels.iter().map(|mark| (&*mark.text, mark.kind)).collect();
    assert!(kinds.contains(&("up=3", LabelKind::Overrun(Side::Right))), "{kinds:?}");
    assert!(kinds.contains(&("down=-1", LabelKind::Overrun(Side::Left))), "{kinds:?}");
}

#[test]
fn the_tree_of_calls_grows_without_moving_and_fits_a_phone() {
    let pictures = pictures(program("Fibonacci"), PHONE);
    let whole = pictures.iter().rfind(|picture| !picture.calls.is_empty()).unwrap();
    assert_eq!((whole.calls.len(), whole.calls[0].result.as_deref()), (15, Some("→ 5")));
    assert!(whole.calls[0].is_centred && whole.width <= PHONE);
    for picture in &pictures {
        for (call, at_the_end) in picture.calls.iter().zip(&whole.calls) {
            assert_eq!(call.at, at_the_end.at);
            assert!(call.result.is_none() || call.state != CallState::Waiting);
        }
    }
}

#[test]
fn a_students_text_stays_text_in_the_file() {
    let svg = pictures(program("Palindrome"), LAPTOP).pop().unwrap().svg("<Step>");
    assert!(svg.contains("<title>&lt;Step&gt;</title>") && svg.contains("\"&lt;&amp;&gt;race\""));
}
