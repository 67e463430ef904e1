//! What a playtest tells the designer.

use crate::{base::NodeHandle, math::Vec3};
use strum_macros::{AsRefStr, EnumString};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The worst kinds come first.
    pub findings: Vec<Finding>,
    /// Those that must be reached, and were.
    pub goals: Vec<ReachedGoal>,
    /// The easiest way on to each piece of ground that takes one. The hardest comes first.
    pub jumps: Vec<Jump>,
    pub ground: Vec<Tile>,
    /// Of each tile, in metres.
    pub tile_side: f32,
    /// Sentences.
    pub not_tried: Vec<String>,
    /// That the search played.
    pub ticks: u64,
    /// The search ran out of things to try, and not into its limit.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, AsRefStr, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum FindingKind {
    Unreachable,
    Forbidden,
    Trap,
    EndlessFall,
    Camera,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// The goal, or the ground there.
    pub node: NodeHandle,
    /// That node's.
    pub name: String,
    pub position: Vec3,
    pub message: String,
    pub replay: Option<Replay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReachedGoal {
    pub node: NodeHandle,
    pub name: String,
    pub position: Vec3,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Fair,
    Hard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    /// Where the feet are in each tick, from the take-off to the stop.
    pub arc: Vec<Vec3>,
    /// The body that it lands on.
    pub node: NodeHandle,
    pub name: String,
    /// How long a stretch of time the press of jump can come in.
    pub milliseconds: u32,
    /// What it takes besides, such as `air jump`.
    pub needs: Vec<&'static str>,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    NotFound,
    Reached,
    /// Reached, and the camera is squeezed there or cannot see the player.
    BadView,
    Trap,
}

/// A square of ground that could be stood on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub centre: Vec3,
    pub normal: Vec3,
    /// In square metres.
    pub area: f32,
    pub reach: Reach,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The text of an input file.
    pub input: String,
    /// Where the feet are after each tick.
    pub trail: Vec<Vec3>,
}

impl Report {
    /// In square metres.
    pub fn reached_area(&self) -> f32 {
        self.ground.iter().filter(|tile| tile.reach != Reach::NotFound).map(|tile| tile.area).sum()
    }

    pub fn summary(&self) -> String {
        /// In metres.
        const SMALL_TILE: f32 = 0.5;

        if self.ground.is_empty() {
            return "No ground was explored.".into();
        }
        let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
        let jumps = count(self.jumps.len(), "jump");
        let findings = count(self.findings.len(), "finding");
        let decimals = if self.tile_side < SMALL_TILE { 2 } else { 0 };
        format!("Reached about {:.decimals$} m² of ground, with {jumps}. {findings}.", self.reached_area())
    }
}

impl FindingKind {
    /// A camera that suffers is only advice.
    pub fn is_error(self) -> bool {
        self != Self::Camera
    }
}

impl Jump {
    /// A jump with this much time to spare is measured no further, in milliseconds.
    pub const WIDEST_WINDOW: u32 = 500;

    /// And with this much it is easy.
    pub(super) const EASY_WINDOW: u32 = 300;

    pub fn from(&self) -> Vec3 {
        self.arc.first().copied().unwrap_or_default()
    }

    pub fn to(&self) -> Vec3 {
        self.arc.last().copied().unwrap_or_default()
    }

    pub fn difficulty(&self) -> Difficulty {
        /// In milliseconds.
        const FAIR: u32 = 120;

        match self.milliseconds {
            Self::EASY_WINDOW.. => Difficulty::Easy,
            FAIR.. => Difficulty::Fair,
            _ => Difficulty::Hard,
        }
    }

    pub fn message(&self) -> String {
        let or_more = if self.milliseconds >= Self::WIDEST_WINDOW { " or more" } else { "" };
        let needs = match self.needs.split_last() {
            None => String::new(),
            Some((only, [])) => format!(", with {only}"),
            Some((last, others)) => format!(", with {} and {last}", others.join(", ")),
        };
        format!("It is {}: {} ms{or_more} of timing succeed{needs}.", self.difficulty().as_ref(), self.milliseconds)
    }
}
