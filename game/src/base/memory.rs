use std::any::Any;

/// What a mode or a brain remembers, kept for it by the actor, controller or rig that runs it.
#[derive(Default)]
pub(crate) struct Memory(Option<Box<dyn Any>>);

impl Memory {
    pub fn of<T: 'static>(value: T) -> Self {
        Self(Some(Box::new(value)))
    }

    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.0.as_ref()?.downcast_ref()
    }

    /// Runs `work` on the memory, starting afresh if it is empty or was another script's.
    pub fn with<T: 'static, R>(&mut self, start: impl FnOnce() -> T, work: impl FnOnce(&mut T) -> R) -> R {
        if let Some(memory) = self.0.as_mut().and_then(|memory| memory.downcast_mut()) {
            return work(memory);
        }
        let mut memory = start();
        let result = work(&mut memory);
        *self = Self::of(memory);
        result
    }
}
