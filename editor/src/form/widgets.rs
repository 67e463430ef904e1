//! The widgets of a form's lines: building them, showing values in them, and reading what is done to them.

use super::{
    change::Change,
    line::{Cell, Control, Face, Fold, Line, Number, Style},
    options::Options,
    slider,
    stock::StockEditors,
};
use crate::widgets::{flat_button, HEADING_COLOR};
use fyrox::{
    core::{color::Color, pool::Handle},
    script::Script,
};
use fyrox_tether::Vec2;
use fyrox_ui::{
    brush::Brush,
    button::{ButtonBuilder, ButtonMessage},
    check_box::{CheckBoxBuilder, CheckBoxMessage},
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    image::ImageBuilder,
    message::{MessageDirection, UiMessage},
    numeric::{NumericUpDownBuilder, NumericUpDownMessage},
    resources::REVERT_ICON,
    style::{resource::StyleResourceExt, Style as Theme},
    text::{TextBuilder, TextMessage},
    text_box::TextBoxBuilder,
    utils::{make_arrow, make_simple_tooltip, ArrowDirection},
    widget::{WidgetBuilder, WidgetMessage},
    wrap_panel::WrapPanelBuilder,
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
};

// In pixels.
pub(super) const LABEL_WIDTH: f32 = 165.0;
const ACTION_WIDTH: f32 = 76.0;
const ORDINAL_WIDTH: f32 = 26.0;
const CONTROL_HEIGHT: f32 = 22.0;
/// Of a small button, with its margins.
const END_WIDTH: f32 = 22.0;
const NUMBER_IN_SENTENCE: f32 = 66.0;
const TEXT_IN_SENTENCE: f32 = 150.0;
const ARROW_SIZE: f32 = 8.0;
const ICON_SIZE: f32 = 12.0;
const PADDING: f32 = 4.0;

const GROUP_COLOR: Color = Color::opaque(150, 195, 240);

/// The widgets of one cell.
#[derive(Clone, Copy)]
pub(super) struct CellWidgets {
    /// What messages come from.
    pub control: Handle<UiNode>,
    /// What shows the value. It is often the same one.
    value: Handle<UiNode>,
}

/// Builds the lines of one script.
pub(super) struct LineBuilder<'a, 'b> {
    pub context: &'a mut BuildContext<'b>,
    pub stock: &'a StockEditors,
    pub script: &'a Script,
    /// One for each cell that has been built.
    pub cells: &'a mut Vec<CellWidgets>,
}

impl LineBuilder<'_, '_> {
    pub fn line(&mut self, line: &Line) -> Handle<UiNode> {
        let flows = matches!(line.style, Style::Sentence | Style::Action);
        let start = self.side_by_side(&line.start);
        let middle = if flows { self.flowing(&line.middle) } else { self.side_by_side(&line.middle) };
        let end = self.side_by_side(&line.end);
        self.context[middle].set_column(1);
        self.context[end].set_column(2);
        if flows {
            self.context[start].set_vertical_alignment(VerticalAlignment::Top);
        }
        self.context[end].set_vertical_alignment(VerticalAlignment::Top);

        let start_width = match line.style {
            Style::Setting => LABEL_WIDTH,
            Style::Sentence => ORDINAL_WIDTH,
            Style::Action => ACTION_WIDTH,
            Style::Wide => 0.0,
        };
        let end_width = END_WIDTH * line.end.len() as f32;
        GridBuilder::new(WidgetBuilder::new().with_name("Line").with_children([start, middle, end]))
            .add_row(Row::auto())
            .add_columns(vec![Column::strict(start_width), Column::stretch(), Column::strict(end_width)])
            .build(self.context)
            .transmute()
    }

    fn side_by_side(&mut self, cells: &[Cell]) -> Handle<UiNode> {
        let mut children = Vec::new();
        for (column, cell) in cells.iter().enumerate() {
            let child = self.cell(cell, WrapMode::Word);
            self.context[child].set_column(column);
            children.push(child);
        }
        let column = |cell: &Cell| match cell.control {
            Control::Slider(_) => Column::strict(slider::WIDTH + PADDING),
            _ => Column::stretch(),
        };
        let grid = GridBuilder::new(WidgetBuilder::new().with_children(children)).add_row(Row::auto());
        grid.add_columns(cells.iter().map(column).collect()).build(self.context).transmute()
    }

    fn flowing(&mut self, cells: &[Cell]) -> Handle<UiNode> {
        let mut children = Vec::new();
        for cell in cells {
            let child = self.cell(cell, WrapMode::NoWrap);
            match cell.control {
                Control::Number(_) => self.context[child].set_width(NUMBER_IN_SENTENCE),
                Control::Text(_) => self.context[child].set_width(TEXT_IN_SENTENCE),
                _ => &mut self.context[child],
            };
            children.push(child);
        }
        let panel = WrapPanelBuilder::new(WidgetBuilder::new().with_children(children));
        panel.with_orientation(Orientation::Horizontal).build(self.context).transmute()
    }

    /// Each control is named after what it edits.
    fn cell(&mut self, cell: &Cell, wrap: WrapMode) -> Handle<UiNode> {
        let context = &mut *self.context;
        let tooltip = (!cell.tooltip.is_empty()).then(|| make_simple_tooltip(context, &cell.tooltip));
        let widget = WidgetBuilder::new().with_name(&cell.path).with_opt_tooltip(tooltip);
        let widget = widget.with_margin(Thickness::uniform(1.0));
        let tall = |widget: WidgetBuilder| widget.with_min_size(Vec2::new(0.0, CONTROL_HEIGHT));

        let [control, value] = match &cell.control {
            Control::Words(words) => [label(tall(widget), words, wrap, context); 2],
            Control::Number(number) => [number_box(tall(widget), *number, context); 2],
            Control::Slider(number) => {
                slider::build(widget.with_name(&format!("Slide {}", cell.path)), *number, context)
            }
            Control::Switch(is_on) => {
                let widget = widget.with_horizontal_alignment(HorizontalAlignment::Left);
                let widget = widget.with_vertical_alignment(VerticalAlignment::Center);
                [CheckBoxBuilder::new(widget).checked(Some(*is_on)).build(context).transmute(); 2]
            }
            Control::Text(words) => {
                let text_box = TextBoxBuilder::new(tall(widget)).with_text(words).with_wrap(WrapMode::Word);
                [text_box.with_vertical_text_alignment(VerticalAlignment::Center).build(context).transmute(); 2]
            }
            Control::Choice { label: words, options } => {
                let words = label(WidgetBuilder::new(), words, wrap, context);
                let takes_nodes = matches!(options, Options::Nodes(_));
                [
                    ButtonBuilder::new(tall(widget).with_allow_drop(takes_nodes))
                        .with_content(words)
                        .build(context)
                        .transmute(),
                    words,
                ]
            }
            Control::Button { face, is_shown, .. } => {
                [button(tall(widget).with_visibility(*is_shown), *face, &cell.path, context); 2]
            }
            Control::Fold(fold) => [heading(tall(widget), fold, context); 2],
            Control::Stock => {
                let [row, editor] = self.stock.build(self.script, &cell.path, context);
                self.cells.push(CellWidgets { control: editor, value: editor });
                return row;
            }
        };
        self.cells.push(CellWidgets { control, value });
        control
    }
}

fn label(widget: WidgetBuilder, words: &str, wrap: WrapMode, context: &mut BuildContext) -> Handle<UiNode> {
    let widget = widget.with_margin(Thickness::left_right(PADDING));
    let text = TextBuilder::new(widget).with_text(words).with_wrap(wrap);
    text.with_vertical_text_alignment(VerticalAlignment::Center).build(context).transmute()
}

fn number_box(widget: WidgetBuilder, number: Number, context: &mut BuildContext) -> Handle<UiNode> {
    NumericUpDownBuilder::new(widget)
        .with_min_value(number.range.least)
        .with_max_value(number.range.most)
        .with_step(number.step)
        .with_precision(number.decimals)
        .with_value(number.value)
        .build(context)
        .transmute()
}

fn button(widget: WidgetBuilder, face: Face, path: &str, context: &mut BuildContext) -> Handle<UiNode> {
    let centred = || WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Center);
    let (name, content) = match face {
        Face::Words(words) => (words.into(), label(centred(), words, WrapMode::NoWrap, context)),
        Face::Remove => (format!("Remove from {path}"), label(centred(), "×", WrapMode::NoWrap, context)),
        Face::Raise => (format!("Raise in {path}"), make_arrow(context, ArrowDirection::Top, ARROW_SIZE).transmute()),
        Face::Revert => {
            let icon = centred().with_width(ICON_SIZE).with_height(ICON_SIZE);
            let icon = icon.with_vertical_alignment(VerticalAlignment::Center);
            let icon = ImageBuilder::new(icon.with_background(context.style.property(Theme::BRUSH_BRIGHTEST)));
            (format!("Revert {path}"), icon.with_opt_texture(REVERT_ICON.clone()).build(context).transmute())
        }
    };
    ButtonBuilder::new(widget.with_name(&name)).with_content(content).build(context).transmute()
}

fn heading(widget: WidgetBuilder, fold: &Fold, context: &mut BuildContext) -> Handle<UiNode> {
    let arrow =
        make_arrow(context, if fold.is_open { ArrowDirection::Bottom } else { ArrowDirection::Right }, ARROW_SIZE);
    let color = if fold.key.group.is_some() { GROUP_COLOR } else { HEADING_COLOR };
    let title = WidgetBuilder::new().on_column(1).with_foreground(Brush::Solid(color).into());
    let title = label(title, &fold.title, WrapMode::Word, context);
    let content = GridBuilder::new(WidgetBuilder::new().with_child(arrow).with_child(title))
        .add_row(Row::stretch())
        .add_columns(vec![Column::strict(2.0 * ARROW_SIZE), Column::stretch()])
        .build(context);
    flat_button(widget.with_name(&format!("Fold {}", fold.title)), content.transmute(), context).transmute()
}

impl CellWidgets {
    pub fn show(&self, cell: &Cell, script: &Script, stock: &StockEditors, ui: &mut UserInterface) {
        match &cell.control {
            Control::Words(words) | Control::Text(words) | Control::Choice { label: words, .. } => {
                ui.send_sync(self.value, TextMessage::Text(words.clone()));
            }
            Control::Number(number) => ui.send_sync(self.value, NumericUpDownMessage::Value(number.value)),
            Control::Slider(number) => slider::show(self.value, *number, ui),
            Control::Switch(is_on) => ui.send_sync(self.value, CheckBoxMessage::Check(Some(*is_on))),
            Control::Button { is_shown, .. } => ui.send(self.value, WidgetMessage::Visibility(*is_shown)),
            Control::Stock => stock.show(script, &cell.path, self.value, ui),
            Control::Fold(_) => {}
        }
    }
}

/// The change that a message from a cell's control asks for at once.
pub(super) fn read(cell: &Cell, message: &UiMessage, script: &Script, stock: &StockEditors) -> Option<Change> {
    if message.direction() != MessageDirection::FromWidget || message.is_sync() {
        return None;
    }
    match &cell.control {
        Control::Number(number) => match *message.data()? {
            NumericUpDownMessage::Value(value) => Some(Change::SetNumber { part: number.part, value }),
            _ => None,
        },
        Control::Switch(_) => {
            let &CheckBoxMessage::Check(is_on) = message.data()?;
            is_on.map(Change::set)
        }
        Control::Text(_) => match message.data()? {
            TextMessage::Text(words) => Some(Change::set(words.clone())),
            _ => None,
        },
        Control::Button { change, .. } => matches!(message.data()?, ButtonMessage::Click).then(|| change.clone()),
        Control::Stock => stock.read(script, &cell.path, message).map(Change::Stock),
        _ => None,
    }
}
