//! The entries for worlds, and the panel's button for orbits.

use crate::*;

const BUTTON: &str = "Put in Circular Orbit";

fn has_button(editor: &Editor) -> bool {
    ui(editor)[widget(editor, BUTTON)].visibility()
}

impl Session {
    /// The planet is at the origin.
    fn with_a_planet(&mut self) -> &mut Self {
        self.choose("Planet and Moon").then(|editor| {
            let root = node(editor, "Planet and Moon");
            graph_mut(editor)[root].set_position(Vec3::zeros());
        })
    }

    fn put(&mut self, name: &'static str, position: Vec3) -> &mut Self {
        self.then(move |editor| {
            let node = node(editor, name);
            graph_mut(editor)[node].set_position(position);
        })
    }
}

/// The distance of a node from the origin in each tick of half a minute's play.
fn radii_in_play(path: &str, name: &str) -> Vec<f32> {
    let mut simulation = Simulation::open(Tether::new(), path).unwrap();
    let (node, _) = simulation.graph().find_by_name_from_root(name).unwrap();
    let start = simulation.graph()[node].global_position();
    let places = (0..1800).map(|_| {
        simulation.step(1.0 / 60.0);
        simulation.graph()[node].global_position()
    });
    let places: Vec<_> = places.collect();
    assert_over(most(places.iter().map(|&place| degrees(place, start))), 170.0);
    assert_eq!(simulation.director().problems(), []);
    places.iter().map(Vec3::norm).collect()
}

#[test]
fn the_button_puts_a_ship_in_orbit_in_one_undo_step() {
    let project = Project::enter();
    let braking = |editor: &Editor| *script::<Free>(editor, "Free Movement").braking;
    let speed = |editor: &Editor| graph(editor)[node(editor, "Player")].as_rigid_body().lin_vel().norm();
    let mut session = Session::with_a_ship();
    session.select("Player").then(|editor| assert!(!has_button(editor)));
    session.with_a_planet().put("Free Player", v(0.0, 20.0, 0.0)).select("Free Player");
    session.then(|editor| assert!(has_button(editor))).press(BUTTON).save("data/Orbit.rgs");
    session.send(Message::UndoCurrentSceneCommand);
    session.then(move |editor| assert_eq!([braking(editor), speed(editor)], [18.0, 0.0])).run(&project);

    let radii = radii_in_play("data/Orbit.rgs", "Player");
    assert_under(spread(radii.clone()), 0.01 * radii[0]);
    assert_under(spread(radii_in_play("data/Orbit.rgs", "Moon")), 0.001);
}

#[test]
fn the_button_gives_a_static_body_an_orbiter() {
    let project = Project::enter();
    let mut session = Session::with_a_ship();
    session
        .put("Free Player", Vec3::x() * 500.0)
        .with_a_planet()
        .choose("Cube World")
        .put("Cube World", v(0.0, 30.0, 5.0));
    session.select("Planet").then(|editor| assert!(!has_button(editor)));
    session.select("Cube World").press(BUTTON).save("data/Cube.rgs").send(Message::UndoCurrentSceneCommand);
    session.then(|editor| assert!(!graph(editor)[node(editor, "Cube World")].has_script::<Orbiter>())).run(&project);
    assert_under(spread(radii_in_play("data/Cube.rgs", "Cube World")), 0.001);
}
