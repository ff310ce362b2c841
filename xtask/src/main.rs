//! Builds what needs WebAssembly.

use anyhow::{Context, Result, bail, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const TARGET: &str = "wasm32-unknown-unknown";
const USAGE: &str = "usage:
  cargo xtask site [FOLDER]   builds the static page, by default in target/site
  cargo xtask npm             completes bindings/js; `npm pack` calls it";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?;
    match &env::args().skip(1).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()[..]
    {
        ["site"] => site(root, &root.join("target/site")),
        ["site", folder] => site(root, Path::new(folder)),
        ["npm"] => npm(root),
        _ => bail!(USAGE),
    }
}

/// The page as `serve` has it, with the files of `web/static` laid over it.
fn site(root: &Path, folder: &Path) -> Result<()> {
    let draft = root.join("target/wasm-engine");
    engine(root, &draft)?;
    let mut files = std::collections::BTreeMap::new();
    for source in [root.join("web/src"), root.join("web/static"), draft] {
        for entry in fs::read_dir(source)? {
            let entry = entry?;
            files.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    files.retain(|name, _| !name.ends_with(".ts"));
    // A browser fetches a new version when the service worker's own bytes change.
    let mut version = DefaultHasher::new();
    files.hash(&mut version);
    let worker = files.remove("offline.js").context("no offline.js")?;
    let build = format!(
        "const BUILD = {{ version: \"{:x}\", files: {:?} }};\n",
        version.finish(),
        Vec::from_iter(files.keys())
    );
    files.insert("offline.js".into(), [build.as_bytes(), &worker].concat());

    fs::create_dir_all(folder)?;
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes)?;
    }
    println!("{}", folder.display());
    Ok(())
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
    engine(root, &package.join("engine"))
}

/// Writes `marienbad_wasm.js`, its types and its module.
fn engine(root: &Path, folder: &Path) -> Result<()> {
    let build = root.join("target/wasm-build");
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(root)
        .args([
            "build",
            "--locked",
            "--package",
            "marienbad-wasm",
            "--profile",
            "wasm",
            "--target",
            TARGET,
            "--target-dir",
        ])
        .arg(&build);
    // For a machine whose usual compiler cannot have the target.
    cargo.envs(env::var_os("WASM_RUSTC").map(|rustc| ("RUSTC", rustc)));
    ensure!(
        cargo.status()?.success(),
        "The engine did not build. If the target is missing: rustup target add {TARGET}"
    );
    let module: PathBuf = build.join(TARGET).join("wasm/marienbad_wasm.wasm");
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)
}
