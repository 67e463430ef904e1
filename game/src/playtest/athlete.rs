//! What a walker can do, worked out from its settings. It only says what is worth trying, and errs on the generous side.

use crate::{
    base::NodeHandle,
    director::SceneState,
    math::Vec3,
    movement::{
        ability::{air_jump::AirJump, dash::Dash, mantle::Mantle, wall_jump::WallJump},
        grounded::Grounded,
        planar::Planar,
        target_lock::TargetLock,
        FocusKind, Tuning, USUAL_HEIGHT,
    },
    world::{Body, World},
};
use fyrox::script::ScriptTrait;

/// Less gravity than this counts as this, in metres a second squared.
const LEAST_GRAVITY: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Run,
    Sprint,
}

/// What a leap uses, from the simplest on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// No jump: a step or a drop.
    Walk,
    Jump,
    AirJumps,
    Dash,
    AirJumpsAndDash,
    /// From wall to wall, beginning with the one that is this way.
    WallJumps(Vec3),
}

impl Style {
    pub const OVER_GAPS: [Self; 5] = [Self::Walk, Self::Jump, Self::AirJumps, Self::Dash, Self::AirJumpsAndDash];

    pub fn has_air_jumps(self) -> bool {
        matches!(self, Self::AirJumps | Self::AirJumpsAndDash)
    }

    pub fn has_dash(self) -> bool {
        matches!(self, Self::Dash | Self::AirJumpsAndDash)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Athlete {
    pub tuning: Tuning,
    pub body: Body,
    pub air_jumps: u32,
    /// Of each, in metres.
    pub air_jump_height: f32,
    pub air_dashes: u32,
    /// Of each, in metres.
    pub dash_distance: f32,
    /// How far over its feet a ledge can be, for it still to get on, in metres.
    pub grab: f32,
    pub has_wall_jump: bool,
    /// The normal of the plane that a side-on mode keeps it to.
    pub plane: Option<Vec3>,
}

/// The player's abilities of one kind, in its present mode.
pub(super) fn abilities<'a, T: ScriptTrait>(state: &'a SceneState, world: World<'a>) -> impl Iterator<Item = &'a T> {
    let mode = state.player_actor().and_then(|actor| actor.mode).map(|mode| mode.node);
    let owned = state.played_actor().into_iter().chain(mode).flat_map(|owner| state.abilities.owned_by(owner));
    owned.filter_map(move |place| world.graph()[place.node].script(place.index)?.cast())
}

fn tuning_of(mode: NodeHandle, world: &World) -> Tuning {
    let built_in = (world.script(mode).map(Grounded::tuning))
        .or_else(|| world.script(mode).map(TargetLock::tuning))
        .or_else(|| world.script(mode).map(Planar::tuning));
    // A game's own mode does not say.
    built_in.unwrap_or_else(|| Tuning { gravity_scale: 1.0, fall_gravity_scale: 1.0, ..Grounded::default().tuning() })
}

impl Athlete {
    pub fn of(state: &SceneState, world: World) -> Option<Self> {
        let actor = state.player_actor()?;
        let body = actor.body?;
        let tuning = tuning_of(actor.mode?.node, &world);
        let air_jumps = || abilities::<AirJump>(state, world);
        let dash = abilities::<Dash>(state, world).next();
        let mantle_height = abilities::<Mantle>(state, world).map(|mantle| *mantle.max_height).fold(0.0, f32::max);
        Some(Self {
            tuning,
            body,
            air_jumps: air_jumps().map(|jump| (*jump.count).max(0) as u32).sum(),
            air_jump_height: air_jumps().map(|jump| *jump.height).fold(0.0, f32::max),
            air_dashes: dash.map_or(0, |dash| (*dash.air_count).max(0) as u32),
            dash_distance: dash.map_or(0.0, |dash| *dash.distance),
            grab: mantle_height.max(tuning.highest_ledge(body.hull) - tuning.jump_height),
            has_wall_jump: abilities::<WallJump>(state, world).next().is_some(),
            plane: actor.focus.and_then(|focus| match focus.kind {
                FocusKind::Plane(frame) => Some(frame.forward()),
                _ => None,
            }),
        })
    }

    /// What the search's lengths are multiplied by, so that it suits a mouse and a giant alike.
    pub fn scale(&self) -> f32 {
        self.body.height() / USUAL_HEIGHT
    }

    pub fn speed(&self, pace: Pace) -> f32 {
        match pace {
            Pace::Run => self.tuning.top_speed,
            Pace::Sprint => self.tuning.fastest_speed(),
        }
    }

    pub fn has(&self, style: Style) -> bool {
        (self.air_jumps > 0 || !style.has_air_jumps())
            && (self.air_dashes > 0 || !style.has_dash())
            && (self.tuning.jump_height > 0.0 || style != Style::Jump)
    }

    /// Those that differ.
    pub fn paces(&self) -> &'static [Pace] {
        if self.speed(Pace::Sprint) > self.speed(Pace::Run) {
            &[Pace::Run, Pace::Sprint]
        } else {
            &[Pace::Run]
        }
    }

    /// The distance from rest to that pace, in metres.
    pub fn run_up(&self, pace: Pace) -> f32 {
        self.speed(pace).powi(2) / (2.0 * self.tuning.acceleration()).max(f32::EPSILON)
    }

    pub fn rising_gravity(&self) -> f32 {
        self.tuning.rising_gravity(&self.body).max(LEAST_GRAVITY)
    }

    pub fn falling_gravity(&self) -> f32 {
        self.tuning.falling_gravity(&self.body).max(LEAST_GRAVITY)
    }

    /// How much higher a body goes that rises at this speed, in metres.
    pub fn height_left(&self, speed: f32) -> f32 {
        speed.max(0.0).powi(2) / (2.0 * self.rising_gravity())
    }

    /// The time until a body that rises at `speed` comes down to `rise` over where it is or, if it never gets so
    /// high, to its apex.
    pub fn time_to(&self, rise: f32, speed: f32) -> f32 {
        let gravity = self.falling_gravity();
        let sinking = (-speed).max(0.0);
        let depth = (self.height_left(speed) - rise).max(0.0);
        speed.max(0.0) / self.rising_gravity() + ((sinking.powi(2) + 2.0 * gravity * depth).sqrt() - sinking) / gravity
    }

    pub fn launch_speed(&self, height: f32) -> f32 {
        (2.0 * self.rising_gravity() * height).sqrt()
    }

    /// How far across a leap can get to a ledge that is `rise` higher. `boost` is the height of a bounce that the
    /// leap begins with. `None` if the ledge is too high, or the walker lacks that style.
    pub fn range(&self, style: Style, pace: Pace, rise: f32, boost: f32) -> Option<f32> {
        /// In metres.
        const SPARE_HEIGHT: f32 = 0.15;

        let air_jumps = if style.has_air_jumps() { self.air_jumps } else { 0 };
        let dashes = if style.has_dash() { self.air_dashes } else { 0 };
        let first_height = boost.max(if style == Style::Walk { 0.0 } else { self.tuning.jump_height });
        let apex = first_height + air_jumps as f32 * self.air_jump_height;
        let grab = if style == Style::Walk && boost == 0.0 { self.tuning.step_height } else { self.grab };
        if !self.has(style) || rise > apex + grab + SPARE_HEIGHT * self.scale() {
            return None;
        }

        // The flight is longest when the descent is shared out equally.
        let arcs = (air_jumps + 1) as f32;
        let falling = arcs * self.time_to(-(apex + grab - rise) / arcs, 0.0);
        let rising = (self.launch_speed(first_height) + air_jumps as f32 * self.launch_speed(self.air_jump_height))
            / self.rising_gravity();
        let grace = if style == Style::Walk { 0.0 } else { self.tuning.ledge_grace };
        let dashing =
            dashes as f32 * (self.dash_distance + self.speed(pace) * self.time_to(rise - apex - grab, 0.0) / 2.0);
        Some(self.speed(pace) * (grace + rising + falling) + dashing)
    }

    /// The same with all that it has.
    pub fn longest_range(&self, rise: f32, boost: f32) -> Option<f32> {
        Style::OVER_GAPS.into_iter().filter_map(|style| self.range(style, Pace::Sprint, rise, boost)).reduce(f32::max)
    }
}
