use crate::files::wrapped_io::{pass_the_rest_to_real, Outcome};
use fyrox::{asset::io::ResourceIo, core::io::FileError};
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Reads some files from memory, and leaves everything else to the real file system.
pub(super) struct Overlay {
    pub files: HashMap<PathBuf, Arc<[u8]>>,
    pub real: Arc<dyn ResourceIo>,
}

impl ResourceIo for Overlay {
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        match self.files.get(path) {
            Some(bytes) => Box::pin(async move { Ok(bytes.to_vec()) }),
            None => self.real.load_file(path),
        }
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

    pass_the_rest_to_real!();
}
