use crate::{
    math::{clamp, Vec3},
    movement::rate_of,
    physics::Hull,
    world::{Body, Ink, Sketch},
};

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
            #[reflect(min_value = 0.0, max_value = 400.0, step = 0.25, tag = "unit: m/s")]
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
            #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1, tag = "unit: m")]
            jump_height = 1.3,
            /// The share of its rising speed that a jump loses when the button is let go, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
            jump_cut = 0.45,
            /// How far a jump draws the feet up, in metres, so that it clears higher ledges.
            #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: m")]
            jump_tuck = 0.0,
            /// How long after leaving a ledge a jump still works, in seconds.
            #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s")]
            ledge_grace = 0.1,
            /// How long before landing a press of jump is remembered, in seconds.
            #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s")]
            jump_buffer = 0.1,
            /// The share of its acceleration that the actor keeps in the air, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
            air_control = 0.45,
            /// The share of its turning speed that the actor keeps in the air, from 0 to 1.
            #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
            air_turn_factor = 0.5,
            /// A factor on gravity while rising. More makes a jump of the same height quicker.
            #[reflect(min_value = 0.01, max_value = 20.0, step = 0.1, tag = "unit: ×")]
            gravity_scale = 1.5,
            /// A factor on gravity while falling. More than Gravity Scale makes landings crisp.
            #[reflect(min_value = 0.01, max_value = 20.0, step = 0.1, tag = "unit: ×")]
            fall_gravity_scale = 1.9,
            /// The fastest that gravity makes the actor fall, in metres a second.
            #[reflect(min_value = 0.1, max_value = 1000.0, step = 1.0, tag = "unit: m/s")]
            max_fall_speed = 55.0,
            /// The steepest ground that the actor stands on, in degrees. On anything steeper it slides.
            #[reflect(min_value = 0.0, max_value = 85.0, step = 1.0, tag = "unit: °")]
            slope_limit = 45.0,
            /// The highest step that the actor walks up, in metres. The capsule floats this far above the feet.
            #[reflect(min_value = 0.02, max_value = 20.0, step = 0.01, tag = "unit: m")]
            step_height = 0.35,
            /// The actor's height while crouched, in metres.
            #[reflect(min_value = 0.1, max_value = 100.0, step = 0.05, tag = "unit: m")]
            crouch_height = 1.1,
            /// The stiffness of the legs, in hertz. Less is softer over steps and in landings.
            #[reflect(min_value = 1.0, max_value = 30.0, step = 0.5, tag = "unit: Hz")]
            spring_frequency = 8.0,
            /// The damping ratio of the legs. 1 settles without a bounce; less is springy.
            #[reflect(min_value = 0.1, max_value = 3.0, step = 0.05)]
            spring_damping = 1.0,
            /// How long the actor takes to get its footing back after a blow, in seconds.
            #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: s")]
            recovery_time = 0.5,
        }
    };
}

macro_rules! plain_struct {
    ({} $($(#[$($attribute:tt)*])* $field:ident = $default:expr,)*) => {
        /// The motor's settings, copied out of whichever script runs it.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Tuning { $(pub $field: f32,)* }
    };
}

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
            fn tuning(&self) -> Tuning {
                Tuning { $($field: *self.$field,)* }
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
    pub fn acceleration(&self) -> f32 {
        rate_of(self.top_speed, self.time_to_top_speed)
    }

    pub fn braking(&self) -> f32 {
        rate_of(self.top_speed, self.time_to_stop)
    }

    /// The cosine of the steepest floor's slope.
    pub fn least_floor_cosine(&self) -> f32 {
        self.slope_limit.to_radians().cos() - 1e-4
    }

    pub fn can_stand_on(&self, normal: Vec3, up: Vec3) -> bool {
        normal.dot(&up) >= self.least_floor_cosine()
    }

    /// How far above the feet the collider floats.
    pub fn float(&self, hull: Hull) -> f32 {
        // The round end needs this much to clear the steepest slope.
        let on_slopes = hull.radius * (1.0 / self.slope_limit.min(60.0).to_radians().cos() - 1.0);
        self.step_height.max(on_slopes + 0.02)
    }

    /// The highest ledge that a jump mounts: the feet need only come within a step of it.
    fn reach(&self, hull: Hull) -> f32 {
        let float = self.float(hull);
        self.jump_height + float + clamp(self.jump_tuck, 0.0, hull.slack - float)
    }

    /// The gravity on a body with this speed along up, in metres a second squared.
    pub fn gravity(&self, body: &Body, rise: f32) -> f32 {
        body.gravity.norm() * if rise > 0.0 { self.gravity_scale } else { self.fall_gravity_scale }
    }

    pub fn launch_speed(&self, body: &Body, height: f32) -> f32 {
        (2.0 * self.gravity(body, 1.0) * height.max(0.0)).sqrt()
    }

    pub fn sketch(&self, sketch: &mut Sketch, ahead: Vec3) {
        let body = sketch.body;
        let (feet, up, radius) = (body.feet(), body.up, body.hull.radius);
        sketch.circle(feet + up * self.step_height, up, radius * 1.5, Ink::Limit);
        sketch.length_handle("step_height", feet + ahead * radius * 1.5, up, self.step_height);
        sketch.circle(feet + up * self.crouch_height, up, radius * 1.2, Ink::Probe);

        let time_over = |rise: f32| (2.0 * self.jump_height / self.gravity(&body, rise)).sqrt();
        let (rising, falling) = (time_over(1.0), time_over(-1.0));
        if rising.is_finite() && falling.is_finite() {
            let at = |phase: f32| {
                let time = rising + phase * if phase < 0.0 { rising } else { falling };
                feet + ahead * self.top_speed * time + up * self.jump_height * (1.0 - phase * phase)
            };
            sketch.path((-12..=12).map(|step| at(step as f32 / 12.0)), Ink::Good);
            if self.jump_height > 0.0 {
                let under_apex = feet + ahead * self.top_speed * rising;
                sketch.circle(under_apex + up * self.reach(body.hull), up, radius * 1.5, Ink::Limit);
            }
            sketch.length_handle("jump_height", feet + ahead * self.top_speed * rising, up, self.jump_height);
        }
    }
}
