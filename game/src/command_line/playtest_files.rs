//! A playtest's report and replays. Designers script against the report: add to it, and change nothing.

use super::Failure;
use crate::{
    base::FileError,
    files::write_whole,
    math::Vec3,
    playtest::{FindingKind, Replay, Report},
};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// How every report begins.
pub const OPENING: &[u8] = b"{\n  \"findings\":";
/// The first line of each replay, by which a later playtest knows that it may replace it.
const HEADING: &str = "// Written by playtest, which replaces it. Use it with the same --set.\n";
const GOAL: &str = "goal";
const JUMP: &str = "jump";

/// A finding, a goal that was reached, or a jump.
#[derive(Serialize)]
pub struct Entry<'a> {
    pub kind: &'a str,
    #[serde(rename = "node")]
    pub name: &'a str,
    pub position: Vec3,
    pub message: String,
    #[serde(rename = "replay", serialize_with = "as_text")]
    pub file: Option<PathBuf>,
    #[serde(flatten)]
    jump: Option<JumpKeys<'a>>,
    #[serde(skip)]
    replay: Option<&'a Replay>,
}

#[derive(Serialize)]
struct JumpKeys<'a> {
    to: Vec3,
    milliseconds: u32,
    difficulty: String,
    needs: &'a [&'static str],
}

#[derive(Serialize)]
struct Json<'a> {
    findings: &'a [Entry<'a>],
    goals: &'a [Entry<'a>],
    jumps: &'a [Entry<'a>],
    not_tried: &'a [String],
    reached_area: f32,
    ticks: u64,
    complete: bool,
}

fn as_text<S: serde::Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    path.as_ref().map(|path| path.to_string_lossy()).serialize(serializer)
}

impl<'a> Entry<'a> {
    /// The findings, the goals and then the jumps. With a folder, each that has a replay gets a file in it.
    pub fn all_of(report: &'a Report, folder: Option<&Path>) -> Vec<Self> {
        let entry = |kind, name, position, message, replay| Self {
            kind,
            name,
            position,
            message,
            file: None,
            jump: None,
            replay,
        };
        let findings = report
            .findings
            .iter()
            .map(|it| entry(it.kind.as_ref(), &it.name, it.position, it.message.clone(), it.replay.as_ref()));
        let goals = report
            .goals
            .iter()
            .map(|it| entry(GOAL, &it.name, it.position, "It can be reached.".into(), Some(&it.replay)));
        let jumps = report.jumps.iter().map(|jump| {
            let difficulty = jump.difficulty().as_ref().into();
            let keys = JumpKeys { to: jump.to(), milliseconds: jump.milliseconds, difficulty, needs: &jump.needs };
            Self { jump: Some(keys), ..entry(JUMP, &jump.name, jump.from(), jump.message(), Some(&jump.replay)) }
        });

        let mut entries: Vec<_> = findings.chain(goals).chain(jumps).collect();
        let mut counts = BTreeMap::new();
        for entry in entries.iter_mut().filter(|entry| entry.replay.is_some()) {
            let number = counts.entry(entry.kind).and_modify(|count| *count += 1).or_insert(1);
            entry.file = folder.map(|folder| folder.join(format!("{}-{number}.ron", entry.kind)));
        }
        entries
    }

    /// Of a jump.
    pub fn landing(&self) -> Option<Vec3> {
        self.jump.as_ref().map(|jump| jump.to)
    }
}

pub fn json(report: &Report, entries: &[Entry]) -> String {
    let (findings, others) = entries.split_at(report.findings.len());
    let (goals, jumps) = others.split_at(report.goals.len());
    let Report { not_tried, ticks, is_complete, .. } = report;
    let json = Json {
        findings,
        goals,
        jumps,
        not_tried,
        reached_area: report.reached_area(),
        ticks: *ticks,
        complete: *is_complete,
    };
    // It holds only text, numbers and lists.
    serde_json::to_string_pretty(&json).unwrap_or_default() + "\n"
}

/// The files in a folder that are named as replays are.
fn named_as_replays(folder: &Path) -> Vec<PathBuf> {
    let is_kind = |kind: &str| [GOAL, JUMP].contains(&kind) || kind.parse::<FindingKind>().is_ok();
    let is_replays_name = |path: &PathBuf| {
        let parts = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ron")?.rsplit_once('-'));
        parts.is_some_and(|(kind, number)| is_kind(kind) && number.parse::<u32>().is_ok())
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).filter(is_replays_name).collect()
}

fn is_earlier_replay(path: &Path) -> bool {
    path.is_file() && super::output::starts_with(path, HEADING.trim_end().as_bytes())
}

/// Before the work, refuses a folder in which anyone's file would be lost.
pub fn check_folder(folder: &Path) -> Result<(), Failure> {
    let obstacle = folder.ancestors().find(|path| path.exists()).filter(|path| !path.is_dir()).map(PathBuf::from);
    match obstacle.or_else(|| named_as_replays(folder).into_iter().find(|file| !is_earlier_replay(file))) {
        Some(file) => Err(Failure::Other(format!(
            "--replays would overwrite {}, which no playtest has written. Name another folder",
            file.display()
        ))),
        None => Ok(()),
    }
}

/// Those of an earlier playtest are removed, so that none is left for a fault that has been mended.
pub fn write_replays(entries: &[Entry], folder: &Path) -> Result<(), FileError> {
    let unusable =
        |error| FileError::new(folder, format!("cannot be written: {error}. Name another folder for --replays"));
    fs::create_dir_all(folder).map_err(unusable)?;
    for earlier in named_as_replays(folder).into_iter().filter(|file| is_earlier_replay(file)) {
        fs::remove_file(earlier).map_err(unusable)?;
    }
    for entry in entries {
        if let Some((name, replay)) = entry.file.as_deref().and_then(Path::file_name).zip(entry.replay) {
            write_whole(&folder.join(name), [HEADING, &replay.input].concat().as_bytes())?;
        }
    }
    Ok(())
}
