//! Trunk's last step for a release. It writes the content security policy into the page, and the
//! list of the build's files into the service worker. Both need hashes of the finished files.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// With this in the page, no link can turn homework mode off.
const HOMEWORK: &str = "<meta name=\"homework\" content=\"on\">";
/// Found only in the reloading script that `trunk serve` adds.
const SERVED_BY_TRUNK: &str = "__TRUNK_ADDRESS__";

fn main() -> Outcome<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let page = fs::read_to_string(site.join(PAGE))?;
    if env::var("TRUNK_PROFILE")? != "release" || page.contains(SERVED_BY_TRUNK) {
        return Ok(());
    }
    // Files with fixed names are asked for with this, so that an HTTP cache mixes no builds.
    let name = BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(listing(&site)?)[..9]);
    let mode = if env::var_os("LOOPS_AND_LUCK_HOMEWORK").is_some() { HOMEWORK } else { "" };
    let head = format!("{}<meta name=\"build\" content=\"{name}\">{mode}<title>", policy(&page));
    fs::write(site.join(PAGE), filled(&page, "<title>", &head)?)?;

    let files = listing(&site)?;
    let build = format!("{{id:{:?},files:{{{files}}}}}", hash(files.as_bytes()));
    let script = fs::read_to_string(site.join(SERVICE_WORKER))?;
    Ok(fs::write(site.join(SERVICE_WORKER), filled(&script, "JSON.parse(\"null\")", &build)?)?)
}

/// Each file's name and hash, as the fields of a JavaScript object.
fn listing(site: &Path) -> Outcome<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != SERVICE_WORKER {
            files.push(format!("{name:?}:{:?}", hash(&fs::read(entry.path())?)));
        }
    }
    files.sort();
    Ok(files.join(","))
}

fn filled(text: &str, blank: &str, filling: &str) -> Outcome<String> {
    let (before, after) = text.split_once(blank).ok_or(format!("{blank} is missing"))?;
    Ok([before, filling, after].concat())
}

fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn policy(page: &str) -> String {
    // A browser hashes an element's text after turning its line ends into LF.
    let page = page.replace("\r\n", "\n");
    let inline = |tag: &str| -> String {
        let (opening, closing) = (format!("<{tag}"), format!("</{tag}>"));
        let texts = page
            .split(&opening)
            .skip(1)
            .filter_map(|rest| rest.split_once('>')?.1.split_once(&closing));
        texts.map(|(text, _)| format!(" '{}'", hash(text.as_bytes()))).collect()
    };
    // Style attributes carry the felt's grid and the wheel's angles.
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; style-src-attr 'unsafe-inline'; \
         connect-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'\">",
        inline("script"),
        inline("style")
    )
}
