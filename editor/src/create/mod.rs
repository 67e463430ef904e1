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
    /// And one for each ability. One with a volume is a piece of the level.
    Ability(ScriptKind),
    /// And one for each camera extension.
    Extension(ScriptKind),
    FirstPerson,
    ShoulderAim,
    When,
    Surface,
    OneWay,
    Trigger,
    AiActor,
    Zone,
    Rail,
    GravityField,
    Character,
}

impl Entry {
    fn label(&self) -> String {
        match self {
            Self::Player(movement) => format!("{} Player", movement.name),
            Self::Camera(kind) | Self::Ability(kind) | Self::Extension(kind) => kind.label(),
            Self::FirstPerson => "First Person Player".into(),
            Self::ShoulderAim => "Shoulder Aim".into(),
            Self::When => "When".into(),
            Self::Surface => "Surface".into(),
            Self::OneWay => "OneWay".into(),
            Self::Trigger => "Trigger".into(),
            Self::AiActor => "AI Actor".into(),
            Self::Character => "Character From Selected Model".into(),
            Self::Zone => "Zone".into(),
            Self::Rail => "Rail".into(),
            Self::GravityField => "Gravity Field".into(),
        }
    }
}
