//! Writes the shipped prefabs and levels into `data`, replacing any edits made to them. Nothing
//! runs this but you: the game only ever loads the files.

mod art;
mod assets;
mod cinema;
mod course;
mod level;
mod on_foot;
mod platformer;
mod platformer_run;
mod racer;
mod recorder;
mod showcase;
mod sounds;
mod space;
mod space_art;
mod tour;
mod worlds;

use assets::Assets;
use fyrox::core::log::Log;
use level::Level;
use std::error::Error;

type Recipe = fn(&mut Level);

/// Each level's path in `data`, without its extension, and what builds it.
const LEVELS: [(&str, Recipe); 17] = [
    ("levels/free", space::free),
    ("levels/hard_offset", space::hard_offset),
    ("levels/object_orbit", space::object_orbit),
    ("levels/chase_orbit", space::chase_orbit),
    ("levels/rail", space::rail),
    ("levels/grounded", course::grounded),
    ("levels/skate", course::skate),
    ("levels/planet", on_foot::planet),
    ("levels/target_lock", on_foot::target_lock),
    ("levels/planar", on_foot::planar),
    ("levels/turret", on_foot::turret),
    ("levels/stationary", on_foot::stationary),
    ("levels/cinema", cinema::build),
    ("levels/platformer", platformer::build),
    ("levels/solar", worlds::solar),
    ("levels/gravity", worlds::gravity),
    ("scene", showcase::build),
];

fn main() -> Result<(), Box<dyn Error>> {
    Log::set_log_info(false);
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let mut names = vec!["art", "prefabs"];
    names.extend(LEVELS.map(|(name, _)| name));
    names.extend(["tour", "platformer-run"]);
    if wanted.is_empty() || wanted.iter().any(|name| name != "all" && !names.contains(&name.as_str())) {
        eprintln!("Name what to overwrite: all, or some of {}. New prefabs need new levels too.", names.join(", "));
        std::process::exit(2);
    }
    let is_wanted = |name: &str| wanted.iter().any(|argument| argument == name || argument == "all");

    // Each kind of file is made from those before it, so this order matters.
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
    if is_wanted("art") {
        art::write()?;
        space_art::write()?;
        sounds::write()?;
    }
    if is_wanted("prefabs") {
        assets::write_prefabs()?;
    }
    let assets = Assets::open()?;
    for (name, recipe) in LEVELS.into_iter().filter(|(name, _)| is_wanted(name)) {
        let mut level = Level::new(&assets)?;
        recipe(&mut level);
        assets::save(level.scene, &format!("data/{name}.rgs"))?;
    }
    assets.register_files();
    if is_wanted("tour") {
        tour::write()?;
    }
    if is_wanted("platformer-run") {
        platformer_run::write()?;
    }
    Ok(())
}
