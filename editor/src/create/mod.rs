//! The Create menu's Tether entries: `menu` shows them, `site` finds where the designer is looking, and `builder`
//! makes the nodes of the one that is chosen.

mod builder;
mod menu;
mod site;

use fyrox_tether::internal::{Registry, Role, ScriptKind};
pub(crate) use menu::CreateMenu;

enum Entry {
    /// There is one for each registered movement mode.
    Player(ScriptKind),
    /// And one for the mode alone.
    Movement(ScriptKind),
    /// One for each camera mode.
    Camera(ScriptKind),
    /// One for each ability. One with a volume is a piece of the level.
    Ability(ScriptKind),
    Extension(ScriptKind),
    Brain(ScriptKind),
    /// One for each of the other scripts, with nothing round it.
    Script(ScriptKind),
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
    PlanetAndMoon,
    CubeWorld,
    LockTarget,
    MovingPlatform,
    Door,
    Pit,
    Goal,
    Caption,
    Cutscene,
    Shot,
    Character,
    MakeSolid,
}

impl Entry {
    /// The entries that act on what is selected, which come after the submenus.
    const FOR_SELECTION: [Self; 2] = [Self::Character, Self::MakeSolid];

    fn submenus(registry: &Registry) -> Vec<(&'static str, Vec<Self>)> {
        let each = |role, entry: fn(ScriptKind) -> Self| registry.with_role(role).cloned().map(entry);
        let is_piece = |entry: &Self| matches!(entry, Self::Ability(kind) if kind.is_level_piece());
        let (pieces, abilities): (Vec<_>, Vec<_>) = each(Role::Ability, Self::Ability).partition(is_piece);
        let built = [Self::MovingPlatform, Self::Door, Self::Pit, Self::Goal];
        let other_pieces = [Self::Surface, Self::OneWay, Self::Rail, Self::GravityField, Self::LockTarget];
        let worlds = [Self::PlanetAndMoon, Self::CubeWorld];
        let events =
            [Self::Zone, Self::Trigger, Self::Cutscene, Self::Shot, Self::Caption, Self::When, Self::ShoulderAim];
        let mut scripts: Vec<_> = each(Role::Component, Self::Script).collect();
        scripts.sort_by_key(Self::label);
        vec![
            ("Player", each(Role::Movement, Self::Player).chain([Self::FirstPerson]).collect()),
            ("AI", [Self::AiActor].into_iter().chain(each(Role::Brain, Self::Brain)).collect()),
            ("Level Piece", built.into_iter().chain(pieces).chain(other_pieces).chain(worlds).collect()),
            ("Directing", events.into()),
            ("Ability", abilities),
            ("Movement Mode", each(Role::Movement, Self::Movement).collect()),
            ("Camera Mode", each(Role::Camera, Self::Camera).collect()),
            ("Camera Extension", each(Role::Extension, Self::Extension).collect()),
            ("Script on Selected Node", scripts),
        ]
    }

    fn label(&self) -> String {
        let words = match self {
            Self::Player(movement) => return format!("{} Player", movement.name),
            Self::Script(kind) => return format!("{} Script", kind.name),
            Self::Movement(kind)
            | Self::Camera(kind)
            | Self::Ability(kind)
            | Self::Extension(kind)
            | Self::Brain(kind) => return kind.label(),
            Self::FirstPerson => "First Person Player",
            Self::ShoulderAim => "Shoulder Aim",
            Self::When => "When",
            Self::Surface => "Surface",
            Self::OneWay => "OneWay",
            Self::Trigger => "Trigger",
            Self::AiActor => "AI Actor",
            Self::Zone => "Zone",
            Self::Rail => "Rail",
            Self::GravityField => "Gravity Field",
            Self::PlanetAndMoon => "Planet and Moon",
            Self::CubeWorld => "Cube World",
            Self::LockTarget => "Lock Target",
            Self::MovingPlatform => "Moving Platform",
            Self::Door => "Door",
            Self::Pit => "Pit",
            Self::Goal => "Goal",
            Self::Caption => "Caption",
            Self::Cutscene => "Cutscene",
            Self::Shot => "Shot From This View",
            Self::Character => "Character From Selected Model",
            Self::MakeSolid => "Make Solid",
        };
        words.into()
    }
}
