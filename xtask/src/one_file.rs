//! The page as one file, which works from disk: every file that it names becomes a `data:` URL.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;

pub type Files = BTreeMap<String, Vec<u8>>;

const HOSTED_POLICY: &str = "default-src 'self';";
/// The import map is the one inline script. Nothing can be fetched from anywhere.
const POLICY: &str = "default-src data:; script-src data: 'unsafe-inline' 'wasm-unsafe-eval';";
const ENTRY: &str = r#"<script type="module" src="words.js"></script>
    <script type="module" src="main.js"></script>"#;
/// The scripts that are no modules.
const CLASSIC: [&str; 2] = ["too-old.js", "worker.js"];
const NO_SCRIPTS: &str = "This page needs JavaScript.";
const NO_SCRIPTS_IN_A_PREVIEW: &str = "This game cannot run in a preview, or without JavaScript. \
    An iPhone or iPad only previews this file: ask its sender for the page's web address, and open \
    that. On a computer, save the file and open it in a browser.";

pub fn build(files: &Files) -> Result<String> {
    let page = str::from_utf8(files.get("index.html").context("no index.html")?)?;
    ensure!(
        page.contains(HOSTED_POLICY) && page.contains(ENTRY),
        "index.html has changed its head"
    );
    // A module at a `data:` URL has no neighbours, so each is imported by a bare name.
    let modules = files.keys().filter(|name| is_module(name));
    let imports =
        Vec::from_iter(modules.map(|name| format!(r#""{name}":"{}""#, data_url(name, files))));
    let scripts = format!(
        r#"<script type="importmap">{{"imports":{{{}}}}}</script><script type="module">import "main.js";</script>"#,
        imports.join(",")
    );
    let page = marked(page, "one-file").replace(NO_SCRIPTS, NO_SCRIPTS_IN_A_PREVIEW);
    Ok(with_files_inlined(&page, files).replace(HOSTED_POLICY, POLICY).replace(ENTRY, &scripts))
}

/// Tells `too-old.js` which build it is in.
pub fn marked(page: &str, build: &str) -> String {
    page.replace(r#"src="too-old.js""#, &format!(r#"src="too-old.js" data-build="{build}""#))
}

fn is_module(name: &str) -> bool {
    name.ends_with(".js") && !CLASSIC.contains(&name)
}

/// Replaces the quoted names of all files that are no modules.
fn with_files_inlined(text: &str, files: &Files) -> String {
    let others = files.keys().filter(|name| !is_module(name));
    others.fold(text.into(), |text, name| match format!("\"{name}\"") {
        quoted if text.contains(&quoted) => {
            text.replace(&quoted, &format!("\"{}\"", data_url(name, files)))
        }
        _ => text,
    })
}

fn data_url(name: &str, files: &Files) -> String {
    let bytes = &files[name];
    let text = || String::from_utf8_lossy(bytes);
    let (kind, bytes) = match name.rsplit('.').next() {
        _ if CLASSIC.contains(&name) => ("text/javascript;charset=utf-8", bytes.clone()),
        Some("js") => {
            let bare = text().replace(" \"./", " \"");
            ("text/javascript;charset=utf-8", with_files_inlined(&bare, files).into())
        }
        Some("css") => ("text/css;charset=utf-8", with_files_inlined(&text(), files).into()),
        Some("svg") => ("image/svg+xml", bytes.clone()),
        _ => ("application/octet-stream", bytes.clone()),
    };
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
