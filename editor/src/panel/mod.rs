//! The Tether window. Unlike the stock inspector, it stays enabled during Play.

mod clip_table;
mod dock;
mod orbit_button;
mod playtest;
mod problems;
mod tunables;

use crate::{
    active_scene::{select, ActiveScene, InspectedScene},
    chooser::{Chooser, Typing},
    form::{Form, Groups},
    node_names,
    preview::Preview,
    widgets::{button, menu_item, scrolling, search_bar, spaced, stack, text, CONTROL_HEIGHT},
    Tool,
};
use clip_table::ClipTable;
use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::NodeHandle;
use fyrox_ui::{
    button::{Button, ButtonBuilder, ButtonMessage},
    dock::DockingManagerMessage,
    grid::{Column, GridBuilder, Row},
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    searchbar::{SearchBar, SearchBarMessage},
    text::{Text, TextMessage},
    utils::{make_arrow, ArrowDirection},
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowBuilder, WindowTitle},
    BuildContext, UiNode,
};
use fyroxed_base::{Editor, Message};
use orbit_button::OrbitButton;
use playtest::Playtest;
use problems::Problems;

pub(crate) struct Panel {
    /// The View menu's entry that opens it.
    view_menu_item: Handle<MenuItem>,
    /// It is set only as a layout is loaded, so that the panel stays shut for a designer who shuts it.
    is_to_be_docked: bool,
    /// Opens the list of what can be tuned.
    subject_button: Handle<Button>,
    subject_label: Handle<Text>,
    tunables: Chooser<NodeHandle>,
    undo: Handle<Button>,
    redo: Handle<Button>,
    search_bar: Handle<SearchBar>,
    scroll_viewer: Handle<ScrollViewer>,
    /// Says why there are no settings.
    hint: Handle<Text>,
    settings: Form,
    orbit_button: OrbitButton,
    clip_table: ClipTable,
    problems: Problems,
    playtest: Playtest,
    preview: Preview,
}

impl Panel {
    pub fn new(editor: &mut Editor) -> Self {
        let preview = Preview::new(editor);
        let playtest = Playtest::new(editor);
        editor.default_layout = dock::with_panel(editor.default_layout.clone());

        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let settings = Form::new("Panel Settings", Groups::Folded, context);
        let clip_table = ClipTable::new(context);
        let problems = Problems::new(context);
        let hint = text("", Color::WHITE, context);
        let orbit_button = OrbitButton::new(context);
        let parts = [
            problems.slot.root,
            playtest.root,
            orbit_button.root.transmute(),
            clip_table.slot.root,
            hint.transmute(),
            settings.slot.root,
        ];
        let body = stack(parts, context);

        let subject_label = text("", Color::WHITE, context);
        let panel = Self {
            view_menu_item: menu_item("Tether Panel", Vec::new(), context),
            is_to_be_docked: true,
            subject_button: build_subject_button(subject_label, context),
            subject_label,
            tunables: Chooser::new(context),
            undo: button("Undo", context),
            redo: button("Redo", context),
            search_bar: search_bar("Search Settings", context),
            scroll_viewer: scrolling(WidgetBuilder::new().on_row(1), body, context),
            hint,
            settings,
            orbit_button,
            clip_table,
            problems,
            playtest,
            preview,
        };
        panel.build_window(context);
        ui.send(editor.menu.view_menu.menu, MenuItemMessage::AddItem(panel.view_menu_item));
        panel
    }

    /// A closed window, in which the head stays in place while the rest scrolls.
    fn build_window(&self, context: &mut BuildContext) {
        let search_row = side_by_side(self.search_bar.transmute(), &[self.undo, self.redo], context);
        let subject_row =
            side_by_side(self.subject_button.transmute(), &[self.preview.toggle, self.playtest.start], context);
        let head = stack([subject_row, search_row], context);
        let grid = GridBuilder::new(WidgetBuilder::new().with_child(head).with_child(self.scroll_viewer))
            .add_row(Row::auto())
            .add_row(Row::stretch())
            .add_column(Column::stretch())
            .build(context);
        WindowBuilder::new(WidgetBuilder::new().with_name(dock::WINDOW_NAME))
            .open(false)
            .with_title(WindowTitle::text("Tether"))
            .with_tab_label("Tether")
            .with_content(grid)
            .build(context);
    }

    fn dock(editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        let layout = ui[editor.docking_manager].layout(ui);
        if !dock::is_placed(&layout) {
            ui.send(editor.docking_manager, DockingManagerMessage::Layout(dock::with_panel(layout)));
        }
    }

    fn list_tunables(&mut self, editor: &mut Editor) {
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        let choices =
            tunables::choices(&active_scene.inspect(editor), active_scene.graph(editor), active_scene.content);
        let ui = editor.engine.user_interfaces.first_mut();
        self.tunables.open(self.subject_button.transmute(), choices, Typing::Searches, ui);
    }

    fn update_hint(&self, editor: &Editor) {
        let words = match self.settings.sections() {
            [] => "Choose something to tune from the list above, or make it with Create > Tether.",
            _ => "No setting matches the search.",
        };
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.hint, TextMessage::Text(words.into()));
        ui.send(self.hint, WidgetMessage::Visibility(self.settings.is_blank()));
    }
}

impl Tool for Panel {
    fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let has_lost_scripts = self.problems.restart(scene, editor);
        self.is_to_be_docked |= has_lost_scripts;
        self.playtest.sync(editor);
        self.orbit_button.sync(scene, editor);
        self.clip_table.sync(scene, editor);
        self.preview.show_edit();

        let mut sections = Vec::new();
        let mut label = "Choose what to tune".into();
        if let Some((scene, subject)) = scene.and_then(|scene| Some((scene, scene.subject(editor)?))) {
            sections = tunables::sections(subject, scene.scene_inspector, scene.graph(editor));
            label = format!("Tuning: {}", node_names::short_name(scene.graph(editor), subject));
        }
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.subject_label, TextMessage::Text(label));
        if sections.first() != self.settings.sections().first() {
            ui.send(self.scroll_viewer, ScrollViewerMessage::VerticalScroll(0.0));
        }
        self.settings.show(sections, Vec::new(), editor);
        self.update_hint(editor);
    }

    fn update(&mut self, _: Option<InspectedScene>, editor: &mut Editor) {
        self.playtest.update(editor);
    }

    fn late_update(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        if std::mem::take(&mut self.is_to_be_docked) {
            Self::dock(editor);
        }
        self.problems.work(editor);
        self.preview.update(scene, editor);
    }

    fn is_busy(&self) -> bool {
        self.problems.is_checking() || self.playtest.is_busy()
    }

    fn cancel_drag(&mut self, editor: &mut Editor) {
        self.settings.cancel_slide(editor);
    }

    fn handle_message(&mut self, message: &Message) {
        self.is_to_be_docked |= matches!(message, Message::Configure { .. } | Message::LoadLayout);
        if matches!(message, Message::Exit { .. }) {
            self.playtest.prepare_for_exit();
        }
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        if message.destination() == self.view_menu_item && matches!(message.data(), Some(MenuItemMessage::Click)) {
            Self::dock(editor);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.undo) {
            editor.message_sender.send(Message::UndoCurrentSceneCommand);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.redo) {
            editor.message_sender.send(Message::RedoCurrentSceneCommand);
        } else if let Some(ButtonMessage::Click) = message.data_from(self.subject_button) {
            self.list_tunables(editor);
        } else if let Some(SearchBarMessage::Text(words)) = message.data_from(self.search_bar) {
            self.settings.search(words, editor);
            self.update_hint(editor);
        } else if let Some(node) = self.tunables.handle_ui_message(message, editor.engine.user_interfaces.first_mut()) {
            // Play freezes the scene's tree, but not the selection itself.
            editor.message_sender.do_command(select(node));
        }
        self.settings.handle_ui_message(message, editor);
        self.orbit_button.handle_ui_message(message, editor);
        self.clip_table.handle_ui_message(message, editor);
        self.problems.handle_ui_message(message, editor);
        self.playtest.handle_ui_message(message, editor);
        self.preview.handle_ui_message(message, editor);
    }
}

fn build_subject_button(label: Handle<Text>, context: &mut BuildContext) -> Handle<Button> {
    /// In pixels.
    const ARROW_SIZE: f32 = 8.0;

    let arrow = make_arrow(context, ArrowDirection::Bottom, ARROW_SIZE);
    context[arrow].set_column(1);
    let content = GridBuilder::new(WidgetBuilder::new().with_child(label).with_child(arrow))
        .add_row(Row::stretch())
        .add_columns(vec![Column::stretch(), Column::strict(2.0 * ARROW_SIZE)])
        .build(context);
    ButtonBuilder::new(spaced().with_name("Tunables").with_height(CONTROL_HEIGHT)).with_content(content).build(context)
}

/// `wide` takes the room that the buttons leave.
fn side_by_side(wide: Handle<UiNode>, buttons: &[Handle<Button>], context: &mut BuildContext) -> Handle<UiNode> {
    let mut widget = WidgetBuilder::new().with_child(wide);
    let mut columns = vec![Column::stretch()];
    for &button in buttons {
        context[button].set_column(columns.len());
        widget = widget.with_child(button);
        columns.push(Column::auto());
    }
    GridBuilder::new(widget).add_row(Row::auto()).add_columns(columns).build(context).transmute()
}
