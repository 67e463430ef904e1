//! Lays a script's fields out: the commonest first, and then each group under its heading.

use super::{
    bindings,
    change::Change,
    line::{Cell, Control, Face, Fold, FoldKey, Line, Page, Scene, Style},
    revert::Origin,
    sentences, Section, Shown,
};
use crate::widgets::matches_search;
use fyrox::{
    core::reflect::{FieldRef, Reflect},
    fxhash::FxHashSet,
    script::Script,
};
use fyrox_tether::{
    internal::{fields, FieldTag},
    scripts::ClipChoice,
};

/// How groups begin.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Groups {
    Open,
    Folded,
}

/// What the designer has asked to see.
pub(super) struct Filter {
    pub groups: Groups,
    /// The headings that are not as they began.
    pub toggled: FxHashSet<FoldKey>,
    /// While it has words, the fields that match are shown wherever they are, even if they do not apply.
    pub search: String,
}

impl Filter {
    fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    fn fold(&self, title: &str, key: FoldKey) -> Fold {
        let begins_open = key.group.is_none() || self.groups == Groups::Open;
        let is_open = self.is_searching() || begins_open != self.toggled.contains(&key);
        Fold { title: title.into(), key, is_open }
    }

    fn shows(&self, field: &FieldRef, script: &Script, title: &str) -> bool {
        let tag = FieldTag::of(field);
        if !self.is_searching() {
            return tag.relevance.is_none_or(|relevance| relevance.holds_for(script));
        }
        matches_search(&self.search, &[title, &tag.group.unwrap_or_default(), field.name, field.doc])
    }
}

/// `None` if the script is gone, or nothing in it matches the search.
pub(super) fn page_of(section: &Section, filter: &Filter, scene: Scene) -> Option<Page> {
    if section.shown == Shown::InSearches && !filter.is_searching() {
        return None;
    }
    let script = section.address.get(scene.graph)?;
    let origin = Origin::of(section.address, scene)?;
    let kind = script.id();
    let mut lines = Vec::new();
    script.fields_ref(&mut |all_fields| {
        let shown: Vec<_> = all_fields.iter().filter(|field| filter.shows(field, script, &section.title)).collect();
        if shown.is_empty() && filter.is_searching() {
            return;
        }
        let mut groups = vec![None];
        for group in shown.iter().map(|field| FieldTag::of(field).group) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        for group in groups {
            let title = group.as_deref().unwrap_or(&section.title);
            let fold = filter.fold(title, FoldKey { script: kind, group: group.clone() });
            let is_open = fold.is_open;
            let tooltip = if group.is_none() { one_paragraph(script.doc()) } else { String::new() };
            lines.push(Line::wide(Cell::new("", &tooltip, Control::Fold(fold))));
            if is_open {
                let members = shown.iter().filter(|field| FieldTag::of(field).group == group);
                lines.extend(members.flat_map(|field| field_lines(field, &origin, scene)));
            } else if group.is_none() {
                return;
            }
        }
    });
    (!lines.is_empty()).then_some(Page { address: section.address, kind, lines })
}

fn field_lines(field: &FieldRef, origin: &Origin, scene: Scene) -> Vec<Line> {
    let value = field.value.field_value_as_reflect();
    let label = Cell::words(label_of(field), &one_paragraph(field.doc));
    let control = Control::Button { face: Face::Revert, change: Change::Revert, is_shown: origin.is_left_by(field) };
    let revert = Cell::new(field.name, origin.tooltip(), control);
    let mut line = Line { style: Style::Setting, start: vec![label], middle: Vec::new(), end: vec![revert] };

    let items = sentences::lines_of(field, scene).or_else(|| bindings::lines_of(field));
    if fields::get::<Vec<ClipChoice>>(value).is_some() {
        // A clip is chosen in the script and in its state machine at once.
        line.middle = vec![Cell::words("See the panel's Clips.", "")];
        line.end.clear();
    } else if items.is_none() {
        line.middle = Cell::all_of(field, field.name, scene);
        if line.middle.is_empty() {
            line = Line { end: line.end, ..Line::wide(Cell::new(field.name, "", Control::Stock)) };
        }
    }
    [line].into_iter().chain(items.into_iter().flatten()).collect()
}

pub(super) fn label_of(field: &FieldRef) -> String {
    match FieldTag::of(field).unit {
        Some(unit) => format!("{} ({unit})", field.display_name),
        None => field.display_name.into(),
    }
}

/// A doc comment keeps the line breaks of the source.
pub(super) fn one_paragraph(doc: &str) -> String {
    doc.split_whitespace().collect::<Vec<_>>().join(" ")
}
