//! The file of a SQLite database: whether it can be written, and keeping it to one bot.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::setup_error;
use crate::config::SetupError;

/// `None` for any other kind of database.
pub fn sqlite_path(url: &str) -> Option<&str> {
    let path = url
        .strip_prefix("sqlite://")
        .or(url.strip_prefix("sqlite:"))?;
    path.split('?').next()
}

/// SQLite's own errors for these name neither the folder nor the cause.
pub fn check_writable(path: &Path) -> Result<(), SetupError> {
    let folder = match path.parent() {
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    };
    if let Err(error) = tempfile::tempfile_in(folder) {
        return Err(setup_error(format!(
            "cannot write in the folder {} ({}); SQLite keeps its journal beside the database, so the folder must exist and be writable",
            folder.display(),
            error.kind()
        )));
    }
    if path.exists()
        && let Err(error) = File::options().append(true).open(path)
    {
        return Err(setup_error(format!(
            "cannot write to {} ({})",
            path.display(),
            error.kind()
        )));
    }
    Ok(())
}

/// Two bots on one file would each answer every message. The lock lasts as long as the handle, or the process.
pub fn lock(path: &Path) -> Result<File, SetupError> {
    // Closing a second handle on the database itself would drop SQLite's own locks.
    let mut name = path
        .canonicalize()
        .unwrap_or_else(|_| path.to_owned())
        .into_os_string();
    name.push("-lock");
    let name = PathBuf::from(name);
    let file = File::options()
        .create(true)
        .append(true)
        .open(&name)
        .map_err(SetupError::in_file(&name))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(setup_error(format!(
            "another Crossglot process is already running on {}; stop it first, or use PostgreSQL to run several",
            path.display()
        ))),
        Err(TryLockError::Error(error)) => Err(SetupError::new(name.display(), error)),
    }
}
