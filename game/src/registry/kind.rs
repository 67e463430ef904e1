//! One row of the registry.

use super::Component;
use crate::{
    brain::AnyBrain,
    camera::{AnyCamera, AnyExtension},
    movement::{AnyAbility, AnyMovement, PresetParts},
};
use fyrox::{
    core::{uuid::Uuid, TypeUuidProvider},
    scene::node::Node,
    script::{constructor::ScriptConstructor, Script, ScriptTrait},
};
use std::sync::Weak;

/// The part that a script plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Movement,
    Camera,
    Brain,
    Ability,
    /// Of a camera.
    Extension,
    /// Any other script, such as an actor, a zone or a rail.
    Component,
}

/// Sees a script through the trait of its role.
#[derive(Clone, Copy)]
pub(super) enum Cast {
    Movement(fn(&Script) -> Option<&dyn AnyMovement>),
    Camera(fn(&Script) -> Option<&dyn AnyCamera>),
    Brain(fn(&Script) -> Option<&dyn AnyBrain>),
    Ability(fn(&Script) -> Option<&dyn AnyAbility>),
    Extension(fn(&Script) -> Option<&dyn AnyExtension>),
    Component(fn(&Script) -> Option<&dyn Component>),
}

/// A type of script that has been registered.
#[derive(Clone)]
pub struct ScriptKind {
    /// What traces call it. A movement mode and a camera mode may share one.
    pub name: &'static str,
    /// Makes one, at its defaults.
    pub create: fn() -> Script,
    /// Adds one to a node, at its defaults.
    pub attach: fn(&mut Node),
    /// What saved scenes know it by.
    pub id: Uuid,
    cast: Cast,
    source_path: &'static str,
    assembly_name: &'static str,
    pub(super) is_built_in: bool,
    /// For a kind that a plugin has registered. It lives in Fyrox's constructor, which is dropped before the plugin's
    /// code is unloaded.
    pub(super) lease: Option<Weak<()>>,
}

impl ScriptKind {
    pub(super) fn of<T: ScriptTrait + TypeUuidProvider + Default>(name: &'static str, cast: Cast) -> Self {
        Self {
            name,
            create: || Script::new(T::default()),
            attach: |node| node.add_script(T::default()),
            id: T::type_uuid(),
            cast,
            source_path: T::source_path(),
            assembly_name: T::type_assembly_name(),
            is_built_in: T::type_assembly_name() == env!("CARGO_PKG_NAME"),
            lease: None,
        }
    }

    pub fn role(&self) -> Role {
        match self.cast {
            Cast::Movement(_) => Role::Movement,
            Cast::Camera(_) => Role::Camera,
            Cast::Brain(_) => Role::Brain,
            Cast::Ability(_) => Role::Ability,
            Cast::Extension(_) => Role::Extension,
            Cast::Component(_) => Role::Component,
        }
    }

    /// The name in the inspector's list, where no two scripts may share one.
    pub fn label(&self) -> String {
        let suffix = match self.role() {
            Role::Movement => " Movement",
            Role::Camera => " Camera",
            Role::Brain => " Brain",
            Role::Ability | Role::Extension | Role::Component => "",
        };
        format!("{}{suffix}", self.name)
    }

    /// What the Create menu builds round it, if it is a movement mode.
    pub fn preset(&self) -> Option<PresetParts> {
        let script = (self.create)();
        let preset = self.as_movement(&script)?.player_preset();
        Some(preset.0)
    }

    /// Whether it is an ability with a volume, which belongs to the level and not under an actor.
    pub fn is_level_piece(&self) -> bool {
        self.as_ability(&(self.create)()).is_some_and(|ability| ability.volume().is_some())
    }

    pub(super) fn constructor(&self) -> ScriptConstructor {
        ScriptConstructor {
            constructor: Box::new(self.create),
            name: self.label(),
            source_path: self.source_path,
            assembly_name: self.assembly_name,
        }
    }

    pub(super) fn as_movement<'a>(&self, script: &'a Script) -> Option<&'a dyn AnyMovement> {
        let Cast::Movement(cast) = self.cast else { return None };
        cast(script)
    }

    pub(super) fn as_camera<'a>(&self, script: &'a Script) -> Option<&'a dyn AnyCamera> {
        let Cast::Camera(cast) = self.cast else { return None };
        cast(script)
    }

    pub(super) fn as_brain<'a>(&self, script: &'a Script) -> Option<&'a dyn AnyBrain> {
        let Cast::Brain(cast) = self.cast else { return None };
        cast(script)
    }

    pub(super) fn as_ability<'a>(&self, script: &'a Script) -> Option<&'a dyn AnyAbility> {
        let Cast::Ability(cast) = self.cast else { return None };
        cast(script)
    }

    pub(super) fn as_extension<'a>(&self, script: &'a Script) -> Option<&'a dyn AnyExtension> {
        let Cast::Extension(cast) = self.cast else { return None };
        cast(script)
    }

    pub(super) fn as_component<'a>(&self, script: &'a Script) -> Option<&'a dyn Component> {
        let Cast::Component(cast) = self.cast else { return None };
        cast(script)
    }
}
