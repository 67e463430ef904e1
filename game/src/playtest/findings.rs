//! From what a search has found to a report. Whatever is said to be possible is first played again.

use super::{
    crew::{Abandoned, Crew},
    discoveries::{Discoveries, Witness},
    level::Level,
    map::SpotId,
    place::{pose_of, PlaceIndex},
    replay::{Claim, Proof, Route},
    report::{Finding, FindingKind, Reach, ReachedGoal, Report, Tile},
    settling::Loss,
    survey::{tile_of, TILE_SIDE},
    untried::TRICKS,
};
use crate::{
    base::NodeHandle,
    runtime::CameraTrouble,
    world::{Goal, Must},
};
use fyrox::fxhash::{FxBuildHasher, FxHashSet};
use indexmap::IndexMap;
use petgraph::unionfind::UnionFind;

/// Of each kind of finding, and of jumps.
pub(super) const MOST_LISTED: usize = 100;
/// So many routes are tried for a finding, in case one does not play the same again.
const MOST_ROUTES: usize = 4;

const UNREACHABLE: &str = "No way to this goal was found. Make one, or move the goal.";
const NOT_YET_REACHED: &str = "No way to this goal was found before the search met its limit. Raise the limit.";
const FORBIDDEN: &str = "The player can get into this goal, and must not. Close the way that the replay takes.";
const TRAP: &str = "The player can get here, and no way on or back was found. \
                    Add a way out, a zone that respawns or, if the level ends here, a Goal.";
const LOCKED_OUT: &str = "The player can change the level here so that no way to a goal is found any more. \
                          Give it a way to undo that, or another way on.";
const GOES_ROUND: &str = "The player is launched or teleported round and round for ever. \
                          Move the place where it lands out of the next launcher or zone.";
const ENDLESS_RESPAWNS: &str = "The player respawns here only to fall or to respawn again, for ever. \
                                Put a checkpoint on firm ground, outside any zone that respawns.";
const ENDLESS_FALL: &str = "The player can fall for ever from here. \
                            Give it the Respawn ability, put a wider pit under the level, or close the edge.";
const SQUEEZED: &str = "The camera is squeezed here, nearly any way that it faces. \
                        Make room, mark the walls as Fadeable, or add a zone with a camera that fits.";
const HIDDEN: &str = "The camera cannot see the player here. \
                      Move the camera, mark what is in the way as Fadeable, or add a zone with another camera.";

pub(super) struct Reporter<'a, 'b> {
    pub found: &'b Discoveries,
    pub level: &'a Level,
    pub crew: &'b mut Crew<'a>,
    pub report: Report,
}

impl Reporter<'_, '_> {
    pub fn finish(mut self) -> Result<Report, Abandoned> {
        let map = &self.found.map;
        let mut traps = self.found.dead_ends();
        // The others are where a search was cut short.
        traps.retain(|spots| spots.iter().any(|&spot| map[spot].was_pressed));
        traps.retain(|spots| !spots.iter().any(|&spot| self.found.eras[map[spot].era].has_work()));

        let (lock_outs, traps): (Vec<_>, Vec<_>) =
            traps.into_iter().partition(|it| it.iter().any(|&spot| map[spot].is_at_start));

        self.report.tile_side = TILE_SIDE * self.scale();
        self.report.ground = self.tiles(&traps);
        self.add_goals()?;
        self.add_traps(&traps, TRAP)?;
        self.add_traps(&lock_outs, LOCKED_OUT)?;
        self.add_losses()?;
        self.add_bad_views()?;
        self.add_jumps()?;
        self.report.findings.sort_by_key(|finding| finding.kind);
        Ok(self.report)
    }

    pub fn scale(&self) -> f32 {
        self.found.map.node_weights().next().map_or(1.0, |start| start.stop.lookout.athlete.scale())
    }

    /// Each is where it is in the level as it was authored.
    fn tiles(&self, traps: &[Vec<SpotId>]) -> Vec<Tile> {
        let trapped: FxHashSet<_> = traps.iter().flatten().collect();
        let reach_of = |spot: SpotId| match self.found.map[spot].stop.lookout.bad_view {
            _ if trapped.contains(&spot) => Reach::Trap,
            Some(_) => Reach::BadView,
            None => Reach::Reached,
        };
        let mut tiles = IndexMap::<_, Tile, FxBuildHasher>::default();
        let targets = self.found.eras.iter().flat_map(|era| &era.leaps.survey.targets);
        for target in targets.filter(|target| target.region.is_none()) {
            let pose = self.level.still(|graph| pose_of(target.place.carrier, graph));
            let reach = target.cover.map_or(Reach::NotFound, reach_of);
            let tile = Tile {
                centre: pose.to_world(target.place.offset),
                normal: pose.frame.0 * target.normal,
                area: target.area,
                reach,
            };
            let key = (target.collider, tile_of(tile.centre, self.scale()));
            tiles.entry(key).and_modify(|known| known.reach = known.reach.max(reach)).or_insert(tile);
        }
        tiles.into_values().collect()
    }

    /// For each claim, the proof by the first of its routes that works. It notes the others as doubts.
    pub fn prove(&mut self, what: &str, mut claims: Vec<Vec<(Route, Claim)>>) -> Result<Vec<Option<Proof>>, Abandoned> {
        if claims.len() > MOST_LISTED {
            self.report
                .not_tried
                .push(format!("Replays of {} more {what}, which are not listed.", claims.len() - MOST_LISTED));
            claims.truncate(MOST_LISTED);
        }
        let proofs = self.crew.map(claims, |bot, routes| Route::prove(&routes, bot.level))?;
        let failures = proofs.iter().filter(|proof| proof.is_none()).count();
        if failures > 0 {
            self.report
                .not_tried
                .push(format!("Some {what} ({failures}) did not play the same a second time, and are left out."));
        }
        Ok(proofs)
    }

    fn add_goals(&mut self) -> Result<(), Abandoned> {
        let found = self.found;
        let claims = found.goals.iter().map(|(&goal, witnesses)| {
            witnesses.iter().map(|witness| (Route::of(witness, &found.map), Claim::Touches(goal))).collect()
        });
        let mut proofs = self.prove("ways to goals", claims.collect())?;
        for &node in &self.level.goals {
            let name = self.level.name_of(node);
            let (must, position) = self.level.still(|graph| {
                (
                    graph[node].try_get_script::<Goal>().map(|goal| (*goal.must).clone()),
                    pose_of(Some(node), graph).position,
                )
            });
            let replay = found.goals.get_index_of(&node).and_then(|it| proofs.get_mut(it)?.take()).map(|it| it.replay);
            let finding = |kind, message: &str, replay| Finding {
                kind,
                node,
                name: name.clone(),
                position,
                message: message.into(),
                replay,
            };
            match (must, replay) {
                (Some(Must::BeReached), Some(replay)) => {
                    self.report.goals.push(ReachedGoal { node, name, position, replay });
                }
                (Some(Must::BeReached), None) => {
                    if !self.report.not_tried.iter().any(|sentence| sentence == TRICKS) {
                        self.report.not_tried.push(TRICKS.into());
                    }
                    let message = if found.is_complete { UNREACHABLE } else { NOT_YET_REACHED };
                    self.report.findings.push(finding(FindingKind::Unreachable, message, None));
                }
                (_, Some(replay)) => {
                    self.report.findings.push(finding(FindingKind::Forbidden, FORBIDDEN, Some(replay)));
                }
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// It is named after the ground there, unless another node is to blame.
    fn add_finding(&mut self, kind: FindingKind, message: &str, culprit: Option<NodeHandle>, proof: Proof) {
        let (footing, ground) = proof.last_footing.unwrap_or((proof.end, NodeHandle::NONE));
        let node = culprit.unwrap_or(ground);
        let position = match culprit {
            Some(_) => self.level.still(|graph| pose_of(culprit, graph).position),
            None if kind == FindingKind::EndlessFall => footing,
            None => proof.end,
        };
        let name = self.level.name_of(node);
        self.report.findings.push(Finding {
            kind,
            node,
            name,
            position,
            message: message.into(),
            replay: Some(proof.replay),
        });
    }

    /// Groups of indices into `spots`, each of spots that are linked by gaps of up to `gap` metres, in any era.
    fn clusters(&self, spots: &[SpotId], gap: f32) -> Vec<Vec<usize>> {
        let mut index = PlaceIndex::new(gap * self.scale());
        let mut groups = UnionFind::new(spots.len());
        for (number, &spot) in spots.iter().enumerate() {
            let place = self.found.map[spot].stop.place;
            for (_, other) in index.near(place) {
                groups.union(number, other);
            }
            index.insert(place, number);
        }
        let mut clusters = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
        for number in 0..spots.len() {
            clusters.entry(groups.find(number)).or_default().push(number);
        }
        clusters.into_values().collect()
    }

    fn add_traps(&mut self, traps: &[Vec<SpotId>], message: &str) -> Result<(), Abandoned> {
        let map = &self.found.map;
        let mut listed = PlaceIndex::new(self.scale());
        let mut claims = Vec::new();
        for spots in traps {
            let places = || spots.iter().map(|&spot| map[spot].stop.place);
            let routes = spots.iter().take(MOST_ROUTES).map(|&spot| (Route::to(spot, map), Claim::Arrives));
            // The same pit is there in each era.
            if places().all(|place| listed.near(place).is_empty()) {
                claims.push(routes.collect());
            }
            for place in places() {
                listed.insert(place, ());
            }
        }
        for proof in self.prove("traps", claims)?.into_iter().flatten() {
            self.add_finding(FindingKind::Trap, message, None, proof);
        }
        Ok(())
    }

    fn add_losses(&mut self) -> Result<(), Abandoned> {
        /// In metres.
        const SAME_EDGE: f32 = 6.0;

        let Discoveries { map, losses, .. } = self.found;
        let mut by_cause = IndexMap::<Loss, Vec<&Witness>, FxBuildHasher>::default();
        for (loss, witness) in losses {
            by_cause.entry(*loss).or_default().push(witness);
        }
        for (loss, witnesses) in by_cause {
            let spots: Vec<_> = witnesses.iter().map(|witness| witness.from).collect();
            let (kind, message, culprit) = match loss {
                Loss::Falls => (FindingKind::EndlessFall, ENDLESS_FALL, None),
                Loss::Respawns(checkpoint) => (FindingKind::EndlessFall, ENDLESS_RESPAWNS, checkpoint),
                Loss::GoesRound(sender) => (FindingKind::Trap, GOES_ROUND, Some(sender)),
            };
            let groups =
                if culprit.is_some() { vec![(0..spots.len()).collect()] } else { self.clusters(&spots, SAME_EDGE) };
            let claim = |&index: &usize| (Route::of(witnesses[index], map), Claim::Loses(loss));
            let claims = groups.iter().map(|group| group.iter().take(MOST_ROUTES).map(claim).collect()).collect();
            for proof in self.prove("endless falls", claims)?.into_iter().flatten() {
                self.add_finding(kind, message, culprit, proof);
            }
        }
        Ok(())
    }

    fn add_bad_views(&mut self) -> Result<(), Abandoned> {
        /// In metres.
        const SAME_PLACE: f32 = 3.5;

        let map = &self.found.map;
        for (trouble, message) in [(CameraTrouble::Squeezed, SQUEEZED), (CameraTrouble::Hidden, HIDDEN)] {
            let has_it = |&spot: &SpotId| map[spot].stop.lookout.bad_view.is_some_and(|view| view.trouble == trouble);
            let spots: Vec<_> = map.node_indices().filter(has_it).collect();
            let claim = |&index: &usize| (Route::to(spots[index], map), Claim::HasBadView);
            // The middle of a bad place shows it better than its fringe.
            let routes = |it: &Vec<usize>| {
                it.iter().cycle().skip(it.len() / 2).take(MOST_ROUTES.min(it.len())).map(claim).collect()
            };
            let claims = self.clusters(&spots, SAME_PLACE).iter().map(routes).collect();
            for proof in self.prove("bad views", claims)?.into_iter().flatten() {
                self.add_finding(FindingKind::Camera, message, None, proof);
            }
        }
        Ok(())
    }
}
