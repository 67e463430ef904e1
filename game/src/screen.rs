//! What the game has on the screen, which decides whether a click or a key is meant for the player's controller.

use crate::{input::Screen, session::Directors};
use fyrox::{graph::SceneGraph, scene::SceneContainer};
use fyrox_ui::{text_box::TextBox, UiContainer, UserInterface};

pub(crate) struct GameScreen<'a> {
    pub directors: &'a Directors,
    pub scenes: &'a SceneContainer,
    pub interfaces: &'a UiContainer,
}

impl Screen for GameScreen<'_> {
    fn is_click_for_play(&self) -> bool {
        let is_being_played = self.directors.iter().any(|(&scene, director)| {
            let is_enabled = self.scenes.try_get(scene).is_ok_and(|scene| *scene.enabled);
            is_enabled && !director.state.is_paused() && director.player().is_some()
        });
        is_being_played && !self.interfaces.iter().any(is_pointer_on_a_control)
    }

    fn is_typing(&self) -> bool {
        let mut widgets = self.interfaces.iter().flat_map(|ui| ui.nodes().iter());
        widgets.any(|widget| widget.cast::<TextBox>().is_some_and(|it| it.has_focus) && widget.is_globally_visible())
    }
}

/// A button, a text box or the like. Mere panels do not count, because a game's read-outs often cover the screen.
fn is_pointer_on_a_control(ui: &UserInterface) -> bool {
    let under_pointer = ui.try_get_node(ui.hit_test(ui.cursor_position())).ok();
    std::iter::successors(under_pointer, |widget| ui.try_get_node(widget.parent()).ok()).any(|it| it.accepts_input)
}
