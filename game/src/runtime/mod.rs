//! What runs modes and brains: actors, controllers, the rig, zones, triggers and cutscenes.
//!
//! Each script here holds settings only. What changes is in a `...State` beside it, which the director keeps.

// Components. `builtin.rs` registers each one.
pub(crate) mod actor;
pub(crate) mod animation;
pub(crate) mod animator;
pub(crate) mod caption;
pub(crate) mod comfort;
pub(crate) mod controller;
pub(crate) mod cutscene;
pub(crate) mod fade;
pub(crate) mod rig;
pub(crate) mod trigger;
pub(crate) mod when;
pub(crate) mod zone;

// What they share.
mod ability_index;
mod held_frame;
mod muting;
mod occluders;
pub(crate) mod possession;
mod selection;

pub(crate) use ability_index::{AbilityIndex, ScriptPlace};
pub use actor::Control;
pub(crate) use actor::{Actor, ActorState, RespawnPoint, Seat};
pub(crate) use animation::AnimationDriver;
pub(crate) use animator::{Animator, AnimatorState, Cast, ClipTable, PosingBuffers, Viewpoint};
pub(crate) use caption::Caption;
pub(crate) use comfort::{Comfort, ComfortInForce};
pub(crate) use controller::{Controller, ControllerState, Player};
pub(crate) use cutscene::{Cutscene, CutsceneState, Step};
pub(crate) use fade::gap_to;
pub(crate) use fade::{Fadeable, Fades};
pub(crate) use muting::Attention;
pub(crate) use possession::{Claim, ClaimRank, Claimant};
pub use rig::Crosshair;
pub(crate) use rig::{
    give_back_camera, is_bystander, place_camera, target_size, BadView, CameraRig, CameraTrouble, Home, RigContext,
    RigInput, RigState, RigView, Shot, ShotContext, SourcedShake, StillRig,
};
pub(crate) use selection::{Contest, ModeOverride, ModeOverrides, ModeSlot, ModeSource, Winner};
pub(crate) use trigger::{
    animation_player_under, sound_under, ActorEvent, Condition, Cue, Effect, EffectQueue, Trigger, Who,
};
pub(crate) use when::{When, WhenOverrides};
pub(crate) use zone::{Zone, ZoneOverlaps, ZoneProbe, Zones};
