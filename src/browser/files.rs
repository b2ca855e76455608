//! Files that the user chooses or drops.

use js_sys::{Array, Promise, Uint8Array};
use text::{InputError, quoted};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

#[wasm_bindgen]
extern "C" {
    /// From `site/workshop/files.js`. Both give pairs of a path and a `File`.
    #[wasm_bindgen(js_name = chosenFiles)]
    fn chosen_files(list: &FileList) -> Array;
    #[wasm_bindgen(js_name = droppedFiles)]
    fn dropped_files(transfer: &DataTransfer) -> Promise;
}

/// Files that have yet to be read. A drop's folders may still be being listed.
#[derive(Clone)]
pub(crate) struct Picked(Promise);

impl Picked {
    pub(crate) fn chosen(list: &FileList) -> Picked {
        Picked(Promise::resolve(&JsValue::from(chosen_files(list))))
    }

    pub(crate) fn dropped(transfer: &DataTransfer) -> Picked {
        Picked(dropped_files(transfer))
    }

    /// Of a path and a `File`.
    pub(super) async fn pairs(&self) -> Result<Array, InputError> {
        let pairs = JsFuture::from(self.0.clone()).await.map_err(|_| unreadable("The folder"))?;
        Ok(Array::from(&pairs))
    }

    /// The zip or the folder that holds them all, or else the first file.
    pub(crate) async fn name(&self) -> Option<String> {
        let path = Array::from(&self.pairs().await.ok()?.iter().next()?).get(0).as_string()?;
        path.split('/').next().map(String::from)
    }

    /// The path of the one file that was picked, if it was alone.
    pub(crate) async fn lone_path(&self) -> Option<String> {
        let pairs = self.pairs().await.ok()?;
        if pairs.length() == 1 { Array::from(&pairs.get(0)).get(0).as_string() } else { None }
    }

    /// The path and bytes of each file that is wanted, going by its path and size.
    pub(crate) async fn read(
        self,
        mut is_wanted: impl FnMut(&str, f64) -> Result<bool, InputError>,
    ) -> Result<Vec<(String, Vec<u8>)>, InputError> {
        let mut files = Vec::new();
        for pair in self.pairs().await?.iter().map(|pair| Array::from(&pair)) {
            let path = pair.get(0).as_string().unwrap_or_default();
            let file = File::from(pair.get(1));
            if is_wanted(&path, file.size())? {
                let buffer = JsFuture::from(file.array_buffer())
                    .await
                    .map_err(|_| unreadable(&quoted(&path)))?;
                files.push((path, Uint8Array::new(&buffer).to_vec()));
            }
        }
        Ok(files)
    }
}

fn unreadable(what: &str) -> InputError {
    InputError(format!("{what} could not be read."))
}
