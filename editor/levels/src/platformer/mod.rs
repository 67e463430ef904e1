//! A short platformer over floating islands, which runs along +Z. It has every ability, piece and effect.

mod props;

use crate::{
    assets::Prefab,
    level::{Level, Look, RailShape},
    on_foot::{turret_base, AIMING},
};
use fyrox::scene::rigidbody::RigidBodyType;
use fyrox_tether::{
    input::{Action, MouseButton, Push, Source},
    scripts::*,
    NodeHandle, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Solid};
use props::Sounds;

/// `roll` is the name of an axis.
const ROLL_ACTION: &str = "tumble";
/// The height of the stretch from the gate to the tower, in metres.
const HIGH_ROAD: f32 = 12.0;
/// Where the launcher lands.
const LAST_ISLAND: Vec3 = v(-14.0, 10.0, 150.0);
const PORTAL: Vec3 = v(-14.0, 19.0, 166.0);

pub fn build(level: &mut Level) {
    level.controls("{move} run   {look} look   {jump} jump   {dash} dash   {tumble} roll   Reach the ring of light.");
    player(level);
    let sounds = level.sounds();
    let start = opening(level, sounds);
    leaps(level, sounds);
    shaft(level, sounds);
    let ferry = crossing(level, sounds);
    hazards(level, sounds);
    tower(level, sounds);
    ending(level, start, ferry, sounds);
    sky(level);
}

fn player(level: &mut Level) {
    let player = level.place(Prefab::PlayerWalker, "Player", Vec3::zeros());
    kit::scripted::<AirJump>(level.graph(), player, "AirJump", |_| {});
    kit::scripted::<Dash>(level.graph(), player, "Dash", |_| {});
    kit::scripted::<Mantle>(level.graph(), player, "Mantle", |_| {});
    kit::scripted::<WallJump>(level.graph(), player, "WallJump", |_| {});
    kit::scripted(level.graph(), player, "Roll", |roll: &mut ActionClip| *roll.action = ROLL_ACTION.into());
    let brain = level.find::<PlayerBrain>(level.root_of(player));
    let roll = Action::new(ROLL_ACTION).bind(Source::Mouse(MouseButton::Right), Push::Positive);
    level.edit::<PlayerBrain>(brain).actions.push(roll);
    let respawn = level.find::<Respawn>(player);
    *level.edit::<Respawn>(respawn).fall_distance = 25.0;
    let camera = level.find::<GroundedFreeLook>(level.root_of(player));
    *level.edit::<GroundedFreeLook>(camera).camera_distance = 6.0;
}

fn shot(level: &mut Level, name: &str, position: Vec3, subject: Vec3) -> NodeHandle {
    let camera = level.script::<Stationary>(name, position, |_| {});
    level.face(camera, subject - position, Vec3::y());
    camera
}

/// Returns where the player starts.
fn opening(level: &mut Level, sounds: Sounds) -> NodeHandle {
    let section = level.section("Start");
    level.island("Start", Vec3::zeros(), 12.0, 12.0, colors::GREEN);
    for (x, z) in [(-4.5, 3.5), (4.6, 1.0), (-4.0, -3.5)] {
        level.tree(v(x, 0.0, z), Vec3::y());
    }
    level.hint(v(0.0, 0.0, 5.0), v(12.0, 4.0, 5.0), "Press {jump} again in the air to jump twice.");

    let overview = shot(level, "Overview", v(-30.0, 24.0, 8.0), v(0.0, 8.0, 58.0));
    let cutscene = level.script("Opening", Vec3::zeros(), |cutscene: &mut Cutscene| {
        *cutscene.start = Start::FromCode;
        *cutscene.steps = vec![Step::Camera(overview), Step::Wait(2.0), Step::Do(Effect::PlaySound(sounds.fanfare))];
    });
    level.on(section, Condition::SceneStarts, vec![Effect::StartCutscene(cutscene)], |_| {});
    level.on(section, Condition::ActorEvent, vec![Effect::PlaySound(sounds.oops)], |trigger| {
        *trigger.event = ActorEvent::Respawned;
    });

    let gun = v(4.5, 1.6, -4.5);
    let lookout = level.place(Prefab::Turret, "Lookout", gun);
    turret_base(level, gun, Vec3::y());
    level.button("Lookout Button", v(2.8, 0.0, -4.5), "Use the lookout", vec![Effect::Possess(lookout)]);
    let caption = level.caption(&format!("{AIMING}   {{leave}} go back"));
    *level.edit::<Caption>(caption).actor = lookout;
    *level.edit::<Caption>(caption).priority = 2;
    level.marker("Start Point", Vec3::zeros())
}

fn leaps(level: &mut Level, sounds: Sounds) {
    level.section("Leaps");
    level.gem(v(0.0, 3.0, 8.5), sounds.gem);
    level.island("Stepping Stone", v(0.0, 1.0, 15.0), 6.0, 8.0, colors::TEAL);
    level.hint(v(0.0, 1.0, 15.0), v(6.0, 4.0, 8.0), "Jump, then press {dash} to dash across.");
    for along in [21.5, 23.0, 24.5] {
        level.gem(v(0.0, 3.0, along), sounds.gem);
    }
    level.island("Foothill", v(0.0, 1.0, 36.25), 10.0, 19.5, colors::GREEN);
    level.flag(v(0.0, 1.0, 30.0), 10.0, sounds);
    level.tree(v(-3.8, 1.0, 33.0), Vec3::y());
    level.pillar("Cliff", v(0.0, 1.0, 41.0), v(10.0, 3.0, 10.0), colors::ORANGE);
    level.hint(v(0.0, 1.0, 34.0), v(10.0, 2.5, 4.0), "Jump at the cliff, and keep pushing, to climb it.");
}

fn shaft(level: &mut Level, sounds: Sounds) {
    /// In metres.
    const WIDTH: f32 = 2.4;

    level.section("Shaft");
    for side in [-1.0, 1.0] {
        let wall =
            level.pillar("Shaft Wall", v(side * (WIDTH / 2.0 + 1.0), 4.0, 44.5), v(2.0, 8.0, 3.0), colors::VIOLET);
        // There is no room for the camera between them.
        level.edit::<Fadeable>(wall);
    }
    level.pillar("Keep", v(0.0, 0.0, 47.0), v(10.0, HIGH_ROAD - 1.0, 2.0), colors::STEEL);
    for height in [7.0, 9.0, 11.0] {
        level.gem(v(0.0, height, 44.5), sounds.gem);
    }
    level.hint(v(0.0, 4.0, 42.0), v(10.0, 6.0, 8.0), "Jump from wall to wall with {jump}.");
}

/// Returns the ferry.
fn crossing(level: &mut Level, sounds: Sounds) -> NodeHandle {
    const SIGNAL: &str = "gate opened";

    level.section("Crossing");
    level.island("Gatehouse", v(0.0, HIGH_ROAD, 51.0), 10.0, 10.0, colors::GREEN);
    level.flag(v(0.0, HIGH_ROAD, 49.0), 10.0, sounds);
    for side in [-1.0, 1.0] {
        level.pillar("Gatepost", v(side * 3.5, HIGH_ROAD, 55.5), v(3.0, 4.5, 1.0), colors::WHITE);
    }
    let gate = level.pillar("Gate", v(0.0, HIGH_ROAD, 55.5), v(4.0, 4.0, 0.4), colors::RED);
    level.set_body(gate, RigidBodyType::KinematicPositionBased, 1.0);
    let clips = level.slide_clip("Open", gate, Vec3::y() * -4.1, 1.0);
    let button =
        level.button("Gate Button", v(-2.5, HIGH_ROAD, 53.0), "Open the gate", vec![Effect::Signal(SIGNAL.into())]);
    *level.edit::<Trigger>(button).once = true;
    let opening = vec![
        Effect::PlayAnimation { player: clips, clip: "Open".into() },
        Effect::ShakeAt { source: clips, strength: 0.7, radius: 40.0 },
    ];
    level.on(gate, Condition::Signal, opening, |trigger| *trigger.signal = SIGNAL.into());

    let berths = [58.2, 71.8].map(|along| v(0.0, HIGH_ROAD - 0.2, along));
    let ferry = level.block("Ferry", berths[0], v(4.0, 0.4, 4.0), colors::YELLOW);
    level.send_along(ferry, &berths, RailShape::Open, 4.5);
    *level.edit::<RailFollower>(ferry).running = false;
    level.on(ferry, Condition::Signal, vec![Effect::StartFollower(ferry)], |trigger| {
        *trigger.signal = SIGNAL.into();
        *trigger.delay = 2.5;
    });
    // Whoever falls off need not wait for it.
    let pit = level.zone("Under the Ferry", v(0.0, HIGH_ROAD - 6.0, 65.0), v(16.0, 2.0, 16.0));
    level.on(pit, Condition::EntersZone, vec![Effect::Respawn, Effect::ReverseFollower(ferry)], |_| {});
    ferry
}

fn hazards(level: &mut Level, sounds: Sounds) {
    let on_road = |along: f32| v(0.0, HIGH_ROAD, along);
    level.section("Hazards");
    level.island("Jetty", on_road(77.0), 6.0, 6.0, colors::GREEN);
    level.flag(on_road(77.0), 6.0, sounds);

    let belt = level.island("Conveyor", on_road(83.0), 4.0, 6.0, colors::STEEL);
    *level.edit::<Surface>(belt).conveyor = v(0.0, 0.0, -2.5);
    for (along, side) in [81.0, 83.0, 85.0].into_iter().flat_map(|along| [(along, -1.0), (along, 1.0)]) {
        let look = Look::glowing(colors::ORANGE);
        let chevron =
            level.ornament("Chevron", Solid::Cube, on_road(along) + Vec3::x() * side * 0.5, v(0.2, 0.03, 1.5), look);
        level.face(chevron, v(side, 0.0, 1.0), Vec3::y());
    }

    level.island("Lava Bed", on_road(87.25) - Vec3::y() * 0.2, 4.0, 2.5, colors::NAVY);
    level.ornament(
        "Lava",
        Solid::Cube,
        on_road(87.25) - Vec3::y() * 0.15,
        v(3.9, 0.1, 2.5),
        Look::glowing(colors::RED),
    );
    let lava = level.zone("Lava", on_road(87.25) - Vec3::y() * 0.2, v(4.0, 0.3, 2.5));
    level.on(lava, Condition::EntersZone, vec![Effect::Respawn, Effect::Shake(0.6)], |_| {});

    let ice = level.island("Ice", on_road(92.0), 6.0, 7.0, colors::CYAN);
    *level.edit::<Surface>(ice).grip = 0.12;
    level.gem(on_road(92.0) + Vec3::y(), sounds.gem);

    for along in [97.0, 100.0] {
        let tile = level.block("Crumbling Tile", on_road(along) - Vec3::y() * 0.2, v(3.0, 0.4, 2.8), colors::ORANGE);
        let top = level.zone("Crumble", on_road(along), v(3.0, 0.4, 2.8));
        level.on(top, Condition::EntersZone, vec![Effect::Disable(tile)], |trigger| *trigger.delay = 0.8);
        level.on(top, Condition::LeavesZone, vec![Effect::Enable(tile)], |trigger| *trigger.delay = 2.0);
    }
    level.hint(on_road(88.0), v(8.0, 4.0, 16.0), "Jump the lava, and do not stop on the orange tiles.");
}

fn tower(level: &mut Level, sounds: Sounds) {
    const BALCONY: f32 = HIGH_ROAD + 5.0;
    const ROOF: f32 = BALCONY + 6.1;

    level.section("Tower");
    level.island("Tower Island", v(0.0, HIGH_ROAD, 109.5), 10.0, 16.0, colors::GREEN);
    level.flag(v(0.0, HIGH_ROAD, 103.5), 10.0, sounds);
    level.tree(v(-3.6, HIGH_ROAD, 106.0), Vec3::y());
    let trampoline = level.pillar("Trampoline", v(0.0, HIGH_ROAD, 109.0), v(2.5, 0.25, 2.5), colors::RED);
    *level.edit::<Surface>(trampoline).bounce = 5.6;
    for (top, length) in [(BALCONY, 6.0), (BALCONY + 1.1, 2.0)] {
        let centre = v(0.0, top - 0.1, 113.0 - length / 2.0);
        let deck = level.block("One-way Deck", centre, v(4.0, 0.2, length), colors::YELLOW);
        level.edit::<OneWay>(deck);
        level.edit::<Fadeable>(deck);
    }
    level.gem(v(0.0, HIGH_ROAD + 3.5, 109.0), sounds.gem);
    let text = "Jump up through the yellow decks, and climb the ladder.|{crouch} with {jump} drops back through them.";
    level.hint(v(0.0, HIGH_ROAD, 109.0), v(10.0, 8.0, 8.0), text);

    level.pillar("Tower", v(0.0, HIGH_ROAD, 115.25), v(4.5, ROOF - HIGH_ROAD, 4.5), colors::VIOLET);
    let size = v(1.2, 5.0, 0.8);
    let ladder = level.script("Ladder", v(0.0, ROOF - size.y, 112.6), |ladder: &mut Ladder| *ladder.size = size);
    kit::ladder_model(level.graph(), ladder, size);

    let pad = v(0.0, ROOF, 116.2);
    let landing = level.marker("Landing", LAST_ISLAND);
    let launcher = level.script("Launcher", pad, |launcher: &mut Launcher| {
        *launcher.target = landing;
        *launcher.height = 6.0;
    });
    level.ornament("Launch Pad", Solid::Cylinder, pad, v(2.0, 0.06, 2.0), Look::glowing(colors::CYAN));
    level.ring(LAST_ISLAND, Vec3::y(), 1.2, colors::CYAN);
    // The flight is filmed from above, so that the islands are behind it.
    let camera = shot(level, "Flight Camera", v(-15.0, 30.0, 138.0), pad);
    *level.edit::<Stationary>(camera).tracks_actor = true;
    for (event, camera) in [(ActorEvent::StartedAbility, camera), (ActorEvent::EndedAbility, NodeHandle::NONE)] {
        let effects = vec![Effect::SwitchModes { movement: NodeHandle::NONE, camera }];
        level.on(launcher, Condition::ActorEvent, effects, |trigger| {
            *trigger.event = event;
            *trigger.about = launcher;
        });
    }
}

fn ending(level: &mut Level, start: NodeHandle, ferry: NodeHandle, sounds: Sounds) {
    level.section("Ending");
    level.island("Last Island", LAST_ISLAND + Vec3::z() * 3.0, 12.0, 16.0, colors::GREEN);
    level.flag(LAST_ISLAND, 12.0, sounds);
    level.tree(LAST_ISLAND + v(-4.5, 0.0, 7.0), Vec3::y());
    level.button(
        "Restart Button",
        LAST_ISLAND + v(4.0, 0.0, 4.0),
        "Go back to the start",
        vec![Effect::Teleport(start)],
    );

    let vent = LAST_ISLAND + Vec3::z() * 9.0;
    level.script("Updraught", vent, |wind: &mut Wind| {
        *wind.velocity = v(0.0, 8.0, 0.0);
        *wind.size = v(3.6, 9.0, 3.6);
    });
    for height in [0.1, 3.0, 6.0, 9.0] {
        level.ring(vent + Vec3::y() * height, Vec3::y(), 1.8, colors::WHITE);
    }
    level.hint(LAST_ISLAND + Vec3::z() * 6.0, v(12.0, 4.0, 8.0), "Ride the updraught.");

    level.island("Summit", PORTAL, 6.0, 6.0, colors::WHITE);
    level.ring(PORTAL + v(0.0, 2.2, 1.0), Vec3::z(), 2.0, colors::YELLOW);
    level.ornament(
        "Beam",
        Solid::Cylinder,
        PORTAL + v(0.0, 5.0, 1.0),
        v(0.5, 60.0, 0.5),
        Look::glowing(colors::YELLOW),
    );
    let last_shot = shot(level, "Last Shot", PORTAL + v(5.0, 4.0, 9.0), PORTAL + v(0.0, 1.0, -6.0));
    let cutscene = level.script("Ending", Vec3::zeros(), |cutscene: &mut Cutscene| {
        let effects =
            [Effect::PlaySound(sounds.fanfare), Effect::StopFollower(ferry), Effect::Signal("finished".into())];
        *cutscene.start = Start::FromCode;
        cutscene.steps.extend(effects.map(Step::Do));
        let next_level = Step::Do(Effect::LoadScene("data/scene.rgs".into()));
        cutscene.steps.extend([Step::Camera(last_shot), Step::Wait(2.5), next_level]);
    });
    let caption = level.caption("Well done!");
    *level.edit::<Caption>(caption).cutscene = cutscene;
    *level.edit::<Caption>(caption).priority = 2;
    level.script::<Goal>("Goal", PORTAL + Vec3::z(), |_| {});
    let portal = level.zone("Portal", PORTAL + v(0.0, 2.0, 1.0), v(4.0, 4.0, 1.0));
    level.on(portal, Condition::EntersZone, vec![Effect::StartCutscene(cutscene)], |trigger| *trigger.once = true);
}

/// Far islands and planets, to give the drop some depth.
fn sky(level: &mut Level) {
    level.section("Sky");
    for index in 0..12 {
        // The remainders shuffle the heights and the distances.
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let top = v(
            side * (38.0 + (index * 5 % 4) as f32 * 7.0),
            (index * 7 % 5) as f32 * 6.0 - 10.0,
            30.0 + index as f32 * 14.0,
        );
        level.island("Far Island", top, 7.0, 7.0, [colors::GREEN, colors::TEAL, colors::ORANGE][index % 3]);
        level.tree(top, Vec3::y());
    }
    level.globe("Far Planet", v(170.0, 30.0, 380.0), 80.0, colors::VIOLET);
    level.globe("Moon", v(-150.0, 90.0, 330.0), 22.0, colors::ORANGE);
}
