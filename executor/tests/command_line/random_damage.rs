//! One random edit at a time to the files of the shipped levels.

use crate::*;
use fyrox::rand::seq::SliceRandom;
use std::{fs, ops::Range};
use tests::{seeds, Rng, SeedableRng, StdRng};

const PLAY: &str = r#"[(seconds: 0.2), (seconds: 0.3, move: (0.3, 1.0), look: (0.5, 0.2), hold: ["jump"])]"#;
const SAVE: &str = "game.sav";
const FLOATS: [&str; 11] = ["NaN", "inf", "-inf", "1e30", "-1e30", "3e38", "1e12", "1e6", "0", "-1", "1e-30"];
const INTEGERS: [&str; 9] = ["0", "1", "2", "3", "7", "40", "255", "90000", "4294967295"];

fn pick<T: Clone>(items: &[T], random: &mut StdRng) -> T {
    items.choose(random).unwrap().clone()
}

/// Replaces some bytes with others.
struct Edit {
    place: Range<usize>,
    with: Vec<u8>,
}

impl Edit {
    fn of_bytes(bytes: &[u8], random: &mut StdRng) -> Self {
        let at = random.gen_range(0..bytes.len());
        let next = |count: usize| at..bytes.len().min(at + count);
        let (place, with) = match random.gen_range(0..6) {
            0 => (at..bytes.len(), Vec::new()),
            1 => (next(random.gen_range(1..300)), Vec::new()),
            2 => (next(4), vec![0xFF; 4]),
            3 => (next(512), vec![0; 512]),
            4 => (next(0), vec![pick(b"\"\\{}[]<>\n", random)]),
            _ => (next(1), vec![bytes[at] ^ 1 << random.gen_range(0..8)]),
        };
        Self { place, with }
    }

    fn of_a_line(text: &str, random: &mut StdRng) -> Self {
        let start = |line: &str| line.as_ptr() as usize - text.as_ptr() as usize;
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let line = pick(&lines, random);
        let other = pick(&lines, random);
        let conflict = format!("<<<<<<< ours\n{line}=======\n{other}>>>>>>> theirs\n");
        let with = pick(&[String::new(), line.repeat(2), other.into(), conflict], random);
        Self { place: start(line)..start(line) + line.len(), with: with.into() }
    }

    /// Each name is as likely as any other, or nearly all edits would be to the keys of animations.
    fn of_a_value(text: &str, random: &mut StdRng) -> Option<Self> {
        let (kind, values): (_, &[_]) = match random.gen_range(0..8) {
            0..=3 => (pick(&["f32:", "f32:", "<quat:"], random), &FLOATS),
            4..=6 => (pick(&["<u32:", "<u32:", "<u32:", "<u8:", "<u64:"], random), &INTEGERS),
            _ => ("<bool:", &["true", "false"]),
        };
        let mut by_name = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (at, _) in text.match_indices(kind) {
            let line = text[..at].rsplit('\n').next()?;
            let region = line.split('[').next()?.trim().trim_end_matches(char::is_numeric);
            let field = line.rsplit(['[', '>']).next()?.trim_end_matches(char::is_numeric);
            by_name.entry((region, field)).or_default().push(at + kind.len());
        }
        let start = pick(by_name.values().collect::<Vec<_>>().choose(random)?, random);
        let old = &text[start..start + text[start..].find('>')?];
        let mut parts: Vec<_> = old.split("; ").collect();
        *parts.choose_mut(random)? = pick(values, random);
        Some(Self { place: start..start + old.len(), with: parts.join("; ").into() })
    }

    fn random(bytes: &[u8], random: &mut StdRng) -> Self {
        let of_text = std::str::from_utf8(bytes).ok().and_then(|text| match random.gen_range(0..10) {
            0 => None,
            1 | 2 => Some(Self::of_a_line(text, random)),
            _ => Self::of_a_value(text, random),
        });
        of_text.unwrap_or_else(|| Self::of_bytes(bytes, random))
    }

    fn describe(&self, bytes: &[u8]) -> String {
        let before = &bytes[self.place.start.saturating_sub(60)..self.place.start];
        let with = &self.with[..self.with.len().min(60)];
        format!("{:?}, after `{}`, to `{}`", self.place, before.escape_ascii(), with.escape_ascii())
    }
}

/// The files whose ids are in a level's text.
fn needed_by(level: &str, project: &Project) -> Vec<String> {
    let text = project.read(level);
    let registry = project.read(REGISTRY);
    let entries = registry.lines().map(|line| line.split('"').collect::<Vec<_>>());
    entries.filter(|parts| parts.len() > 3 && text.contains(parts[1])).map(|parts| parts[3].into()).collect()
}

/// What is wrong with how the executor takes one random edit.
fn try_seed(seed: u64, project: &Project) -> Option<String> {
    let random = &mut StdRng::seed_from_u64(seed);
    let mut levels = project.scenes();
    levels.retain(|scene| !scene.contains("prefabs"));
    levels.sort();
    let mut scene = pick(&levels, random);
    let needed = needed_by(&scene, project);
    let prefabs: Vec<_> = needed.iter().filter(|file| file.ends_with(".rgs")).cloned().collect();
    let file = match random.gen_range(0..20) {
        0 => {
            simulate(project, &scene, PLAY, &["--save", SAVE]).trace();
            scene = SAVE.into();
            scene.clone()
        }
        1 => pick(&needed, random),
        2 => pick(&[pick(&needed, random) + ".meta", REGISTRY.into()], random),
        3..=9 if !prefabs.is_empty() => pick(&prefabs, random),
        _ => scene.clone(),
    };

    let whole = fs::read(project.path(&file)).unwrap();
    let is_exported = file.ends_with(".rgs") && random.gen_ratio(1, 6);
    let mut bytes = if is_exported { as_binary(&whole) } else { whole.clone() };
    let edit = Edit::random(&bytes, random);
    let case = format!("seed {seed}: {file} of {scene}, at {}", edit.describe(&bytes));
    bytes.splice(edit.place, edit.with);
    project.write(&file, bytes);

    let before = stamps(project);
    let check = ["check", &scene];
    let play = ["simulate", &scene, "--input", "input.ron"];
    let outcome = run_or_give_up(project, if random.gen_ratio(1, 5) { &check } else { &play });
    let fault = if stamps(project) == before { fault_in(outcome) } else { Some("changed a file".into()) };
    project.write(&file, whole);
    fs::remove_file(project.path(SAVE)).ok();
    fault.map(|fault| format!("{case}: {fault}"))
}

fn fault_in(outcome: Outcome) -> Option<String> {
    let names_a_file = |line: &str| line.starts_with("error: data") || line.starts_with("error: game.sav");
    // JSON has no NaN, and writes it as `null`.
    let has_nan = ["[null", ",null"].iter().any(|nan| outcome.output.contains(nan));
    let is_sound = match outcome.status {
        _ if outcome.messages.contains("panicked") || has_nan => false,
        Some(0) => true,
        Some(1) => outcome.messages.lines().any(names_a_file),
        _ => false,
    };
    (!is_sound).then(|| format!("status {:?}, NaN {has_nan}, {}", outcome.status, outcome.messages))
}

#[test]
fn any_one_edit_gives_a_message_or_plays_and_changes_no_file() {
    let project = Project::copy();
    project.write("input.ron", PLAY);
    let faults = seeds(60).filter_map(|seed| try_seed(seed, &project));
    let count = faults.inspect(|fault| println!("{fault}")).count();
    assert_eq!(count, 0);
}
