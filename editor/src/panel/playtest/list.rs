//! A playtest's findings, goals and jumps, as rows to click.

use super::picture::{color_of_finding, color_of_jump, REACHED};
use crate::widgets::{button, spaced, text, Slot};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_tether::{
    internal::{FindingKind, Replay, Report},
    NodeHandle, Vec3,
};
use fyrox_ui::{
    button::{Button, ButtonBuilder},
    message::UiMessage,
    UserInterface,
};

const FIRST_ROWS: usize = 6;
const MORE_ROWS: usize = 25;
const NOT_TRIED_COLOR: Color = Color::opaque(170, 170, 170);

/// An index into one of a report's lists.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Finding(usize),
    Goal(usize),
    Jump(usize),
}

impl Row {
    fn all_of(report: &Report) -> impl Iterator<Item = Self> {
        let findings = (0..report.findings.len()).map(Self::Finding);
        findings.chain((0..report.goals.len()).map(Self::Goal)).chain((0..report.jumps.len()).map(Self::Jump))
    }

    pub fn place(self, report: &Report) -> (NodeHandle, Vec3) {
        match self {
            Self::Finding(index) => (report.findings[index].node, report.findings[index].position),
            Self::Goal(index) => (report.goals[index].node, report.goals[index].position),
            Self::Jump(index) => (report.jumps[index].node, report.jumps[index].from()),
        }
    }

    pub fn replay(self, report: &Report) -> Option<&Replay> {
        match self {
            Self::Finding(index) => report.findings[index].replay.as_ref(),
            Self::Goal(index) => Some(&report.goals[index].replay),
            Self::Jump(index) => Some(&report.jumps[index].replay),
        }
    }

    /// Only the chosen row has room for its whole message.
    fn label(self, report: &Report, is_chosen: bool) -> (String, Color) {
        match self {
            Self::Finding(index) => {
                let finding = &report.findings[index];
                let what = match finding.kind {
                    FindingKind::Unreachable => "No way found to",
                    FindingKind::Forbidden => "A way into",
                    FindingKind::Trap => "Trap on",
                    FindingKind::EndlessFall => "Endless fall from",
                    FindingKind::Camera => "Camera trouble on",
                };
                let message = if is_chosen { format!(": {}", finding.message) } else { String::new() };
                (format!("{what} {}{message}", finding.name), color_of_finding(finding.kind))
            }
            Self::Goal(index) => (format!("{} can be reached", report.goals[index].name), REACHED),
            Self::Jump(index) => {
                let jump = &report.jumps[index];
                (format!("Jump to {}. {}", jump.name, jump.message()), color_of_jump(jump.difficulty()))
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Click {
    Row(Row),
    Replay(Row),
    ShowMore,
}

#[derive(Default)]
pub(super) struct List {
    pub chosen: Option<Row>,
    extra_rows: usize,
    buttons: Vec<(Handle<Button>, Click)>,
}

impl List {
    pub fn fill(&mut self, slot: &mut Slot, report: &Report, ui: &mut UserInterface) {
        let context = &mut ui.build_ctx();
        self.buttons.clear();
        let mut rows = Row::all_of(report);
        for row in rows.by_ref().take(FIRST_ROWS + self.extra_rows) {
            let is_chosen = self.chosen == Some(row);
            let (words, color) = row.label(report, is_chosen);
            let content = text(&words, color, context);
            let widget = ButtonBuilder::new(spaced().with_name("Playtest Row")).with_content(content).build(context);
            self.buttons.push((widget, Click::Row(row)));
            if is_chosen && row.replay(report).is_some() {
                self.buttons.push((button("Play Replay", context), Click::Replay(row)));
            }
        }
        if rows.next().is_some() {
            self.buttons.push((button("Show more results", context), Click::ShowMore));
        }
        let mut widgets: Vec<_> = self.buttons.iter().map(|(widget, _)| widget.transmute()).collect();
        for sentence in &report.not_tried {
            widgets.push(text(&format!("Not tried: {sentence}"), NOT_TRIED_COLOR, context).transmute());
        }
        slot.fill(widgets, ui);
    }

    pub fn take_click(&mut self, message: &UiMessage) -> Option<Click> {
        let &(_, click) = self.buttons.iter().find(|&&(widget, _)| message.is_from(widget))?;
        match click {
            Click::Row(row) => self.chosen = Some(row),
            Click::ShowMore => self.extra_rows += MORE_ROWS,
            Click::Replay(_) => {}
        }
        Some(click)
    }
}
