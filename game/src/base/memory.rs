//! What modes and brains remember, and how it goes into a saved game.

use serde::{de::DeserializeOwned, Deserialize, Deserializer, Serialize, Serializer};
use std::any::{Any, TypeId};

/// How the memory of a mode or a brain goes into a saved game.
///
/// ```
/// use fyrox_tether::MemoryFormat;
///
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// #[serde(default)] // So that older saved games still fit when a field is added.
/// struct Tank {
///     fuel_used: f32,
/// }
///
/// let format: MemoryFormat<Tank> = MemoryFormat::serde();
/// ```
pub struct MemoryFormat<T> {
    write: Write,
    read: fn(&str) -> Option<T>,
}

type Write = fn(&dyn Any) -> Option<String>;

impl<T: 'static> MemoryFormat<T> {
    /// The memory is left out, and starts afresh in the loaded game.
    pub(crate) fn unsaved() -> Self {
        Self { write: |_| None, read: |_| None }
    }

    /// The memory is saved through `serde`. One that no longer fits its type starts afresh.
    pub fn serde() -> Self
    where
        T: Serialize + DeserializeOwned,
    {
        Self { write: |memory| ron::to_string(memory.downcast_ref::<T>()?).ok(), read: |text| ron::from_str(text).ok() }
    }
}

/// What a mode or a brain remembers, kept for it by the actor, controller or rig that runs it.
#[derive(Default)]
pub(crate) enum Memory {
    #[default]
    Empty,
    /// From a saved game. Only its script knows its type.
    Saved(String),
    Live(LiveMemory),
}

pub(crate) struct LiveMemory {
    value: Box<dyn Any>,
    write: Write,
    script: TypeId,
}

impl Memory {
    /// The memory of a script of the type `S`.
    pub fn of<S: 'static, T: 'static>(value: T, format: &MemoryFormat<T>) -> Self {
        Self::Live(LiveMemory { value: Box::new(value), write: format.write, script: TypeId::of::<S>() })
    }

    /// A copy of what it holds, if that is a `T`.
    pub fn cloned<T: Clone + 'static>(&self, format: &MemoryFormat<T>) -> Option<T> {
        match self {
            Self::Empty => None,
            Self::Saved(text) => (format.read)(text),
            Self::Live(memory) => memory.value.downcast_ref().cloned(),
        }
    }

    /// Runs `work` on the memory, starting afresh if it is empty or was another script's.
    pub fn with<S: 'static, T: 'static, R>(
        &mut self,
        format: &MemoryFormat<T>,
        start: impl FnOnce() -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let saved = match self {
            Self::Live(memory) => match memory.value.downcast_mut() {
                Some(value) => return work(value),
                None => None,
            },
            Self::Saved(text) => (format.read)(text),
            Self::Empty => None,
        };
        let mut value = saved.unwrap_or_else(start);
        let result = work(&mut value);
        *self = Self::of::<S, T>(value, format);
        result
    }

    /// Lets go of the memory of one of these scripts, whose code has been unloaded. It is leaked, because even
    /// dropping it would run that code.
    pub fn abandon_if_of(&mut self, unloaded: &[TypeId]) {
        if matches!(self, Self::Live(memory) if unloaded.contains(&memory.script)) {
            std::mem::forget(std::mem::take(self));
        }
    }
}

impl Serialize for Memory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = match self {
            Self::Empty => None,
            Self::Saved(text) => Some(text.clone()),
            Self::Live(memory) => (memory.write)(&*memory.value),
        };
        text.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Memory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or(Self::Empty, Self::Saved))
    }
}
