//! The web worker that unpacks a class and compares its work, which would hold up the page.

use js_sys::{Array, Uint8Array};
use marking::{
    class::{Class, Intake, Layout, UnclearLayout},
    likeness::alike,
};
use project::{File, decoding::ENCODINGS};
use serde::{Deserialize, Serialize};
use text::{InputError, quoted};
use web_sys::FileReaderSync;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// It comes with pairs of a path and a browser's `File`, whose bytes the page never holds.
    Unpack {
        /// A place in [`ENCODINGS`].
        encoding: Option<usize>,
        layout: Option<Layout>,
    },
    FindAlike {
        submissions: Vec<Vec<File>>,
        handed_out: Vec<File>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    /// Or why it was refused.
    Unpacked(Result<Unpacked, String>),
    Alike(Vec<Vec<usize>>),
}

#[derive(Serialize, Deserialize)]
pub struct Unpacked {
    pub class: Result<Class, UnclearLayout>,
    /// The ways in which the teacher may group it.
    pub layouts: Vec<Layout>,
}

pub fn start() {
    worker_scope::listen_with_attachment(|request, attachment| {
        worker_scope::post(&match request {
            Request::Unpack { encoding, layout } => Reply::Unpacked(
                unpack(&Array::from(&attachment), encoding, layout).map_err(|why| why.0),
            ),
            Request::FindAlike { submissions, handed_out } => {
                Reply::Alike(alike(submissions.iter().map(Vec::as_slice), &handed_out))
            }
        });
    });
    worker_scope::post(&Reply::Ready);
}

fn unpack(
    pairs: &Array,
    encoding: Option<usize>,
    layout: Option<Layout>,
) -> Result<Unpacked, InputError> {
    let mut intake = Intake::new(encoding.map(|at| ENCODINGS[at].1));
    for pair in pairs.iter().map(|pair| Array::from(&pair)) {
        let path = pair.get(0).as_string().unwrap_or_default();
        let file = web_sys::File::from(pair.get(1));
        if intake.wants(&path, file.size() as u64)? {
            let buffer = FileReaderSync::new()
                .and_then(|reader| reader.read_as_array_buffer(&file))
                .map_err(|_| InputError(format!("{} could not be read.", quoted(&path))))?;
            intake.add(&path, &Uint8Array::new(&buffer).to_vec())?;
        }
    }
    let download = intake.download()?;
    let class = match layout.map_or_else(|| download.layout(), Ok) {
        Ok(layout) => Ok(download.class(layout)?),
        Err(unclear) => Err(unclear),
    };
    Ok(Unpacked { class, layouts: download.layouts() })
}
