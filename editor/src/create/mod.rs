//! The Create menu's Tether entries: `menu` shows them, and `builder` makes the nodes of the one that is chosen.

mod builder;
mod menu;

use fyrox_tether::internal::ScriptKind;
pub(crate) use menu::CreateMenu;

enum Entry {
    /// There is one for each registered movement mode.
    Player(ScriptKind),
    /// And one of these for each camera mode.
    Camera(ScriptKind),
    AiActor,
    Zone,
    Rail,
    GravityField,
    Animation,
}

impl Entry {
    fn label(&self) -> String {
        match self {
            Self::Player(movement) => format!("{} Player", movement.name),
            Self::Camera(camera) => camera.label(),
            Self::AiActor => "AI Actor".into(),
            Self::Animation => "Animation for Selected Model".into(),
            Self::Zone => "Zone".into(),
            Self::Rail => "Rail".into(),
            Self::GravityField => "Gravity Field".into(),
        }
    }
}
