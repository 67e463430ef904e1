//! The prefabs, and the files that levels are built from.

use crate::art;
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::{futures::executor::block_on, visitor::Visitor},
    engine::Engine,
    resource::{model::ModelResource, texture::TextureResource},
    scene::{mesh::surface::SurfaceResource, Scene},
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
        let (graph, root) = (&mut scene.graph, NodeHandle::NONE);
        let (movement, build) = match self {
            Self::PlayerWalker | Self::Walker => (MovementKind::Grounded, Build::Walker),
            Self::PlayerShip | Self::Ship => (MovementKind::Free, Build::Ship),
            Self::PlayerTurret | Self::Turret => (MovementKind::Turret, Build::Gun),
            Self::Drone => (MovementKind::Free, Build::Drone),
        };
        let actor = match self {
            Self::PlayerWalker | Self::PlayerShip | Self::PlayerTurret => kit::player(graph, root, movement).actor,
            Self::Walker | Self::Ship | Self::Turret | Self::Drone => {
                let (actor, _) = kit::actor(graph, root, "Body", build, movement);
                *kit::edit::<Actor>(graph, actor).camera = movement.camera().add(graph, actor);
                actor
            }
        };
        if build == Build::Drone {
            kit::edit::<LockTarget>(graph, actor);
            *kit::edit::<Actor>(graph, actor).possessable = false;
        }
        build.dress(graph, actor);
        scene
    }
}

pub fn write_prefabs() -> Result<(), Box<dyn Error>> {
    Prefab::iter().try_for_each(|prefab| save(prefab.build(), &prefab.path()))
}

pub fn save(mut scene: Scene, path: &str) -> Result<(), Box<dyn Error>> {
    Path::new(path).parent().map(fs::create_dir_all).transpose()?;
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}

pub struct Studio {
    engine: Engine,
    pub grid: TextureResource,
    pub globe: SurfaceResource,
    pub sky: Vec<TextureResource>,
    prefabs: Vec<ModelResource>,
}

fn load<T: TypedResourceData>(engine: &Engine, path: &str) -> Result<Resource<T>, String> {
    block_on(engine.resource_manager.request(path)).map_err(|error| format!("{path}: {error:?}"))
}

impl Studio {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        let engine = internal::headless_engine(Tether::new());
        engine.resource_manager.update_or_load_registry();
        Ok(Self {
            grid: load(&engine, art::GRID)?,
            globe: load(&engine, art::GLOBE)?,
            sky: art::SKY.iter().map(|path| load(&engine, path)).collect::<Result<_, _>>()?,
            prefabs: Prefab::iter().map(|prefab| load(&engine, &prefab.path())).collect::<Result<_, _>>()?,
            engine,
        })
    }

    pub fn prefab(&self, prefab: Prefab) -> &ModelResource {
        &self.prefabs[prefab as usize]
    }

    /// Writes the .meta files and the registry now, so that a first start finds nothing to change.
    pub fn register_files(&self) {
        self.engine.resource_manager.update_or_load_registry();
    }
}
