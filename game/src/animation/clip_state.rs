//! The rows of an `Animator`'s table.

use crate::{base::choice, math::Vec3};

choice! {
    /// Something that a character does, and that a clip can show.
    #[derive(Copy, Eq, strum_macros::EnumIter, serde::Serialize, serde::Deserialize)]
    pub enum ClipState("b0d4e7a2-61c3-4f58-9a7e-5c2d83f1e940") {
        /// Standing still.
        #[default]
        Idle,
        /// Going forward, slowly.
        Walk,
        /// Going forward, between a walk and a run.
        Jog,
        /// Going forward, fast.
        Run,
        /// Going backward, slowly.
        WalkBack,
        /// Going backward, fast.
        RunBack,
        /// Strafing to its left, slowly.
        WalkLeft,
        /// Strafing to its left, fast.
        RunLeft,
        /// Strafing to its right, slowly.
        WalkRight,
        /// Strafing to its right, fast.
        RunRight,
        /// Crouching still.
        CrouchIdle,
        /// Going forward, crouched.
        CrouchWalk,
        /// Going backward, crouched.
        CrouchBack,
        /// Strafing to its left, crouched.
        CrouchLeft,
        /// Strafing to its right, crouched.
        CrouchRight,
        /// Rising through the air. It plays once.
        Jump,
        /// Falling.
        Fall,
        /// Meeting the ground. It plays once.
        Land,
        /// Flying.
        Fly,
        /// Jumping in the air. It plays once.
        AirJump,
        /// Dashing. It plays once.
        Dash,
        /// Climbing on to a ledge. It plays once.
        Mantle,
        /// Hanging from a ledge.
        Hang,
        /// Sliding down a wall.
        WallSlide,
        /// Jumping off a wall. It plays once.
        WallJump,
        /// Climbing a ladder. It plays as fast as the actor climbs.
        Ladder,
        /// Flying from a launcher.
        Launch,
    }
}

/// Which clip shows a state.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3e8a5f16-d29b-47c0-b6e4-90f7a1c5d823")]
#[visit(optional)]
#[non_exhaustive]
pub struct ClipChoice {
    /// What the character is doing.
    pub state: ClipState,
    /// The name of one of the model's clips.
    pub clip: String,
}

impl ClipChoice {
    /// A row from its parts.
    pub fn new(state: ClipState, clip: &str) -> Self {
        Self { state, clip: clip.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stature {
    Standing,
    Crouched,
}

/// Which way a character goes, relative to its facing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::EnumIter, serde::Serialize, serde::Deserialize)]
pub(crate) enum Way {
    #[default]
    Forward,
    Back,
    Left,
    Right,
}

impl Way {
    pub fn direction(self) -> Vec3 {
        match self {
            Self::Forward => Vec3::z(),
            Self::Back => -Vec3::z(),
            Self::Left => Vec3::x(),
            Self::Right => -Vec3::x(),
        }
    }
}

impl ClipState {
    /// How a state that goes somewhere does so. `None` for any other.
    pub(crate) fn going(self) -> Option<(Stature, Way)> {
        match self {
            Self::Walk | Self::Jog | Self::Run => Some((Stature::Standing, Way::Forward)),
            Self::WalkBack | Self::RunBack => Some((Stature::Standing, Way::Back)),
            Self::WalkLeft | Self::RunLeft => Some((Stature::Standing, Way::Left)),
            Self::WalkRight | Self::RunRight => Some((Stature::Standing, Way::Right)),
            Self::CrouchWalk => Some((Stature::Crouched, Way::Forward)),
            Self::CrouchBack => Some((Stature::Crouched, Way::Back)),
            Self::CrouchLeft => Some((Stature::Crouched, Way::Left)),
            Self::CrouchRight => Some((Stature::Crouched, Way::Right)),
            _ => None,
        }
    }

    /// The way that its clip is taken to go, where the clip itself leaves that open.
    pub(crate) fn likely_direction(self) -> Vec3 {
        self.going().map_or(Way::Forward, |(_, way)| way).direction()
    }

    /// The state for a pose that one of Tether's abilities shows.
    pub(crate) fn of_pose(pose: &str) -> Option<Self> {
        match pose {
            "air_jump" => Some(Self::AirJump),
            "dash" => Some(Self::Dash),
            "mantle" => Some(Self::Mantle),
            "hang" => Some(Self::Hang),
            "wall_slide" => Some(Self::WallSlide),
            "wall_jump" => Some(Self::WallJump),
            "ladder" => Some(Self::Ladder),
            "launch" => Some(Self::Launch),
            _ => None,
        }
    }
}
