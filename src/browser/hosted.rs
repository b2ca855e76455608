//! A file that lies on this site, and nowhere else.

use js_sys::Uint8Array;
use text::{InputError, quoted};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, RequestMode, Response};

use super::{address, hashed_name, window};

pub(crate) struct HostedFile {
    /// As the link gave it.
    pub name: String,
    /// From the root of the site's host, and so the same however the link spelt it.
    pub path: String,
    address: String,
}

impl HostedFile {
    pub(crate) fn named(name: &str) -> Result<HostedFile, InputError> {
        let name = name.trim();
        let own = format!("{}/", window().location().origin().unwrap_or_default());
        match address::resolve(name).filter(|url| url.href().starts_with(&own)) {
            Some(url) if !name.is_empty() => {
                Ok(HostedFile { name: name.into(), path: url.pathname(), address: url.href() })
            }
            _ => Err(InputError(format!(
                "assignment: {} is not on this site. Give the path of a zip here, such as labs/words.zip.",
                quoted(name)
            ))),
        }
    }

    /// `require_size` is asked before the bytes are read, where the host says how many there are.
    pub(crate) async fn fetch(
        &self,
        require_size: impl Fn(u64) -> Result<(), InputError>,
    ) -> Result<Vec<u8>, InputError> {
        let name = quoted(&self.name);
        let unreachable =
            |_| InputError(format!("{name} could not be fetched. Check the connection."));
        let options = RequestInit::new();
        // This also stops a redirect from leading elsewhere.
        options.set_mode(RequestMode::SameOrigin);
        // A teacher's correction must not wait for a cache to expire.
        options.set_cache(RequestCache::NoCache);
        let request = window().fetch_with_str_and_init(&self.address, &options);
        let response = Response::from(JsFuture::from(request).await.map_err(unreachable)?);
        if !response.ok() {
            return Err(InputError(match response.status() {
                404 | 410 => {
                    format!("There is no {name} on this site. Check the link, or ask your teacher.")
                }
                status => {
                    format!("This site would not give {name}: it answered with error {status}.")
                }
            }));
        }
        let declared = response.headers().get("content-length").ok().flatten();
        require_size(declared.and_then(|length| length.parse().ok()).unwrap_or(0))?;
        let reading = response.array_buffer().map_err(unreachable)?;
        let bytes = Uint8Array::new(&JsFuture::from(reading).await.map_err(unreachable)?);
        require_size(bytes.length().into())?;
        Ok(bytes.to_vec())
    }
}

/// A text file of this build, such as `workshop-exercises` and `.json`. None if it cannot be had.
pub(crate) async fn file_of_the_build(name: &str, ending: &str) -> Option<String> {
    let request = window().fetch_with_str(&format!("{}{ending}", hashed_name(name)));
    let response =
        Some(Response::from(JsFuture::from(request).await.ok()?)).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
