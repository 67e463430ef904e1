//! What Tether puts over the game's picture: captions, gizmos and a read-out.

mod gizmos;
mod overlay;
mod text;
mod warm_up;

pub use overlay::Overlay;
pub(crate) use text::caption;

use crate::{director::Director, input::Devices, math::Vec2};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    renderer::Renderer,
    scene::{camera::Camera, graph::Graph},
};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    screen::ScreenBuilder,
    text::{Text, TextBuilder, TextMessage},
    widget::{WidgetBuilder, WidgetMessage},
    HorizontalAlignment, Thickness, UiContainer, UiNode, UserInterface, VerticalAlignment,
};
use std::any::TypeId;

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

struct Label {
    plate: Handle<UiNode>,
    text: Handle<Text>,
    shown: String,
}

impl Label {
    fn new(ui: &mut UserInterface, across: HorizontalAlignment, down: VerticalAlignment) -> Self {
        let context = &mut ui.build_ctx();
        let ink = WidgetBuilder::new()
            .with_margin(Thickness::uniform(10.0))
            .with_foreground(Brush::Solid(Color::WHITE).into());
        let text = TextBuilder::new(ink).with_font_size(18.0.into()).build(context);
        let plate = WidgetBuilder::new()
            .with_background(Brush::Solid(Color::from_rgba(10, 14, 30, 190)).into())
            .with_child(text);
        let plate =
            BorderBuilder::new(plate).with_stroke_thickness(Thickness::zero().into()).with_corner_radius(6.0.into());
        // Text takes all the room that it is offered, unless a cell that fits its content holds it.
        let cell = WidgetBuilder::new()
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_margin(Thickness::uniform(16.0))
            .with_horizontal_alignment(across)
            .with_vertical_alignment(down)
            .with_child(plate.build(context));
        let cell = GridBuilder::new(cell).add_row(Row::auto()).add_column(Column::auto());
        Self { plate: cell.build(context).transmute(), text, shown: String::new() }
    }

    fn show(&mut self, ui: &UserInterface, text: String) {
        if text != self.shown {
            ui.send(self.plate, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.text, TextMessage::Text(text.clone()));
            self.shown = text;
        }
    }
}

impl Widgets {
    fn new(interfaces: &mut UiContainer, size: Vec2) -> Self {
        let mut ui = UserInterface::new(size);
        let overlay = Overlay::new(&mut ui.build_ctx());
        let caption = Label::new(&mut ui, HorizontalAlignment::Center, VerticalAlignment::Bottom);
        let readout = Label::new(&mut ui, HorizontalAlignment::Left, VerticalAlignment::Top);
        let layers = WidgetBuilder::new().with_hit_test_visibility(false).with_children([
            overlay.root,
            caption.plate,
            readout.plate,
        ]);
        ScreenBuilder::new(layers).build(&mut ui.build_ctx());
        Self { ui: interfaces.add(ui), caption, readout, overlay }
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

    pub fn show(
        &mut self,
        shown: Option<(&Director, &Graph)>,
        devices: &Devices,
        interfaces: &mut UiContainer,
        size: Vec2,
    ) {
        let caption = shown.and_then(|(director, graph)| text::caption(director, graph, devices.last_was_pad));
        if self.widgets.is_none() && caption.is_none() && !self.shows_gizmos {
            return;
        }
        let widgets = self.widgets.get_or_insert_with(|| Widgets::new(interfaces, size));
        let Ok(ui) = interfaces.try_get_mut(widgets.ui) else {
            self.widgets = None;
            return;
        };
        let inspected = shown.filter(|_| self.shows_gizmos);
        widgets.caption.show(ui, caption.unwrap_or_default());
        widgets.readout.show(ui, inspected.map(|(director, _)| text::readout(director)).unwrap_or_default());
        let gizmos = inspected.and_then(|(director, graph)| {
            let camera = graph.try_get_of_type::<Camera>(director.main_rig()?.0).ok()?;
            Some((gizmos::of_game(director, graph), camera.view_projection_matrix()))
        });
        let (drawing, lens) = gizmos.unwrap_or_default();
        widgets.overlay.show(ui, &drawing, &lens, size);
    }
}
