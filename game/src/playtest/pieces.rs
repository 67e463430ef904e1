//! The moves that use a piece of the level: a ladder, an updraught or a one-way floor.

use super::{
    bot::{ticks_in, Bot, Controls, Interruption},
    moves::{Headway, Posture, LONGEST_WAIT, NEAR_ENOUGH},
    place::Place,
};
use crate::{
    base::{Button, NodeHandle},
    math::{Vec3, Vec3Ext},
    movement::ability::wind::Wind,
    physics,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Climb {
    Up,
    Down,
    /// Up by this many metres, and then off backward.
    AndLeap(f32),
}

impl Bot<'_> {
    pub fn take_ladder(&mut self, ladder: NodeHandle, climb: Climb) -> Result<(), Interruption> {
        /// The stick is pushed this long without a hold, in seconds.
        const PATIENCE: f32 = 0.6;

        let graph = self.graph();
        let Some(pose) = physics::pose_of(graph, ladder) else { return Ok(()) };
        let middle = pose.point(Vec3::y() * pose.locate(self.feet()).y);
        let way = if climb == Climb::Down { -pose.frame.forward() } else { pose.frame.forward() };
        let Some(athlete) = self.athlete() else { return Ok(()) };
        let (stand_off, leap_after) = match climb {
            // From the top, the middle is over the drop.
            Climb::Down if athlete.plane.is_none() => ((middle - self.feet()).dot(&way), None),
            // Walking right up to it would take hold of it, and climb it all.
            Climb::AndLeap(height) => (2.0 * athlete.body.radius(), Some(height)),
            _ => (0.0, None),
        };
        self.walk_to(Place::new(middle - way * stand_off, Some(ladder), graph), Posture::Upright, NEAR_ENOUGH)?;
        for _ in 0..ticks_in(PATIENCE) {
            self.tick(Controls::toward(way))?;
            if self.shows("ladder") {
                return self.climb(way, leap_after);
            }
        }
        Ok(())
    }

    /// Goes on along the ladder that the stick `way` has taken hold of, and leaps off after `leap_after` metres. It
    /// lets go of one that leads nowhere.
    pub fn climb(&mut self, way: Vec3, leap_after: Option<f32>) -> Result<(), Interruption> {
        /// A ladder that takes the climber further than this is moving, in metres.
        const LONGEST_CLIMB: f32 = 500.0;

        let start = self.feet();
        let mut headway = Headway::new();
        while self.shows("ladder") {
            let climbed = (self.feet() - start).norm();
            if leap_after.is_some_and(|height| climbed >= height) {
                return self.tick(Controls { hold: [Some(Button::Jump), None], ..Controls::default() });
            }
            if headway.has_stalled(-climbed) || climbed > LONGEST_CLIMB {
                return self.tick(Controls { hold: [Some(Button::Crouch), None], ..Controls::default() });
            }
            let ladder = self.notes.ladder.and_then(|ladder| physics::pose_of(self.graph(), ladder));
            let forward = ladder.map_or(way, |pose| pose.frame.forward());
            self.tick(Controls::toward(forward * forward.dot(&way).signum()))?;
        }
        Ok(())
    }

    pub fn is_updraught(&self, node: NodeHandle) -> bool {
        let wind = self.world().script::<Wind>(node).zip(self.world().pose(node));
        wind.is_some_and(|(wind, pose)| pose.frame.to_world(*wind.velocity).dot(&self.up()) > 0.0)
    }

    /// Keeps to its middle, until the player has stopped rising.
    pub fn ride(&mut self, wind: NodeHandle) -> Result<(), Interruption> {
        /// The speed toward the middle for each metre away from it, per second.
        const CENTRING: f32 = 3.0;
        /// In seconds.
        const PATIENCE: f32 = 2.0;

        let middle = Place { carrier: Some(wind), offset: Vec3::zeros() };
        let start = self.feet();
        let mut headway = Headway::new();
        for _ in 0..ticks_in(LONGEST_WAIT) {
            if headway.has_waited(-(self.feet() - start).dot(&self.up()), PATIENCE) {
                break;
            }
            let correction = self.across_to(middle) * CENTRING - self.velocity().project_on_plane(self.up());
            self.tick(Controls::toward(correction.clamp_length(1.0)))?;
        }
        Ok(())
    }

    pub fn drop_through(&mut self) -> Result<(), Interruption> {
        /// In seconds.
        const HELD_FOR: f32 = 0.2;

        self.tick(Controls { hold: [Some(Button::Crouch), None], ..Controls::default() })?;
        for _ in 0..ticks_in(HELD_FOR) {
            self.tick(Controls { hold: [Some(Button::Crouch), Some(Button::Jump)], ..Controls::default() })?;
        }
        Ok(())
    }
}
