//! The engine as WebAssembly, with its JavaScript glue.

use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, process::Command};

const TARGET: &str = "wasm32-unknown-unknown";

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
        .generate(folder)
}
