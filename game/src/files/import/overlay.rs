use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{
    collections::HashMap,
    ffi::OsStr,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Reads some files from memory, and leaves everything else to the real file system.
pub(super) struct Overlay {
    pub files: HashMap<PathBuf, Arc<[u8]>>,
    pub real: Arc<dyn ResourceIo>,
}

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl ResourceIo for Overlay {
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        match self.files.get(path) {
            Some(bytes) => Box::pin(async move { Ok(bytes.to_vec()) }),
            None => self.real.load_file(path),
        }
    }

    fn can_write(&self) -> bool {
        self.real.can_write()
    }

    fn can_read_directories(&self) -> bool {
        self.real.can_read_directories()
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> Outcome<'a, ()> {
        self.real.write_file(path, data)
    }

    fn write_file_sync(&self, path: &Path, data: &[u8]) -> Result<(), FileError> {
        self.real.write_file_sync(path, data)
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        self.real.create_dir_all_sync(path)
    }

    fn move_file<'a>(&'a self, source: &'a Path, dest: &'a Path) -> Outcome<'a, ()> {
        self.real.move_file(source, dest)
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, ()> {
        self.real.delete_file(path)
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        self.real.delete_file_sync(path)
    }

    fn copy_file<'a>(&'a self, source: &'a Path, dest: &'a Path) -> Outcome<'a, ()> {
        self.real.copy_file(source, dest)
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        self.real.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.real.exists(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.real.exists_sync(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.real.is_file(path)
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.real.is_dir(path)
    }
}
