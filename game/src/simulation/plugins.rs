//! Calling a game's plugins, which an engine that is stepped by hand never does.

use super::Simulation;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{input::InputState, ApplicationLoopController, PerformanceStatistics},
    plugin::{error::GameResult, Plugin, PluginContainer, PluginContext},
};
use std::cell::Cell;

/// Takes a plugin's place in the engine while that is being called.
#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
struct StandIn;

impl Plugin for StandIn {}

impl Simulation {
    pub(super) fn init_plugins(&mut self) {
        self.call_plugins("init", 0.0, |plugin, context| plugin.init(None, context));
    }

    pub(super) fn update_plugins(&mut self, dt: f32) {
        self.call_plugins("update", dt, |plugin, mut context| plugin.update(&mut context));
        let interfaces: Vec<_> = self.engine.user_interfaces.pair_iter().map(|(handle, _)| handle).collect();
        for ui in interfaces {
            while let Some(message) = self.engine.user_interfaces.try_get_mut(ui).ok().and_then(|ui| ui.poll_message())
            {
                self.call_plugins("on_ui_message", dt, |plugin, mut context| {
                    plugin.on_ui_message(&mut context, &message, ui)
                });
            }
        }
    }

    pub(super) fn post_update_plugins(&mut self, dt: f32) {
        self.call_plugins("post_update", dt, |plugin, mut context| plugin.post_update(&mut context));
    }

    fn call_plugins(&mut self, method: &str, dt: f32, call: impl Fn(&mut dyn Plugin, PluginContext) -> GameResult) {
        // Tether is the first.
        for index in 1..self.engine.plugins().len() {
            let engine = &mut self.engine;
            let mut plugin = PluginContainer::Static(Box::new(StandIn));
            std::mem::swap(&mut plugin, &mut engine.plugins_mut()[index]);
            let running = Cell::new(true);
            let context = PluginContext {
                elapsed_time: engine.elapsed_time(),
                scenes: &mut engine.scenes,
                resource_manager: &engine.resource_manager,
                user_interfaces: &mut engine.user_interfaces,
                graphics_context: &mut engine.graphics_context,
                dt,
                lag: &mut 0.0,
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                performance_statistics: &PerformanceStatistics::default(),
                script_processor: &engine.script_processor,
                loop_controller: ApplicationLoopController::Headless { running: &running },
                task_pool: &mut engine.task_pool,
                input_state: &InputState::default(),
            };
            if let (Err(error), Some(errors)) = (call(&mut *plugin, context), &mut self.errors) {
                errors.add_from_plugin(plugin.type_name(), method, &error);
            }
            engine.plugins_mut()[index] = plugin;
        }
        self.follow_scenes();
    }
}
