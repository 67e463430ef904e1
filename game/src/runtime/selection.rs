//! Which mode wins. The game and the editor both ask [`Contest::winning_mode`].
//!
//! The active mode is never stored and later restored. It is derived in every tick from whatever
//! asks for one, so a zone that is deleted or a cutscene that is skipped leaves nothing behind.

use super::{Actor, CameraRig};
use crate::{
    base::{Blend, NodeHandle},
    registry::{ActiveMode, ScriptWorld},
};
use serde::{Deserialize, Serialize};

/// Movement and the camera are chosen apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeSlot {
    Movement,
    Camera,
}

/// What can ask for a mode, with the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ModeSource {
    Cutscene,
    /// `Director::switch` and `Director::impose`.
    Code,
    Zone,
    When,
    Actor,
    Rig,
}

/// A mode that something puts in place of the default.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ModeOverride {
    pub mode: NodeHandle,
    /// For a camera's way in and its way out. `None` leaves it to the rig.
    pub blend: Option<Blend>,
    /// Whether the point under the crosshair stays there, on both those ways.
    #[serde(default)]
    pub keeps_aim: bool,
}

/// What one source asks for.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModeOverrides {
    pub movement: Option<ModeOverride>,
    pub camera: Option<ModeOverride>,
}

/// Everything that has a say in an actor's modes. A handle that is left empty has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contest {
    pub cutscene: ModeOverrides,
    pub code: ModeOverrides,
    pub zones: ModeOverrides,
    pub when: ModeOverrides,
    pub actor: NodeHandle,
    pub rig: NodeHandle,
}

/// The mode that won, and why.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Winner {
    pub mode: ActiveMode,
    pub source: ModeSource,
    pub blend: Option<Blend>,
    #[serde(default)]
    pub keeps_aim: bool,
}

impl ModeSource {
    const STRONGEST_FIRST: [Self; 6] = [Self::Cutscene, Self::Code, Self::Zone, Self::When, Self::Actor, Self::Rig];
}

impl ModeOverride {
    /// With no blend of its own.
    pub fn to(mode: NodeHandle) -> Self {
        Self { mode, blend: None, keeps_aim: false }
    }
}

impl ModeOverrides {
    /// Warns at `node` if its `movement` or its `camera` field names something else.
    pub fn check_named(movement: NodeHandle, camera: NodeHandle, node: NodeHandle, world: &ScriptWorld) {
        if movement.is_some() && world.movement(movement).is_none() {
            world.warn(node, "names a `movement` that has no movement mode. Pick a node with one, or clear the field.");
        }
        if camera.is_some() && world.camera(camera).is_none() {
            world.warn(node, "names a `camera` that has no camera mode. Pick a node with one, or clear the field.");
        }
    }

    fn on(&self, slot: ModeSlot) -> Option<ModeOverride> {
        match slot {
            ModeSlot::Movement => self.movement,
            ModeSlot::Camera => self.camera,
        }
    }
}

impl Contest {
    /// The mode of the strongest source that names a working one.
    pub fn winning_mode(&self, slot: ModeSlot, world: &ScriptWorld) -> Option<Winner> {
        ModeSource::STRONGEST_FIRST.into_iter().find_map(|source| {
            let request = self.request_of(source, slot, world)?;
            let mode = match slot {
                ModeSlot::Movement => world.movement(request.mode)?.as_active(),
                ModeSlot::Camera => world.camera(request.mode)?.as_active(),
            };
            Some(Winner { mode, source, blend: request.blend, keeps_aim: request.keeps_aim })
        })
    }

    /// What one source asks for, which may not be a mode at all.
    pub fn request_of(&self, source: ModeSource, slot: ModeSlot, world: &ScriptWorld) -> Option<ModeOverride> {
        let default_mode = match (source, slot) {
            (ModeSource::Cutscene, _) => return self.cutscene.on(slot),
            (ModeSource::Code, _) => return self.code.on(slot),
            (ModeSource::Zone, _) => return self.zones.on(slot),
            (ModeSource::When, _) => return self.when.on(slot),
            (ModeSource::Actor, ModeSlot::Movement) => {
                world.script::<Actor>(self.actor)?.default_mode(self.actor, world)?
            }
            (ModeSource::Actor, ModeSlot::Camera) => *world.script::<Actor>(self.actor)?.camera,
            (ModeSource::Rig, ModeSlot::Movement) => return None,
            (ModeSource::Rig, ModeSlot::Camera) => {
                world.script::<CameraRig>(self.rig)?.default_mode(self.rig, world)?
            }
        };
        Some(ModeOverride::to(default_mode))
    }
}
