//! The few kinds of widget that the panel is made of.

use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    brush::Brush,
    button::{Button, ButtonBuilder},
    formatted_text::WrapMode,
    stack_panel::StackPanelBuilder,
    text::{Text, TextBuilder},
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, Thickness, UiNode, UserInterface,
};

pub(crate) fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0))
}

pub(crate) fn text(words: &str, color: Color, context: &mut BuildContext) -> Handle<Text> {
    let widget = spaced().with_foreground(Brush::Solid(color).into());
    TextBuilder::new(widget).with_text(words).with_wrap(WrapMode::Word).build(context)
}

pub(crate) fn heading(words: &str, context: &mut BuildContext) -> Handle<UiNode> {
    text(words, Color::opaque(255, 190, 100), context).transmute()
}

pub(crate) fn button(label: &str, context: &mut BuildContext) -> Handle<Button> {
    ButtonBuilder::new(spaced().with_name(label).with_height(24.0)).with_text(&format!("  {label}  ")).build(context)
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
