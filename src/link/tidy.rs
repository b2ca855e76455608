//! Undoes what mail, chat and advertising do to a link on its way.

use percent_encoding::percent_decode_str;

/// What a sentence leaves stuck to the end of a link. [`Link`](super::Link) never writes one there.
const CLOSING_MARKS: [char; 8] = [')', ']', '>', '.', ',', ';', '!', '"'];
const TRACKERS: [&str; 9] =
    ["fbclid", "gclid", "dclid", "msclkid", "yclid", "igshid", "mc_cid", "mc_eid", "_hsenc"];

pub(super) fn tidied(hash: &str) -> String {
    let mut hash = hash.to_owned();
    // A route has no escapes of its own, so one there was put in by something else.
    if hash.split('?').next().is_some_and(|route| route.contains('%')) {
        hash = percent_decode_str(&hash).decode_utf8_lossy().into_owned();
    }
    // Each system that a link passes through may escape it once more.
    let parts: Vec<&str> = hash.split('&').map(|part| part.trim_start_matches("amp;")).collect();
    parts.join("&").trim_end_matches(CLOSING_MARKS).to_owned()
}

pub(super) fn is_tracker(name: &str) -> bool {
    name.starts_with("utm_") || TRACKERS.contains(&name)
}

#[cfg(test)]
mod tests {
    use crate::testing::link;

    #[test]
    fn a_link_that_has_been_through_the_post_is_the_clean_link() {
        for hash in [
            "#/loops?loop=green&amp;to=5",
            "#/loops?loop=green&amp;amp;to=5",
            "#/loops%3Floop=green&to=5",
            "#%2Floops%3Floop%3Dgreen%26to%3D5",
            "#%23%2floops%3floop%3dgreen%26amp%3Bto%3d5",
            "#/loops?loop=green&to=5)",
            "#/loops?loop=green&to=5).",
            "#/loops?loop=green&to=5?fbclid=x",
            "#/loops?utm_source=x&loop=green&to=5&UTM_Medium=y",
        ] {
            assert_eq!(link(hash), link("#/loops?loop=green&to=5"), "{hash}");
        }
        for hash in ["#/deck)", "#/deck?fbclid=x", "#%2Fdeck"] {
            assert_eq!(link(hash), link("#/deck"), "{hash}");
        }
    }
}
