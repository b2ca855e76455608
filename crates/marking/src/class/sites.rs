//! The names that course sites give to what students hand in.
//!
//! Each function reads one part of a path. `own_path` is what the student called that part.

use super::{Owner, moments::Moment};

/// `Student One_123_assignsubmission_file`, perhaps with `_` and a file's name. A group has no number.
pub(super) fn moodle(part: &str) -> Option<Owner> {
    let (who, rest) = part.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let own_path = rest.split_once('_').map_or("", |(_plugin, file)| file);
    Some(owner(name, id, own_path))
}

/// `397063-2557369 - Student One - Sep 24, 2024 926 PM`, perhaps with ` - ` and a file's name.
pub(super) fn brightspace(part: &str) -> Option<Owner> {
    let pieces: Vec<_> = part.split(" - ").collect();
    let (id, _) =
        pieces[0].split_once('-').filter(|(id, task)| is_number(id) && is_number(task))?;
    let (end, upload) =
        (2..pieces.len()).find_map(|end| Some((end, Moment::written(pieces[end])?)))?;
    Some(Owner { upload, ..owner(&pieces[1..end].join(" - "), id, &pieces[end + 1..].join(" - ")) })
}

/// `Lab 4_user_attempt_2024-09-24-21-26-01_X.java`. The name still begins with the assignment's.
pub(super) fn blackboard(part: &str) -> Option<Owner> {
    let pieces: Vec<_> = part.split('_').collect();
    let (at, numbers) = (3..pieces.len()).find_map(|at| {
        let units = pieces[at].trim_end_matches(".txt").split('-');
        let numbers: Vec<u64> = units.map(|unit| unit.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == 6).then_some((at, numbers))
    })?;
    let who = pieces[..at - 1].join("_");
    Some(Owner { upload: Moment::counted(numbers), ..owner(&who, "", &pieces[at + 1..].join("_")) })
}

/// `onestudent_340934_208490284_X-1.java`, with `_LATE` after the name if it is late.
pub(super) fn canvas(part: &str) -> Option<Owner> {
    // A school's own Canvas has short numbers. They may also be a year and a course, which many share.
    let of_a_small_site = |own: Owner| Owner { key: format!("{} {}", own.name, own.id), ..own };
    canvas_with(part, 5).or_else(|| canvas_with(part, 3).map(of_a_small_site))
}

fn canvas_with(part: &str, fewest_digits: usize) -> Option<Owner> {
    let pieces: Vec<_> = part.split('_').collect();
    let is_upload = |at: usize| {
        pieces.get(at).is_some_and(|piece| piece.len() >= fewest_digits && is_number(piece))
    };
    let is_late = |piece: &&str| piece.eq_ignore_ascii_case("late");
    let anonymous =
        (pieces[0] == "anon").then(|| if pieces.get(1).is_some_and(is_late) { 2 } else { 1 });
    let (name, id, upload) = if let Some(at) = pieces.iter().position(|&piece| piece == "question")
        && is_upload(at + 2)
    {
        // `one_student340931_question_1234567_208490284_X.java`
        let who = pieces[..at].join("_");
        let name = who.trim_end_matches(|letter: char| letter.is_ascii_digit());
        (name.to_owned(), who[name.len()..].to_owned(), at + 2)
    } else if let Some(at) = anonymous.filter(|&at| is_upload(at + 1) || is_upload(at + 2)) {
        // `anon_a1B2c_208490284_X.java`
        (
            format!("anon {}", pieces[at]),
            pieces[at].to_owned(),
            if is_upload(at + 1) { at + 1 } else { at + 2 },
        )
    } else {
        // A group's name may end in a number, but seldom in a long one.
        let is_typed_in = |at: usize| matches!(pieces.get(at), Some(&("text.html" | "link.html")));
        let places = (1..pieces.len())
            .filter(|&at| is_number(pieces[at]) && (is_upload(at + 1) || is_typed_in(at + 1)));
        let at = places.clone().find(|&at| pieces[at].len() > 3).or(places.into_iter().next())?;
        let name = pieces[..at].strip_suffix(&["LATE"]).or(pieces[..at].strip_suffix(&["late"]));
        (name.unwrap_or(&pieces[..at]).join("_"), pieces[at].to_owned(), at + 1)
    };
    Some(Owner {
        is_late: pieces[1..upload].iter().any(is_late),
        upload: Moment::counted(pieces[upload].parse().ok()),
        ..owner(&name, &id, &pieces[upload + 1..].join("_"))
    })
}

fn owner(name: &str, id: &str, own_path: &str) -> Owner {
    let key = if id.is_empty() { name } else { id };
    Owner {
        name: name.into(),
        key: key.into(),
        id: id.into(),
        own_path: own_path.into(),
        ..Owner::default()
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
