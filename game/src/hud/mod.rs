//! What Tether puts over the game's picture: captions, gizmos and a read-out.

mod gizmos;
mod label;
mod overlay;
mod text;
mod warm_up;

pub use overlay::Overlay;
pub(crate) use text::caption;

use crate::{director::Director, input::Devices, math::Vec2, world::Drawing};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    graph::SceneGraph,
    renderer::Renderer,
    scene::{camera::Camera, graph::Graph},
};
use fyrox_ui::{
    screen::ScreenBuilder, widget::WidgetBuilder, HorizontalAlignment, UiContainer, UserInterface, VerticalAlignment,
};
use label::Label;
use std::any::TypeId;

/// The scene that the player sees.
#[derive(Clone, Copy)]
pub(crate) struct ShownScene<'a> {
    pub director: &'a Director,
    pub graph: &'a Graph,
}

impl ShownScene<'_> {
    /// Of the main rig's camera.
    fn view_projection(&self) -> Option<Matrix4<f32>> {
        let (node, _) = self.director.main_rig()?;
        let camera = self.graph.try_get_of_type::<Camera>(node).ok()?;
        Some(camera.view_projection_matrix())
    }
}

#[derive(Default)]
pub(crate) struct Hud {
    pub shows_gizmos: bool,
    /// Made on first need, so that a game without captions has no interface that it did not ask for.
    widgets: Option<Widgets>,
    warm_up: warm_up::WarmUp,
}

struct Widgets {
    ui: Handle<UserInterface>,
    caption: Label,
    readout: Label,
    overlay: Overlay,
}

impl Widgets {
    fn new(interfaces: &mut UiContainer, size: Vec2) -> Self {
        let mut ui = UserInterface::new(size);
        let overlay = Overlay::new(&mut ui.build_ctx());
        let caption = Label::new(&mut ui, HorizontalAlignment::Center, VerticalAlignment::Bottom);
        let readout = Label::new(&mut ui, HorizontalAlignment::Left, VerticalAlignment::Top);
        let layers = WidgetBuilder::new().with_hit_test_visibility(false).with_children([
            overlay.root,
            caption.root,
            readout.root,
        ]);
        ScreenBuilder::new(layers).build(&mut ui.build_ctx());
        Self { ui: interfaces.add(ui), caption, readout, overlay }
    }

    /// Shows a scene's read-out and gizmos. `None` wipes them.
    fn show_gizmos(&mut self, ui: &mut UserInterface, scene: Option<ShownScene>, size: Vec2) {
        let readout = scene.map(|scene| text::readout(scene.director));
        self.readout.show(ui, readout.unwrap_or_default());

        let view_projection = scene.and_then(|scene| scene.view_projection());
        let drawing = match scene {
            Some(scene) if view_projection.is_some() => gizmos::of_game(scene.director, scene.graph),
            _ => Drawing::default(),
        };
        self.overlay.show(ui, &drawing, &view_projection.unwrap_or_default(), size);
    }
}

impl Hud {
    pub fn keep_shaders_warm<'a>(
        &mut self,
        plugin: TypeId,
        directors: impl Iterator<Item = &'a Director>,
        renderer: &mut Renderer,
    ) {
        self.warm_up.keep(plugin, directors.flat_map(|director| director.fades.dither.shaders()), renderer);
    }

    /// Brings the widgets up to date, for a screen of `size` pixels.
    pub fn show(&mut self, scene: Option<ShownScene>, devices: &Devices, interfaces: &mut UiContainer, size: Vec2) {
        let caption = scene.and_then(|scene| text::caption(scene.director, scene.graph, devices.last_used));
        if self.widgets.is_none() && caption.is_none() && !self.shows_gizmos {
            return;
        }
        let widgets = self.widgets.get_or_insert_with(|| Widgets::new(interfaces, size));
        let Ok(ui) = interfaces.try_get_mut(widgets.ui) else {
            // The game has removed the interface. A later frame makes another, if one is still needed.
            self.widgets = None;
            return;
        };
        widgets.caption.show(ui, caption.unwrap_or_default());
        widgets.show_gizmos(ui, scene.filter(|_| self.shows_gizmos), size);
    }
}
