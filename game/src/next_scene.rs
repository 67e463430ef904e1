//! Replacing a scene with the one that a `LoadScene` effect has named.

use crate::{
    director::{NextScene, SceneState},
    session::{states, Session},
};
use fyrox::scene::SceneContainer;

/// A scene that asks for the next within this time of its start has not been played, in seconds.
const UNPLAYED: f64 = 0.25;
/// After this many such in a row, they are loading each other for ever.
const MOST_UNPLAYED: u32 = 8;

const ENDLESS: &str = "is one of some scenes that load each other for ever as they start, and was stopped. \
                       Set `when` to something that the player does, or give it a `delay`.";

impl Session {
    /// It runs before a tick, so that the new scene has that tick. One that cannot be opened leaves the old one running.
    pub fn load_next_scenes(&mut self, scenes: &mut SceneContainer) {
        let take = |(scene, state): (_, &mut SceneState)| Some((scene, state.next_scene.take()?, state.time()));
        let asked: Vec<_> = states(&mut self.directors).filter_map(take).collect();
        for (old, NextScene { path, source }, age) in asked {
            let Ok(old_scene) = scenes.try_get(old) else { continue };
            self.unplayed_scenes = if age < UNPLAYED { self.unplayed_scenes + 1 } else { 0 };
            let opened = if self.unplayed_scenes > MOST_UNPLAYED {
                Err(ENDLESS.into())
            } else {
                self.open(path.as_ref())
                    .map_err(|error| format!("could not load a scene, so this one goes on. {error}"))
            };
            let old_state = self.director(old).state.clone();
            match opened {
                Err(message) => old_state.world(&old_scene.graph).warn(source, &message),
                Ok(scene) => {
                    // It is added first, so that it does not get the old one's place.
                    let new = scenes.add(scene);
                    scenes.remove(old);
                    let state = &self.director(new).state;
                    state.scene.problems.borrow_mut().inherit(old_state.problems());
                    state.ignores_held_buttons.set(true);
                }
            }
        }
    }
}
