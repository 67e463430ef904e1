//! A game's own script, whose body is a closure.

use crate::{Event, NodeHandle, Stage};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::Scene,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use std::{
    fmt,
    sync::{Arc, Mutex},
};

type Work = dyn FnMut(&mut Scene, Option<Event>) + Send;

#[derive(Clone, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6e1d2c47-3b0a-4f59-8c11-7a52d0e9b3f4")]
struct Hook {
    #[reflect(hidden)]
    #[visit(skip)]
    work: Option<Arc<Mutex<Work>>>,
}

impl Hook {
    fn run(&self, scene: &mut Scene, event: Option<Event>) {
        if let Some(work) = &self.work {
            work.lock().unwrap()(scene, event);
        }
    }
}

impl fmt::Debug for Hook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hook")
    }
}

impl ScriptTrait for Hook {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Event>(context.handle);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.run(context.scene, None);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        self.run(context.scene, Some(*message.downcast_ref().expect("it has subscribed to nothing else")));
        Ok(())
    }
}

impl Stage {
    /// Runs `work` as a script's `on_update`, which is between Tether's tick and the physics.
    pub fn on_update(&mut self, mut work: impl FnMut(&mut Scene) + Send + 'static) -> NodeHandle {
        self.hook(move |scene, event| event.map_or_else(|| work(scene), drop))
    }

    /// Runs `work` as a script's `on_message`.
    pub fn on_event(&mut self, mut work: impl FnMut(&mut Scene, Event) + Send + 'static) -> NodeHandle {
        self.hook(move |scene, event| event.map_or((), |event| work(scene, event)))
    }

    /// Takes one step, with `work` done by a script in it.
    pub fn step_with_script(&mut self, work: impl FnOnce(&mut Scene) + Send + 'static) -> &mut Self {
        let mut work = Some(work);
        let script = self.on_update(move |scene| work.take().map_or((), |work| work(scene)));
        self.step().graph().remove_node(script);
        self
    }

    fn hook(&mut self, work: impl FnMut(&mut Scene, Option<Event>) + Send + 'static) -> NodeHandle {
        self.add(Default::default(), |hook: &mut Hook| hook.work = Some(Arc::new(Mutex::new(work))))
    }
}
