//! Text on a dark plate, at an edge of the screen.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    text::{Text, TextBuilder, TextMessage},
    widget::{WidgetBuilder, WidgetMessage},
    HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
};

// Pixels here are those of a display at 100%.
/// In pixels.
const FONT_SIZE: f32 = 18.0;
/// From the text to the plate's edge, in pixels.
const PADDING: f32 = 10.0;
/// From the plate to the screen's edge, in pixels.
const SCREEN_MARGIN: f32 = 16.0;
/// In pixels.
const CORNER_RADIUS: f32 = 6.0;
/// Dark enough for white text over any picture, which still shows through a little.
const PLATE_COLOUR: Color = Color::from_rgba(10, 14, 30, 190);

/// It is hidden while its text is empty.
pub(super) struct Label {
    pub root: Handle<UiNode>,
    text: Handle<Text>,
    shown: String,
}

impl Label {
    /// `scale` is the display's, which is 2 at 200%.
    pub fn new(
        ui: &mut UserInterface,
        horizontal: HorizontalAlignment,
        vertical: VerticalAlignment,
        scale: f32,
    ) -> Self {
        let context = &mut ui.build_ctx();
        let text = WidgetBuilder::new()
            .with_margin(Thickness::uniform(PADDING * scale))
            .with_foreground(Brush::Solid(Color::WHITE).into());
        let text = TextBuilder::new(text).with_font_size((FONT_SIZE * scale).into()).build(context);

        let plate = WidgetBuilder::new().with_background(Brush::Solid(PLATE_COLOUR).into()).with_child(text);
        let plate = BorderBuilder::new(plate)
            .with_stroke_thickness(Thickness::zero().into())
            .with_corner_radius((CORNER_RADIUS * scale).into())
            .build(context);

        // Text takes all the room that it is offered, unless a cell that fits its content holds it.
        let cell = WidgetBuilder::new()
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_margin(Thickness::uniform(SCREEN_MARGIN * scale))
            .with_horizontal_alignment(horizontal)
            .with_vertical_alignment(vertical)
            .with_child(plate);
        let cell = GridBuilder::new(cell).add_row(Row::auto()).add_column(Column::auto()).build(context);
        Self { root: cell.transmute(), text, shown: String::new() }
    }

    /// It is called in every frame, so it sends messages only for a change.
    pub fn show(&mut self, ui: &UserInterface, text: String) {
        if text != self.shown {
            ui.send(self.root, WidgetMessage::Visibility(!text.is_empty()));
            ui.send(self.text, TextMessage::Text(text.clone()));
            self.shown = text;
        }
    }
}
