//! The menu's widgets. They are built anew whenever the rows or the note change, which is only after a press.

use super::{
    keys::Key,
    pages::{Choice, Row as MenuRow},
    OpenMenu,
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::Vec2;
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    message::{MouseButton, UiMessage},
    screen::ScreenBuilder,
    stack_panel::StackPanelBuilder,
    text::TextBuilder,
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, HorizontalAlignment, Thickness, UiContainer, UiNode, UserInterface, VerticalAlignment,
};

// In the pixels of a display at 100%.
const WIDTH: f32 = 600.0;
const ROW_HEIGHT: f32 = 34.0;
const TITLE_HEIGHT: f32 = 60.0;
const NOTE_HEIGHT: f32 = 76.0;
const PADDING: f32 = 14.0;
const CORNER_RADIUS: f32 = 6.0;
const TITLE_FONT: f32 = 28.0;
const ROW_FONT: f32 = 18.0;
const NOTE_FONT: f32 = 15.0;

const VEIL: Color = Color::from_rgba(4, 6, 14, 140);
const PLATE: Color = Color::from_rgba(14, 19, 38, 240);
const SELECTION: Color = Color::from_rgba(52, 104, 196, 255);
const NOTE: Color = Color::from_rgba(255, 214, 120, 255);

/// What the pointer has done to a row.
pub struct Pointed {
    pub row: usize,
    pub clicked: Option<Key>,
}

/// A widget that answers the pointer.
#[derive(Debug)]
struct Target {
    widget: Handle<UiNode>,
    row: usize,
    key: Key,
}

/// All that the widgets were built from.
#[derive(Debug, PartialEq)]
struct Layout {
    title: String,
    /// Those that fit on the screen.
    rows: Vec<MenuRow>,
    first_row: usize,
    note: String,
    width: f32,
    scale: f32,
}

#[derive(Debug, Default)]
pub struct View {
    ui: Handle<UserInterface>,
    root: Handle<UiNode>,
    layout: Option<Layout>,
    targets: Vec<Target>,
    selected: Option<usize>,
}

impl View {
    pub fn show(&mut self, menu: Option<&OpenMenu>, interfaces: &mut UiContainer, scale: f32) {
        let Some(menu) = menu else {
            if interfaces.is_valid_handle(self.ui) {
                interfaces.remove(self.ui);
            }
            *self = Self::default();
            return;
        };
        if !interfaces.is_valid_handle(self.ui) {
            // The engine gives it the window's size before it is drawn.
            self.ui = interfaces.add(UserInterface::new(Vec2::repeat(WIDTH)));
        }
        let ui = &mut interfaces[self.ui];
        let layout = self.lay_out(menu, ui.screen_size() / scale, scale);
        if self.layout.as_ref() != Some(&layout) {
            self.build(&layout, ui);
            self.layout = Some(layout);
        }
        if self.selected.replace(menu.selected) != Some(menu.selected) {
            for target in self.targets.iter().filter(|target| target.key == Key::Accept) {
                let colour = if target.row == menu.selected { SELECTION } else { Color::TRANSPARENT };
                ui.send(target.widget, WidgetMessage::Background(Brush::Solid(colour).into()));
            }
        }
    }

    /// Scrolls no further than keeps the selected row in view.
    fn lay_out(&self, menu: &OpenMenu, screen: Vec2, scale: f32) -> Layout {
        let room = screen.y - TITLE_HEIGHT - NOTE_HEIGHT - 2.0 * PADDING;
        let count = ((room / ROW_HEIGHT) as usize).clamp(1, menu.rows.len());
        let first_row = self.layout.as_ref().map_or(0, |layout| layout.first_row);
        let first_row = first_row.clamp((menu.selected + 1).saturating_sub(count), menu.selected);
        let first_row = first_row.min(menu.rows.len() - count);
        let mut title = menu.page.title().to_string();
        if count < menu.rows.len() {
            title += &format!("  ({} to {} of {})", first_row + 1, first_row + count, menu.rows.len());
        }
        let rows = menu.rows[first_row..first_row + count].to_vec();
        Layout { title, rows, first_row, note: menu.note.clone(), width: WIDTH.min(screen.x), scale }
    }

    fn build(&mut self, layout: &Layout, ui: &mut UserInterface) {
        if self.root.is_some() {
            ui.send(self.root, WidgetMessage::Remove);
        }
        self.targets.clear();
        self.selected = None;
        let mut kit = Kit { context: ui.build_ctx(), scale: layout.scale };

        let mut lines = vec![kit.title(&layout.title)];
        for (index, row) in layout.rows.iter().enumerate() {
            lines.push(self.build_row(&mut kit, row, layout.first_row + index));
        }
        lines.push(kit.note(&layout.note));
        let list = WidgetBuilder::new().with_margin(Thickness::uniform(PADDING * layout.scale)).with_children(lines);
        let list = StackPanelBuilder::new(list).build(&mut kit.context);
        let plate = WidgetBuilder::new()
            .with_width(layout.width * layout.scale)
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_child(list);
        let plate = kit.plate(plate, PLATE);
        let veil = kit.plate(WidgetBuilder::new().with_child(plate), VEIL);
        self.root = ScreenBuilder::new(WidgetBuilder::new().with_child(veil)).build(&mut kit.context).transmute();
    }

    fn build_row(&mut self, kit: &mut Kit, row: &MenuRow, index: usize) -> Handle<UiNode> {
        let label = kit.text(WidgetBuilder::new(), &row.label, HorizontalAlignment::Left);
        let is_adjusted = matches!(row.choice, Choice::Adjust(_));
        let alignment = if is_adjusted { HorizontalAlignment::Center } else { HorizontalAlignment::Right };
        let mut cells = vec![label, kit.text(WidgetBuilder::new().on_column(2), &row.value, alignment)];
        let mut columns = vec![Column::stretch(), Column::auto(), Column::auto(), Column::auto()];
        if is_adjusted {
            columns[2] = Column::strict(3.0 * ROW_HEIGHT * kit.scale);
            for (column, sign, key) in [(1, "<", Key::Left), (3, ">", Key::Right)] {
                let sign = kit.text(WidgetBuilder::new(), sign, HorizontalAlignment::Center);
                let arrow = WidgetBuilder::new().on_column(column).with_width(1.5 * ROW_HEIGHT * kit.scale);
                let widget = kit.plate(arrow.with_child(sign), Color::TRANSPARENT);
                self.targets.push(Target { widget, row: index, key });
                cells.push(widget);
            }
        }
        let grid = GridBuilder::new(WidgetBuilder::new().with_children(cells)).add_row(Row::stretch());
        let grid = grid.add_columns(columns).build(&mut kit.context);
        let line = WidgetBuilder::new().with_height(ROW_HEIGHT * kit.scale).with_child(grid);
        let widget = kit.plate(line, Color::TRANSPARENT);
        self.targets.push(Target { widget, row: index, key: Key::Accept });
        widget
    }

    pub fn pointed_at(&self, message: &UiMessage, ui: Handle<UserInterface>) -> Option<Pointed> {
        let target = self.targets.iter().find(|target| ui == self.ui && target.widget == message.destination())?;
        match message.data()? {
            WidgetMessage::MouseMove { .. } => Some(Pointed { row: target.row, clicked: None }),
            WidgetMessage::MouseDown { button: MouseButton::Left, .. } => {
                Some(Pointed { row: target.row, clicked: Some(target.key) })
            }
            _ => None,
        }
    }
}

/// Builds widgets at a display's scale.
struct Kit<'a> {
    context: BuildContext<'a>,
    scale: f32,
}

impl Kit<'_> {
    fn plate(&mut self, widget: WidgetBuilder, colour: Color) -> Handle<UiNode> {
        BorderBuilder::new(widget.with_background(Brush::Solid(colour).into()))
            .with_stroke_thickness(Thickness::zero().into())
            .with_corner_radius((CORNER_RADIUS * self.scale).into())
            .with_pad_by_corner_radius(false)
            .build(&mut self.context)
            .transmute()
    }

    /// The pointer passes through it, to the plate behind.
    fn writing(&self, widget: WidgetBuilder, text: &str, size: f32, colour: Color) -> TextBuilder {
        let margin = Thickness { left: PADDING * self.scale, right: PADDING * self.scale, top: 0.0, bottom: 0.0 };
        let widget =
            widget.with_hit_test_visibility(false).with_margin(margin).with_foreground(Brush::Solid(colour).into());
        TextBuilder::new(widget)
            .with_text(text)
            .with_font_size((size * self.scale).into())
            .with_vertical_text_alignment(VerticalAlignment::Center)
    }

    fn text(&mut self, widget: WidgetBuilder, text: &str, alignment: HorizontalAlignment) -> Handle<UiNode> {
        let text = self.writing(widget, text, ROW_FONT, Color::WHITE).with_horizontal_text_alignment(alignment);
        text.build(&mut self.context).transmute()
    }

    fn title(&mut self, text: &str) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_height(TITLE_HEIGHT * self.scale);
        self.writing(widget, text, TITLE_FONT, Color::WHITE).build(&mut self.context).transmute()
    }

    fn note(&mut self, text: &str) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_height(NOTE_HEIGHT * self.scale);
        self.writing(widget, text, NOTE_FONT, NOTE).with_wrap(WrapMode::Word).build(&mut self.context).transmute()
    }
}
