//! The prefabs, and the files that levels are built from.

use crate::{art, sounds::Sound, space_art::Picture};
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::{futures::executor::block_on, visitor::Visitor},
    engine::Engine,
    resource::{model::ModelResource, texture::TextureResource},
    scene::{mesh::surface::SurfaceResource, sound::SoundBufferResource, Scene},
};
use fyrox_tether::{internal, scripts::*, NodeHandle, Tether};
use fyrox_tether_kit::{self as kit, Build, MovementKind};
use std::{error::Error, fs, path::Path};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Prefab {
    PlayerWalker,
    PlayerShip,
    PlayerTurret,
    Walker,
    Ship,
    Turret,
    Drone,
}

impl Prefab {
    fn path(self) -> String {
        format!("data/prefabs/{}.rgs", self.as_ref())
    }

    fn build(self) -> Scene {
        let mut scene = Scene::new();
        let graph = &mut scene.graph;
        let root = NodeHandle::NONE;
        let (movement, build) = match self {
            Self::PlayerWalker | Self::Walker => (MovementKind::Grounded, Build::Walker),
            Self::PlayerShip | Self::Ship => (MovementKind::Free, Build::Ship),
            Self::PlayerTurret | Self::Turret => (MovementKind::Turret, Build::Gun),
            Self::Drone => (MovementKind::Free, Build::Drone),
        };
        let is_player = matches!(self, Self::PlayerWalker | Self::PlayerShip | Self::PlayerTurret);
        let actor = if is_player {
            kit::player(graph, root, movement).actor
        } else {
            let (actor, _) = kit::actor(graph, root, "Body", build, movement);
            // It has no rig, so it brings the camera mode for whoever possesses it.
            let camera = movement.camera().add(graph, actor);
            *kit::edit::<Actor>(graph, actor).camera = camera;
            actor
        };
        if build == Build::Drone {
            kit::edit::<LockTarget>(graph, actor);
            *kit::edit::<Actor>(graph, actor).possessable = false;
        }
        build.dress(graph, actor);
        // The player can take any of these but a drone.
        if build != Build::Drone {
            kit::respawn(graph, actor);
        }
        scene
    }
}

pub fn write_prefabs() -> Result<(), Box<dyn Error>> {
    for prefab in Prefab::iter() {
        save(prefab.build(), &prefab.path())?;
    }
    Ok(())
}

pub fn save(mut scene: Scene, path: &str) -> Result<(), Box<dyn Error>> {
    if let Some(folder) = Path::new(path).parent() {
        fs::create_dir_all(folder)?;
    }
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}

/// The art and the prefabs, loaded from their files, so that a level refers to those files and holds no copy.
pub struct Assets {
    engine: Engine,
    pub grid: TextureResource,
    pub globe: SurfaceResource,
    pub hoop: SurfaceResource,
    pub sky_side: TextureResource,
    pub sky_top: TextureResource,
    pub sky_bottom: TextureResource,
    /// In the order of `Prefab`.
    prefabs: Vec<ModelResource>,
}

fn load<T: TypedResourceData>(engine: &Engine, path: &str) -> Result<Resource<T>, String> {
    block_on(engine.resource_manager.request(path)).map_err(|error| format!("{path}: {error:?}"))
}

impl Assets {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        let engine = internal::headless_engine(Tether::new());
        engine.resource_manager.update_or_load_registry();
        Ok(Self {
            grid: load(&engine, art::GRID)?,
            globe: load(&engine, art::GLOBE)?,
            hoop: load(&engine, art::HOOP)?,
            sky_side: load(&engine, art::SKY_SIDE)?,
            sky_top: load(&engine, art::SKY_TOP)?,
            sky_bottom: load(&engine, art::SKY_BOTTOM)?,
            prefabs: Prefab::iter().map(|prefab| load(&engine, &prefab.path())).collect::<Result<_, _>>()?,
            engine,
        })
    }

    pub fn sound(&self, sound: Sound) -> SoundBufferResource {
        load(&self.engine, &sound.path()).expect("the art has been written")
    }

    pub fn picture(&self, picture: Picture) -> TextureResource {
        load(&self.engine, &picture.path()).expect("the art has been written")
    }

    pub fn prefab(&self, prefab: Prefab) -> &ModelResource {
        &self.prefabs[prefab as usize]
    }

    /// Writes the .meta files and the registry now, so that a first start finds nothing to change.
    pub fn register_files(&self) {
        self.engine.resource_manager.update_or_load_registry();
    }
}
