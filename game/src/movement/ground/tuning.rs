//! The motor's settings, what follows from them, and their gizmos.

use crate::{
    math::{clamp, Vec3},
    movement::{rate_of, ControlScheme, Handling, MoveContext},
    physics::Hull,
    world::{Body, Ink, Sketch},
};

// The sizes of the gizmos' rings, in the capsule's radii, so that they show outside the actor.
const LIMIT_RING_SCALE: f32 = 1.5;
const CROUCH_RING_SCALE: f32 = 1.2;

/// Calls `$then!` with the motor's settings, so that they are written once and stay flat in every script.
macro_rules! with_settings {
    ($then:ident $($extra:tt)*) => {
        $crate::movement::ground::tuning::$then! { { $($extra)* }
            /// The speed at full stick, in metres a second.
            #[reflect(min_value = 0.0, max_value = 400.0, step = 0.25, tag = "unit: m/s")]
            top_speed = 5.0,
            /// The speed at full stick with sprint held, in metres a second.
            #[reflect(min_value = 0.0, max_value = 400.0, step = 0.25, tag = "unit: m/s")]
            sprint_speed = 8.0,
            /// The speed at full stick while crouched, in metres a second.
            #[reflect(min_value = 0.0, max_value = 400.0, step = 0.25, tag = "unit: m/s, group: Crouch, unless: view is TopDown")]
            crouch_speed = 2.0,
            /// The time from rest to Top Speed, in seconds. More feels heavier.
            #[reflect(min_value = 0.01, max_value = 60.0, step = 0.01, tag = "unit: s")]
            time_to_top_speed = 0.16,
            /// The time from Top Speed to rest, in seconds. More feels icy.
            #[reflect(min_value = 0.01, max_value = 60.0, step = 0.01, tag = "unit: s")]
            time_to_stop = 0.12,
            /// The fastest that the actor turns, in degrees a second.
            #[reflect(min_value = 0.0, max_value = 3600.0, step = 10.0, tag = "unit: °/s")]
            turn_speed = 720.0,
            /// How high a held jump lifts the feet, in metres. It mounts ledges up to Step Height higher. 0 turns jumping off.
            #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1, tag = "unit: m, unless: view is TopDown")]
            jump_height = 1.3,
            /// The share of its rising speed that a jump loses when the button is let go, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "group: Jump and Fall, unless: view is TopDown")]
            jump_cut = 0.45,
            /// How far a jump draws the feet up, in metres, so that it clears higher ledges.
            #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: m, group: Jump and Fall, unless: view is TopDown")]
            jump_tuck = 0.0,
            /// How long after leaving a ledge a jump still works (coyote time), in seconds.
            #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s, group: Jump and Fall, unless: view is TopDown")]
            ledge_grace = 0.1,
            /// How long before landing a press of jump is remembered, in seconds.
            #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s, group: Jump and Fall, unless: view is TopDown")]
            jump_buffer = 0.1,
            /// The share of its acceleration that the actor keeps in the air, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "group: Jump and Fall, unless: view is TopDown")]
            air_control = 0.45,
            /// The share of its turning speed that the actor keeps in the air, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05, tag = "group: Jump and Fall, unless: view is TopDown")]
            air_turn_factor = 0.5,
            /// A factor on gravity while rising. More makes a jump of the same height quicker.
            #[reflect(min_value = 0.01, max_value = 20.0, step = 0.1, tag = "unit: ×, group: Jump and Fall, unless: view is TopDown")]
            gravity_scale = 1.5,
            /// A factor on gravity while falling. More than Gravity Scale makes landings crisp.
            #[reflect(min_value = 0.01, max_value = 20.0, step = 0.1, tag = "unit: ×, group: Jump and Fall, unless: view is TopDown")]
            fall_gravity_scale = 1.9,
            /// The fastest that gravity makes the actor fall, in metres a second.
            #[reflect(min_value = 0.1, max_value = 1000.0, step = 1.0, tag = "unit: m/s, group: Jump and Fall, unless: view is TopDown")]
            max_fall_speed = 55.0,
            /// The steepest ground that the actor stands on, in degrees. On anything steeper it slides.
            #[reflect(min_value = 0.0, max_value = 85.0, step = 1.0, tag = "unit: °, group: Ground, unless: view is TopDown")]
            slope_limit = 45.0,
            /// The highest step that the actor walks up, in metres. The capsule floats this far above the feet.
            #[reflect(min_value = 0.02, max_value = 20.0, step = 0.01, tag = "unit: m, group: Ground, unless: view is TopDown")]
            step_height = 0.35,
            /// The actor's height while crouched, in metres.
            #[reflect(min_value = 0.1, max_value = 100.0, step = 0.05, tag = "unit: m, group: Crouch, unless: view is TopDown")]
            crouch_height = 1.1,
            /// The stiffness of the legs, in hertz. Less is softer over steps and in landings.
            #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, tag = "unit: Hz, group: Ground, unless: view is TopDown")]
            spring_frequency = 8.0,
            /// The damping ratio of the legs. 1 settles without a bounce; less is springy.
            #[reflect(min_value = 0.1, max_value = 3.0, step = 0.05, tag = "group: Ground, unless: view is TopDown")]
            spring_damping = 1.0,
            /// How long the actor takes to get its footing back after a blow, in seconds.
            #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: s, group: Ground, unless: view is TopDown")]
            recovery_time = 0.5,
        }
    };
}

/// Makes `Tuning` of the settings.
macro_rules! plain_struct {
    ({} $($(#[$($attribute:tt)*])* $field:ident = $default:expr,)*) => {
        /// The motor's settings, copied out of whichever script runs it.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Tuning {
            $(pub $field: f32,)*
            /// See [`MoveContext::recent_top_speed`].
            pub recent_top_speed: f32,
        }
    };
}

/// Makes a script of its own fields and the settings.
macro_rules! script_struct {
    (
        { $(#[doc = $doc:tt])* pub struct $name:ident($id:tt) { $($own:tt)* } }
        $($(#[$($attribute:tt)*])* $field:ident = $default:expr,)*
    ) => {
        script! {
            $(#[doc = $doc])*
            pub struct $name($id) { $($own)* $($(#[$($attribute)*])* $field: f32 = $default,)* }
        }

        impl $name {
            pub(crate) fn tuning(&self) -> Tuning {
                Tuning { $($field: *self.$field,)* recent_top_speed: 0.0 }
            }
        }
    };
}

/// Declares a script with its own fields, then the motor's, and a `tuning` method.
macro_rules! ground_script {
    ($($script:tt)*) => { $crate::movement::ground::tuning::with_settings! { script_struct $($script)* } };
}

pub(crate) use ground_script;
pub(crate) use plain_struct;
pub(crate) use script_struct;
pub(crate) use with_settings;

with_settings!(plain_struct);

impl Tuning {
    /// The settings as they hold for one actor in one tick.
    pub fn for_actor(self, context: &MoveContext) -> Self {
        Self {
            top_speed: self.top_speed * context.speed_scale,
            sprint_speed: self.sprint_speed * context.speed_scale,
            crouch_speed: self.crouch_speed * context.speed_scale,
            // A slowed actor brakes as hard as ever.
            recent_top_speed: context.recent_top_speed.max(self.top_speed),
            ..self
        }
    }

    pub fn acceleration(&self) -> f32 {
        rate_of(self.top_speed, self.time_to_top_speed)
    }

    /// A top speed that is lowered in a run does not lengthen the stop.
    pub fn braking(&self) -> f32 {
        rate_of(self.top_speed.max(self.recent_top_speed), self.time_to_stop)
    }

    /// The speed of a sprint, which is never slower than a walk.
    pub fn fastest_speed(&self) -> f32 {
        self.sprint_speed.max(self.top_speed)
    }

    /// What a brain needs to know to steer an actor with these settings.
    pub fn handling(&self, controls: ControlScheme) -> Handling {
        let braking = self.braking().min(self.acceleration());
        Handling { controls, top_speed: self.top_speed, braking, is_guess: false, is_throttle: false }
    }

    /// The cosine of the steepest floor's slope.
    pub fn least_floor_cosine(&self) -> f32 {
        /// Off the cosine, so that a slope of exactly the limit is a floor despite rounding.
        const TOLERANCE: f32 = 1e-4;

        self.slope_limit.to_radians().cos() - TOLERANCE
    }

    pub fn can_stand_on(&self, normal: Vec3, up: Vec3) -> bool {
        normal.dot(&up) >= self.least_floor_cosine()
    }

    /// How far above the feet the collider floats.
    pub fn float_height(&self, hull: Hull) -> f32 {
        /// In degrees. Past this, the height that clears a slope grows without bound.
        const STEEPEST_CLEARED_SLOPE: f32 = 60.0;
        /// The room that is kept between the round end and that slope, in metres.
        const SLOPE_MARGIN: f32 = 0.02;

        // The round end needs this much to clear the steepest slope.
        let slope = self.slope_limit.min(STEEPEST_CLEARED_SLOPE).to_radians();
        let on_slopes = hull.radius * (1.0 / slope.cos() - 1.0);
        self.step_height.max(on_slopes + SLOPE_MARGIN)
    }

    /// The highest ledge that a jump mounts: the feet need only come within a step of it.
    pub fn highest_ledge(&self, hull: Hull) -> f32 {
        let float_height = self.float_height(hull);
        self.jump_height + float_height + clamp(self.jump_tuck, 0.0, hull.slack - float_height)
    }

    /// In metres a second squared.
    pub fn rising_gravity(&self, body: &Body) -> f32 {
        body.gravity.norm() * self.gravity_scale
    }

    /// In metres a second squared.
    pub fn falling_gravity(&self, body: &Body) -> f32 {
        body.gravity.norm() * self.fall_gravity_scale
    }

    /// The gravity on a body with this speed along up, in metres a second squared.
    pub fn gravity(&self, body: &Body, rise: f32) -> f32 {
        if rise > 0.0 {
            self.rising_gravity(body)
        } else {
            self.falling_gravity(body)
        }
    }

    /// The speed along up that carries a body up by `height`.
    pub fn launch_speed(&self, body: &Body, height: f32) -> f32 {
        (2.0 * self.rising_gravity(body) * height.max(0.0)).sqrt()
    }

    /// Draws the step height, the crouch height, and a jump toward `forward`.
    pub fn sketch(&self, sketch: &mut Sketch, forward: Vec3) {
        let feet = sketch.body.feet();
        let up = sketch.body.up;
        let radius = sketch.body.hull.radius;
        sketch.circle(feet + up * self.step_height, up, radius * LIMIT_RING_SCALE, Ink::Limit);
        sketch.length_handle("step_height", feet + forward * radius * LIMIT_RING_SCALE, up, self.step_height);
        sketch.circle(feet + up * self.crouch_height, up, radius * CROUCH_RING_SCALE, Ink::Probe);
        self.sketch_jump(sketch, forward);
    }

    /// Draws the arc of a held jump at the top speed, and the highest ledge that it mounts.
    fn sketch_jump(&self, sketch: &mut Sketch, forward: Vec3) {
        /// The lines in each half of the arc.
        const SEGMENTS: i32 = 12;

        let body = sketch.body;
        let feet = body.feet();
        let time_under = |gravity: f32| (2.0 * self.jump_height / gravity).sqrt();
        let rise_time = time_under(self.rising_gravity(&body));
        let fall_time = time_under(self.falling_gravity(&body));
        // With no gravity there is no arc.
        if !rise_time.is_finite() || !fall_time.is_finite() {
            return;
        }
        // The phase is -1 at take-off, 0 at the apex and 1 at the landing.
        let point_at = |phase: f32| {
            let time = rise_time + phase * if phase < 0.0 { rise_time } else { fall_time };
            feet + forward * self.top_speed * time + body.up * self.jump_height * (1.0 - phase * phase)
        };
        sketch.path((-SEGMENTS..=SEGMENTS).map(|step| point_at(step as f32 / SEGMENTS as f32)), Ink::Good);

        let under_apex = feet + forward * self.top_speed * rise_time;
        if self.jump_height > 0.0 {
            let ledge = under_apex + body.up * self.highest_ledge(body.hull);
            sketch.circle(ledge, body.up, body.hull.radius * LIMIT_RING_SCALE, Ink::Limit);
        }
        sketch.length_handle("jump_height", under_apex, body.up, self.jump_height);
    }
}
