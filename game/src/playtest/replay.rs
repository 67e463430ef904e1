//! Playing a route again in the whole level and from its first tick, to prove it and to make its input file.

use super::{
    bot::{ticks_in, Bot, Controls},
    discoveries::Witness,
    level::Level,
    map::{Map, SpotId},
    moves::{Move, Posture},
    place::Place,
    report::Replay,
    settling::{Ending, Loss},
};
use crate::{base::NodeHandle, math::Vec3};

/// What a replay has to show.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// It ends where the route does.
    Arrives,
    Touches(NodeHandle),
    Loses(Loss),
    HasBadView,
}

struct Leg {
    played: Move,
    /// Where it ended in the search, unless it is a witness's own move.
    end: Option<Place>,
    /// It is a plain walk, after which there is no need to stop.
    is_open: bool,
}

pub(super) struct Route(Vec<Leg>);

/// A replay that does what is claimed.
pub(super) struct Proof {
    /// Which of the routes that were tried it is.
    pub route: usize,
    pub replay: Replay,
    /// Where the player last stood, and on which body.
    pub last_footing: Option<(Vec3, NodeHandle)>,
    /// Where the feet are at the end.
    pub end: Vec3,
    /// From the last leap's take-off. It is empty if that leap had no ground to jump from.
    pub arc: Vec<Vec3>,
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// As a person would, with no stops on open ground.
    Flowing,
    /// With the very ticks of the search, for what depends on time.
    Exact,
}

impl Route {
    pub fn to(spot: SpotId, map: &Map) -> Self {
        let spots = std::iter::successors(Some(spot), |&spot| map[spot].came.as_ref().map(|&(from, _)| from));
        let legs = spots.filter_map(|spot| {
            let (from, played) = map[spot].came.clone()?;
            let stop = &map[spot].stop;
            let is_open = map[from].era == map[spot].era
                && map[from].stop.lookout.exits.iter().any(|exit| {
                    matches!(played, Move::Walk(target, Posture::Upright) if target == exit.target && exit.is_plain)
                });
            Some(Leg { played, end: Some(stop.place), is_open })
        });
        let mut legs: Vec<_> = legs.collect();
        legs.reverse();
        Self(legs)
    }

    pub fn of(witness: &Witness, map: &Map) -> Self {
        Self::to(witness.from, map).then(witness.played.clone(), None)
    }

    pub fn then(mut self, played: Move, end: Option<Place>) -> Self {
        self.0.push(Leg { played, end, is_open: false });
        self
    }

    /// By the first of them that works.
    pub fn prove(routes: &[(Self, Claim)], level: &Level) -> Option<Proof> {
        routes.iter().enumerate().find_map(|(index, (route, claim))| {
            let proof = [Manner::Flowing, Manner::Exact].into_iter().find_map(|it| route.play(it, *claim, level))?;
            Some(Proof { route: index, ..proof })
        })
    }

    fn play(&self, manner: Manner, claim: Claim, level: &Level) -> Option<Proof> {
        /// A leg must end this near to where it did in the search, in metres.
        const ON_COURSE: f32 = 1.0;

        let mut bot = Bot::recording(level);
        let mut ending = bot.settle();
        for (index, leg) in self.0.iter().enumerate() {
            let goes_on =
                manner == Manner::Flowing && leg.is_open && self.0.get(index + 1).is_some_and(|it| it.is_open);
            match leg.played {
                Move::Walk(target, _) if goes_on => bot.run_past(target).ok()?,
                _ => ending = bot.play(&leg.played),
            }
            let allowed = ON_COURSE * bot.athlete().map_or(1.0, |athlete| athlete.scale());
            if leg.end.is_some_and(|end| (end.point(bot.graph()) - bot.feet()).norm() > allowed) {
                return None;
            }
        }
        let holds = match claim {
            Claim::Arrives => ending == Ending::Stopped,
            Claim::Touches(goal) => bot.notes.visited.contains(&goal),
            Claim::Loses(loss) => ending == Ending::Lost(loss),
            Claim::HasBadView => shows_bad_view(&mut bot),
        };
        // A trace is a tick behind the physics.
        bot.idle().ok();
        let recording = bot.recording.take().filter(|_| holds)?;
        Some(Proof {
            route: 0,
            last_footing: bot.notes.last_footing,
            end: bot.feet(),
            arc: recording.take_off.map(|take_off| recording.trail[take_off..].into()).unwrap_or_default(),
            replay: Replay { input: recording.input.text(), trail: recording.trail },
        })
    }
}

fn shows_bad_view(bot: &mut Bot) -> bool {
    /// For a blend to end, and the camera to do what it can. In seconds.
    const PATIENCE: f32 = 2.0;

    let Some(view) = bot.bad_view() else { return false };
    bot.tick(Controls { look: view.yaw.to_degrees().round(), ..Controls::default() }).ok();
    for _ in 0..ticks_in(PATIENCE) {
        bot.idle().ok();
    }
    bot.state().main_rig().is_some_and(|(_, rig)| rig.trouble(bot.world()).is_some())
}
