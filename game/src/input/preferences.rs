//! What a player has changed in an options menu. Only the changes are kept, and they are laid over what each level
//! has. So they outlive the level, and a later version of the game can still improve its defaults.

use super::{Action, Binding, Push, Source};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    pub bindings: Rebindings,
    pub comfort: ComfortChanges,
}

/// For each field of `Comfort`, the player's value if it is not the level's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ComfortChanges {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field_of_view: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sensitivity: Option<Vec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invert_x: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invert_y: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shake: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recentering: Option<bool>,
}

/// Why a key or a button was not bound.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BindError {
    /// It works something else already. Unbind it there first, or choose another.
    #[error("{} already works `{action}`", binding.source)]
    #[non_exhaustive]
    Clash {
        /// The action that has it, which may be the same one in another direction.
        action: String,
        /// As that action has it.
        binding: Binding,
    },
    /// The player has no action of this name.
    #[error("there is no action `{action}`")]
    #[non_exhaustive]
    UnknownAction {
        /// The name that was given.
        action: String,
    },
}

/// By the name of the action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rebindings(BTreeMap<String, Rebinding>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rebinding {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    added: Vec<Binding>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<Binding>,
}

impl Rebindings {
    /// What works an action that a level has.
    pub fn bindings_of<'a>(&'a self, authored: &'a Action) -> impl Iterator<Item = &'a Binding> {
        let change = self.0.get(&authored.name);
        let is_kept = move |binding: &&Binding| change.is_none_or(|change| !change.removed.contains(binding));
        let is_new = |binding: &&Binding| !authored.bindings.contains(binding);
        let added = change.into_iter().flat_map(|change| &change.added).filter(is_new);
        authored.bindings.iter().filter(is_kept).chain(added)
    }

    /// An action as the player has it. A new key stands where the one that it replaced did, so that WASD stays in
    /// order.
    pub fn applied_to(&self, authored: &Action) -> Action {
        let mut bindings: Vec<_> = self.bindings_of(authored).cloned().collect();
        let place = |binding: &Binding| authored.bindings.iter().position(|other| is_same_slot(binding, other));
        bindings.sort_by_key(|binding| place(binding).unwrap_or(usize::MAX));
        Action { name: authored.name.clone(), bindings }
    }

    /// Puts a source in place of those that push the action the same way, on the same kind of device.
    pub fn bind(&mut self, authored: &[Action], name: &str, push: Push, source: Source) -> Result<(), BindError> {
        let action = authored.iter().find(|action| action.name == name);
        let action = action.ok_or_else(|| BindError::UnknownAction { action: name.into() })?;
        let binding = Binding { source, push };
        for other in authored.iter().filter(|other| !Action::may_share(name, &other.name)) {
            let is_replaced = |old: &Binding| other.name == name && is_same_slot(old, &binding);
            if let Some(old) = self.bindings_of(other).find(|old| old.clashes_with(&binding) && !is_replaced(old)) {
                return Err(BindError::Clash { action: other.name.clone(), binding: old.clone() });
            }
        }
        let mut bindings: Vec<_> =
            self.bindings_of(action).filter(|old| !is_same_slot(old, &binding)).cloned().collect();
        bindings.push(binding);
        self.set(action, &bindings);
        Ok(())
    }

    pub fn unbind(&mut self, authored: &Action, source: &Source) {
        let bindings: Vec<_> = self.bindings_of(authored).filter(|old| old.source != *source).cloned().collect();
        self.set(authored, &bindings);
    }

    fn set(&mut self, authored: &Action, bindings: &[Binding]) {
        let only_in = |these: &[Binding], those: &[Binding]| -> Vec<Binding> {
            these.iter().filter(|binding| !those.contains(binding)).cloned().collect()
        };
        let change =
            Rebinding { added: only_in(bindings, &authored.bindings), removed: only_in(&authored.bindings, bindings) };
        if change == Rebinding::default() {
            self.0.remove(&authored.name);
        } else {
            self.0.insert(authored.name.clone(), change);
        }
    }
}

/// Whether one would replace the other. A key never replaces a stick, the mouse's motion or the wheel.
fn is_same_slot(a: &Binding, b: &Binding) -> bool {
    a.push == b.push && a.source.device_kind() == b.source.device_kind() && a.source.is_button() == b.source.is_button()
}
