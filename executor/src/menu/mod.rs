//! The pause menu, as a Fyrox plugin.

mod keys;
mod pages;
mod rebinding;
#[cfg(test)]
mod tests;
mod view;

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    graph::SceneGraph,
    plugin::{error::GameResult, Plugin, PluginContext},
    scene::Scene,
};
use fyrox_tether::{input::InputOwner, scripts::Cutscene, Event, Link, PendingSave};
use fyrox_ui::{message::UiMessage, UserInterface};
use keys::{Key, Keys};
use pages::{Choice, Page, Row};
use rebinding::Rebinding;
use std::path::Path;
use view::View;

// Both are in the project's folder, because a saved game is of use only with that project's resources.
const SAVED_GAME: &str = "saved/game.sav";
const PREFERENCES: &str = "saved/preferences.ron";

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
pub struct PauseMenu {
    #[visit(skip)]
    open: Option<OpenMenu>,
    #[visit(skip)]
    keys: Keys,
    #[visit(skip)]
    view: View,
}

#[derive(Debug, Default)]
struct OpenMenu {
    page: Page,
    rows: Vec<Row>,
    selected: usize,
    /// The line under the rows.
    note: String,
    rebinding: Option<Rebinding>,
    saving: Option<PendingSave>,
    /// Each scene's own, for when the menu closes.
    time_scales: Vec<(Handle<Scene>, f32)>,
}

impl OpenMenu {
    fn turn_to(&mut self, page: Page, tether: &Link) {
        self.rows = page.rows(tether);
        // Going back selects the row that led away.
        let led_away = |row: &Row| self.page.parent() == Some(page) && row.choice == Choice::Open(self.page);
        self.selected = self.rows.iter().position(led_away).unwrap_or(0);
        self.page = page;
        self.note.clear();
    }

    /// Sees to what the menu is waiting for.
    fn update(&mut self, tether: &Link, dt: f32) {
        if let Some(outcome) = self.saving.as_ref().and_then(PendingSave::outcome) {
            self.note = outcome.map_or_else(|error| error.to_string(), |()| "The game is saved.".into());
            self.saving = None;
        }
        if let Some(rebinding) = self.rebinding.take() {
            self.rebinding = rebinding.update(tether, dt, &mut self.note);
            self.rows = self.page.rows(tether);
        }
    }
}

impl PauseMenu {
    fn open(&mut self, tether: &Link, context: &mut PluginContext) {
        let mut menu = OpenMenu::default();
        for (scene, _) in context.scenes.pair_iter() {
            menu.time_scales.push((scene, tether.director(scene).time_scale()));
            tether.director(scene).set_time_scale(0.0);
        }
        tether.give_input_to(InputOwner::Menu);
        menu.turn_to(Page::Main, tether);
        self.open = Some(menu);
    }

    fn close(&mut self, tether: &Link) {
        let Some(menu) = self.open.take() else { return };
        for (scene, scale) in menu.time_scales {
            tether.director(scene).set_time_scale(scale);
        }
        tether.give_input_to(InputOwner::Game);
        tether.capture_pointer();
    }

    fn press(&mut self, key: Key, tether: &Link, context: &mut PluginContext) {
        let Some(menu) = &mut self.open else {
            if key == Key::Escape || (key == Key::Start && !is_in_cutscene(tether, context)) {
                self.open(tether, context);
            }
            return;
        };
        if menu.rebinding.is_some() {
            return;
        }
        let count = menu.rows.len();
        match (key, menu.page.parent()) {
            (Key::Up, _) => menu.selected = (menu.selected + count - 1) % count,
            (Key::Down, _) => menu.selected = (menu.selected + 1) % count,
            (Key::Left | Key::Right, _) => {
                if let Choice::Adjust(setting) = menu.rows[menu.selected].choice {
                    setting.step(tether, if key == Key::Left { -1.0 } else { 1.0 });
                    menu.rows = menu.page.rows(tether);
                }
            }
            (Key::Accept, _) => self.choose(tether, context),
            (Key::Escape | Key::Back, Some(parent)) => menu.turn_to(parent, tether),
            (Key::Escape | Key::Back | Key::Start, _) => self.close(tether),
        }
    }

    fn choose(&mut self, tether: &Link, context: &mut PluginContext) {
        let Some(menu) = &mut self.open else { return };
        match menu.rows[menu.selected].choice.clone() {
            Choice::Resume => self.close(tether),
            Choice::Open(page) => menu.turn_to(page, tether),
            Choice::Play(level) => self.play(&level, tether, context),
            Choice::Save => {
                let scene = context.scenes.pair_iter().map(|(scene, _)| scene).next();
                menu.saving = scene.map(|scene| tether.save_game(scene, SAVED_GAME));
            }
            Choice::Load if !Path::new(SAVED_GAME).exists() => menu.note = "There is no saved game yet.".into(),
            Choice::Load => self.play(Path::new(SAVED_GAME), tether, context),
            Choice::Quit => context.loop_controller.exit(),
            Choice::Adjust(setting) => {
                setting.step(tether, 1.0);
                menu.rows = menu.page.rows(tether);
            }
            Choice::Rebind(slot) => menu.rebinding = Some(Rebinding::start(slot, tether, &mut menu.note)),
            Choice::ResetBindings => {
                tether.reset_bindings();
                menu.rows = menu.page.rows(tether);
                menu.note = "The controls are the defaults again.".into();
            }
        }
    }

    /// Replaces the scene with a level or a saved game. If that cannot be opened, the present one stays.
    fn play(&mut self, path: &Path, tether: &Link, context: &mut PluginContext) {
        match (tether.open(path), &mut self.open) {
            (Ok(scene), _) => {
                self.close(tether);
                let old_scenes: Vec<_> = context.scenes.pair_iter().map(|(scene, _)| scene).collect();
                for old_scene in old_scenes {
                    context.scenes.remove(old_scene);
                }
                context.scenes.add(scene);
            }
            (Err(error), Some(menu)) => menu.note = error.to_string(),
            (Err(_), None) => {}
        }
    }
}

/// Whether a cutscene is playing or has just been skipped, which is what Start does then.
fn is_in_cutscene(tether: &Link, context: &PluginContext) -> bool {
    context.scenes.pair_iter().any(|(handle, scene)| {
        let director = tether.director(handle);
        let mut cutscenes = scene.graph.pair_iter().filter(|(_, node)| node.has_script::<Cutscene>());
        cutscenes.any(|(node, _)| director.is_playing(node))
            || director.events().iter().any(|event| matches!(event, Event::CutsceneEnded { .. }))
    })
}

impl Plugin for PauseMenu {
    /// Not in `init`, so that `simulate` plays the same for everyone.
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        Link::find(context.resource_manager)?.keep_preferences_in(PREFERENCES);
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let tether = Link::find(context.resource_manager)?;
        for event in tether.device_events() {
            if let Some(key) = self.keys.translate(&event) {
                self.press(key, &tether, context);
            }
        }
        if let Some(menu) = &mut self.open {
            menu.update(&tether, context.dt);
        }
        let display_scale = match &context.graphics_context {
            GraphicsContext::Initialized(graphics) => graphics.window.scale_factor() as f32,
            GraphicsContext::Uninitialized(_) => 1.0,
        };
        self.view.show(self.open.as_ref(), context.user_interfaces, display_scale);
        Ok(())
    }

    fn on_ui_message(
        &mut self,
        context: &mut PluginContext,
        message: &UiMessage,
        ui: Handle<UserInterface>,
    ) -> GameResult {
        let Some(menu) = self.open.as_mut().filter(|menu| menu.rebinding.is_none()) else { return Ok(()) };
        let Some(pointed) = self.view.pointed_at(message, ui).filter(|it| it.row < menu.rows.len()) else {
            return Ok(());
        };
        menu.selected = pointed.row;
        if let Some(key) = pointed.clicked {
            self.press(key, &Link::find(context.resource_manager)?, context);
        }
        Ok(())
    }
}
