//! The few kinds of widget that the panel and the menus are made of.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::Vec2;
use fyrox_ui::{
    brush::Brush,
    button::{Button, ButtonBuilder},
    formatted_text::WrapMode,
    menu::{MenuItem, MenuItemBuilder, MenuItemContent},
    stack_panel::StackPanelBuilder,
    text::{Text, TextBuilder},
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, Thickness, UiNode, UserInterface,
};

/// The space round each widget, in pixels.
const MARGIN: f32 = 3.0;
/// The height of a button or a dropdown list, in pixels.
pub(crate) const CONTROL_HEIGHT: f32 = 24.0;
/// In pixels.
const MENU_ITEM_MIN_SIZE: Vec2 = Vec2::new(120.0, 22.0);
const HEADING_COLOR: Color = Color::opaque(255, 190, 100);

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
    ButtonBuilder::new(widget).with_text(&format!("  {label}  ")).build(context)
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
