//! What is round a place where the player has stopped: the ways to walk, the things to use, and the view.

use super::{
    athlete::Athlete,
    bot::Bot,
    ground::{Ground, WayEnd},
    moves::{Move, Posture},
    pieces::Climb,
    place::{pose_of, Place},
    switches::Fact,
};
use crate::{
    math::{axis_angle, clamp, Vec3, Vec3Ext},
    movement::ability::ladder::Ladder,
    physics,
    runtime::BadView,
    world::Volume,
};
use std::f32::consts::TAU;

// The distance between stops, in metres: next to anything, and in the open.
pub(super) const SHORTEST_STRIDE: f32 = 1.0;
pub(super) const LONGEST_STRIDE: f32 = 3.0;
/// The ways that are walked. Twice as many are felt.
const COMPASS_POINTS: usize = 8;

/// One way to walk.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub target: Place,
    pub end: WayEnd,
    pub is_plain: bool,
    /// Which of the compass points it is.
    pub bearing: usize,
}

pub(super) struct Lookout {
    pub athlete: Athlete,
    /// In metres.
    pub stride: f32,
    pub exits: Vec<Exit>,
    /// Buttons, ladders, updraughts and one-way floors.
    pub other_moves: Vec<Move>,
    /// Where it can sprint to, while a timer runs.
    pub sprints: Vec<Place>,
    /// The height of the bounce that has just begun, in metres.
    pub boost: f32,
    /// The way to one of two walls that can be climbed.
    pub shaft: Option<Vec3>,
    pub bad_view: Option<BadView>,
}

impl Exit {
    pub fn walk(&self) -> Move {
        Move::Walk(self.target, if self.end == WayEnd::LowCeiling { Posture::Crouched } else { Posture::Upright })
    }
}

impl Lookout {
    pub fn of(bot: &Bot) -> Option<Self> {
        let ground = bot.ground()?;
        let athlete = ground.athlete;
        let place = bot.place();
        let feet = bot.feet();
        let headings = headings(&athlete, place, bot);
        let stride = stride_at(feet, &headings, &ground);
        let exits = headings.iter().step_by(2).enumerate().map(|(bearing, &heading)| {
            let way = ground.trace(feet, heading, stride);
            let beyond = if way.end == WayEnd::Open { 0.0 } else { SHORTEST_STRIDE * athlete.scale() };
            let hole = (way.end == WayEnd::Drop).then(|| ground.middle_of_hole(&way, athlete.body.up)).flatten();
            let target = Place::new(hole.unwrap_or(way.last + way.heading * beyond), place.carrier, bot.graph());
            Exit { target, end: way.end, is_plain: way.is_plain && way.end == WayEnd::Open, bearing }
        });
        Some(Self {
            athlete,
            stride,
            exits: exits.collect(),
            sprints: sprints(bot, &headings, &ground),
            other_moves: other_moves(bot, &ground),
            boost: if bot.is_grounded() { 0.0 } else { athlete.height_left(bot.velocity().dot(&bot.up())) },
            shaft: athlete.has_wall_jump.then(|| shaft(feet, &headings, &ground)).flatten(),
            bad_view: bot.bad_view().filter(|_| bot.is_grounded()),
        })
    }
}

/// Every other one is walked. They follow the world's axes where they can, as most levels do.
fn headings(athlete: &Athlete, place: Place, bot: &Bot) -> Vec<Vec3> {
    let up = athlete.body.up;
    if let Some(normal) = athlete.plane {
        let along = normal.cross(&up).tangent_to(up);
        return vec![along, along, -along, -along];
    }
    let (_, north) = pose_of(place.carrier, bot.graph()).frame.laid_on(up);
    let count = 2 * COMPASS_POINTS;
    (0..count).map(|index| axis_angle(up, TAU * index as f32 / count as f32) * north).collect()
}

fn stride_at(feet: Vec3, headings: &[Vec3], ground: &Ground) -> f32 {
    /// The ground must be open for this many strides.
    const OPEN_STRIDES: f32 = 1.5;

    let scale = ground.athlete.scale();
    let mut open = LONGEST_STRIDE * OPEN_STRIDES * scale;
    for &heading in headings {
        if open > SHORTEST_STRIDE * OPEN_STRIDES * scale {
            open = ground.trace(feet, heading, open).length;
        }
    }
    clamp(open / OPEN_STRIDES, SHORTEST_STRIDE * scale, LONGEST_STRIDE * scale)
}

fn sprints(bot: &Bot, headings: &[Vec3], ground: &Ground) -> Vec<Place> {
    /// In metres.
    const LONGEST: f32 = 24.0;

    let facts = bot.facts();
    if !facts.iter().any(Fact::passes) {
        return Vec::new();
    }
    let graph = bot.graph();
    let scale = ground.athlete.scale();
    let changed = facts.iter().filter_map(|fact| physics::position_of(graph, fact.node()));
    let toward_changed = changed.filter_map(|point| (point - bot.feet()).project_on_plane(bot.up()).direction());
    let headings = headings.iter().copied().step_by(2).chain(toward_changed.filter(|_| ground.athlete.plane.is_none()));
    let ways = headings.map(|heading| ground.trace(bot.feet(), heading, LONGEST * scale));
    let long_ways = ways.filter(|way| way.length > LONGEST_STRIDE * scale);
    long_ways.map(|way| Place::new(way.last, bot.place().carrier, graph)).collect()
}

fn other_moves(bot: &Bot, ground: &Ground) -> Vec<Move> {
    /// A ladder or an updraught is tried from this near, in metres.
    const REACH: f32 = 1.2;
    /// Between the heights from which a ladder is leapt off, in metres.
    const RUNG: f32 = 1.5;
    const MOST_LEAPS: usize = 8;

    let graph = bot.graph();
    let causes = &bot.level.switches.causes;
    let buttons = ground.state.pressable_triggers(graph).filter(|(node, _)| causes.contains_key(node));
    let mut moves: Vec<_> = buttons.map(|(_, trigger)| Move::Press((*trigger.action).clone())).collect();

    let is_near = |volume: &Volume| volume.contains(bot.feet(), REACH * ground.athlete.scale());
    for region in ground.regions.iter().filter(|region| is_near(&region.volume)) {
        let Some(ladder) = ground.world.script::<Ladder>(region.node) else { continue };
        let above = region.volume.pose.point(Vec3::y() * ladder.size.y / 2.0) - bot.feet();
        let heights = (1..=MOST_LEAPS).map(|rung| rung as f32 * RUNG * ground.athlete.scale());
        let leaps = heights.filter(|&height| height < above.dot(&bot.up())).map(Climb::AndLeap);
        moves.extend([Climb::Up, Climb::Down].into_iter().chain(leaps).map(|climb| Move::Ladder(region.node, climb)));
    }

    let updraughts =
        ground.regions.iter().filter(|it| bot.is_grounded() && bot.is_updraught(it.node) && is_near(&it.volume));
    moves.extend(updraughts.map(|updraught| Move::Ride(updraught.node)));

    let step = ground.athlete.tuning.step_height;
    let floor = ground.floor_under(bot.feet() + bot.up() * step, bot.up(), 2.0 * step);
    moves.extend(floor.filter(|floor| physics::is_one_way(graph, floor.collider)).map(|_| Move::DropThrough));
    moves
}

fn shaft(feet: Vec3, headings: &[Vec3], ground: &Ground) -> Option<Vec3> {
    /// In metres.
    const WIDEST: f32 = 5.0;

    let athlete = &ground.athlete;
    let from = feet + athlete.body.up * (athlete.body.height() / 2.0 + athlete.tuning.jump_height);
    let widest = WIDEST * athlete.scale();
    headings.iter().find_map(|&heading| {
        let near = ground.ray(from, heading * widest)?;
        let across = near.normal.tangent_to(athlete.body.up);
        let far = ground.ray(from, across * widest)?;
        ((far.point - near.point).dot(&across) < widest).then_some(-across)
    })
}
