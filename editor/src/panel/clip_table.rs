//! The panel's table of a character's clips: each state, the clip that shows it, and that clip's measured speed.

use crate::{
    active_scene::{ActiveScene, InspectedScene},
    edits::{EditScript, ScriptAddress, SetMachine},
    widgets::{heading, spaced, stack, text, Slot, CONTROL_HEIGHT},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{animation::absm::AnimationBlendingStateMachine, graph::Graph},
};
use fyrox_tether::{
    internal::{ClipRow, ClipTable as Table},
    scripts::{Animator, ClipChoice, ClipState},
    NodeHandle,
};
use fyrox_tether_kit as kit;
use fyrox_ui::{
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    expander::ExpanderBuilder,
    grid::{Column, GridBuilder, Row},
    message::UiMessage,
    utils::make_dropdown_list_option,
    widget::WidgetBuilder,
    BuildContext, UiNode, UserInterface, VerticalAlignment,
};
use fyroxed_base::{command::CommandGroup, Editor};

/// In pixels.
const STATE_WIDTH: f32 = 85.0;
const CLIP_WIDTH: f32 = 180.0;
const SPEED_WIDTH: f32 = 65.0;
const LONG_LIST_WIDTH: f32 = 260.0;
const LONG_LIST_HEIGHT: f32 = 330.0;
/// How many clips fit in that.
const MOST_IN_VIEW: usize = 13;
/// The first option of each list.
const NO_CLIP: &str = "(none)";
const NOTE_COLOR: Color = Color::opaque(200, 215, 235);

pub(crate) struct ClipTable {
    pub slot: Slot,
    shown: Option<Shown>,
    /// One for each row.
    dropdowns: Vec<Handle<DropdownList>>,
}

#[derive(PartialEq)]
struct Shown {
    animator: NodeHandle,
    table: Table,
    /// It is long, so it starts open only for a selection in the model.
    starts_open: bool,
}

impl ClipTable {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { slot: Slot::new(context), shown: None, dropdowns: Vec::new() }
    }

    pub fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let shown = scene.and_then(|scene| {
            let graph = scene.graph(editor);
            let animator = scene.scene_inspector.animator_of(graph, scene.subject(editor)?)?;
            let mut model = graph.traverse_handle_iter(graph[animator].parent());
            let starts_open = model.any(|node| Some(node) == scene.active.selected);
            Some(Shown { animator, table: scene.scene_inspector.clip_table(graph, animator)?, starts_open })
        });
        if shown != self.shown {
            // One that is being edited is open, and stays so.
            let is_edit = shown
                .as_ref()
                .zip(self.shown.as_ref())
                .is_some_and(|(new, old)| new.animator == old.animator && new.table.rows != old.table.rows);
            self.shown = shown;
            self.rebuild(is_edit, editor.engine.user_interfaces.first_mut());
        }
    }

    fn rebuild(&mut self, stays_open: bool, ui: &mut UserInterface) {
        self.dropdowns.clear();
        let Some(Shown { table, starts_open, .. }) = &self.shown else { return self.slot.fill(Vec::new(), ui) };
        let context = &mut ui.build_ctx();
        let mut lines: Vec<Handle<UiNode>> = Vec::new();
        for note in &table.notes {
            let note = text(note, NOTE_COLOR, context);
            context[note].set_width(STATE_WIDTH + CLIP_WIDTH + SPEED_WIDTH);
            lines.push(note.transmute());
        }
        for row in &table.rows {
            let dropdown = build_dropdown(row, &table.clips, context);
            self.dropdowns.push(dropdown);
            lines.push(build_line(row, dropdown, context));
        }
        let expander = ExpanderBuilder::new(WidgetBuilder::new().with_name("Clips"))
            .with_header(heading("Clips", context))
            .with_content(stack(lines, context))
            .with_expanded(stays_open || *starts_open)
            .build(context);
        self.slot.fill(vec![expander.transmute()], ui);
    }

    pub fn handle_ui_message(&self, message: &UiMessage, editor: &Editor) {
        if let Some(edit) = self.edit(message, editor) {
            editor.message_sender.do_command(edit);
        }
    }

    fn edit(&self, message: &UiMessage, editor: &Editor) -> Option<CommandGroup> {
        let &DropdownListMessage::Selection(Some(option)) = message.data()? else { return None };
        let Shown { animator, table, .. } = self.shown.as_ref()?;
        let row = &table.rows[self.dropdowns.iter().position(|&dropdown| message.is_from(dropdown))?];
        let clip = option.checked_sub(1).and_then(|index| table.clips.get(index));
        choose_clip(ActiveScene::of(editor)?.graph(editor), *animator, row.state, clip)
    }
}

/// The undo step that changes a row, in the script and in its state machine. `None` if it is so already.
fn choose_clip(graph: &Graph, node: NodeHandle, state: ClipState, clip: Option<&String>) -> Option<CommandGroup> {
    let machine_node = graph.try_get_of_type::<AnimationBlendingStateMachine>(node).ok()?;
    let mut table = graph[node].try_get_script::<Animator>()?.clips.to_vec();
    if table.iter().find(|choice| choice.state == state).map(|choice| &choice.clip) == clip {
        return None;
    }
    table.retain(|choice| choice.state != state);
    table.extend(clip.map(|clip| ClipChoice::new(state, clip)));
    table.sort_by_key(|choice| choice.state as usize);

    let mut machine = machine_node.machine().clone();
    kit::connect(machine.get_value_mut_and_mark_modified(), graph, machine_node.animation_player().transmute(), &table);
    let edit_script = |index| {
        EditScript::new(graph, ScriptAddress { node, index }, "clips", |script| {
            if let Some(animator) = script.cast_mut::<Animator>() {
                animator.clips.set_value_and_mark_modified(table.clone());
            }
        })
    };
    let mut undo_step = CommandGroup::default().with_custom_name(format!("Choose the Clip for {}", state.as_ref()));
    undo_step.push((0..graph[node].script_count()).find_map(edit_script)?);
    undo_step.push(SetMachine { node, machine });
    Some(undo_step)
}

fn build_dropdown(row: &ClipRow, clips: &[String], context: &mut BuildContext) -> Handle<DropdownList> {
    let labels = std::iter::once(NO_CLIP).chain(clips.iter().map(String::as_str));
    let items = labels.map(|label| make_dropdown_list_option(context, label)).collect();
    let chosen = clips.iter().position(|clip| Some(clip) == row.clip.as_ref()).map_or(0, |index| index + 1);
    let widget =
        spaced().with_name(&format!("Clip for {}", row.state.as_ref())).with_height(CONTROL_HEIGHT).on_column(1);
    let builder = DropdownListBuilder::new(widget).with_items(items).with_selected(chosen);
    let dropdown = builder.with_close_on_selection(true).build(context);
    // Fyrox would run a long list off the screen. Under a maximum size it only cuts it short, and does not scroll.
    if clips.len() > MOST_IN_VIEW {
        let list = *context[dropdown].list_view;
        context[list].set_width(LONG_LIST_WIDTH).set_height(LONG_LIST_HEIGHT);
    }
    dropdown
}

fn build_line(row: &ClipRow, dropdown: Handle<DropdownList>, context: &mut BuildContext) -> Handle<UiNode> {
    let state = text(row.state.as_ref(), Color::WHITE, context);
    let speed = text(&row.speed.map(|speed| format!("{speed:.1} m/s")).unwrap_or_default(), Color::WHITE, context);
    context[speed].set_column(2);
    for label in [state, speed] {
        context[label].set_vertical_alignment(VerticalAlignment::Center);
    }
    GridBuilder::new(WidgetBuilder::new().with_child(state).with_child(dropdown).with_child(speed))
        .add_row(Row::auto())
        .add_columns([STATE_WIDTH, CLIP_WIDTH, SPEED_WIDTH].map(Column::strict).into())
        .build(context)
        .transmute()
}
