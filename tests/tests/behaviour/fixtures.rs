//! Files that release 0.2 has saved. A failure here is a broken promise to users. Never rewrite the fixtures: add new
//! ones beside them. Its scene is opened in `scenes.rs`, and its recording by the executor's tests.

use std::path::PathBuf;
use tests::*;

fn fixture(name: &str) -> PathBuf {
    Project::checkout().join("tests/fixtures/0.2").join(name)
}

/// Its player rides a ferry that goes along +X at 2 m/s. It has jumped at the ferry's middle, and is a quarter of the
/// way through a dash of 4 m along +Z. A trigger's signal is due in a second.
#[test]
fn a_saved_game_goes_on() {
    let _project = Project::stay_out();
    let mut game = Simulation::open(Tether::new(), fixture("game.sav")).unwrap();
    game.give(Some(Intent::default()));
    let mut signals = Vec::new();
    for tick in 1..=120 {
        game.step(1.0 / 60.0);
        signals.extend(game.events().iter().filter(|event| matches!(event, Event::Signal { .. })).map(|_| tick));
    }

    let actor = game.snapshot().actor.unwrap();
    assert!(actor.status.grounded);
    assert_near(actor.body.position.z, 4.0, 0.05);
    assert_near(actor.body.velocity.x, 2.0, 0.01);
    assert!(matches!(signals[..], [59..=61]), "{signals:?}");
    assert_eq!(game.director().problems(), []);
}

#[test]
fn a_bindings_file_opens_whole() {
    let project = Project::stay_out();
    project.write("preferences.ron", std::fs::read(fixture("preferences.ron")).unwrap());
    let mut stage = Stage::walker();
    let link = stage.link();
    assert!(link.keep_preferences_in(project.path("preferences.ron")).is_none());
    stage.run(0.1);
    assert_eq!([Button::Jump, Button::Match].map(|button| link.label(button).unwrap()), ["J", "M"]);
    assert_eq!((*link.comfort().invert_y, *link.comfort().field_of_view), (true, 15.0));
}
