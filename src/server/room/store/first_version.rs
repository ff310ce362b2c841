//! A room of version 1, which was a redb file with the same keys and texts.

use super::file::File;
use super::{Entries, Trouble};
use fs4::{FileExt, TryLockError};
use redb::backends::InMemoryBackend;
use redb::{Database, ReadableTable, StorageBackend, TableDefinition};
use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::{fs, panic};

const SIGNATURE: &[u8] = b"redb";
const TABLE: TableDefinition<&str, &str> = TableDefinition::new("marienbad");
const VERSION_KEY: &str = "version";

/// Replaces such a file in one step, once the new one is whole. Any other is left alone.
pub fn migrate(path: &Path, fresh: &Entries) -> Result<(), Trouble> {
    let Ok(mut old) = fs::File::open(path) else { return Ok(()) };
    // A server of version 1 holds this lock.
    match FileExt::try_lock(&old) {
        Err(TryLockError::WouldBlock) => return Err(Trouble::InUse),
        Ok(()) | Err(TryLockError::Error(_)) => {}
    }
    let mut bytes = vec![0; SIGNATURE.len()];
    if old.read_exact(&mut bytes).is_err() || bytes != SIGNATURE {
        return Ok(());
    }
    old.read_to_end(&mut bytes)?;
    let mut entries = without_a_panic(|| read(&bytes).ok()).ok_or_else(Trouble::damaged)?;
    match entries.remove(VERSION_KEY).as_deref() {
        Some("1") => {}
        None if entries.is_empty() => entries = fresh.clone(),
        _ => return Err(Trouble::newer()),
    }

    // A link keeps pointing to the file.
    let path = path.canonicalize()?;
    let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?.into_temp_path();
    File::open(&draft, &entries)?;
    // Windows replaces no file that is open.
    drop(old);
    Ok(draft.persist(&path).map_err(|failure| failure.error)?)
}

/// From a copy, since redb writes to a file that was not closed.
fn read(bytes: &[u8]) -> Result<Entries, Box<dyn Error>> {
    let copy = InMemoryBackend::new();
    copy.set_len(bytes.len() as u64)?;
    copy.write(0, bytes)?;
    let database = Database::builder().create_with_backend(copy)?;
    let (transaction, mut entries) = (database.begin_read()?, Entries::new());
    if transaction.list_tables()?.next().is_some() {
        for entry in transaction.open_table(TABLE)?.iter()? {
            let (key, value) = entry?;
            entries.insert(key.value().into(), value.value().into());
        }
    }
    Ok(entries)
}

/// redb asserts that the file is as long as its header says.
fn without_a_panic<T>(work: impl FnOnce() -> Option<T> + panic::UnwindSafe) -> Option<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(work);
    panic::set_hook(hook);
    result.ok().flatten()
}
