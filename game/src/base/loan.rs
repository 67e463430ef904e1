//! Borrowing a node's settings, and giving them back.
//!
//! Whenever Tether changes a setting that a designer authored, it writes the old value and the new
//! one into a custom property of the same node. That record is the only one. It is saved and copied
//! with the node, so whoever meets the node next can give the setting back, in this run or another.
//!
//! A setting that no longer has the value that Tether gave it has been changed by the game, and stays.

use super::NodeHandle;
use crate::math::Vec3;
use fyrox::{
    graph::SceneGraph,
    scene::{
        base::{Property, PropertyValue},
        graph::Graph,
        node::Node,
    },
};
use serde::{de::DeserializeOwned, Deserialize, Serialize};

/// What the name of each record begins with.
const PREFIX: &str = "Tether borrowed: ";

/// What has settings: a node of some type, or a part of one.
pub(crate) trait Lender: 'static {
    fn of(graph: &Graph, node: NodeHandle) -> Option<&Self>;
    fn of_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Self>;
}

macro_rules! lend_from_nodes {
    ($($kind:ty),*) => {$(
        impl Lender for $kind {
            fn of(graph: &Graph, node: NodeHandle) -> Option<&Self> {
                graph.try_get_node(node).ok()?.cast()
            }

            fn of_mut(graph: &mut Graph, node: NodeHandle) -> Option<&mut Self> {
                graph.try_get_node_mut(node).ok()?.cast_mut()
            }
        }
    )*};
}

lend_from_nodes!(
    fyrox::scene::animation::AnimationPlayer,
    fyrox::scene::camera::Camera,
    fyrox::scene::collider::Collider,
    fyrox::scene::rigidbody::RigidBody
);

/// The value of a setting.
pub(crate) trait Value: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// This, with whatever is still as Tether left it put back to what was authored.
    fn restored(self, authored: &Self, lent: &Self) -> Self {
        if self == *lent {
            authored.clone()
        } else {
            self
        }
    }
}

impl Value for bool {}
impl Value for u32 {}
impl Value for f32 {}
impl Value for String {}
impl Value for crate::math::Quat {}
impl<T: Value> Value for Option<T> {}
impl<T: Value> Value for [T; 2] {}

/// Part by part, because a game may change only the height of a point.
impl Value for Vec3 {
    fn restored(self, authored: &Self, lent: &Self) -> Self {
        self.zip_zip_map(authored, lent, |now, authored, lent| now.restored(&authored, &lent))
    }
}

impl<T: Value> Value for Vec<T> {
    fn restored(mut self, authored: &Self, lent: &Self) -> Self {
        for (now, (authored, lent)) in self.iter_mut().zip(authored.iter().zip(lent)) {
            *now = now.clone().restored(authored, lent);
        }
        self
    }
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    authored: T,
    /// `None` for a setting that Tether changes in every frame.
    lent: Option<T>,
}

/// One setting that Tether can borrow. Its name is in saved scenes: never change it.
pub(crate) struct Setting<L, T> {
    pub name: &'static str,
    pub read: fn(&L) -> T,
    pub write: fn(&mut L, T),
}

impl<L: Lender, T: Value> Setting<L, T> {
    /// Gives the setting a value of Tether's.
    pub fn borrow_as(&self, graph: &mut Graph, node: NodeHandle, value: T) {
        self.borrow_with(graph, node, |_| value);
    }

    /// The same, for a value that follows from the authored one.
    pub fn borrow_with(&self, graph: &mut Graph, node: NodeHandle, derive: impl FnOnce(&T) -> T) {
        let Some(authored) = self.authored(graph, node) else { return };
        let value = derive(&authored);
        self.set(graph, node, value.clone());
        self.forget(graph, node);
        if value != authored {
            self.write_record(graph, node, &Record { authored, lent: Some(value) });
        }
    }

    /// Notes the authored value, after which Tether may write the setting freely.
    pub fn borrow(&self, graph: &mut Graph, node: NodeHandle) {
        let Some(authored) = self.authored(graph, node) else { return };
        self.forget(graph, node);
        self.write_record(graph, node, &Record { authored, lent: None });
    }

    pub fn is_borrowed(&self, graph: &Graph, node: NodeHandle) -> bool {
        self.record_index(graph, node).is_some()
    }

    /// What the setting would be without Tether.
    pub fn authored(&self, graph: &Graph, node: NodeHandle) -> Option<T> {
        let now = (self.read)(L::of(graph, node)?);
        Some(match self.read_record(graph, node) {
            Some(Record { authored, lent: Some(lent) }) => now.restored(&authored, &lent),
            Some(Record { authored, lent: None }) => authored,
            None => now,
        })
    }

    /// Setting a value makes Fyrox pass it to the physics again, so an equal one is left alone.
    fn set(&self, graph: &mut Graph, node: NodeHandle, value: T) {
        if L::of(graph, node).is_some_and(|lender| (self.read)(lender) != value) {
            if let Some(lender) = L::of_mut(graph, node) {
                (self.write)(lender, value);
            }
        }
    }

    fn record_index(&self, graph: &Graph, node: NodeHandle) -> Option<usize> {
        let properties = &graph.try_get_node(node).ok()?.properties;
        properties.iter().position(|property| property.name.strip_prefix(PREFIX) == Some(self.name))
    }

    fn read_record(&self, graph: &Graph, node: NodeHandle) -> Option<Record<T>> {
        let index = self.record_index(graph, node)?;
        let PropertyValue::String(text) = &graph[node].properties[index].value else { return None };
        ron::from_str(text).ok()
    }

    fn write_record(&self, graph: &mut Graph, node: NodeHandle, record: &Record<T>) {
        let Ok(text) = ron::to_string(record) else { return };
        let name = format!("{PREFIX}{}", self.name);
        graph[node].properties.push(Property { name, value: PropertyValue::String(text) });
    }
}

/// A [`Setting`] of any type, so that a list can hold them all.
pub(crate) trait AnySetting {
    /// Does nothing to a setting that is not borrowed.
    fn give_back(&self, graph: &mut Graph, node: NodeHandle);
    /// Ends a loan, and leaves the setting as it now is.
    fn forget(&self, graph: &mut Graph, node: NodeHandle);
}

impl<L: Lender, T: Value> AnySetting for Setting<L, T> {
    fn give_back(&self, graph: &mut Graph, node: NodeHandle) {
        if !self.is_borrowed(graph, node) {
            return;
        }
        if let Some(authored) = self.authored(graph, node) {
            self.set(graph, node, authored);
        }
        self.forget(graph, node);
    }

    fn forget(&self, graph: &mut Graph, node: NodeHandle) {
        if let Some(index) = self.record_index(graph, node) {
            graph[node].properties.remove(index);
        }
    }
}

pub(crate) fn give_back(settings: &[&dyn AnySetting], graph: &mut Graph, node: NodeHandle) {
    for setting in settings {
        setting.give_back(graph, node);
    }
}

/// Whether any of a node's settings is borrowed.
pub(crate) fn has_loans(node: &Node) -> bool {
    node.properties.iter().any(|property| property.name.starts_with(PREFIX))
}
