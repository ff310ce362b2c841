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

pub fn build(files: &Files) -> Result<String> {
    let page = str::from_utf8(files.get("index.html").context("no index.html")?)?;
    ensure!(
        page.contains(HOSTED_POLICY) && page.contains(ENTRY),
        "index.html has changed its head"
    );
    // A module at a `data:` URL has no neighbours, so each is imported by a bare name.
    let modules = files.keys().filter(|name| name.ends_with(".js") && *name != "worker.js");
    let imports =
        Vec::from_iter(modules.map(|name| format!(r#""{name}":"{}""#, data_url(name, files))));
    let scripts = format!(
        r#"<script type="importmap">{{"imports":{{{}}}}}</script><script type="module">import "main.js";</script>"#,
        imports.join(",")
    );
    Ok(with_files_inlined(page, files).replace(HOSTED_POLICY, POLICY).replace(ENTRY, &scripts))
}

/// Replaces the quoted names of all files that are no modules.
fn with_files_inlined(text: &str, files: &Files) -> String {
    let others = files.keys().filter(|name| !name.ends_with(".js") || *name == "worker.js");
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
        _ if name == "worker.js" => ("text/javascript;charset=utf-8", bytes.clone()),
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
