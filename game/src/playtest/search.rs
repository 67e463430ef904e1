//! The order of the search: walk everywhere, then leap, then go on to the next era.

use super::{
    athlete::Style,
    bot::Bot,
    crew::{Abandoned, Crew},
    discoveries::{Discoveries, Jump, Witness},
    era::{link, Arrival, Era, Probe, MERGING},
    ground::WayEnd,
    leap::Leap,
    leaps::{Known, Leaps},
    lookout::{Exit, LONGEST_STRIDE},
    map::{Areas, Link, Spot, SpotId},
    moves::Move,
    place::{cell_of, Place, PlaceIndex},
    settling::Ending,
    trials::{Outcome, Stop},
    Progress,
};
use crate::{
    base::NodeHandle,
    math::Vec3Ext,
    world::{Goal, Must},
};

/// So many moves are played at a time. The limit on the work is looked at between rounds.
const ROUND: usize = 128;

pub(super) struct Search<'a, 'b> {
    found: Discoveries,
    crew: &'b mut Crew<'a>,
    /// It stands in the entry of the present era, to feel the ground.
    surveyor: Bot<'a>,
    era: usize,
    scale: f32,
}

impl<'a, 'b> Search<'a, 'b> {
    /// `surveyor` has come to rest at `start`.
    pub fn new(start: Box<Stop>, surveyor: Bot<'a>, crew: &'b mut Crew<'a>) -> Self {
        let visited = surveyor.notes.visited.clone();
        let scale = start.lookout.athlete.scale();
        let mut search = Self { found: Discoveries::default(), crew, surveyor, era: 0, scale };
        search.found.eras.push(Era::new(start.facts.clone(), scale));
        search.begin_era(0, &start);
        let from = search.add_spot(start, None);
        search.found.map[from].is_after_goal = search.note_visits(&visited, &Witness { from, played: Move::Wait });
        search
    }

    pub fn run(mut self, most_ticks: u64, progress: &Progress) -> Result<Discoveries, Abandoned> {
        while self.crew.ticks < most_ticks && !self.found.is_complete {
            if progress.is_cancelled() {
                return Err(Abandoned);
            }
            self.take_in_arrivals();
            let era = &self.found.eras[self.era];
            if !era.walks.is_empty() || !era.other_moves.is_empty() {
                self.walk()?;
            } else if !era.leaps.is_done() {
                self.leap()?;
            } else if !era.bounds.is_empty() {
                let bounds = &mut self.found.eras[self.era].bounds;
                let round = bounds.split_off(bounds.len().saturating_sub(ROUND));
                self.play(round)?;
            } else if !self.press_dead_ends()? {
                self.found.is_complete = !self.go_to_next_era();
            }
            progress.set_spots(self.found.map.node_count());
        }
        for era in 0..self.found.eras.len() {
            if self.enter(era).is_some() {
                self.with_leaps(|leaps, known| leaps.finish_survey(known));
            }
        }
        Ok(self.found)
    }

    fn enter(&mut self, era: usize) -> Option<()> {
        self.surveyor.go_back_to(self.found.eras[era].entry.as_ref()?);
        self.era = era;
        Some(())
    }

    fn begin_era(&mut self, index: usize, first: &Stop) {
        let era = &mut self.found.eras[index];
        era.entry = Some(first.bookmark.clone());
        self.surveyor.go_back_to(&first.bookmark);
        if !era.passes() {
            era.leaps.survey.watch_platforms(&mut self.surveyor);
        }
        self.enter(index);
        if let Some(ground) = self.surveyor.ground() {
            self.found.eras[index].leaps.survey.add_regions(&ground);
        }
    }

    /// Returns whether there is one. Those that have been begun come first, and then the one in which most has changed.
    fn go_to_next_era(&mut self) -> bool {
        loop {
            let waiting = self.found.eras.iter().enumerate().filter(|(_, era)| era.has_work());
            let next = waiting.min_by_key(|(_, era)| era.entry.is_none().then_some(std::cmp::Reverse(era.facts.len())));
            let Some((index, _)) = next else { return false };
            if self.enter(index).is_some() {
                return true;
            }
            let is_new = self.is_new(&self.found.eras[index]);
            let arrivals = std::mem::take(&mut self.found.eras[index].arrivals);
            if is_new {
                self.begin_era(index, &arrivals[0].stop);
                self.found.eras[index].arrivals = arrivals;
                return true;
            }
            self.found.has_skipped_eras |= !self.found.eras[index].passes();
            for arrival in arrivals {
                self.found.map[arrival.from].is_way_out = true;
            }
        }
    }

    /// Ten switches have a thousand states. One is explored only if it has a fact or a place that no other had, or is
    /// a timer that might free a player who is otherwise stuck.
    fn is_new(&self, era: &Era) -> bool {
        let begun = || self.found.eras.iter().filter(|era| era.entry.is_some());
        let is_new_place =
            |arrival: &Arrival| !begun().any(|it| it.spots.has_one_at(arrival.stop.place, &self.found.map));
        let may_free = || {
            let stuck = self.found.closed_so_far().concat();
            let is_lasting = |spot: SpotId| !self.found.eras[self.found.map[spot].era].passes();
            era.arrivals.iter().any(|arrival| is_lasting(arrival.from) && stuck.contains(&arrival.from))
        };
        let has_new_fact = era.facts.iter().any(|fact| !begun().any(|it| it.facts.contains(fact)));
        has_new_fact || era.arrivals.iter().any(is_new_place) || (era.passes() && may_free())
    }

    fn add_spot(&mut self, stop: Box<Stop>, came: Option<(SpotId, Move)>) -> SpotId {
        let map = &mut self.found.map;
        let is_at_start = map.node_weights().next().is_none_or(|start| is_at(start.stop.place, &stop, &self.surveyor));
        let is_after_goal = came.as_ref().is_some_and(|&(from, _)| map[from].is_after_goal);
        let may_race = matches!(came, Some((_, Move::Sprint(_))));
        let is_entry = came.as_ref().is_none_or(|&(from, _)| map[from].era != self.era);
        let spot = map.add_node(Spot {
            era: self.era,
            stop,
            came,
            is_at_start,
            is_after_goal,
            is_way_out: false,
            open_moves: 0,
            was_pressed: false,
        });

        let era = &mut self.found.eras[self.era];
        let lookout = &map[spot].stop.lookout;
        era.spots.insert(spot, map);
        era.walks.extend(lookout.exits.iter().map(|&exit| (spot, exit)));
        era.other_moves.extend(lookout.other_moves.iter().map(|other| (spot, other.clone())));
        if is_entry && era.passes() {
            era.other_moves.push((spot, Move::Wait));
        }
        let sprints =
            lookout.sprints.iter().filter(|&&target| (is_entry || may_race) && !era.spots.has_one_at(target, map));
        era.other_moves.extend(sprints.map(|&target| (spot, Move::Sprint(target))));
        era.leaps.new_spots.push(spot);
        spot
    }

    fn take_in_arrivals(&mut self) {
        for Arrival { from, played, stop, is_at_goal } in std::mem::take(&mut self.found.eras[self.era].arrivals) {
            let spots = &self.found.eras[self.era].spots;
            let cover = self.surveyor.ground().and_then(|it| spots.cover(stop.place, MERGING, &self.found.map, &it));
            // A button may be in reach from only a part of the ground that a spot stands for.
            let has_as_many_moves =
                |spot: &SpotId| self.found.map[*spot].stop.lookout.other_moves.len() >= stop.lookout.other_moves.len();
            let known = cover.map(|cover| cover.spot).filter(has_as_many_moves);
            let end = stop.place;
            let to = known.unwrap_or_else(|| self.add_spot(stop, Some((from, played.clone()))));

            let map = &mut self.found.map;
            map[from].open_moves -= 1;
            map[to].is_way_out |= is_at_goal;
            map[to].is_after_goal |= is_at_goal;
            match played {
                Move::Leap(leap) if leap.style != Style::Walk => {
                    link(from, to, Link::Jump, map);
                    self.found.jumps.push(Jump { from, leap, to, end });
                }
                Move::Bound(_) => link(from, to, Link::Jump, map),
                _ => link(from, to, Link::Other, map),
            }
        }
    }

    /// Returns whether one of them is a goal that must be reached.
    fn note_visits(&mut self, visited: &[NodeHandle], witness: &Witness) -> bool {
        /// More than one, in case a replay fails.
        const MOST_WITNESSES: usize = 4;

        self.found.eras[self.found.map[witness.from].era].leaps.visited.extend(visited);
        let mut is_at_goal = false;
        for &node in visited {
            let Some(goal) = self.surveyor.graph()[node].try_get_script::<Goal>() else { continue };
            is_at_goal |= *goal.must == Must::BeReached;
            let witnesses = self.found.goals.entry(node).or_default();
            witnesses.extend((witnesses.len() < MOST_WITNESSES).then(|| witness.clone()));
        }
        self.found.has_won |= is_at_goal;
        is_at_goal
    }

    fn note(&mut self, from: SpotId, outcome: Outcome) {
        let witness = Witness { from, played: outcome.played };
        let is_at_goal = self.note_visits(&outcome.visited, &witness);
        let found = &mut self.found;
        match (outcome.ending, outcome.stop) {
            (Ending::Stopped, Some(stop)) => {
                let era = found.eras.iter().position(|era| era.facts == stop.facts).unwrap_or_else(|| {
                    found.eras.push(Era::new(stop.facts.clone(), self.scale));
                    found.eras.len() - 1
                });
                found.map[from].open_moves += 1;
                found.eras[era].arrivals.push(Arrival { from, played: witness.played, stop, is_at_goal });
            }
            (Ending::Stopped, None) => {}
            (Ending::Lost(loss), _) => found.losses.push((loss, witness)),
            (Ending::Exit, _) => found.map[from].is_way_out = true,
            (Ending::NotWalking(mode), _) => {
                found.map[from].is_way_out = true;
                found.other_modes.insert(mode);
            }
        }
    }

    fn play(&mut self, moves: Vec<(SpotId, Move)>) -> Result<(), Abandoned> {
        let tasks = moves.into_iter().map(|(spot, step)| (spot, self.found.map[spot].stop.bookmark.clone(), step));
        let outcomes = self.crew.map(tasks.collect(), |bot, (spot, from, step)| (spot, bot.try_move(&from, step)))?;
        for (from, outcome) in outcomes {
            self.note(from, outcome);
        }
        Ok(())
    }

    fn walk(&mut self) -> Result<(), Abandoned> {
        /// An edge or a wall is walked at once in this many metres.
        const SAME_EDGE: f32 = 2.0;

        let Discoveries { map, eras, .. } = &mut self.found;
        let era = &mut eras[self.era];
        let ground = self.surveyor.ground().ok_or(Abandoned)?;
        let mut moves = std::mem::take(&mut era.other_moves);
        let mut claimed = PlaceIndex::new(LONGEST_STRIDE * MERGING * self.scale);
        let mut put_off = Vec::new();
        while let Some((spot, exit)) = (moves.len() < ROUND).then(|| era.walks.pop_front()).flatten() {
            let Stop { place, ref lookout, .. } = *map[spot].stop;
            let stride = lookout.stride;
            let cover =
                (exit.end == WayEnd::Open).then(|| era.spots.cover(exit.target, MERGING, map, &ground)).flatten();
            let from = (place.carrier, cell_of(place.offset, SAME_EDGE * self.scale));
            let probe = Probe { from, bearing: exit.bearing, end: exit.end };
            let is_claimed = || claimed.near(exit.target).first().is_some_and(|&(gap, ())| gap < stride * MERGING);
            match (exit.end, cover) {
                (WayEnd::Open, Some(cover)) if exit.is_plain && cover.is_plain => {
                    link(spot, cover.spot, Link::Other, map);
                    link(cover.spot, spot, Link::Other, map);
                }
                (WayEnd::Open, None) if is_claimed() => put_off.push((spot, exit)),
                (WayEnd::Open, None) => {
                    claimed.insert(exit.target, ());
                    moves.push((spot, exit.walk()));
                }
                (WayEnd::Drop | WayEnd::Wall, _) if !era.probed.insert(probe) => {}
                (WayEnd::Drop, _) => {
                    moves.push((spot, exit.walk()));
                    // The furthest that it can get may be past the pit that is meant to catch it.
                    let [longest, _] = bounds_by(&exit, &map[spot].stop);
                    era.bounds.extend((exit.bearing % 2 == 0 && !era.passes()).then_some((spot, longest)));
                }
                _ => moves.push((spot, exit.walk())),
            }
        }
        era.walks.extend(put_off);
        self.play(moves)
    }

    fn with_leaps<R>(&mut self, work: impl FnOnce(&mut Leaps, Known) -> R) -> Option<R> {
        let mut leaps = std::mem::replace(&mut self.found.eras[self.era].leaps, Leaps::new(self.scale));
        let Discoveries { map, eras, .. } = &self.found;
        let era = &eras[self.era];
        // While a door opens, there is no need to go again where the player has been.
        let is_old =
            |place: Place| era.passes() && eras.iter().any(|it| !it.passes() && it.spots.has_one_at(place, map));
        let areas = Areas::of(map);
        let ground = self.surveyor.ground();
        let result = ground.map(|ground| {
            work(&mut leaps, Known { map, areas: &areas, spots: &era.spots, ground: &ground, is_old: &is_old })
        });
        self.found.eras[self.era].leaps = leaps;
        result
    }

    fn leap(&mut self) -> Result<(), Abandoned> {
        const LEAPS_A_ROUND: usize = 16;
        /// A leap that is this many times as hard as another may be a short cut past the course that was meant.
        const MUCH_HARDER: f32 = 1.5;

        let round = self.with_leaps(|leaps, known| leaps.next_round(LEAPS_A_ROUND, known)).ok_or(Abandoned)?;
        let tasks = round.iter().map(|it| (self.found.map[it.from].stop.bookmark.clone(), it.challenge));
        let outcomes = self.crew.map(tasks.collect(), |bot, (from, challenge)| bot.try_leap(&from, challenge))?;
        let mut easiest = f32::INFINITY;
        for (candidate, outcome) in round.into_iter().zip(outcomes) {
            let Some(outcome) = outcome else { continue };
            easiest = easiest.min(candidate.effort);
            if candidate.effort > easiest * MUCH_HARDER {
                self.found.eras[self.era].leaps.put_back(candidate);
            } else {
                self.note(candidate.from, outcome);
            }
        }
        Ok(())
    }

    /// Before a place is called a trap, the player waits there, and runs and leaps every way with all that it has.
    /// Returns whether there was one to try.
    fn press_dead_ends(&mut self) -> Result<bool, Abandoned> {
        const MOST_SPOTS: usize = 12;

        let dead_ends = self.found.dead_ends();
        let map = &mut self.found.map;
        let mut moves = Vec::new();
        for spots in dead_ends {
            if spots.iter().any(|&spot| map[spot].was_pressed) {
                continue;
            }
            map[spots[0]].was_pressed = true;
            for &spot in spots.iter().step_by(spots.len() / MOST_SPOTS + 1) {
                let stop = &map[spot].stop;
                let bounds = stop.lookout.exits.iter().flat_map(|exit| bounds_by(exit, stop));
                moves.extend(bounds.chain([Move::Wait]).map(|escape| (spot, escape)));
            }
        }
        let has_any = !moves.is_empty();
        self.play(moves)?;
        Ok(has_any)
    }
}

/// With all that the player has, and with nothing.
fn bounds_by(exit: &Exit, stop: &Stop) -> [Move; 2] {
    /// In metres.
    const FAR: f32 = 30.0;

    let way = (exit.target.offset - stop.place.offset).direction().unwrap_or_default();
    let target = Place { offset: stop.place.offset + way * FAR * stop.lookout.athlete.scale(), ..stop.place };
    [Style::AirJumpsAndDash, Style::Walk].map(|style| Move::Bound(Leap { style, ..Leap::sprint_to(target) }))
}

fn is_at(place: Place, stop: &Stop, surveyor: &Bot) -> bool {
    let graph = surveyor.graph();
    let is_near =
        place.carrier == stop.place.carrier && (place.offset - stop.place.offset).norm() < stop.lookout.stride;
    is_near && surveyor.ground().and_then(|it| it.way_between(stop.place.point(graph), place.point(graph))).is_some()
}
