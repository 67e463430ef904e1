//! The RON file that keeps a player's bindings and comfort from one run to the next.

use super::{damage, read::read_text, write::write_whole, DEEPEST_RON_NESTING};
use crate::{
    base::FileError,
    input::{ComfortChanges, Preferences, Rebindings},
};
use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};
use std::{
    fs,
    path::{Path, PathBuf},
};

const VERSION: u32 = 1;
/// In bytes.
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u32,
    #[serde(default)]
    bindings: Rebindings,
    #[serde(default)]
    comfort: ComfortChanges,
}

/// What any version of the file has.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

fn format() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(DEEPEST_RON_NESTING)
}

pub(crate) struct PreferencesFile {
    path: PathBuf,
    /// It could not be read, and is put aside before it is replaced.
    is_unreadable: bool,
}

impl PreferencesFile {
    pub fn at(path: &Path) -> Self {
        // The working directory may change.
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), is_unreadable: false }
    }

    /// With no file yet, there are no changes.
    pub fn read(&mut self) -> Result<Preferences, FileError> {
        let preferences = if self.path.exists() { self.parse() } else { Ok(Preferences::default()) };
        self.is_unreadable = preferences.is_err();
        preferences
    }

    fn parse(&self) -> Result<Preferences, FileError> {
        let fault = |cause: String| FileError::new(&self.path, cause);
        let text = read_text(&self.path, LARGEST_FILE)?;
        if format().from_str(&text).is_ok_and(|Version { version }| version > VERSION) {
            return Err(fault("was written by a newer version of the game. Update the game to use it".into()));
        }
        let Contents { bindings, comfort, .. } = format().from_str(&text).map_err(|error| {
            let mistake =
                format!("has a mistake on line {}: {}. Mend it or delete it", error.span.end.line, error.code);
            fault(damage::left_by_version_control(text.as_bytes()).unwrap_or(mistake))
        })?;
        Ok(Preferences { bindings, comfort })
    }

    pub fn write(&mut self, preferences: &Preferences) -> Result<(), FileError> {
        /// Each binding is then on one line.
        const INDENTED_LEVELS: usize = 4;

        let fault = |error: String| FileError::new(&self.path, format!("cannot be written: {error}. Check the path"));
        if self.is_unreadable && self.path.is_file() {
            let mut aside = self.path.clone().into_os_string();
            aside.push(".unread");
            fs::copy(&self.path, aside).map_err(|error| fault(error.to_string()))?;
        }
        let contents =
            Contents { version: VERSION, bindings: preferences.bindings.clone(), comfort: preferences.comfort };
        let layout = PrettyConfig::new().depth_limit(INDENTED_LEVELS);
        let text = format().to_string_pretty(&contents, layout).map_err(|error| fault(error.to_string()))?;
        write_whole(&self.path, format!("{text}\n").as_bytes())?;
        self.is_unreadable = false;
        Ok(())
    }
}
