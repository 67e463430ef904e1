//! A bar that is filled as far as its number. Fyrox's scroll bar would make an undo step of every pixel.

use super::line::Number;
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    message::CursorIcon,
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
};

// In pixels.
pub(super) const WIDTH: f32 = 100.0;
const HEIGHT: f32 = 14.0;
const CORNER_RADIUS: f32 = 3.0;
/// So that a bar at its least still shows.
const LEAST_FILL: f32 = 3.0;
const TRACK_COLOR: Color = Color::opaque(24, 24, 24);
const FILL_COLOR: Color = Color::opaque(80, 140, 200);

/// Returns the track, which takes the pointer, and its fill.
pub(super) fn build(widget: WidgetBuilder, number: Number, context: &mut BuildContext) -> [Handle<UiNode>; 2] {
    let mut bar = |widget: WidgetBuilder, color| {
        let widget = widget.with_background(Brush::Solid(color).into());
        let border = BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into());
        border.with_corner_radius(CORNER_RADIUS.into()).with_pad_by_corner_radius(false).build(context).transmute()
    };
    let fill = WidgetBuilder::new().with_hit_test_visibility(false).with_width(fill_width(number));
    let fill = bar(fill.with_horizontal_alignment(HorizontalAlignment::Left), FILL_COLOR);
    let track = widget.with_width(WIDTH).with_height(HEIGHT).with_vertical_alignment(VerticalAlignment::Center);
    [bar(track.with_cursor(Some(CursorIcon::EwResize)).with_child(fill), TRACK_COLOR), fill]
}

pub(super) fn show(fill: Handle<UiNode>, number: Number, ui: &UserInterface) {
    ui.send(fill, WidgetMessage::Width(fill_width(number)));
}

fn fill_width(Number { value, range, .. }: Number) -> f32 {
    let share = (range.nearest(value) - range.least) / (range.most - range.least);
    (share * WIDTH).max(LEAST_FILL)
}

/// The tidy value that lies under the pointer.
pub(super) fn value_at(pointer_x: f32, track: &UiNode, Number { range, .. }: Number) -> f32 {
    /// A range that is narrower than this goes in hundredths, and any other in whole numbers.
    const NARROW: f32 = 10.0;

    let bounds = track.screen_bounds();
    let span = range.most - range.least;
    let value = range.least + (pointer_x - bounds.x()) / bounds.w() * span;
    let steps_per_unit = if span < NARROW { 100.0 } else { 1.0 };
    range.nearest((value * steps_per_unit).round() / steps_per_unit)
}
