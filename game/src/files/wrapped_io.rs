//! For a `ResourceIo` that stands in front of another, and changes only how files are read or written.

use fyrox::{asset::io::ResourceIoFuture, core::io::FileError};

pub(super) type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

/// The methods that the trait requires and no wrapper changes. Each calls that of the field `real`.
macro_rules! pass_the_rest_to_real {
    () => {
        fn can_write(&self) -> bool {
            self.real.can_write()
        }

        fn can_read_directories(&self) -> bool {
            self.real.can_read_directories()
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

        fn is_valid_file_name(&self, name: &std::ffi::OsStr) -> bool {
            self.real.is_valid_file_name(name)
        }

        fn exists<'a>(&'a self, path: &'a Path) -> fyrox::asset::io::ResourceIoFuture<'a, bool> {
            self.real.exists(path)
        }

        fn exists_sync(&self, path: &Path) -> bool {
            self.real.exists_sync(path)
        }

        fn is_file<'a>(&'a self, path: &'a Path) -> fyrox::asset::io::ResourceIoFuture<'a, bool> {
            self.real.is_file(path)
        }

        fn is_dir<'a>(&'a self, path: &'a Path) -> fyrox::asset::io::ResourceIoFuture<'a, bool> {
            self.real.is_dir(path)
        }
    };
}

pub(super) use pass_the_rest_to_real;
