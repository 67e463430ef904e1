//! Tether's own abilities and camera extensions, compiled outside the crate. If one used anything private, this would not build.

#![allow(dead_code, reason = "only the dash is played")]

/// The library's private paths lead to its public items here.
mod base {
    pub use fyrox_tether::*;

    /// The script that a game would write by hand, as in `game/examples/glide.rs`.
    macro_rules! script {
        (
            $(#[doc = $doc:tt])*
            pub struct $name:ident($id:tt) { $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr,)* }
        ) => {
            use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};

            #[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
            #[type_uuid(id = $id)]
            pub struct $name {
                $($field: fyrox::core::variable::InheritableVariable<$kind>,)*
            }

            impl Default for $name {
                fn default() -> Self {
                    Self { $($field: <$kind>::from($default).into(),)* }
                }
            }

            impl fyrox::script::ScriptTrait for $name {}
        };
    }
    pub(crate) use script;
}

/// Plain vector arithmetic, which knows nothing of Tether.
#[path = "../../game/src/math"]
mod math {
    mod smooth;
    mod vector;

    pub use fyrox_tether::{Frame, Pose, Quat, Turn, Vec2, Vec3};
    pub(crate) use smooth::{decay, smoothstep};
    pub(crate) use vector::{clamp, rotation_between, turned_toward, Vec3Ext};
}

#[path = "../../game/src/movement/ability"]
mod ability {
    pub mod action_clip;
    pub mod air_jump;
    pub mod checkpoint;
    pub mod dash;
    pub mod ladder;
    pub mod launcher;
    pub mod mantle;
    pub mod respawn;
    pub mod wall_jump;

    use fyrox_tether::{Ability, AbilityContext, Clip, Precedence, Walker};
}

#[path = "../../game/src/camera/extension"]
mod extension {
    pub mod composer;
    pub mod confiner;
    pub mod noise;
    pub mod speed_zoom;

    use fyrox_tether::{CameraExtension, CameraStage, Correction, ExtensionContext};
}

mod world {
    pub use fyrox_tether::{scripts::Shape, *};
}

use fyrox_tether as physics;
use tests::{assert_about, Button, MovementKind, Stage, Tether};

#[test]
fn the_dash_works_as_a_games_own() {
    let mut stage = Stage::with(Tether::new().with_ability::<ability::dash::Dash>("Own Dash"), MovementKind::Grounded);
    stage.floor();
    stage.ability::<ability::dash::Dash>(|_| {});
    let start = stage.run(0.2).now().position;
    assert_about((stage.tap(Button::Dash).run(0.5).now().position - start).norm(), 4.0);
}
