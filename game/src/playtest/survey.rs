//! Finding ground to land on, whether or not the player has been there. It is felt a cube at a time, as it is needed.

use super::{
    bot::{ticks_in, Bot, Interruption},
    ground::{Ground, Region, RegionKind},
    map::SpotId,
    moves::LONGEST_WAIT,
    place::{carrier_of, cell_of, centre_of, pose_of, Cell, Place},
};
use crate::{
    base::{NodeHandle, NodeMap},
    math::{bisect, Frame, Pose, Vec3},
    physics::{self, Hit},
    world::GravityField,
};
use fyrox::{fxhash::FxHashMap, graph::SceneGraph, scene::graph::Graph};
use std::{collections::BTreeMap, ops::Range};

// In metres.
pub(super) const CUBE_SIDE: f32 = 4.0;
pub(super) const TILE_SIDE: f32 = 1.0;
/// Between rays. A narrower post can be missed.
const RAY_SPACING: f32 = TILE_SIDE / 3.0;
/// Between the moments in which moving ground is looked at, in seconds.
const MOMENT: f32 = 0.25;

/// A tile of ground, or a region, to aim at.
pub(super) struct Target {
    pub place: Place,
    /// In the era's entry.
    pub point: Vec3,
    /// In its carrier's space.
    pub normal: Vec3,
    pub collider: NodeHandle,
    /// Of a tile, in square metres. One at an edge is not whole.
    pub area: f32,
    pub region: Option<NodeHandle>,
    /// A spot that it can be walked to from.
    pub cover: Option<SpotId>,
}

pub(super) struct Survey {
    scale: f32,
    pub targets: Vec<Target>,
    /// The indices of each cube's tiles.
    cubes: FxHashMap<Cell, Range<usize>>,
    /// Those of the regions in each cube.
    regions: FxHashMap<Cell, Vec<usize>>,
    /// The pose of each platform in each moment after the entry.
    pub tracks: NodeMap<Vec<Pose>>,
}

impl Survey {
    pub fn new(scale: f32) -> Self {
        Self {
            scale,
            targets: Vec::new(),
            cubes: FxHashMap::default(),
            regions: FxHashMap::default(),
            tracks: NodeMap::default(),
        }
    }

    pub fn cube_side(&self) -> f32 {
        CUBE_SIDE * self.scale
    }

    /// Lets time pass, to see where the platforms go.
    pub fn watch_platforms(&mut self, bot: &mut Bot) {
        /// If nothing moves in this many seconds, nothing will.
        const FIRST_LOOK: f32 = 5.0;

        let graph = bot.graph();
        let is_world = |node| graph.traverse_iter(node).any(|(_, part)| part.has_script::<GravityField>());
        let is_platform = |&node: &NodeHandle| {
            carrier_of(node, graph) == Some(node)
                && !physics::is_dynamic(graph, node)
                && bot.world().actor_over(node).is_none()
        };
        let platforms = graph.pair_iter().map(|(node, _)| node).filter(is_platform).filter(|&node| !is_world(node));
        self.tracks = platforms.map(|node| (node, Vec::new())).collect();

        let has_moved = |track: &Vec<Pose>| track.iter().any(|pose| pose.matrix() != track[0].matrix());
        for moment in 0..(LONGEST_WAIT / MOMENT) as u32 {
            for (&node, track) in &mut self.tracks {
                track.push(pose_of(Some(node), bot.graph()));
            }
            let is_still = moment as f32 * MOMENT >= FIRST_LOOK && !self.tracks.values().any(has_moved);
            let has_ended = (0..ticks_in(MOMENT)).any(|_| bot.idle() == Err(Interruption::Exit));
            if self.tracks.is_empty() || is_still || has_ended {
                break;
            }
        }
        self.tracks.retain(|_, track| has_moved(track));
    }

    pub fn is_on_platform(&self, place: Place) -> bool {
        place.carrier.is_some_and(|carrier| self.tracks.contains_key(&carrier))
    }

    pub fn moments(&self) -> Range<usize> {
        0..self.tracks.first().map_or(0, |(_, track)| track.len())
    }

    /// Of a carrier. With no moment, it is as in the entry.
    pub fn pose_at(&self, carrier: Option<NodeHandle>, moment: Option<usize>, graph: &Graph) -> Pose {
        let tracked = || self.tracks.get(&carrier?)?.get(moment?).copied();
        tracked().unwrap_or_else(|| pose_of(carrier, graph))
    }

    pub fn add_regions(&mut self, ground: &Ground) {
        let graph = ground.world.graph();
        for region in ground.regions.iter().filter(|region| region.kind != RegionKind::View) {
            let Some(point) = feet_for(region, ground).filter(|&feet| !ground.is_deadly(feet)) else { continue };
            let place = Place::new(point, carrier_of(region.node, graph), graph);
            self.regions.entry(cell_of(point, self.cube_side())).or_default().push(self.targets.len());
            self.targets.push(Target {
                place,
                point,
                normal: Vec3::zeros(),
                collider: NodeHandle::NONE,
                area: 0.0,
                region: Some(region.node),
                cover: None,
            });
        }
    }

    /// The indices of the targets in a cube.
    pub fn targets_in(&mut self, cube: Cell, ground: &Ground) -> Vec<usize> {
        if !self.cubes.contains_key(&cube) {
            let first = self.targets.len();
            self.targets.extend(tiles_in(cube, self.scale, ground));
            self.cubes.insert(cube, first..self.targets.len());
        }
        self.cubes[&cube].clone().chain(self.regions.get(&cube).into_iter().flatten().copied()).collect()
    }
}

/// The lowest place for the feet, under its middle, from which the player is in a region.
fn feet_for(region: &Region, ground: &Ground) -> Option<Vec3> {
    const BISECTIONS: usize = 16;
    /// The body counts as in it from the waist down. As a share of its height.
    const HIPS: f32 = 0.3;

    let middle = region.volume.pose.position;
    let up = ground.up_at(middle)?;
    let outside = region.volume.bounding_box(0.0).extents().max_element();
    let depth = bisect(outside, 0.0, BISECTIONS, |depth| region.volume.contains(middle - up * depth, 0.0));
    let depth = depth + ground.athlete.body.height() * HIPS;
    // The middle may be on the floor.
    let step = ground.athlete.tuning.step_height;
    Some(ground.floor_under(middle + up * step, up, depth + step).map_or(middle - up * depth, |floor| floor.point))
}

/// No tile lies in two cubes.
pub(super) fn tile_of(point: Vec3, scale: f32) -> Cell {
    let side = CUBE_SIDE * scale;
    let corner = centre_of([0; 3], side).add_scalar(-side / 2.0);
    ((point - corner) / (TILE_SIDE * scale)).map(|part| part.floor() as i32).into()
}

fn tiles_in(cube: Cell, scale: f32, ground: &Ground) -> Vec<Target> {
    let graph = ground.world.graph();
    let mut tiles = BTreeMap::<_, Vec<Hit>>::new();
    for hit in floors_in(cube, scale, ground) {
        tiles.entry((tile_of(hit.point, scale), hit.collider)).or_default().push(hit);
    }

    let best_of = |mut hits: Vec<Hit>| {
        let middle = hits.iter().map(|hit| hit.point).sum::<Vec3>() / hits.len() as f32;
        hits.sort_by(|a, b| (a.point - middle).norm().total_cmp(&(b.point - middle).norm()));
        let area = hits.len() as f32 * (RAY_SPACING * scale).powi(2);
        let has_room = |hit: &Hit| ground.up_at(hit.point).is_some_and(|up| ground.has_room_at(hit.point, up));
        let hit = hits.into_iter().find(has_room).filter(|hit| !ground.is_deadly(hit.point))?;
        let place = Place::new(hit.point, carrier_of(hit.body, graph), graph);
        Some(Target {
            place,
            point: hit.point,
            normal: pose_of(place.carrier, graph).frame.0.inverse() * hit.normal,
            collider: hit.collider,
            area,
            region: None,
            cover: None,
        })
    };
    tiles.into_values().filter_map(best_of).collect()
}

/// What rays down through a cube meet that could be stood on.
fn floors_in(cube: Cell, scale: f32, ground: &Ground) -> Vec<Hit> {
    let side = CUBE_SIDE * scale;
    let spacing = RAY_SPACING * scale;
    let centre = centre_of(cube, side);
    let is_worth_it = |_: &Vec3| ground.has_solid_within(centre, Vec3::repeat(side / 2.0).norm());
    let Some(up) = ground.up_at(centre).filter(is_worth_it) else { return Vec::new() };
    let (right, ahead) = Frame::default().laid_on(up);
    let extent_along = |axis: Vec3| axis.abs().sum() * side;
    let offsets_along = move |axis: Vec3| {
        let count = (extent_along(axis) / spacing).round();
        (0..count as usize).map(move |index| axis * spacing * (index as f32 + 0.5 - count / 2.0))
    };

    let mut floors = Vec::new();
    for column in offsets_along(right).flat_map(|aside| offsets_along(ahead).map(move |forward| aside + forward)) {
        // A floor may be at the very top.
        let mut height = extent_along(up) / 2.0 + spacing;
        while height > -extent_along(up) / 2.0 {
            let from = centre + column + up * height;
            let depth = height + extent_along(up) / 2.0;
            let Some(hit) = ground.floor_under(from, up, depth).or_else(|| ground.ray(from, -up * depth)) else {
                break;
            };
            height -= hit.distance + spacing;
            let is_floor = ground.up_at(hit.point).is_some_and(|up| ground.athlete.tuning.can_stand_on(hit.normal, up));
            let is_in_cube = hit.distance > 0.0 && cell_of(hit.point, side) == cube;
            floors.extend((is_floor && is_in_cube && !ground.world.is_actor(hit.body)).then_some(hit));
        }
    }
    floors
}
