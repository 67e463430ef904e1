use crate::base::FileError;
use std::{
    fs,
    io::{self, Write},
    path::Path,
};
use tempfile::NamedTempFile;

/// Replaces a file all at once. If anything fails, or the machine stops, the old one is still whole.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|error| {
        FileError::new(path, format!("cannot be written: {error}. Check the path, and that the disk has room"))
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would put the new file in place of a link or a device, and not write through it.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().filter(|_| path.is_file() || !path.exists());
    let folder = folder.ok_or_else(|| io::Error::other("it is no ordinary file"))?;
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
