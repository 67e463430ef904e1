//! The few kinds of widget that the panel and the menus are made of.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::Vec2;
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    button::{Button, ButtonBuilder},
    decorator::DecoratorBuilder,
    formatted_text::WrapMode,
    menu::{MenuItem, MenuItemBuilder, MenuItemContent},
    scroll_viewer::{ScrollViewer, ScrollViewerBuilder},
    searchbar::{SearchBar, SearchBarBuilder},
    stack_panel::StackPanelBuilder,
    text::{Text, TextBuilder},
    text_box::EmptyTextPlaceholder,
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, Thickness, UiNode, UserInterface, VerticalAlignment,
};

/// The space round each widget, in pixels.
const MARGIN: f32 = 3.0;
/// The height of a button or a dropdown list, in pixels.
pub(crate) const CONTROL_HEIGHT: f32 = 24.0;
/// In pixels.
const MENU_ITEM_MIN_SIZE: Vec2 = Vec2::new(120.0, 22.0);
/// Of a row in a list, in pixels.
pub(crate) const ROW_HEIGHT: f32 = 23.0;
/// The space inside a button, on either side of its words, in pixels.
const BUTTON_PADDING: f32 = 8.0;
pub(crate) const HEADING_COLOR: Color = Color::opaque(255, 190, 100);

pub(crate) fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(MARGIN))
}

pub(crate) fn text(words: &str, color: Color, context: &mut BuildContext) -> Handle<Text> {
    let widget = spaced().with_foreground(Brush::Solid(color).into());
    TextBuilder::new(widget).with_text(words).with_wrap(WrapMode::Word).build(context)
}

pub(crate) fn heading(words: &str, context: &mut BuildContext) -> Handle<UiNode> {
    text(words, HEADING_COLOR, context).transmute()
}

pub(crate) fn button(label: &str, context: &mut BuildContext) -> Handle<Button> {
    let widget = spaced().with_name(label).with_height(CONTROL_HEIGHT);
    let words = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left_right(BUTTON_PADDING)));
    let words = words.with_text(label).with_vertical_text_alignment(VerticalAlignment::Center).build(context);
    ButtonBuilder::new(widget).with_content(words).build(context)
}

/// A button that shows only under the pointer.
pub(crate) fn flat_button(
    widget: WidgetBuilder,
    content: Handle<UiNode>,
    context: &mut BuildContext,
) -> Handle<Button> {
    let border = BorderBuilder::new(WidgetBuilder::new()).with_stroke_thickness(Thickness::zero().into());
    let back = DecoratorBuilder::new(border).with_normal_brush(Brush::Solid(Color::TRANSPARENT).into()).build(context);
    ButtonBuilder::new(widget).with_back(back).with_content(content).build(context)
}

/// A row in a list.
pub(crate) fn plain_button(label: &str, context: &mut BuildContext) -> Handle<Button> {
    let words = text(label, Color::WHITE, context);
    context[words].set_margin(Thickness { left: BUTTON_PADDING, ..Thickness::uniform(MARGIN) });
    flat_button(WidgetBuilder::new().with_name(label), words.transmute(), context)
}

pub(crate) fn search_bar(name: &str, context: &mut BuildContext) -> Handle<SearchBar> {
    let bar = SearchBarBuilder::new(spaced().with_name(name).with_height(CONTROL_HEIGHT));
    bar.with_empty_text_placeholder(EmptyTextPlaceholder::Text(name)).build(context)
}

/// Whether each word of a search is in one of some texts, in any case.
pub(crate) fn matches_search(search: &str, texts: &[&str]) -> bool {
    let all = texts.join(" ").to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| all.contains(word))
}

/// Its content is as wide as it is, so that words wrap.
pub(crate) fn scrolling(
    widget: WidgetBuilder,
    content: Handle<UiNode>,
    context: &mut BuildContext,
) -> Handle<ScrollViewer> {
    ScrollViewerBuilder::new(widget).with_horizontal_scroll_allowed(false).with_content(content).build(context)
}

pub(crate) fn menu_item(label: &str, items: Vec<Handle<MenuItem>>, context: &mut BuildContext) -> Handle<MenuItem> {
    let widget = WidgetBuilder::new().with_name(label).with_min_size(MENU_ITEM_MIN_SIZE);
    MenuItemBuilder::new(widget).with_content(MenuItemContent::text(label)).with_items(items).build(context)
}

pub(crate) fn stack(children: impl IntoIterator<Item = Handle<UiNode>>, context: &mut BuildContext) -> Handle<UiNode> {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(context).transmute()
}

/// A place in the panel whose content is replaced as a whole.
pub(crate) struct Slot {
    pub root: Handle<UiNode>,
    content: Handle<UiNode>,
}

impl Slot {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { root: stack([], context), content: Handle::NONE }
    }

    pub fn fill(&mut self, children: Vec<Handle<UiNode>>, ui: &mut UserInterface) {
        if self.content.is_some() {
            ui.send(self.content, WidgetMessage::Remove);
        }
        self.content = stack(children, &mut ui.build_ctx());
        ui.send(self.content, WidgetMessage::LinkWith(self.root));
    }
}
