//! The plugin's work in each frame, for all scenes. The engine and [`Simulation`](crate::Simulation) both come through
//! here.

use crate::{
    base::Intent,
    director::{is_tick_length, SceneState, Snapshot},
    files::{live, Recorder, Replay},
    input::{BoundDevices, ComfortChanges, InputRouter, PlayerInput},
    math::Vec2,
    plugin::Tether,
    runtime::{target_size, Attention, Player},
    session::{states, Session},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::ScriptProcessor,
    scene::{graph::Graph, Scene, SceneContainer},
};

/// What the command line, the editor and tests attach to a running game.
#[derive(Default)]
pub(crate) struct ToolHooks {
    /// Stands in for the player's devices.
    pub given: Option<Intent>,
    /// Stands in for both, until it is over.
    pub replay: Option<Replay>,
    pub recorder: Option<Recorder>,
    pub live_edits: Option<live::Receiver>,
    pub observer: Option<Observer>,
    /// Keeps the scene's problems out of the log, for one of many copies of it.
    pub is_quiet: bool,
}

/// Is shown every tick.
pub type Observer = Box<dyn FnMut(&Snapshot)>;

impl Tether {
    /// Runs `work` with the only hold on each scene's state, which it needs in order to change it.
    pub(crate) fn alone<R>(&mut self, work: impl FnOnce(&mut Session, &mut ToolHooks) -> R) -> R {
        let session = &mut *self.link.session.borrow_mut();
        // They are put back, and not just dropped, in case the game has replaced one.
        for (scene, director) in self.lent_directors.drain(..) {
            session.directors.insert(scene, director);
        }
        session.share_registry();
        let result = work(session, &mut self.hooks);
        self.lent_directors.extend(session.directors.iter().map(|(&scene, director)| (scene, director.twin())));
        result
    }

    /// Runs one tick of every scene that is not paused, and sends its events to scripts.
    pub(crate) fn tick(&mut self, scenes: &mut SceneContainer, scripts: &ScriptProcessor, dt: f32) {
        if !is_tick_length(dt) {
            return;
        }
        // An executor with no window never calls `post_update`.
        self.finish_tick(scenes);
        while let Some(event) = self.gamepads.as_mut().and_then(|pads| pads.poll()) {
            self.hear(event);
        }
        let mut started = std::mem::take(&mut self.started.nodes);
        self.alone(|session, hooks| {
            session.write_saves(scenes);
            session.load_next_scenes(scenes);
            update_directors(session, scenes);
            for (scene, state) in states(&mut session.directors) {
                for script in started.iter().filter(|script| script.scene == scene) {
                    state.reindex(script.node);
                }
            }
            let has_tick = prepare_scenes(session, hooks, scenes, dt);
            tick_scenes(session, hooks, scenes, has_tick.then_some(dt));
            for (scene, state) in states(&mut session.directors) {
                if !hooks.is_quiet {
                    log_problems(state);
                }
                send_events(state, scene, &scenes[scene].graph, scripts);
            }
            session.note_authored_controls(scenes);
            session.input.end_tick();
        });
        started.clear();
        self.started.nodes = started;
        self.unfinished_frame = Some(dt);
    }

    /// Runs once the physics has had its turn.
    pub(crate) fn finish_tick(&mut self, scenes: &mut SceneContainer) {
        let Some(dt) = self.unfinished_frame.take() else { return };
        self.alone(|session, _| {
            for (scene, state) in states(&mut session.directors) {
                if let Ok(scene) = scenes.try_get_mut(scene) {
                    state.finish_tick(scene, dt);
                }
            }
            session.write_saves(scenes);
        });
    }

    /// Places cameras and the visuals of moving bodies for a frame that is drawn `share` of a tick after the last.
    pub(crate) fn draw(&mut self, scenes: &mut SceneContainer, share: f32, screen: Vec2) {
        self.alone(|session, hooks| {
            let is_replaying = hooks.replay.as_ref().is_some_and(|replay| !replay.is_over());
            let hears_devices = hooks.given.is_none() && !is_replaying && attention(&session.input) == Attention::Game;
            let devices = BoundDevices { devices: &session.input.devices, rebindings: &session.preferences.bindings };
            for (scene, state) in states(&mut session.directors) {
                if let Ok(scene) = scenes.try_get_mut(scene) {
                    let screen = scene.rendering_options.render_target.as_ref().and_then(target_size).unwrap_or(screen);
                    state.draw(&mut scene.graph, share, hears_devices.then_some(devices), screen);
                }
            }
        });
    }
}

fn attention(input: &InputRouter) -> Attention {
    if input.is_diverted() {
        Attention::Menu
    } else if input.was_diverted() {
        Attention::Returning
    } else {
        Attention::Game
    }
}

/// Gives each scene a director, and no other.
fn update_directors(session: &mut Session, scenes: &SceneContainer) {
    session.directors.retain(|&scene, _| scenes.is_valid_handle(scene));
    for (scene, _) in scenes.pair_iter() {
        session.director(scene);
    }
}

/// Returns whether any scene has a tick in this frame.
fn prepare_scenes(session: &mut Session, hooks: &mut ToolHooks, scenes: &mut SceneContainer, dt: f32) -> bool {
    let mut has_tick = false;
    for (scene, state) in states(&mut session.directors) {
        let scene = &mut scenes[scene];
        if let Some(live_edits) = hooks.live_edits.as_mut().filter(|_| *scene.enabled) {
            live_edits.apply(&mut scene.graph, state, dt);
        }
        has_tick |= state.prepare(scene, dt);
    }
    has_tick
}

/// `dt` is `None` in a pause, which a recording leaves out and a replay waits for.
fn tick_scenes(session: &mut Session, hooks: &mut ToolHooks, scenes: &mut SceneContainer, dt: Option<f32>) {
    // A recording holds intent, so it would play differently under another player's sensitivity.
    let uses_recording = hooks.recorder.is_some() || hooks.replay.as_ref().is_some_and(|replay| !replay.is_over());
    let comfort = if uses_recording { ComfortChanges::default() } else { session.preferences.comfort };
    let replayed = hooks.replay.as_mut().zip(dt).and_then(|(replay, dt)| replay.advance(dt));
    let devices = BoundDevices { devices: &session.input.devices, rebindings: &session.preferences.bindings };
    let player = Player {
        input: replayed.or(hooks.given.as_ref()).map_or(PlayerInput::Devices(devices), PlayerInput::Given),
        attention: if replayed.is_some() { Attention::Game } else { attention(&session.input) },
        comfort: &comfort,
        real_dt: dt.unwrap_or_default(),
    };
    for (scene, state) in states(&mut session.directors) {
        let graph = &mut scenes[scene].graph;
        let has_ticked = state.tick(graph, player);
        if let Some(observer) = hooks.observer.as_mut().filter(|_| has_ticked) {
            observer(&state.snapshot(graph));
        }
    }

    if let Some((recorder, dt)) = hooks.recorder.as_mut().zip(dt) {
        let player = session.directors.values().find_map(|director| director.state.player_state());
        recorder.record(player.map(|(_, player)| &player.written), dt);
    }
}

fn log_problems(state: &mut SceneState) {
    for problem in state.scene.problems.get_mut().take_unlogged() {
        Log::warn(format!("Tether: {problem}"));
    }
}

fn send_events(state: &mut SceneState, scene: Handle<Scene>, graph: &Graph, scripts: &ScriptProcessor) {
    let Some(scripted) = scripts.scripted_scenes.iter().find(|scripted| scripted.handle == scene) else { return };
    for &event in state.scene.events.get_mut().iter() {
        scripted.message_sender.send_global(event);
    }
    if let Some((node, message)) = state.after_scripts(graph) {
        scripted.message_sender.send_to_target(node, message);
    }
}
