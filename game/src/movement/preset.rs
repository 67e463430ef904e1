//! What the editor's Create menu builds round a movement mode.

use crate::math::Vec3;

/// The player that Create > Tether makes for a movement mode: a body, a camera and something to go round.
///
/// If the mode has a field that is tagged `points at: Rail`, it is given a rail too.
///
/// ```
/// use fyrox_tether::PlayerPreset;
///
/// let preset = PlayerPreset::ship().with_camera("MapView");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PlayerPreset(pub(crate) PresetParts);

#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct PresetParts {
    pub body: PresetBody,
    /// The name that a camera mode is registered under.
    pub camera: &'static str,
    pub target: Option<PresetTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub enum PresetBody {
    Walker,
    Ship,
    Turret,
}

/// A ball for the player to go round.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct PresetTarget {
    pub position: Vec3,
    pub diameter: f32,
}

impl PlayerPreset {
    /// A 1.8 m figure on the ground, with the `GroundedFreeLook` camera.
    pub fn walker() -> Self {
        Self(PresetParts { body: PresetBody::Walker, camera: "GroundedFreeLook", target: None })
    }

    /// A ship in the air, with the `FreeOrbit` camera.
    pub fn ship() -> Self {
        Self(PresetParts { body: PresetBody::Ship, camera: "FreeOrbit", target: None })
    }

    /// A gun above the ground, with the `Turret` camera.
    pub fn turret() -> Self {
        Self(PresetParts { body: PresetBody::Turret, camera: "Turret", target: None })
    }

    /// Uses the camera mode that is registered under this name.
    pub fn with_camera(mut self, name: &'static str) -> Self {
        self.0.camera = name;
        self
    }

    /// Adds a ball to the scene, in metres. The mode's first field that is tagged `points at: node`
    /// or `points at: LockTarget` names it.
    pub fn with_target(mut self, position: Vec3, diameter: f32) -> Self {
        self.0.target = Some(PresetTarget { position, diameter });
        self
    }
}
