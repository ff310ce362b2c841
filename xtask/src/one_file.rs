//! The page as one file, which works from disk: every file that it names becomes a `data:` URL.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;

pub type Files = BTreeMap<String, Vec<u8>>;

const HOSTED_POLICY: &str = "default-src 'self';";
/// Nothing can be fetched from anywhere.
const POLICY: &str = "default-src data:; script-src data: 'wasm-unsafe-eval';";
const NO_SCRIPTS: &str = "This page needs JavaScript.";
const NO_SCRIPTS_IN_A_PREVIEW: &str = "This game cannot run in a preview, or without JavaScript. \
    An iPhone or iPad only previews this file: ask its sender for the page's web address, and open \
    that. On a computer, save the file and open it in a browser.";

pub fn build(page: &str, files: &Files) -> Result<String> {
    ensure!(page.contains(HOSTED_POLICY), "index.html has changed its head");
    let page = page.replace(NO_SCRIPTS, NO_SCRIPTS_IN_A_PREVIEW).replace(HOSTED_POLICY, POLICY);
    Ok(with_files_inlined(&page, files))
}

/// Replaces each quoted name of a file.
fn with_files_inlined(text: &str, files: &Files) -> String {
    files.keys().fold(text.into(), |text, name| match format!("\"{name}\"") {
        quoted if text.contains(&quoted) => {
            text.replace(&quoted, &format!("\"{}\"", data_url(name, files)))
        }
        _ => text,
    })
}

fn data_url(name: &str, files: &Files) -> String {
    let bytes = &files[name];
    let inlined = || with_files_inlined(&String::from_utf8_lossy(bytes), files).into();
    let (kind, bytes) = match name.rsplit('.').next() {
        // The engine's glue names the engine too, which it is handed and does not fetch.
        _ if name == "worker.js" => ("text/javascript;charset=utf-8", bytes.clone()),
        Some("js") => ("text/javascript;charset=utf-8", inlined()),
        Some("css") => ("text/css;charset=utf-8", inlined()),
        Some("svg") => ("image/svg+xml", bytes.clone()),
        _ => ("application/octet-stream", bytes.clone()),
    };
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
