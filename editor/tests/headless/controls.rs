//! Working the settings of the panel and the inspector, as a designer would.

use crate::*;
use fyrox::gui::{
    message::MouseButton, numeric::NumericUpDownMessage, searchbar::SearchBarMessage, text::TextMessage,
    text_box::TextBox, widget::WidgetMessage,
};

/// The two places that show a script's settings.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Panel,
    Inspector,
}

impl Form {
    pub const BOTH: [Self; 2] = [Self::Panel, Self::Inspector];

    pub fn root(self, editor: &Editor) -> Handle<UiNode> {
        widget(editor, &format!("{self:?} Settings"))
    }

    /// Those that show and have this name, from the top. A control is named after what it edits.
    pub fn controls(self, editor: &Editor, name: &str) -> Vec<Handle<UiNode>> {
        let mut found = showing_under(editor, self.root(editor));
        found.retain(|&widget| ui(editor)[widget].name() == name);
        found
    }

    #[track_caller]
    pub fn control(self, editor: &Editor, name: &str) -> Handle<UiNode> {
        *self.controls(editor, name).first().unwrap_or_else(|| panic!("the {self:?} shows no {name}"))
    }

    /// The words of each line, with a space between its parts.
    pub fn lines(self, editor: &Editor) -> Vec<String> {
        self.controls(editor, "Line").into_iter().map(|line| words_under(editor, line).join(" ")).collect()
    }

    pub fn has_line(self, editor: &Editor, start: &str) -> bool {
        self.lines(editor).iter().any(|line| line.starts_with(start))
    }
}

/// The widgets that are not hidden, in the order that they were built.
pub(crate) fn showing_under(editor: &Editor, root: Handle<UiNode>) -> Vec<Handle<UiNode>> {
    let widget = &ui(editor)[root];
    let children = widget.children().iter().flat_map(|&child| showing_under(editor, child));
    [root].into_iter().chain(children).filter(|_| widget.visibility()).collect()
}

pub(crate) fn words_under(editor: &Editor, root: Handle<UiNode>) -> Vec<String> {
    let ui = ui(editor);
    let words_of = |widget: Handle<UiNode>| {
        let typed = ui[widget].cast::<TextBox>().map(TextBox::text);
        // A text box has a text of its own for when it is empty.
        let is_label = ui.find_component_up::<TextBox>(widget).is_none();
        typed.or(ui[widget].cast::<Text>().filter(|_| is_label).map(Text::text))
    };
    showing_under(editor, root).into_iter().filter_map(words_of).filter(|words| !words.is_empty()).collect()
}

pub(crate) fn is_a_list_open(editor: &Editor) -> bool {
    widgets(editor, "Chooser").any(|list| ui(editor)[list].visibility())
}

#[track_caller]
pub(crate) fn open_list(editor: &Editor) -> Handle<UiNode> {
    widgets(editor, "Chooser").find(|&list| ui(editor)[list].visibility()).expect("no list is open")
}

impl Session {
    pub(crate) fn type_number(&mut self, form: Form, path: &'static str, number: f32) -> &mut Self {
        self.then(move |editor| ui(editor).send(form.control(editor, path), NumericUpDownMessage::Value(number)))
    }

    pub(crate) fn type_text(&mut self, form: Form, path: &'static str, words: &'static str) -> &mut Self {
        self.then(move |editor| ui(editor).post(form.control(editor, path), TextMessage::Text(words.into())))
    }

    /// Clicks the button of this name that comes at `index`.
    pub(crate) fn click_nth(&mut self, form: Form, name: &'static str, index: usize) -> &mut Self {
        self.then(move |editor| ui(editor).post(form.controls(editor, name)[index], ButtonMessage::Click))
    }

    pub(crate) fn click(&mut self, form: Form, name: &'static str) -> &mut Self {
        self.then(move |editor| ui(editor).post(form.control(editor, name), ButtonMessage::Click))
    }

    /// Clicks a row of the list that is open.
    pub(crate) fn pick(&mut self, label: &'static str) -> &mut Self {
        self.then(move |editor| {
            let list = open_list(editor);
            let row = ui(editor).find_by_name(list, label);
            let (row, _) = row.unwrap_or_else(|| panic!("no {label} in {:?}", words_under(editor, list)));
            ui(editor).post(row, ButtonMessage::Click);
        })
    }

    pub(crate) fn search(&mut self, words: &'static str) -> &mut Self {
        self.then(move |editor| {
            ui(editor).send(widget(editor, "Search Settings"), SearchBarMessage::Text(words.into()));
        })
    }

    pub(crate) fn search_the_list(&mut self, words: &'static str) -> &mut Self {
        self.then(move |editor| {
            let (bar, _) = ui(editor).find_by_name(open_list(editor), "Search the List").unwrap();
            ui(editor).send(bar, SearchBarMessage::Text(words.into()));
        })
    }

    /// Holds a slider at each of these shares of its length, and lets go.
    pub(crate) fn slide(&mut self, form: Form, name: &'static str, shares: &[f32]) -> &mut Self {
        let released = WidgetMessage::MouseUp { pos: Vec2::zeros(), button: MouseButton::Left };
        self.hold_slider(form, name, shares).then(move |editor| ui(editor).post(form.control(editor, name), released))
    }

    pub(crate) fn hold_slider(&mut self, form: Form, name: &'static str, shares: &[f32]) -> &mut Self {
        for (index, share) in shares.iter().copied().enumerate() {
            self.then(move |editor| {
                let slider = form.control(editor, name);
                let bounds = ui(editor)[slider].screen_bounds();
                let pos = bounds.position + Vec2::new(bounds.w() * share, 0.0);
                match index {
                    0 => ui(editor).post(slider, WidgetMessage::MouseDown { pos, button: MouseButton::Left }),
                    _ => ui(editor).post(slider, WidgetMessage::MouseMove { pos, state: Default::default() }),
                }
            });
        }
        self
    }

    pub(crate) fn expect_line(&mut self, form: Form, start: &'static str) -> &mut Self {
        self.then(move |editor| assert!(form.has_line(editor, start), "{start}: {:#?}", form.lines(editor)))
    }

    pub(crate) fn expect_no_line(&mut self, form: Form, start: &'static str) -> &mut Self {
        self.then(move |editor| assert!(!form.has_line(editor, start), "{start}"))
    }
}
