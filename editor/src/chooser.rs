//! A list that drops down from a button. A long one can be searched.

use crate::widgets::{heading, matches_search, plain_button, scrolling, search_bar, text, Slot, ROW_HEIGHT};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    button::{Button, ButtonMessage},
    grid::{Column, GridBuilder, Row},
    message::{KeyCode, UiMessage},
    popup::{Placement, Popup, PopupBuilder, PopupMessage},
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    searchbar::{SearchBar, SearchBarMessage},
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, UiNode, UserInterface,
};

/// In pixels.
const WIDTH: f32 = 320.0;
/// A list with more rows scrolls.
const ROWS_IN_VIEW: usize = 16;
/// A scene may have any number of nodes, and each row costs several widgets.
const MOST_ROWS: usize = 150;

pub(crate) struct Choice<T> {
    /// The heading that it is under, if that is not empty.
    pub section: &'static str,
    pub label: String,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(section: &'static str, label: impl Into<String>, value: T) -> Self {
        Self { section, label: label.into(), value }
    }
}

/// What the keyboard does while the list is open.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Typing {
    Searches,
    /// The list's owner reads the keys.
    IsLeftAlone,
}

pub(crate) struct Chooser<T> {
    popup: Handle<Popup>,
    search_bar: Handle<SearchBar>,
    scroll_viewer: Handle<ScrollViewer>,
    slot: Slot,
    choices: Vec<Choice<T>>,
    /// The button of each choice that is shown, with its index.
    rows: Vec<(Handle<Button>, usize)>,
    has_search: bool,
}

impl<T> Chooser<T> {
    pub fn new(context: &mut BuildContext) -> Self {
        let search_bar = search_bar("Search the List", context);
        let slot = Slot::new(context);
        let scroll_viewer = scrolling(WidgetBuilder::new().on_row(1), slot.root, context);
        let grid = GridBuilder::new(WidgetBuilder::new().with_child(search_bar).with_child(scroll_viewer))
            .add_row(Row::auto())
            .add_row(Row::auto())
            .add_column(Column::strict(WIDTH))
            .build(context);
        let popup = PopupBuilder::new(WidgetBuilder::new().with_name("Chooser")).with_content(grid).build(context);
        Self { popup, search_bar, scroll_viewer, slot, choices: Vec::new(), rows: Vec::new(), has_search: false }
    }

    pub fn open(&mut self, under: Handle<UiNode>, choices: Vec<Choice<T>>, typing: Typing, ui: &mut UserInterface) {
        self.choices = choices;
        let row_count = self.list("", ui);
        self.has_search = typing == Typing::Searches && row_count > ROWS_IN_VIEW;
        ui.send(self.search_bar, SearchBarMessage::Text(String::new()));
        ui.send(self.search_bar, WidgetMessage::Visibility(self.has_search));
        // Half a row shows that there is more below.
        let rows_in_view = (row_count as f32 + 0.1).min(ROWS_IN_VIEW as f32 + 0.5);
        ui.send(self.scroll_viewer, WidgetMessage::Height(rows_in_view * ROW_HEIGHT));
        ui.send(self.popup, PopupMessage::Placement(Placement::LeftBottom(under)));
        ui.send(self.popup, PopupMessage::Open);
    }

    pub fn is_open(&self, ui: &UserInterface) -> bool {
        *ui[self.popup].is_open
    }

    pub fn close(&mut self, ui: &mut UserInterface) {
        self.choices.clear();
        self.rows.clear();
        self.slot.fill(Vec::new(), ui);
        ui.send(self.popup, PopupMessage::Close);
    }

    /// Returns what has just been chosen.
    pub fn handle_ui_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<T> {
        if let Some(SearchBarMessage::Text(search)) = message.data_from(self.search_bar) {
            self.list(search, ui);
        } else if self.has_search && matches!(message.data_from(self.popup), Some(PopupMessage::Open)) {
            ui.send(self.search_bar, WidgetMessage::Focus);
        }

        let key_in_search = match message.data() {
            Some(&WidgetMessage::KeyDown(key)) if ui.is_node_child_of(message.destination(), self.search_bar) => {
                Some(key)
            }
            _ => None,
        };
        // The search bar keeps its keys from the popup.
        if key_in_search == Some(KeyCode::Escape) {
            self.close(ui);
        }
        let is_chosen = |(button, _): &&(Handle<Button>, usize)| {
            key_in_search == Some(KeyCode::Enter) || matches!(message.data_from(*button), Some(ButtonMessage::Click))
        };
        let &(_, index) = self.rows.iter().find(is_chosen)?;
        let choice = self.choices.swap_remove(index);
        self.close(ui);
        Some(choice.value)
    }

    /// Shows the choices that match, and returns how many rows that takes.
    fn list(&mut self, search: &str, ui: &mut UserInterface) -> usize {
        let context = &mut ui.build_ctx();
        let is_match = |(_, it): &(usize, &Choice<T>)| matches_search(search, &[it.section, &it.label]);
        let mut matches = self.choices.iter().enumerate().filter(is_match);
        let mut widgets = Vec::new();
        let mut section = "";
        self.rows.clear();
        for (index, choice) in matches.by_ref().take(MOST_ROWS) {
            if std::mem::replace(&mut section, choice.section) != choice.section && !section.is_empty() {
                widgets.push(heading(section, context));
            }
            let button = plain_button(&choice.label, context);
            widgets.push(button.transmute());
            self.rows.push((button, index));
        }
        let left_out = matches.count();
        if left_out > 0 {
            widgets.push(text(&format!("Search to find the other {left_out}."), Color::WHITE, context).transmute());
        }
        if widgets.is_empty() && !search.is_empty() {
            widgets.push(text("Nothing matches the search.", Color::WHITE, context).transmute());
        }
        let row_count = widgets.len();
        self.slot.fill(widgets, ui);
        ui.send(self.scroll_viewer, ScrollViewerMessage::VerticalScroll(0.0));
        row_count
    }
}
