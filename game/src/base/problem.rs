use super::NodeHandle;
use std::{
    fmt,
    path::{Path, PathBuf},
};

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The level works, but probably not as meant.
    Advice,
    /// Something will not work.
    Error,
}

/// A set-up mistake, with its remedy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias("warning", "diagnostic"))]
pub struct Problem {
    /// The node at fault.
    pub node: NodeHandle,
    /// That node's name, after its parent's.
    pub name: String,
    /// What is wrong and what to do, as the rest of a sentence that begins with the name.
    pub message: String,
    /// How much it matters.
    pub severity: Severity,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" {}", self.name, self.message)
    }
}

/// Why a file cannot be read or written, with the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {cause}.", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: String) -> Self {
        Self { path: path.into(), cause }
    }

    /// To end a longer sentence with.
    pub(crate) fn without_full_stop(&self) -> String {
        format!("{} {}", self.path.display(), self.cause)
    }

    /// For a file that a scene can be played without.
    pub(crate) fn to_problem(&self, severity: Severity) -> Problem {
        let name = self.path.display().to_string();
        Problem { node: NodeHandle::NONE, name, message: format!("{}.", self.cause), severity }
    }
}
