//! An engine with no window, and finding the plugin in any engine.

use crate::plugin::Tether;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::task::TaskPool,
    engine::{Engine, EngineInitParams, SerializationContext},
};
use fyrox_ui::constructor::new_widget_constructor_container;
use std::sync::Arc;

pub fn headless_engine(tether: Tether) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        serialization_context: Arc::new(SerializationContext::new()),
        task_pool,
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
    })
    .expect("making an engine opens no device, so it cannot fail");
    engine.add_plugin(tether);
    engine
}

pub fn tether(engine: &Engine) -> &Tether {
    engine.plugins().iter().find_map(|plugin| plugin.cast()).expect("the Tether plugin was added")
}

pub fn tether_mut(engine: &mut Engine) -> &mut Tether {
    engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut()).expect("the Tether plugin was added")
}
