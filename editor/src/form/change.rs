//! What a control can do to a script, and the command that does it.

use super::{line::Scene, revert::Origin};
use crate::edits::{EditScript, ScriptAddress};
use fyrox::{
    core::reflect::{Reflect, ReflectList, ResolvePath},
    script::Script,
};
use fyrox_tether::internal::fields;
use fyrox_ui::inspector::{ObjectValue, PropertyAction, PropertyChanged, Value};

#[derive(Clone)]
pub(super) enum Change {
    Set(ObjectValue),
    /// Of a number, or of one part of a vector.
    SetNumber {
        part: usize,
        value: f32,
    },
    SetVariant(&'static str),
    Append(ObjectValue),
    Remove(usize),
    /// Swaps an item with the one before it.
    Raise(usize),
    Revert,
    /// From one of Fyrox's own editors.
    Stock(PropertyChanged),
}

impl Change {
    pub fn set(value: impl Value) -> Self {
        Self::Set(ObjectValue { value: Box::new(value) })
    }

    pub fn append(item: impl Value) -> Self {
        Self::Append(ObjectValue { value: Box::new(item) })
    }
}

/// A change, and where in a script it is made.
#[derive(Clone)]
pub(super) struct Edit {
    pub path: String,
    pub change: Change,
}

impl Edit {
    pub fn new(path: &str, change: Change) -> Self {
        Self { path: path.into(), change }
    }

    /// The script's own field that the path begins with.
    pub fn field(&self) -> &str {
        self.path.split(['.', '[']).next().unwrap_or_default()
    }

    /// Whether it would mean the same in another script of the type. A place in a list would not.
    pub fn suits_others(&self) -> bool {
        self.path == self.field() && !matches!(self.change, Change::Remove(_) | Change::Raise(_))
    }

    /// `None` if the script is so already.
    pub fn command(&self, address: ScriptAddress, scene: Scene) -> Option<EditScript> {
        if let Change::Revert = self.change {
            let mut reverted = address.get(scene.graph)?.clone();
            Origin::of(address, scene)?.restore(&mut reverted, self.field(), address.node, scene.graph);
            // An override may have the prefab's value, and still be worth dropping.
            return Some(EditScript::replace(address, self.field(), reverted));
        }
        EditScript::new(scene.graph, address, self.field(), |script| self.apply(script, scene))
    }

    fn apply(&self, script: &mut Script, scene: Scene) {
        if let Change::Stock(change) = &self.change {
            PropertyAction::from_field_action(&change.action).apply(&change.path(), script, &mut |_| {});
        } else {
            script.resolve_path_mut(&self.path, &mut |target| {
                if let Ok(target) = target {
                    self.apply_to(target, scene);
                }
            });
        }
        // Or a prefab's value would replace it when the scene is next loaded.
        fields::edit(script, self.field(), fields::mark_modified);
    }

    fn apply_to(&self, target: &mut dyn Reflect, scene: Scene) {
        match self.change.clone() {
            Change::Set(value) => drop(target.set(value.into_box_reflect())),
            Change::SetNumber { part, value } => {
                let Some(mut parts) = fields::numbers(target).filter(|_| value.is_finite()) else { return };
                parts[part] = value;
                fields::put_numbers(target, &parts);
            }
            Change::SetVariant(name) => {
                if let Some(choice) = scene.registry.choice_of(target) {
                    (choice.set)(target, name).ok();
                }
            }
            Change::Append(item) => edit_list(target, |list| drop(list.reflect_push(item.clone().into_box_reflect()))),
            Change::Remove(index) => edit_list(target, |list| drop(list.reflect_remove(index))),
            Change::Raise(index) => edit_list(target, |list| {
                if let Some(item) = list.reflect_remove(index) {
                    list.reflect_insert(index.saturating_sub(1), item).ok();
                }
            }),
            Change::Revert | Change::Stock(_) => {}
        }
    }
}

fn edit_list(target: &mut dyn Reflect, mut change: impl FnMut(&mut dyn ReflectList)) {
    target.as_list_mut(&mut |list| {
        if let Some(list) = list {
            change(list);
        }
    });
}
