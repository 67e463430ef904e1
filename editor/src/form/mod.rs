//! The settings of Tether's scripts, as the inspector and the panel both show them.
//!
//! After every change, each script is laid out afresh as a page of plain values. The widgets are kept for as long as
//! they fit those pages, so that one which is being typed in is not replaced. What is done to a control becomes an
//! `Edit`, and that becomes a command.

mod bindings;
mod change;
mod line;
mod options;
mod page;
mod revert;
mod sentences;
mod slider;
mod stock;
mod widgets;

use crate::{
    active_scene::{registry, ActiveScene},
    chooser::{Chooser, Typing},
    edits::{Draft, ScriptAddress},
    widgets::Slot,
};
use bindings::BindingSlot;
use change::{Change, Edit};
use fyrox::{core::pool::Handle, fxhash::FxHashMap, graph::SceneGraph};
use fyrox_tether::{input::Source, internal::fields, NodeHandle};
use fyrox_ui::{
    button::ButtonMessage,
    message::{KeyCode, MouseButton, UiMessage},
    widget::WidgetMessage,
    BuildContext, UiNode,
};
use fyroxed_base::{command::CommandGroup, world::item::SceneItem, Editor};
use line::{all_fit, Cell, Control, FoldKey, Line, Number, Page, Scene};
use options::Options;
pub(crate) use page::Groups;
use page::{page_of, Filter};
use stock::StockEditors;
use widgets::{CellWidgets, LineBuilder};

/// A script to show.
#[derive(Clone, PartialEq)]
pub(crate) struct Section {
    pub address: ScriptAddress,
    pub title: String,
    pub shown: Shown,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shown {
    Always,
    InSearches,
}

pub(crate) struct Form {
    pub slot: Slot,
    sections: Vec<Section>,
    /// Other nodes, whose scripts of the same type take the same edits.
    companions: Vec<NodeHandle>,
    filter: Filter,
    pages: Vec<Page>,
    /// For each page, one for each cell.
    widgets: Vec<Vec<CellWidgets>>,
    /// For a control, the index of its page and of its cell.
    places: FxHashMap<Handle<UiNode>, (usize, usize)>,
    chooser: Chooser<Edit>,
    /// What the chooser was last opened for.
    question: Option<Question>,
    /// The script whose slider is held.
    slid: Option<Draft>,
    /// The button that something has just been dropped on. Fyrox takes the mouse's release for a click on it too.
    dropped_on: Option<Handle<UiNode>>,
}

struct Question {
    address: ScriptAddress,
    /// Where a key that is pressed goes.
    binding: Option<BindingSlot>,
}

/// What is done to a control.
enum Request {
    Edit(Edit),
    Choose { path: String, options: Options },
    Toggle(FoldKey),
    Slide { path: String, number: Number },
}

impl Form {
    pub fn new(name: &str, groups: Groups, context: &mut BuildContext) -> Self {
        let slot = Slot::new(context);
        context[slot.root].set_name(name);
        Self {
            slot,
            sections: Vec::new(),
            companions: Vec::new(),
            filter: Filter { groups, toggled: Default::default(), search: String::new() },
            pages: Vec::new(),
            widgets: Vec::new(),
            places: Default::default(),
            chooser: Chooser::new(context),
            question: None,
            slid: None,
            dropped_on: None,
        }
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    pub fn is_blank(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn show(&mut self, sections: Vec<Section>, companions: Vec<NodeHandle>, editor: &mut Editor) {
        self.sections = sections;
        self.companions = companions;
        self.refresh(editor);
    }

    pub fn search(&mut self, words: &str, editor: &mut Editor) {
        self.filter.search = words.into();
        self.refresh(editor);
    }

    fn refresh(&mut self, editor: &mut Editor) {
        let registry = registry(editor);
        let stock = StockEditors::of(editor);
        let graph = ActiveScene::of(editor).map(|active_scene| &editor.engine.scenes[active_scene.scene].graph);
        let ui = editor.engine.user_interfaces.first_mut();
        let page = |section| page_of(section, &self.filter, Scene { graph: graph?, registry: &registry });
        let pages: Vec<_> = self.sections.iter().filter_map(page).collect();
        let can_keep_widgets = all_fit(&pages, &self.pages, Page::fits);
        self.pages = pages;
        let pages = self.pages.iter().filter_map(|page| Some((page, page.address.get(graph?)?)));

        if can_keep_widgets {
            for ((page, script), widgets) in pages.zip(&self.widgets) {
                for (cell, widgets) in page.lines.iter().flat_map(Line::cells).zip(widgets) {
                    widgets.show(cell, script, &stock, ui);
                }
            }
            return;
        }
        // Its choices name places that may be gone.
        self.chooser.close(ui);
        self.widgets.clear();
        self.places.clear();
        let mut rows = Vec::new();
        for (page_index, (page, script)) in pages.enumerate() {
            let mut cells = Vec::new();
            let mut builder = LineBuilder { context: &mut ui.build_ctx(), stock: &stock, script, cells: &mut cells };
            rows.extend(page.lines.iter().map(|line| builder.line(line)));
            self.places.extend(cells.iter().enumerate().map(|(index, it)| (it.control, (page_index, index))));
            self.widgets.push(cells);
        }
        self.slot.fill(rows, ui);
    }

    pub fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        if let Some((address, edit)) = self.answer(message, editor) {
            return self.commit(address, &edit, editor);
        }
        if let Some(WidgetMessage::Drop(_)) = message.data() {
            self.dropped_on = Some(message.destination());
        }
        let Some((address, request)) = self.request(message, editor) else { return };
        match request {
            Request::Edit(edit) => self.commit(address, &edit, editor),
            Request::Choose { .. } if self.dropped_on == Some(message.destination()) => self.dropped_on = None,
            Request::Choose { path, options } => self.ask(address, &path, options, message.destination(), editor),
            Request::Slide { path, number } => self.slide(address, &path, number, message, editor),
            Request::Toggle(key) => {
                if !self.filter.toggled.remove(&key) {
                    self.filter.toggled.insert(key);
                }
                self.refresh(editor);
            }
        }
    }

    fn request(&self, message: &UiMessage, editor: &Editor) -> Option<(ScriptAddress, Request)> {
        let &(page, cell) = self.places.get(&message.destination())?;
        let page = &self.pages[page];
        let cell @ Cell { path, control, .. } = page.lines.iter().flat_map(Line::cells).nth(cell)?;
        let is_click = matches!(message.data(), Some(ButtonMessage::Click));
        let request = match (control, message.data()) {
            (Control::Choice { options: Options::Nodes(_), .. }, Some(&WidgetMessage::Drop(dropped))) => {
                let item = editor.engine.user_interfaces.first().try_get_of_type::<SceneItem>(dropped).ok()?;
                Request::Edit(Edit::new(path, Change::set(NodeHandle::from(item.entity_handle))))
            }
            (Control::Choice { options, .. }, _) if is_click => {
                Request::Choose { path: path.clone(), options: options.clone() }
            }
            (Control::Fold(fold), _) if is_click => Request::Toggle(fold.key.clone()),
            (Control::Slider(number), _) => Request::Slide { path: path.clone(), number: *number },
            _ => {
                let script = page.address.get(ActiveScene::of(editor)?.graph(editor))?;
                Request::Edit(Edit::new(path, widgets::read(cell, message, script, &StockEditors::of(editor))?))
            }
        };
        Some((page.address, request))
    }

    fn ask(
        &mut self,
        address: ScriptAddress,
        path: &str,
        options: Options,
        under: Handle<UiNode>,
        editor: &mut Editor,
    ) {
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        let scene = Scene { graph: active_scene.graph(editor), registry: &registry(editor) };
        let choices = options.choices(path, address.node, active_scene.content, scene);
        let binding = if let Options::Binding(slot) = options { Some(slot) } else { None };
        let typing = if binding.is_some() { Typing::IsLeftAlone } else { Typing::Searches };
        self.question = Some(Question { address, binding });
        self.chooser.open(under, choices, typing, editor.engine.user_interfaces.first_mut());
    }

    /// What has just been chosen from the list, or pressed while it was open.
    fn answer(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<(ScriptAddress, Edit)> {
        let Question { address, binding } = self.question.as_ref()?;
        let ui = editor.engine.user_interfaces.first_mut();
        if let (Some(binding), Some(&WidgetMessage::KeyDown(key))) = (binding, message.data()) {
            if self.chooser.is_open(ui) && key != KeyCode::Escape {
                // Or the editor would take it for one of its own hot keys too.
                message.set_handled(true);
                let answer = (*address, binding.bind(Source::key(key)));
                self.question = None;
                self.chooser.close(ui);
                return Some(answer);
            }
        }
        Some((*address, self.chooser.handle_ui_message(message, ui)?))
    }

    /// The scene follows a held slider at once, and the whole slide then becomes one undo step.
    fn slide(&mut self, address: ScriptAddress, path: &str, number: Number, message: &UiMessage, editor: &mut Editor) {
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        let track = message.destination();
        let ui = editor.engine.user_interfaces.first_mut();
        let graph = &mut editor.engine.scenes[active_scene.scene].graph;
        let pointer = match message.data() {
            Some(WidgetMessage::MouseDown { pos, button: MouseButton::Left }) if self.slid.is_none() => {
                self.slid = Draft::begin(address, graph);
                ui.capture_mouse(track);
                pos
            }
            Some(WidgetMessage::MouseMove { pos, .. }) if self.slid.is_some() => pos,
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) => {
                let Some(draft) = self.slid.take() else { return };
                ui.release_mouse_capture();
                draft.put_back(graph);
                let edit = Edit::new(path, Change::SetNumber { part: number.part, value: number.value });
                return self.commit(address, &edit, editor);
            }
            _ => return,
        };
        let value = slider::value_at(pointer.x, &ui[track], number);
        if let Some(script) = address.get_mut(graph) {
            fields::put_within_range(script, path, value);
        }
        self.refresh(editor);
    }

    pub fn cancel_slide(&mut self, editor: &mut Editor) {
        if let Some((draft, active_scene)) = self.slid.take().zip(ActiveScene::of(editor)) {
            editor.engine.user_interfaces.first_mut().release_mouse_capture();
            draft.put_back(active_scene.graph_mut(editor));
            self.refresh(editor);
        }
    }

    fn commit(&mut self, address: ScriptAddress, edit: &Edit, editor: &mut Editor) {
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        let graph = active_scene.graph(editor);
        let scene = Scene { graph, registry: &registry(editor) };
        let kind = address.get(graph).map(|script| script.id());
        let companions = self.companions.iter().filter(|_| edit.suits_others());
        let same_kind = |&node: &NodeHandle| ScriptAddress::find(graph, node, |script| Some(script.id()) == kind);
        let addresses = [address].into_iter().chain(companions.filter_map(same_kind));

        let mut undo_step = CommandGroup::default().with_custom_name(format!("Set {}", edit.field()));
        for command in addresses.filter_map(|address| edit.command(address, scene)) {
            undo_step.push(command);
        }
        if undo_step.is_empty() {
            // The control may show something that was refused.
            self.refresh(editor);
        } else {
            editor.message_sender.do_command(undo_step);
        }
    }
}
