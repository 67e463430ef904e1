//! What Tether puts over the game's picture: captions, a ship's path, gizmos and a read-out.
//!
//! They have an interface of their own, which is among the game's only while a frame is rendered. So
//! it is never the game's `first()`, and the game may clear its interfaces at any time.

mod gizmos;
mod label;
mod overlay;
mod path;
mod text;
mod warm_up;

pub use overlay::Overlay;
pub(crate) use path::predicted_path;
pub(crate) use text::caption;

use crate::{director::SceneState, math::Vec2, world::Drawing};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    renderer::Renderer,
    scene::{camera::Camera, graph::Graph},
};
use fyrox_ui::{
    screen::ScreenBuilder, widget::WidgetBuilder, HorizontalAlignment, UiContainer, UiNode, UserInterface,
    VerticalAlignment,
};
use label::Label;
use std::any::TypeId;

/// The scene that the player sees.
#[derive(Clone, Copy)]
pub(crate) struct ShownScene<'a> {
    pub state: &'a SceneState,
    pub graph: &'a Graph,
    /// No menu is open over it.
    pub is_played: bool,
}

impl ShownScene<'_> {
    /// Of the main rig's camera.
    fn view_projection(&self) -> Option<Matrix4<f32>> {
        let (node, _) = self.state.main_rig()?;
        let camera = self.graph.try_get_of_type::<Camera>(node).ok()?;
        Some(camera.view_projection_matrix())
    }
}

#[derive(Default)]
pub(crate) struct Hud {
    pub shows_gizmos: bool,
    /// Made on first need.
    interface: Option<(Widgets, Place)>,
    warm_up: warm_up::WarmUp,
}

/// The window that a frame is for.
#[derive(Clone, Copy)]
pub(crate) struct Display {
    /// In pixels.
    pub size: Vec2,
    /// It is 2 at 200%.
    pub scale: f32,
}

/// Where Tether's interface is.
#[allow(clippy::large_enum_variant, reason = "there is only one, and a box would be allocated in every frame")]
enum Place {
    Home(UserInterface),
    Rendering(Handle<UserInterface>),
}

struct Widgets {
    caption: Label,
    readout: Label,
    overlay: Overlay,
    root: Handle<UiNode>,
    /// Of that widget. After a container is cleared its handles are used again, so a handle alone proves nothing.
    root_id: Uuid,
    scale: f32,
}

impl Widgets {
    fn new(ui: &mut UserInterface, scale: f32) -> Self {
        let overlay = Overlay::new(&mut ui.build_ctx());
        let caption = Label::new(ui, HorizontalAlignment::Center, VerticalAlignment::Bottom, scale);
        let readout = Label::new(ui, HorizontalAlignment::Left, VerticalAlignment::Top, scale);
        let layers = WidgetBuilder::new().with_hit_test_visibility(false).with_children([
            overlay.root,
            caption.root,
            readout.root,
        ]);
        let root: Handle<UiNode> = ScreenBuilder::new(layers).build(&mut ui.build_ctx()).transmute();
        Self { caption, readout, overlay, root, root_id: ui[root].id, scale }
    }

    fn are_in(&self, ui: &UserInterface) -> bool {
        ui.try_get_node(self.root).is_ok_and(|root| root.id == self.root_id)
    }
}

impl Hud {
    pub fn keep_shaders_warm<'a>(
        &mut self,
        plugin: TypeId,
        states: impl Iterator<Item = &'a SceneState>,
        renderer: &mut Renderer,
    ) {
        self.warm_up.keep(plugin, states.flat_map(|state| state.fades.dither.shaders()), renderer);
    }

    /// Brings the widgets up to date, and puts them among the game's for the coming frame.
    pub fn show(
        &mut self,
        scene: Option<ShownScene>,
        caption: Option<String>,
        interfaces: &mut UiContainer,
        Display { size, scale }: Display,
    ) {
        self.withdraw(interfaces);
        let view_projection = scene.and_then(|scene| scene.view_projection());
        let drawing = match scene.filter(|_| view_projection.is_some()) {
            Some(scene) if self.shows_gizmos => gizmos::of_game(scene.state, scene.graph),
            Some(scene) if scene.is_played => path::of_player(scene.state, scene.graph),
            _ => Drawing::default(),
        };
        if caption.is_none() && !self.shows_gizmos && drawing.lines.is_empty() {
            return;
        }
        let (mut widgets, mut ui) = match self.interface.take() {
            Some((widgets, Place::Home(ui))) if widgets.scale == scale => (widgets, ui),
            _ => {
                let mut ui = UserInterface::new(size);
                (Widgets::new(&mut ui, scale), ui)
            }
        };
        widgets.caption.show(&ui, caption.unwrap_or_default());
        let readout = scene.filter(|_| self.shows_gizmos).map(|scene| text::readout(scene.state));
        widgets.readout.show(&ui, readout.unwrap_or_default());
        widgets.overlay.show(&mut ui, &drawing, &view_projection.unwrap_or_default(), size);
        while ui.poll_message().is_some() {}
        ui.update(size, 0.0, &Default::default());
        self.interface = Some((widgets, Place::Rendering(interfaces.add(ui))));
    }

    /// Takes the interface out of the game's again, once the frame has been rendered.
    pub fn withdraw(&mut self, interfaces: &mut UiContainer) {
        let Some((widgets, place)) = &mut self.interface else { return };
        let Place::Rendering(handle) = *place else { return };
        if interfaces.try_get(handle).is_ok_and(|ui| widgets.are_in(ui)) {
            let (ticket, ui) = interfaces.take_reserve(handle);
            interfaces.forget_ticket(ticket);
            *place = Place::Home(ui);
        } else {
            self.interface = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DISPLAY: Display = Display { size: Vec2::new(800.0, 600.0), scale: 1.0 };

    fn show_caption(hud: &mut Hud, interfaces: &mut UiContainer, display: Display) {
        hud.show(None, Some("Press on".into()), interfaces, display);
    }

    #[test]
    fn an_interface_that_the_game_adds_after_a_caption_is_its_first() {
        let mut hud = Hud::default();
        let mut interfaces = UiContainer::new();
        show_caption(&mut hud, &mut interfaces, DISPLAY);
        assert_eq!(interfaces.iter().count(), 1);
        hud.withdraw(&mut interfaces);

        interfaces.add(UserInterface::new(Vec2::repeat(7.0)));
        show_caption(&mut hud, &mut interfaces, DISPLAY);
        assert_eq!(interfaces.first().screen_size(), Vec2::repeat(7.0));
    }

    #[test]
    fn an_interface_that_gets_the_same_handle_after_a_clear_is_left_alone() {
        let mut hud = Hud::default();
        let mut interfaces = UiContainer::new();
        show_caption(&mut hud, &mut interfaces, DISPLAY);
        interfaces.clear();
        let games = interfaces.add(UserInterface::new(Vec2::repeat(7.0)));

        show_caption(&mut hud, &mut interfaces, DISPLAY);
        assert_eq!(interfaces.iter().count(), 2);
        hud.withdraw(&mut interfaces);
        assert_eq!(interfaces.iter().count(), 1);
        assert_eq!(interfaces[games].screen_size(), Vec2::repeat(7.0));
    }

    #[test]
    fn a_caption_is_twice_as_many_pixels_high_at_200_percent() {
        let height_at = |scale: f32| {
            let mut hud = Hud::default();
            let mut interfaces = UiContainer::new();
            show_caption(&mut hud, &mut interfaces, Display { scale, ..DISPLAY });
            let (widgets, _) = hud.interface.unwrap();
            interfaces.first()[widgets.caption.root].actual_local_size().y
        };
        assert!(height_at(1.0) > 20.0);
        assert!((height_at(2.0) / height_at(1.0) - 2.0).abs() < 0.1);
    }
}
