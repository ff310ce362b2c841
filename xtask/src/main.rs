//! Builds what needs WebAssembly.

mod bundle;
mod comments;
mod engine;
mod one_file;
mod site;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::path::Path;
use std::{env, fs};

const USAGE: &str = "usage:
  cargo xtask site [FOLDER]   builds the static page, and the same as one file, by default in target/site
  cargo xtask npm             completes bindings/js; `npm pack` calls it";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?;
    match &env::args().skip(1).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()[..]
    {
        ["site"] => site::build(root, &root.join("target/site")),
        ["site", folder] => site::build(root, Path::new(folder)),
        ["npm"] => npm(root),
        _ => bail!(USAGE),
    }
}

fn npm(root: &Path) -> Result<()> {
    let package = root.join("bindings/js");
    for (from, to) in [
        ("docs/javascript.md", "README.md"),
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("LICENSE-APACHE", "LICENSE-APACHE"),
    ] {
        fs::copy(root.join(from), package.join(to))?;
    }
    let folder = package.join("engine");
    engine::build(root, engine::Glue::Module, &folder)?;
    let bytes = BASE64_STANDARD.encode(fs::read(folder.join("marienbad_wasm_bg.wasm"))?);
    fs::write(
        folder.join("bytes.d.ts"),
        "declare const base64: string;\nexport default base64;\n",
    )?;
    Ok(fs::write(folder.join("bytes.js"), format!("export default \"{bytes}\";\n"))?)
}
