use fyrox::{core::visitor::Visitor, scene::Scene};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};
use tempfile::TempDir;

/// A copy of the project's data, so that no test can change a tracked file.
pub struct Project {
    folder: TempDir,
    entered: Option<MutexGuard<'static, ()>>,
}

impl Project {
    pub fn checkout() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
    }

    pub fn copy() -> Self {
        let folder = TempDir::new().unwrap();
        copy_folder(&Self::checkout().join("data"), &folder.path().join("data"));
        Self { folder, entered: None }
    }

    /// A copy that is the working directory, as Fyrox needs. Tests take turns at that.
    pub fn enter() -> Self {
        let mut project = Self::copy();
        project.entered = Some(take_turn());
        std::env::set_current_dir(project.path("")).unwrap();
        project
    }

    /// Keeps the working directory a folder with no project, for as long as the result is kept.
    pub fn stay_out() -> Self {
        let project = Self { folder: TempDir::new().unwrap(), entered: Some(take_turn()) };
        std::env::set_current_dir(project.path("")).unwrap();
        project
    }

    /// The same, with an empty folder for data.
    pub fn empty() -> Self {
        let project = Self::stay_out();
        fs::create_dir(project.path("data")).unwrap();
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(file), content).unwrap();
    }

    /// The showcase, the levels and the prefabs.
    pub fn scenes(&self) -> Vec<String> {
        let mut scenes = Vec::new();
        for folder in ["data", "data/levels", "data/prefabs"] {
            let files = fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap);
            let paths = files.map(|file| format!("{folder}/{}", file.file_name().display()));
            scenes.extend(paths.filter(|path| path.ends_with(".rgs")));
        }
        scenes
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        if self.entered.is_some() {
            std::env::set_current_dir(Self::checkout()).unwrap();
        }
    }
}

fn take_turn() -> MutexGuard<'static, ()> {
    static WORKING_DIRECTORY: Mutex<()> = Mutex::new(());
    WORKING_DIRECTORY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

pub fn save(scene: &mut Scene, path: impl AsRef<Path>) {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(path).unwrap();
}
