//! The Tether window. Unlike the stock inspector, it stays enabled during Play.

use crate::{
    active_scene::ActiveScene,
    create::menu_item,
    preview::Preview,
    problems::Problems,
    settings::Settings,
    widgets::{button, stack},
};
use fyrox::core::pool::Handle;
use fyrox_tether::internal::SceneInspector;
use fyrox_ui::{
    button::{Button, ButtonMessage},
    grid::{Column, GridBuilder, Row},
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    widget::WidgetBuilder,
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    HorizontalAlignment, Orientation, Thickness, VerticalAlignment,
};
use fyroxed_base::{Editor, Message};

pub(crate) struct Panel {
    window: Handle<Window>,
    opener: Handle<MenuItem>,
    undo: Handle<Button>,
    redo: Handle<Button>,
    has_opened: bool,
    settings: Settings,
    problems: Problems,
    pub preview: Preview,
}

impl Panel {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let (settings, problems, preview) = (Settings::new(context), Problems::new(context), Preview::new(context));
        let (undo, redo) = (button("Undo", context), button("Redo", context));
        let buttons = WidgetBuilder::new().with_child(undo).with_child(redo).with_child(preview.toggle);
        let buttons = StackPanelBuilder::new(buttons).with_orientation(Orientation::Horizontal).build(context);
        let head = stack([buttons.transmute(), preview.root], context);
        let body = stack([problems.slot.root, settings.slot.root], context);
        let body = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1)).with_content(body).build(context);
        let grid = GridBuilder::new(WidgetBuilder::new().with_child(head).with_child(body))
            .add_row(Row::auto())
            .add_row(Row::stretch())
            .add_column(Column::stretch());
        let window =
            WindowBuilder::new(WidgetBuilder::new().with_name("TetherPanel").with_width(380.0).with_height(640.0))
                .open(false)
                .with_title(WindowTitle::text("Tether"))
                .with_content(grid.build(context))
                .build(context);
        let opener = menu_item("Tether Panel", Vec::new(), context);
        ui.send(editor.menu.view_menu.menu, MenuItemMessage::AddItem(opener));
        Self { window, opener, undo, redo, has_opened: false, settings, problems, preview }
    }

    fn open(&mut self, editor: &Editor) {
        let alignment = WindowAlignment::Relative {
            relative_to: editor.root_grid.transmute(),
            horizontal_alignment: HorizontalAlignment::Right,
            vertical_alignment: VerticalAlignment::Bottom,
            margin: Thickness::uniform(4.0),
        };
        editor
            .engine
            .user_interfaces
            .first()
            .send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
        self.has_opened = true;
    }

    pub fn sync(&mut self, inspector: Option<&SceneInspector>, editor: &mut Editor) {
        let scene = ActiveScene::of(editor).zip(inspector);
        if !self.has_opened
            && scene.is_some_and(|(active_scene, inspector)| {
                active_scene.selected.is_some() && active_scene.subject(inspector, editor).is_some()
            })
        {
            self.open(editor);
        }
        if self.problems.sync(scene, editor) {
            self.open(editor);
        }
        self.settings.sync(scene, editor);
    }

    pub fn hear(&mut self, message: &UiMessage, editor: &mut Editor) {
        if let Some(MenuItemMessage::Click) = message.data().filter(|_| message.destination() == self.opener) {
            self.open(editor);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.undo) {
            editor.message_sender.send(Message::UndoCurrentSceneCommand);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.redo) {
            editor.message_sender.send(Message::RedoCurrentSceneCommand);
        }
        self.settings.hear(message, editor);
        self.problems.hear(message, editor);
        self.preview.hear(message, editor);
    }
}
