//! What each page of the menu offers.

use super::rebinding::Slot;
use fyrox_tether::{scripts::Comfort, Link};
use std::{fs, path::PathBuf};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Levels,
    Options,
    Controls,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Resume,
    Open(Page),
    Play(PathBuf),
    Save,
    Load,
    Quit,
    Adjust(Setting),
    Rebind(Slot),
    ResetBindings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: String,
    pub choice: Choice,
}

impl Row {
    fn plain(label: &str, choice: Choice) -> Self {
        Self { label: label.into(), value: String::new(), choice }
    }
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "Paused",
            Self::Levels => "Choose a level",
            Self::Options => "Options",
            Self::Controls => "Controls",
        }
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Main => None,
            Self::Levels | Self::Options => Some(Self::Main),
            Self::Controls => Some(Self::Options),
        }
    }

    /// There is always one at least.
    pub fn rows(self, tether: &Link) -> Vec<Row> {
        let page = |page: Self| Row::plain(page.title(), Choice::Open(page));
        let mut rows = match self {
            Self::Main => vec![
                Row::plain("Resume", Choice::Resume),
                page(Self::Levels),
                page(Self::Options),
                Row::plain("Save", Choice::Save),
                Row::plain("Load", Choice::Load),
                Row::plain("Quit", Choice::Quit),
            ],
            Self::Levels => levels(),
            Self::Options => {
                let comfort = tether.comfort();
                [page(Self::Controls)].into_iter().chain(Setting::ALL.map(|setting| setting.row(&comfort))).collect()
            }
            Self::Controls => {
                let slots = tether.actions().into_iter().flat_map(|action| Slot::rows_of(&action));
                slots.chain([Row::plain("Reset to defaults", Choice::ResetBindings)]).collect()
            }
        };
        rows.extend(self.parent().map(|parent| Row::plain("Back", Choice::Open(parent))));
        rows
    }
}

/// The scenes in `data`, and then those in `data/levels`.
fn levels() -> Vec<Row> {
    let mut rows = Vec::new();
    for folder in ["data", "data/levels"] {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
        let mut scenes: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "rgs")).collect();
        scenes.sort();
        for path in scenes {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            rows.push(Row::plain(&in_words(&name), Choice::Play(path)));
        }
    }
    rows
}

/// `target_lock` becomes `Target lock`.
pub fn in_words(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A field of `Comfort`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    FieldOfView,
    Sensitivity,
    InvertX,
    InvertY,
    Shake,
    Recentering,
}

impl Setting {
    const ALL: [Self; 6] =
        [Self::FieldOfView, Self::Sensitivity, Self::InvertX, Self::InvertY, Self::Shake, Self::Recentering];

    fn row(self, comfort: &Comfort) -> Row {
        let on_or_off = |is_on: bool| String::from(if is_on { "On" } else { "Off" });
        let percent = |factor: f32| format!("{:.0}%", factor * 100.0);
        let (label, value) = match self {
            Self::FieldOfView => ("Field of view", format!("{:+.0}°", *comfort.field_of_view)),
            Self::Sensitivity => ("Sensitivity", percent(comfort.sensitivity.x)),
            Self::InvertX => ("Invert left and right", on_or_off(*comfort.invert_x)),
            Self::InvertY => ("Invert up and down", on_or_off(*comfort.invert_y)),
            Self::Shake => ("Camera shake", percent(*comfort.shake)),
            Self::Recentering => ("Camera recentres itself", on_or_off(*comfort.recentering)),
        };
        Row { label: label.into(), value, choice: Choice::Adjust(self) }
    }

    /// `way` is 1 for more, and -1 for less. Tether keeps each within its range.
    pub fn step(self, tether: &Link, way: f32) {
        const DEGREES: f32 = 5.0;
        /// A factor goes in steps of one over this. It is rounded, so that it comes back to exactly 1.
        const STEPS: f32 = 10.0;

        let stepped = |factor: f32| ((factor * STEPS).round() + way) / STEPS;
        let mut comfort = tether.comfort();
        match self {
            Self::FieldOfView => *comfort.field_of_view += DEGREES * way,
            Self::Sensitivity => *comfort.sensitivity = comfort.sensitivity.map(|it| stepped(it).max(1.0 / STEPS)),
            Self::InvertX => *comfort.invert_x ^= true,
            Self::InvertY => *comfort.invert_y ^= true,
            Self::Shake => *comfort.shake = stepped(*comfort.shake),
            Self::Recentering => *comfort.recentering ^= true,
        }
        tether.set_comfort(&comfort);
    }
}
