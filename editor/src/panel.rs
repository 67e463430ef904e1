//! The Tether window. Unlike the stock inspector, it stays enabled during Play.

use crate::{
    active_scene::InspectedScene,
    clip_table::ClipTable,
    preview::Preview,
    problems::Problems,
    settings::Settings,
    widgets::{button, menu_item, stack},
    Tool,
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    button::{Button, ButtonMessage},
    grid::{Column, GridBuilder, Row},
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    widget::WidgetBuilder,
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment,
};
use fyroxed_base::{Editor, Message};

/// The window's size as it first opens, in pixels.
const WIDTH: f32 = 380.0;
const HEIGHT: f32 = 640.0;
/// From the editor's bottom right corner, in pixels.
const CORNER_MARGIN: f32 = 4.0;

pub(crate) struct Panel {
    window: Handle<Window>,
    /// The View menu's entry that opens it.
    view_menu_item: Handle<MenuItem>,
    undo: Handle<Button>,
    redo: Handle<Button>,
    /// A selection opens the window only once, so that it stays shut for a designer who shuts it.
    has_opened: bool,
    settings: Settings,
    clip_table: ClipTable,
    problems: Problems,
    preview: Preview,
}

impl Panel {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let settings = Settings::new(context);
        let clip_table = ClipTable::new(context);
        let problems = Problems::new(context);
        let preview = Preview::new(context);
        let undo = button("Undo", context);
        let redo = button("Redo", context);

        let buttons = WidgetBuilder::new().with_child(undo).with_child(redo).with_child(preview.toggle);
        let buttons = StackPanelBuilder::new(buttons).with_orientation(Orientation::Horizontal).build(context);
        let head = stack([buttons.transmute(), preview.root], context);
        let body = stack([problems.slot.root, clip_table.slot.root, settings.slot.root], context);
        let window = build_window(head, body, context);

        let view_menu_item = menu_item("Tether Panel", Vec::new(), context);
        ui.send(editor.menu.view_menu.menu, MenuItemMessage::AddItem(view_menu_item));
        Self { window, view_menu_item, undo, redo, has_opened: false, settings, clip_table, problems, preview }
    }

    fn open(&mut self, editor: &Editor) {
        let alignment = WindowAlignment::Relative {
            relative_to: editor.root_grid.transmute(),
            horizontal_alignment: HorizontalAlignment::Right,
            vertical_alignment: VerticalAlignment::Bottom,
            margin: Thickness::uniform(CORNER_MARGIN),
        };
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
        self.has_opened = true;
    }
}

impl Tool for Panel {
    fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        if !self.has_opened && scene.is_some_and(|scene| scene.selected_subject(editor).is_some()) {
            self.open(editor);
        }
        let has_lost_scripts = self.problems.sync(scene, editor);
        if has_lost_scripts {
            self.open(editor);
        }
        self.clip_table.sync(scene, editor);
        self.settings.sync(scene, editor);
    }

    fn update(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        self.preview.update(scene, editor);
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        if message.destination() == self.view_menu_item && matches!(message.data(), Some(MenuItemMessage::Click)) {
            self.open(editor);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.undo) {
            editor.message_sender.send(Message::UndoCurrentSceneCommand);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.redo) {
            editor.message_sender.send(Message::RedoCurrentSceneCommand);
        }
        self.settings.handle_ui_message(message, editor);
        self.clip_table.handle_ui_message(message, editor);
        self.problems.handle_ui_message(message, editor);
        self.preview.handle_ui_message(message, editor);
    }
}

/// A closed window, in which `head` stays in place while `body` scrolls.
fn build_window(head: Handle<UiNode>, body: Handle<UiNode>, context: &mut BuildContext) -> Handle<Window> {
    let scrolling_body = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(body).build(context);
    let grid = GridBuilder::new(WidgetBuilder::new().with_child(head).with_child(scrolling_body))
        .add_row(Row::auto())
        .add_row(Row::stretch())
        .add_column(Column::stretch())
        .build(context);
    let widget = WidgetBuilder::new().with_name("TetherPanel").with_width(WIDTH).with_height(HEIGHT);
    WindowBuilder::new(widget).open(false).with_title(WindowTitle::text("Tether")).with_content(grid).build(context)
}
