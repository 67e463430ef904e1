//! Choosing which leaps to try: to each piece of ground that cannot be got to yet, from where it is easiest.

use super::{
    era::{Spots, COVERING},
    ground::{Ground, WayEnd},
    map::{Areas, Map, SpotId},
    moves::Posture,
    place::{cell_of, cells_round, centre_of, Cell, Place},
    survey::{Survey, Target},
    trials::{Challenge, FROM_EDGES},
};
use crate::{
    base::NodeHandle,
    math::{Vec3, Vec3Ext},
};
use fyrox::fxhash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

// In metres.
const LONGEST_LEAP: f32 = 30.0;
const DEEPEST_LEAP: f32 = 12.0;
/// Between the ends of a leap round a wall.
const LONGEST_DETOUR: f32 = 4.0;
/// What is climbed from wall to wall,
const HIGHEST_SHAFT: f32 = 16.0;
/// and how far aside its top can be.
const SHAFT_WIDTH: f32 = 4.0;

/// Where a leap would begin.
#[derive(Clone, Copy)]
struct Source {
    spot: SpotId,
    area: usize,
    feet: Vec3,
    /// For a platform that has moved there, or a target that has.
    moment: Option<usize>,
}

pub(super) struct Candidate {
    /// The least is tried first.
    pub effort: f32,
    pub from: SpotId,
    pub challenge: Challenge,
    /// An index into the survey.
    target: usize,
    likeness: Likeness,
}

/// Leaps from about the same place to about the same place have the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Likeness {
    from: Cell,
    carrier: Option<NodeHandle>,
    to: Cell,
}

impl Likeness {
    fn of(from: Place, challenge: &Challenge, scale: f32) -> Self {
        // In metres.
        const SAME_SOURCE: f32 = 6.0;
        const SAME_TARGET: f32 = 2.5;
        /// Whether a leap round a wall works turns on just where it begins.
        const SAME_START_OF_DETOUR: f32 = 0.5;

        let to = challenge.target;
        let same_source = if challenge.via.is_some() { SAME_START_OF_DETOUR } else { SAME_SOURCE };
        Self {
            from: cell_of(from.offset, same_source * scale),
            carrier: to.carrier,
            to: cell_of(to.offset, SAME_TARGET * scale),
        }
    }
}

/// All that choosing looks at.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub map: &'a Map,
    pub areas: &'a Areas,
    pub spots: &'a Spots,
    pub ground: &'a Ground<'a>,
    /// Says whether a place is of no interest, though this era has not reached it.
    pub is_old: &'a dyn Fn(Place) -> bool,
}

pub(super) struct Leaps {
    pub survey: Survey,
    /// The spots that nothing has been chosen for yet.
    pub new_spots: Vec<SpotId>,
    pub visited: FxHashSet<NodeHandle>,
    /// The easiest is last.
    candidates: Vec<Candidate>,
    tries: FxHashMap<Likeness, u32>,
}

impl Leaps {
    pub fn new(scale: f32) -> Self {
        Self {
            survey: Survey::new(scale),
            new_spots: Vec::new(),
            visited: FxHashSet::default(),
            candidates: Vec::new(),
            tries: FxHashMap::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.new_spots.is_empty() && self.candidates.is_empty()
    }

    /// The easiest that are still of use, up to `count`.
    pub fn next_round(&mut self, count: usize, known: Known) -> Vec<Candidate> {
        const MOST_TRIES: u32 = 2;

        self.choose(known);
        let mut round = Vec::new();
        while let Some(candidate) = (round.len() < count).then(|| self.candidates.pop()).flatten() {
            if self.tries.get(&candidate.likeness) == Some(&MOST_TRIES) {
                continue;
            }
            self.update_cover(candidate.target, known);
            if self.is_wanted(candidate.target, known.areas.area_of(candidate.from), known) {
                *self.tries.entry(candidate.likeness).or_default() += 1;
                round.push(candidate);
            }
        }
        round
    }

    /// For one that has worked, but should wait to see where an easier one leads.
    pub fn put_back(&mut self, candidate: Candidate) {
        self.tries.entry(candidate.likeness).and_modify(|tries| *tries -= 1);
        let place = self.candidates.partition_point(|other| other.effort > candidate.effort);
        self.candidates.insert(place, candidate);
    }

    fn update_cover(&mut self, target: usize, known: Known) {
        let target = &mut self.survey.targets[target];
        if target.cover.is_none() && target.region.is_none() {
            target.cover = known.spots.cover(target.place, COVERING, known.map, known.ground).map(|it| it.spot);
        }
    }

    /// Makes sure of every tile round the spots, for the report.
    pub fn finish_survey(&mut self, known: Known) {
        let graph = known.ground.world.graph();
        for spot in std::mem::take(&mut self.new_spots) {
            let stop = &known.map[spot].stop;
            for cube in cells_round(stop.place.point(graph), stop.lookout.stride, self.survey.cube_side()) {
                self.survey.targets_in(cube, known.ground);
            }
        }
        for target in 0..self.survey.targets.len() {
            self.update_cover(target, known);
        }
    }

    fn is_wanted(&self, target: usize, from_area: usize, known: Known) -> bool {
        match self.survey.targets[target] {
            Target { region: Some(region), place, .. } => !self.visited.contains(&region) && !(known.is_old)(place),
            Target { cover: Some(spot), .. } => !known.areas.leads_to(from_area, spot),
            Target { place, .. } => !(known.is_old)(place),
        }
    }

    fn choose(&mut self, known: Known) {
        let sources = self.sources(known);
        if sources.is_empty() {
            return;
        }
        self.choose_still_targets(&sources, known);
        self.choose_platforms(&sources, known);
        self.candidates.sort_by(|a, b| b.effort.total_cmp(&a.effort));
    }

    fn sources(&mut self, known: Known) -> Vec<Source> {
        /// Of the spots on platforms, about this many are followed along their way.
        const MOST_RIDERS: usize = 48;

        let graph = known.ground.world.graph();
        let spots = std::mem::take(&mut self.new_spots);
        let source = |spot: SpotId, moment| {
            let place = known.map[spot].stop.place;
            let feet = self.survey.pose_at(place.carrier, moment, graph).to_world(place.offset);
            Source { spot, area: known.areas.area_of(spot), feet, moment }
        };
        let riders: Vec<_> = spots.iter().filter(|&&it| self.survey.is_on_platform(known.map[it].stop.place)).collect();
        let riders = riders.iter().step_by(riders.len() / MOST_RIDERS + 1);
        let rides = riders.flat_map(|&&spot| self.survey.moments().map(move |moment| source(spot, Some(moment))));
        spots.iter().map(|&spot| source(spot, None)).chain(rides).collect()
    }

    fn choose_still_targets(&mut self, sources: &[Source], known: Known) {
        let side = self.survey.cube_side();
        let mut by_cube = BTreeMap::<Cell, Vec<Source>>::new();
        for &source in sources {
            by_cube.entry(cell_of(source.feet, side)).or_default().push(source);
        }
        let mut in_range = BTreeMap::<Cell, Vec<&[Source]>>::new();
        for (&cube, sources) in &by_cube {
            for other in cubes_in_range(centre_of(cube, side), sources, side, known.map) {
                in_range.entry(other).or_default().push(sources);
            }
        }

        for (cube, groups) in in_range {
            let targets = self.survey.targets_in(cube, known.ground);
            let sources = || groups.iter().copied().flatten();
            let areas: FxHashSet<_> = sources().take_while(|_| !targets.is_empty()).map(|source| source.area).collect();
            for target in targets {
                self.update_cover(target, known);
                let wanted: Vec<_> = areas.iter().filter(|&&area| self.is_wanted(target, area, known)).collect();
                let Target { place, point, .. } = self.survey.targets[target];
                let fits = |source: &&Source| {
                    let from = known.map[source.spot].stop.place;
                    let is_waiting = source.moment.is_some() || !self.survey.is_on_platform(from);
                    let is_same_ground = from.carrier == place.carrier && source.moment.is_none();
                    wanted.contains(&&source.area)
                        && (is_same_ground || (is_waiting && !self.survey.is_on_platform(place)))
                };
                if !wanted.is_empty() {
                    let pairs = sources().filter(fits).map(|&source| (source, point)).collect();
                    self.add_easiest(target, pairs, known);
                }
            }
        }
    }

    fn choose_platforms(&mut self, sources: &[Source], known: Known) {
        /// Ground this far from a platform's node is looked for, in cubes.
        const PLATFORM_REACH: f32 = 1.5;

        let graph = known.ground.world.graph();
        let side = self.survey.cube_side();
        let athlete = &known.ground.athlete;
        let range = athlete.longest_range(0.0, 0.0).unwrap_or(0.0) + side * PLATFORM_REACH;
        for (platform, track) in self.survey.tracks.clone() {
            let cubes = cells_round(track[0].position, side * PLATFORM_REACH, side);
            let mut targets: Vec<_> = cubes.flat_map(|cube| self.survey.targets_in(cube, known.ground)).collect();
            targets.retain(|&target| self.survey.targets[target].place.carrier == Some(platform));

            let mut passed = Vec::new();
            for source in sources {
                let from = known.map[source.spot].stop.place;
                let moments = match source.moment {
                    _ if from.carrier == Some(platform) => continue,
                    None if self.survey.is_on_platform(from) => continue,
                    None => self.survey.moments(),
                    Some(moment) => moment..moment + 1,
                };
                let distance_at = |moment: &usize| (track[*moment].position - source.feet).norm();
                let nearest = moments.min_by(|a, b| distance_at(a).total_cmp(&distance_at(b)));
                passed.extend(
                    nearest.filter(|it| distance_at(it) < range).map(|it| Source { moment: Some(it), ..*source }),
                );
            }
            for target in targets {
                self.update_cover(target, known);
                let offset = self.survey.targets[target].place.offset;
                let point_for =
                    |source: &Source| self.survey.pose_at(Some(platform), source.moment, graph).to_world(offset);
                let wanted = passed.iter().filter(|source| self.is_wanted(target, source.area, known));
                let pairs = wanted.map(|source| (*source, point_for(source))).collect();
                self.add_easiest(target, pairs, known);
            }
        }
    }

    /// Each source comes with where the target then is.
    fn add_easiest(&mut self, target: usize, pairs: Vec<(Source, Vec3)>, known: Known) {
        // For each area.
        const MOST_LOOKED_AT: u32 = 12;
        const MOST_KEPT: usize = 2;

        let graph = known.ground.world.graph();
        let with_effort = |(source, point)| Some((effort(&source, point, known.map)?, source, point));
        let mut pairs: Vec<_> = pairs.into_iter().filter_map(with_effort).collect();
        pairs.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
        let mut by_area = FxHashMap::<usize, (u32, Vec<SpotId>)>::default();
        for (effort, source, point) in pairs {
            let (looked_at, kept) = by_area.entry(source.area).or_default();
            if *looked_at == MOST_LOOKED_AT || kept.len() == MOST_KEPT || kept.contains(&source.spot) {
                continue;
            }
            *looked_at += 1;
            let Some(challenge) = self.challenge(&source, target, point, known) else { continue };
            kept.push(source.spot);
            let detour = |via: Place| (via.point(graph) - source.feet).norm() + (point - via.point(graph)).norm();
            let effort = challenge.via.map_or(effort, detour);
            let likeness = Likeness::of(known.map[source.spot].stop.place, &challenge, known.ground.athlete.scale());
            self.candidates.push(Candidate { effort, from: source.spot, challenge, target, likeness });
        }
    }

    /// `point` is where the target is in the source's moment. `None` if rays say that it is not worth playing.
    fn challenge(&self, source: &Source, target: usize, point: Vec3, known: Known) -> Option<Challenge> {
        let ground = known.ground;
        let graph = ground.world.graph();
        let stop = &known.map[source.spot].stop;
        let carrier = stop.place.carrier;
        let Target { place, region, .. } = self.survey.targets[target];
        let plain = Challenge {
            target: place,
            via: None,
            posture: Posture::Upright,
            region,
            nearest: Place { carrier, offset: self.survey.pose_at(carrier, source.moment, graph).to_local(point) },
            waits: source.moment.is_some(),
            boost: stop.lookout.boost,
            shaft: stop.lookout.shaft,
        };
        // Rays cannot tell of another moment, or of a point in the air.
        if plain.waits || region.is_some() {
            return Some(plain);
        }

        let up = stop.lookout.athlete.body.up;
        let posture = if ground.is_low(point, up) { Posture::Crouched } else { Posture::Upright };
        if is_at_near_edge(source.feet, point, up, ground) && ground.has_arc(source.feet, point, up) {
            return Some(Challenge { posture, ..plain });
        }
        let is_near = (point - source.feet).norm() < LONGEST_DETOUR * ground.athlete.scale();
        let via = is_near.then(|| ground.way_round(source.feet, point, up))??;
        let is_walked = ground.way_between(source.feet, via).is_some();
        (!is_walked).then(|| Challenge { via: Some(Place::new(via, carrier, graph)), posture, ..plain })
    }
}

/// How far across a leap from a spot might get to ground that is `rise` higher, in metres.
fn range_from(spot: SpotId, rise: f32, map: &Map) -> Option<f32> {
    let lookout = &map[spot].stop.lookout;
    let scale = lookout.athlete.scale();
    let climbs = lookout.shaft.is_some() && rise < HIGHEST_SHAFT * scale;
    let range = lookout.athlete.longest_range(rise, lookout.boost).map(|range| range + FROM_EDGES * scale);
    let range = range.or(climbs.then_some(SHAFT_WIDTH * scale)).filter(|_| rise > -DEEPEST_LEAP * scale)?;
    Some(range.min(LONGEST_LEAP * scale))
}

/// `None` if it is out of range.
fn effort(source: &Source, target: Vec3, map: &Map) -> Option<f32> {
    /// A metre up is as hard as this many across.
    const UP: f32 = 2.0;
    /// And a metre down as this many, so that a platform is left when it is level with the ground.
    const DOWN: f32 = 0.5;

    let up = map[source.spot].stop.lookout.athlete.body.up;
    let rise = (target - source.feet).dot(&up);
    let across = (target - source.feet).project_on_plane(up).norm();
    (across <= range_from(source.spot, rise, map)?).then_some(across + (rise * UP).max(-rise * DOWN))
}

fn cubes_in_range(centre: Vec3, sources: &[Source], side: f32, map: &Map) -> Vec<Cell> {
    let height_of = |source: &Source| {
        let lookout = &map[source.spot].stop.lookout;
        lookout.boost + lookout.shaft.map_or(0.0, |_| HIGHEST_SHAFT)
    };
    let Some(best) = sources.iter().max_by(|a, b| height_of(a).total_cmp(&height_of(b))) else { return Vec::new() };
    let athlete = &map[best.spot].stop.lookout.athlete;
    let up = athlete.body.up;
    let deepest = DEEPEST_LEAP * athlete.scale();
    // A spot and a tile can each be anywhere in their cubes.
    let spare_height = up.abs().sum() * side;
    let furthest = range_from(best.spot, side / 2.0 - deepest, map).unwrap_or(0.0).max(deepest + height_of(best));
    let is_in_range = |&cube: &Cell| {
        let offset = centre_of(cube, side) - centre;
        let rise = offset.dot(&up);
        let is_off_plane =
            athlete.plane.is_some_and(|normal| offset.dot(&normal).abs() > normal.abs().sum() * side / 2.0);
        let range = range_from(best.spot, (rise - spare_height).max(side / 2.0 - deepest), map);
        rise > -deepest && !is_off_plane && range.is_some_and(|range| offset.project_on_plane(up).norm() < range + side)
    };
    cells_round(centre, furthest + side, side).filter(is_in_range).collect()
}

/// Whether the target is at the near edge of its ground.
fn is_at_near_edge(feet: Vec3, target: Vec3, up: Vec3, ground: &Ground) -> bool {
    // In metres.
    const NEXT_TILE: f32 = 1.2;
    /// A nearer tile than this may count as reached already.
    const CLOSE_BY: f32 = 2.8;

    let scale = ground.athlete.scale();
    let back = (feet - target).project_on_plane(up);
    let is_off_plane = ground.athlete.plane.is_some_and(|normal| back.dot(&normal).abs() > scale / 2.0);
    let has_nearer_tile = || ground.trace(target, back.normalize(), NEXT_TILE * scale).end == WayEnd::Open;
    !is_off_plane && (back.norm() < CLOSE_BY * scale || !has_nearer_tile())
}
