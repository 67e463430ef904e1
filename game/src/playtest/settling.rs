//! Waiting for the end of a move.

use super::{
    athlete::abilities,
    bot::{ticks_in, Bot, Interruption},
    moves::LONGEST_WAIT,
};
use crate::{base::NodeHandle, math::Vec3Ext, movement::ability::respawn::Respawn, runtime::Zone};

/// How a move has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// At rest, or else wedged, hovering in a wind or bouncing.
    Stopped,
    Lost(Loss),
    /// See [`Interruption::Exit`].
    Exit,
    /// See [`Interruption::NotWalking`].
    NotWalking(Option<NodeHandle>),
}

/// Why the player will never stand anywhere again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Loss {
    Falls,
    /// It comes back, at this checkpoint if there is one, only to fall or to die again.
    Respawns(Option<NodeHandle>),
    /// Launchers or teleports pass it round, of which this is one.
    GoesRound(NodeHandle),
}

impl Bot<'_> {
    /// Lets go of everything, and waits for whatever comes of that.
    pub fn settle(&mut self) -> Ending {
        /// A cutscene is watched for this long, in seconds.
        const LONGEST_CUTSCENE: f32 = 600.0;
        /// What happens this often without a stop will go on for ever.
        const REPEATS: usize = 3;

        let bounces = self.notes.bounces;
        self.notes.senders.clear();
        let mut rest = Rest::default();
        let mut respawns = 0;
        for _ in 0..ticks_in(LONGEST_CUTSCENE) {
            match self.idle() {
                Err(Interruption::Exit) => return Ending::Exit,
                Err(Interruption::NotWalking(mode)) if !self.is_in_cutscene() => return Ending::NotWalking(mode),
                Err(interruption) => {
                    respawns += usize::from(interruption == Interruption::Respawned);
                    rest = Rest::default();
                }
                Ok(()) if rest.has_come(self) || self.notes.bounces > bounces => return Ending::Stopped,
                Ok(()) => {}
            }
            let senders = &self.notes.senders;
            let is_repeated = |sender: &&NodeHandle| senders.iter().filter(|other| other == sender).count() >= REPEATS;
            if respawns == REPEATS {
                return Ending::Lost(Loss::Respawns(self.actor().and_then(|actor| actor.respawn_points.checkpoint)));
            } else if let Some(&sender) = senders.last().filter(is_repeated) {
                return Ending::Lost(Loss::GoesRound(sender));
            } else if self.is_lost(rest.ticks_in_air) {
                return Ending::Lost(Loss::Falls);
            }
        }
        Ending::Stopped
    }

    /// Whether it has been in the air for so long that nothing more can be expected.
    fn is_lost(&self, ticks_in_air: u32) -> bool {
        /// In seconds.
        const LONG_FALL: f32 = 8.0;
        /// In metres.
        const FURTHEST_GROUND: f32 = 5000.0;

        if ticks_in_air == 0 || !ticks_in_air.is_multiple_of(ticks_in(LONG_FALL)) {
            return false;
        }
        let world = self.world();
        let ahead = self.velocity().direction().unwrap_or_default() * FURTHEST_GROUND;
        let zones =
            self.state().zones.nodes.keys().filter_map(|&it| Some(world.script::<Zone>(it)?.volume(world.pose(it)?)));
        let may_be_caught = abilities::<Respawn>(self.state(), *world).next().is_some()
            || self.ground().is_some_and(|ground| ground.ray(self.feet(), ahead).is_some())
            || zones.into_iter().any(|zone| zone.is_crossed(self.feet(), self.feet() + ahead, 0.0));
        !may_be_caught || ticks_in_air >= ticks_in(LONGEST_WAIT)
    }
}

/// Watches for the end of a move.
#[derive(Default)]
struct Rest {
    ticks_on_ground: u32,
    ticks_in_air: u32,
    /// In the air.
    still_ticks: u32,
    apexes: u32,
    was_rising: bool,
    was_in_piece: bool,
}

impl Rest {
    fn has_come(&mut self, bot: &Bot) -> bool {
        /// In metres a second.
        const STILL: f32 = 0.15;
        /// A zone's effect comes two ticks after it is entered.
        const LEAST_TICKS: u32 = 3;
        /// On a belt or on ice it may never stop, in seconds.
        const LONGEST_SLIDE: f32 = 1.5;
        /// In seconds.
        const WEDGED: f32 = 0.5;
        /// Only a wind lifts a body again and again.
        const HOVERING_APEXES: u32 = 2;

        if bot.is_grounded() {
            self.ticks_on_ground += 1;
            self.ticks_in_air = 0;
            let speed = bot.actor().map_or(0.0, |actor| actor.status.speed());
            return (speed < STILL && self.ticks_on_ground >= LEAST_TICKS)
                || self.ticks_on_ground > ticks_in(LONGEST_SLIDE);
        }
        self.ticks_on_ground = 0;
        self.ticks_in_air += 1;
        self.still_ticks = if bot.velocity().norm() < STILL { self.still_ticks + 1 } else { 0 };
        let is_rising = bot.velocity().dot(&bot.up()) > 0.0;
        self.apexes += u32::from(std::mem::replace(&mut self.was_rising, is_rising) && !is_rising);
        self.was_in_piece |= bot.is_in_piece();
        self.still_ticks > ticks_in(WEDGED) || (self.apexes >= HOVERING_APEXES && self.was_in_piece)
    }
}
