//! The engine as WebAssembly, with its JavaScript glue.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};
use wasmparser::{Validator, WasmFeatures};

const TARGET: &str = "wasm32-unknown-unknown";
/// What they all run, as `web/oldest/faults.test.js` checks. A later rustc may use more by default.
const OLDEST_BROWSERS: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

#[derive(Clone, Copy)]
pub enum Glue {
    /// An ES module with its types.
    Module,
    /// A plain script, which a worker can run from disk too.
    Script,
}

/// Writes `marienbad_wasm.js` and `marienbad_wasm_bg.wasm`.
pub fn build(root: &Path, glue: Glue, folder: &Path) -> Result<()> {
    let build = root.join("target/wasm-build");
    let (package, profile) = match glue {
        Glue::Module => ("marienbad-wasm", "wasm"),
        Glue::Script => ("marienbad-page-engine", "page"),
    };
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(root)
        .args([
            "build",
            "--locked",
            "--package",
            package,
            "--profile",
            profile,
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
    let module: PathBuf =
        build.join(TARGET).join(profile).join(package.replace('-', "_") + ".wasm");
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    match glue {
        Glue::Module => bindings.web(true)?.typescript(true),
        Glue::Script => bindings.no_modules(true)?.typescript(false),
    };
    bindings
        .input_path(module)
        .out_name("marienbad_wasm")
        .omit_default_module_path(matches!(glue, Glue::Module))
        .remove_name_section(true)
        .generate(folder)?;
    if matches!(glue, Glue::Script) {
        Validator::new_with_features(OLDEST_BROWSERS)
            .validate_all(&fs::read(folder.join("marienbad_wasm_bg.wasm"))?)
            .context("The engine would not run in the oldest browsers of web/package.json")?;
    }
    Ok(())
}
