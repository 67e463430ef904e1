//! A playtest: exploring a level with the real player, to see where it can get to and where it gets stuck.
//!
//! The search keeps a bookmark of the game at each *spot* where the player has come to rest, and plays short moves
//! from those: a walk each way, a ladder, a button. When walking leads nowhere new, it feels for ground that has not
//! been reached, and tries leaps to that. A door that opens begins another *era*, with spots of its own. A group of
//! spots that no move leads out of is a trap.
//!
//! Bookmarks are not exact, and the search plays a copy of the level without its scenery. So each route that is
//! reported is played again from the first tick of the whole level, and that run is its input file.

mod athlete;
mod bot;
mod crew;
mod discoveries;
mod era;
mod findings;
mod ground;
mod jump_list;
mod leap;
mod leaps;
mod level;
mod lookout;
mod map;
mod moves;
mod pieces;
mod place;
mod progress;
mod replay;
mod report;
mod search;
mod settling;
mod survey;
mod switches;
mod timing;
mod trials;
mod untried;

pub use progress::Progress;
pub use report::{Difficulty, Finding, FindingKind, Reach, Replay, Report, Tile};

use crate::registry::Registry;
use bot::Bot;
use crew::{Abandoned, Crew};
use findings::Reporter;
use fyrox::scene::Scene;
use level::Level;
use search::Search;
use settling::{Ending, Loss};
use std::{num::NonZero, thread};

/// Why there is no report. Each continues a sentence that begins with the level's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlaytestError {
    #[error("has no player to test it with. Add one with Create > Tether > Player, or give its Controller an actor")]
    NoPlayer,
    #[error("has no ground under the player's start. Move the player over a collider, or use Make Solid on the floor")]
    NoGround,
    #[error("launches or teleports its player for ever from the start. Move the start, or where it lands")]
    NoStop,
    #[error("was not tested to the end, because the playtest was cancelled")]
    Cancelled,
}

pub struct Playtest {
    level: Level,
    /// The search stops after about this many ticks.
    pub most_ticks: u64,
    pub threads: NonZero<usize>,
}

impl Playtest {
    /// Over two days of play.
    pub const USUAL_LIMIT: u64 = 12_000_000;

    /// Scripts that the registry does not have are left out.
    pub fn new(registry: &Registry, scene: Scene) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { level: Level::new(registry, scene), most_ticks: Self::USUAL_LIMIT, threads }
    }

    pub fn run(&self, progress: &Progress) -> Result<Report, PlaytestError> {
        let level = &self.level;
        level.player_actor.ok_or(PlaytestError::NoPlayer)?;
        let mut bot = Bot::searching(level);
        let ending = bot.settle();
        let mut report = Report { not_tried: untried::of_level(&bot), ..Report::default() };
        let start = match ending {
            Ending::Stopped => bot.stop().filter(|start| start.lookout.athlete.body.gravity.norm() > 0.0),
            Ending::Lost(Loss::GoesRound(_)) => return Err(PlaytestError::NoStop),
            Ending::Lost(_) => None,
            Ending::Exit => return Ok(Report { not_tried: vec![untried::ENDS_AT_ONCE.into()], ..report }),
            Ending::NotWalking(mode) => {
                let sentences = [untried::of_modes([mode].into_iter(), level), untried::of_goals(level)];
                return Ok(Report { not_tried: sentences.into_iter().flatten().collect(), ..report });
            }
        };
        let start = start.ok_or(PlaytestError::NoGround)?;

        let outcome = thread::scope(|scope| {
            let mut crew = Crew::new(level, progress, self.threads, scope);
            let found = Search::new(start, bot, &mut crew).run(self.most_ticks, progress)?;
            report.ticks = crew.ticks;
            report.is_complete = found.is_complete;
            report.not_tried.splice(..0, untried::of_search(&found, level));
            progress.begin_replays();
            Reporter { found: &found, level, crew: &mut crew, report }.finish()
        });
        outcome.map_err(|Abandoned| PlaytestError::Cancelled)
    }
}
