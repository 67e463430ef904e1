//! Reading what a name hints at, however it is spelt: Jump_Idle, jumpIdle and "Armature|jump idle" are alike.

use fyrox_tether::Vec3;

/// They say nothing that sets a clip apart from the plainest of its kind.
const PLAIN_WORDS: [&str; 22] = [
    "idle", "stand", "walk", "jog", "run", "sprint", "strafe", "crouch", "sneak", "forward", "fwd", "back", "bwd",
    "left", "right", "loop", "cycle", "inplace", "place", "anim", "root", "motion",
];

fn is_plain(word: &str) -> bool {
    word.len() == 1 || word == "in" || PLAIN_WORDS.iter().any(|plain| word.starts_with(plain))
}

pub(super) struct ClipName {
    /// In lower case.
    words: Vec<String>,
}

impl ClipName {
    pub fn new(name: &str) -> Self {
        // Blender puts the name of the rig first.
        let name = name.split_once('|').map_or(name, |(_, rest)| rest);
        let mut words = vec![String::new()];
        let mut before = ' ';
        for letter in name.chars() {
            if !letter.is_alphabetic() || (letter.is_uppercase() && before.is_lowercase()) {
                words.push(String::new());
            }
            if let Some(word) = words.last_mut().filter(|_| letter.is_alphabetic()) {
                word.extend(letter.to_lowercase());
            }
            before = letter;
        }
        words.retain(|word| !word.is_empty());
        Self { words }
    }

    /// The names of one character's clips, without that character's own name where most begin with it.
    /// `Hitman_Walk` is no hit, and `Wallace_Idle` has no wall in it.
    pub fn of_all<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        const MOST: f32 = 0.7;

        let mut names: Vec<_> = names.map(Self::new).collect();
        let prefix_of = |name: &Self| {
            let pace =
                name.words.iter().position(|word| ["idle", "walk", "run"].iter().any(|it| word.starts_with(it)))?;
            Some(name.words[..pace].iter().take_while(|word| !is_plain(word)).cloned().collect::<Vec<_>>())
        };
        let sharers = |prefix: &[String]| names.iter().filter(|name| name.words.starts_with(prefix)).count() as f32;
        let shared = names.iter().filter_map(prefix_of).filter(|prefix| sharers(prefix) > MOST * names.len() as f32);
        let prefix = shared.max_by_key(Vec::len).unwrap_or_default();
        for name in names.iter_mut().filter(|name| name.words.starts_with(&prefix)) {
            name.words.drain(..prefix.len());
        }
        names
    }

    /// Whether a keyword begins where a word does. It may run on into the next word.
    pub fn has(&self, keyword: &str) -> bool {
        (0..self.words.len()).any(|first| self.words[first..].concat().starts_with(keyword))
    }

    pub fn has_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.has(keyword))
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| words.contains(&word.as_str()))
    }

    /// How many words make it a special case, as Injured does in Run_Injured.
    pub fn oddness(&self) -> usize {
        self.words.iter().filter(|word| !is_plain(word)).count()
    }

    /// The less, the plainer: Idle, and not Sit_Chair_Idle.
    pub fn plainness(&self) -> (usize, usize) {
        (self.oddness(), self.words.concat().len())
    }

    /// 1 for left, -1 for right, and 0 for neither.
    pub fn leftness(&self) -> f32 {
        f32::from(self.has("left") || self.has_word(&["l"])) - f32::from(self.has("right") || self.has_word(&["r"]))
    }

    /// Of travel, in the actor's own space.
    pub fn direction(&self) -> Vec3 {
        if self.has_any(&["back", "bwd", "reverse"]) {
            -Vec3::z()
        } else if self.leftness() == 0.0 {
            Vec3::z()
        } else {
            Vec3::x() * self.leftness()
        }
    }
}
