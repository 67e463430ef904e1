//! The list of Tether's own scripts.
//!
//! A line here exports a script from [`scripts`], and registers it by the same call that a game
//! uses for its own. That puts it in the inspector, the reference and, for a mode, the Create menu.

use crate::{
    animation::ClipChoice,
    base::Easing,
    camera::group::GroupMember,
    director::Director,
    input::{Action, Binding, MouseButton, PadButton, Push, Source},
    registry::Registry,
    runtime::{Effect, Step},
};
use fyrox_ui::inspector::editors::PropertyEditorDefinitionContainer;
use std::rc::Rc;

/// Turns the list below into the `scripts` module and the `registry` function.
macro_rules! builtin {
    (
        $($add:ident { $($script:ident in $($path:ident)::+ as $name:literal,)* })*
        ;
        add_choice { $($choice:ident in $choice_layer:ident::$choice_file:ident,)* }
    ) => {
        /// The scripts that designers attach to nodes, and the choices that they offer.
        ///
        /// Each field is one inspector setting. Make one with `default()`, then assign:
        ///
        /// ```
        /// let mut walk = fyrox_tether::scripts::Grounded::default();
        /// *walk.jump_height = 2.0;
        /// ```
        pub mod scripts {
            $($(pub use crate::$($path)::+::$script;)*)*
            $(pub use crate::$choice_layer::$choice_file::$choice;)*
            pub use crate::{animation::ClipChoice, camera::group::GroupMember};
            pub use crate::runtime::{cutscene::Step, trigger::Effect};
        }

        pub(crate) fn registry() -> Registry {
            let mut registry = Registry::default();
            $($(registry.$add::<scripts::$script>($name);)*)*
            $(registry.add_choice::<scripts::$choice>();)*
            registry.add_choice::<Easing>();
            registry
        }
    };
}

// A type, its file, and the name that traces and menus call it. Menus keep this order.
builtin! {
    add_movement {
        Grounded in movement::grounded as "Grounded",
        Free in movement::free as "Free",
        ObjectOrbit in movement::object_orbit as "ObjectOrbit",
        ChaseOrbit in movement::chase_orbit as "ChaseOrbit",
        RailOrbit in movement::rail_orbit as "RailOrbit",
        TargetLock in movement::target_lock as "TargetLock",
        Planar in movement::planar as "Planar",
        Turret in movement::turret as "Turret",
    }
    add_camera {
        GroundedFreeLook in camera::free_look as "GroundedFreeLook",
        FreeOrbit in camera::free_orbit as "FreeOrbit",
        ObjectHalfOrbit in camera::half_orbit as "ObjectHalfOrbit",
        ChaseHalfOrbit in camera::half_orbit as "ChaseHalfOrbit",
        FreeRail in camera::free_rail as "FreeRail",
        GroundedTargetLock in camera::target_lock as "GroundedTargetLock",
        PlanarCamera in camera::planar as "Planar",
        TurretCamera in camera::turret as "Turret",
        Stationary in camera::stationary as "Stationary",
        HardOffset in camera::hard_offset as "HardOffset",
        Dolly in camera::dolly as "Dolly",
        Group in camera::group as "Group",
    }
    add_extension {
        Composer in camera::extension::composer as "Composer",
        Confiner in camera::extension::confiner as "Confiner",
        Noise in camera::extension::noise as "Noise",
        SpeedZoom in camera::extension::speed_zoom as "SpeedZoom",
    }
    add_brain {
        PlayerBrain in brain::player as "Player",
        MoveTo in brain::move_to as "MoveTo",
        Patrol in brain::patrol as "Patrol",
        Follow in brain::follow as "Follow",
        AimAt in brain::aim_at as "AimAt",
        Timed in brain::timed as "Timed",
    }
    add_ability {
        AirJump in movement::ability::air_jump as "AirJump",
        Dash in movement::ability::dash as "Dash",
        ActionClip in movement::ability::action_clip as "ActionClip",
        Mantle in movement::ability::mantle as "Mantle",
        WallJump in movement::ability::wall_jump as "WallJump",
        Respawn in movement::ability::respawn as "Respawn",
        Checkpoint in movement::ability::checkpoint as "Checkpoint",
        Launcher in movement::ability::launcher as "Launcher",
        Ladder in movement::ability::ladder as "Ladder",
        Wind in movement::ability::wind as "Wind",
    }
    add_component {
        Actor in runtime::actor as "Actor",
        Controller in runtime::controller as "Controller",
        Comfort in runtime::comfort as "Comfort",
        Cutscene in runtime::cutscene as "Cutscene",
        CameraRig in runtime::rig as "CameraRig",
        Fadeable in runtime::fade as "Fadeable",
        Zone in runtime::zone as "Zone",
        When in runtime::when as "When",
        Trigger in runtime::trigger as "Trigger",
        Caption in runtime::caption as "Caption",
        Animator in runtime::animator as "Animator",
        AnimationDriver in runtime::animation as "AnimationDriver",
        GravityField in world::gravity as "GravityField",
        Orbiter in world::orbit as "Orbiter",
        Rail in world::rail as "Rail",
        RailFollower in world::rail_follower as "RailFollower",
        LockTarget in world::lock_target as "LockTarget",
        Surface in world::surface as "Surface",
        OneWay in world::one_way as "OneWay",
        Goal in world::goal as "Goal",
    }
    ;
    add_choice {
        Facing in movement::grounded,
        Steering in movement::grounded,
        PlanarView in movement::planar,
        Shape in world::volume,
        Pull in world::gravity,
        Falloff in world::gravity,
        AtEnd in world::rail_follower,
        Travel in camera::dolly,
        During in runtime::when,
        Start in runtime::cutscene,
        Condition in runtime::trigger,
        ActorEvent in runtime::trigger,
        Who in runtime::trigger,
        Must in world::goal,
        ClipState in animation::clip_state,
    }
}

/// Gives the inspector an editor for the lists of actions, steps, effects, clips and members, and for all that is in them.
pub(crate) fn register_list_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Source, _>();
    editors.register_inheritable_enum::<Push, _>();
    editors.register_inheritable_enum::<MouseButton, _>();
    editors.register_inheritable_enum::<PadButton, _>();
    editors.register_inheritable_inspectable::<Binding>();
    editors.register_inheritable_vec_collection::<Binding>();
    editors.register_inheritable_inspectable::<Action>();
    editors.register_inheritable_vec_collection::<Action>();
    editors.register_inheritable_enum::<Step, _>();
    editors.register_inheritable_vec_collection::<Step>();
    editors.register_inheritable_enum::<Effect, _>();
    editors.register_inheritable_vec_collection::<Effect>();
    editors.register_inheritable_inspectable::<ClipChoice>();
    editors.register_inheritable_vec_collection::<ClipChoice>();
    editors.register_inheritable_inspectable::<GroupMember>();
    editors.register_inheritable_vec_collection::<GroupMember>();
}

/// A director that knows Tether's own scripts.
impl Default for Director {
    fn default() -> Self {
        Self::new(Rc::new(registry()))
    }
}
