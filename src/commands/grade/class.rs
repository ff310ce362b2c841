//! A folder of submissions.

use crate::io::exit::{Failure, Result, shown};
use crate::io::output::warn;
use std::fs;
use std::path::{Path, PathBuf};

/// What is in a folder, but for hidden files and what archives leave behind.
pub fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| Failure::unreadable(folder, cause))? {
        let name = entry.map_err(|cause| Failure::unreadable(folder, cause))?.file_name();
        let is_litter = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"]
            .iter()
            .any(|litter| name == *litter);
        if !is_litter && !name.as_encoded_bytes().starts_with(b".") {
            paths.push(folder.join(name));
        }
    }
    Ok(paths)
}

/// The students' folders, in the order of their names. The teacher's `own` files and folders are no
/// students, if they lie among them.
pub fn folders(class: &Path, own: &[&Path]) -> Result<Vec<PathBuf>> {
    let mut paths = contents(class)?;
    paths.retain(|path| !own.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false)));
    paths.sort_by_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    if folders.is_empty() {
        return Err(Failure::bad_input(format!(
            "{} has no subfolder. --each needs one for each student.",
            shown(class)
        )));
    }
    for file in files {
        warn(format_args!("warning: {} is not a folder, so it is not marked.", shown(&file)));
    }
    Ok(folders)
}

/// Whether the file lies in the folder, or would once it is written.
pub fn holds(folder: &Path, file: &Path) -> bool {
    let file = fs::canonicalize(file).or_else(|_| std::path::absolute(file)).unwrap_or_default();
    file.ancestors().any(|above| same_file::is_same_file(above, folder).unwrap_or(false))
}
