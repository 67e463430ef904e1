//! Every script that Tether knows, and the part that each one plays.

use crate::{
    camera::{self, AnyCamera},
    control::{self, AnyBrain},
    movement::{self, AnyMovement},
    script::{family, filled, live, Part},
    tools::Sketch,
    world::{self, World},
    AnimationDriver, Brain, CameraMode, MovementMode, NodeHandle,
};
use fyrox::{
    core::{log::Log, uuid::Uuid, TypeUuidProvider},
    fxhash::FxHashMap,
    scene::graph::Graph,
    script::{
        constructor::{ScriptConstructor, ScriptConstructorContainer},
        Script, ScriptTrait,
    },
};
use fyrox_ui::inspector::editors::PropertyEditorDefinitionContainer;
use std::any::TypeId;

#[derive(Clone, Copy)]
pub(crate) enum Role {
    Movement(fn(&Script) -> Option<&dyn AnyMovement>),
    Camera(fn(&Script) -> Option<&dyn AnyCamera>),
    Brain(fn(&Script) -> Option<&dyn AnyBrain>),
    Part(fn(&Script) -> Option<&dyn Part>),
}

#[derive(Clone)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub role: Role,
    pub create: fn() -> Script,
    id: Uuid,
    source_path: &'static str,
    assembly_name: &'static str,
}

impl Kind {
    /// The name in the inspector's list, where a movement and a camera may not share one.
    pub fn label(&self) -> String {
        let role = match self.role {
            Role::Movement(_) => " Movement",
            Role::Camera(_) => " Camera",
            Role::Brain(_) => " Brain",
            Role::Part(_) => "",
        };
        format!("{}{role}", self.name)
    }

    pub fn check(&self, script: &Script, node: NodeHandle, world: &World) -> Option<()> {
        match self.role {
            Role::Movement(cast) => cast(script)?.check(node, world),
            Role::Camera(cast) => cast(script)?.check(node, world),
            Role::Brain(cast) => cast(script)?.check(node, world),
            Role::Part(cast) => cast(script)?.check(node, world),
        }
        Some(())
    }

    pub fn sketch(&self, script: &Script, sketch: &mut Sketch) -> Option<()> {
        match self.role {
            Role::Movement(cast) => cast(script)?.sketch(sketch),
            Role::Part(cast) => cast(script)?.sketch(sketch),
            Role::Camera(_) | Role::Brain(_) => {}
        }
        Some(())
    }
}

/// A script found in the scene, seen through the trait of its role.
pub(crate) struct Found<'a, T: ?Sized> {
    pub node: NodeHandle,
    pub name: &'static str,
    pub script: &'a T,
}

#[derive(Clone)]
pub(crate) struct Registry {
    kinds: FxHashMap<TypeId, Kind>,
    /// The actions that game code reads.
    pub actions: Vec<&'static str>,
}

impl Default for Registry {
    fn default() -> Self {
        let mut registry = Self { kinds: FxHashMap::default(), actions: Vec::new() };
        registry
            .add_part::<control::Actor>("Actor")
            .add_part::<control::Controller>("Controller")
            .add_part::<control::Comfort>("Comfort")
            .add_part::<control::Cutscene>("Cutscene")
            .add_part::<camera::CameraRig>("CameraRig")
            .add_part::<camera::Fadeable>("Fadeable")
            .add_part::<world::Zone>("Zone")
            .add_part::<world::GravityField>("GravityField")
            .add_part::<world::Rail>("Rail")
            .add_part::<world::RailFollower>("RailFollower")
            .add_part::<world::LockTarget>("LockTarget")
            .add_part::<world::Caption>("Caption")
            .add_part::<AnimationDriver>("AnimationDriver")
            .add_brain::<control::PlayerBrain>("Player")
            .add_brain::<control::MoveTo>("MoveTo")
            .add_brain::<control::Patrol>("Patrol")
            .add_brain::<control::Follow>("Follow")
            .add_brain::<control::AimAt>("AimAt")
            .add_brain::<control::Timed>("Timed")
            .add_movement::<movement::Free>("Free")
            .add_movement::<movement::Grounded>("Grounded")
            .add_movement::<movement::ObjectOrbit>("ObjectOrbit")
            .add_movement::<movement::ChaseOrbit>("ChaseOrbit")
            .add_movement::<movement::RailOrbit>("RailOrbit")
            .add_movement::<movement::TargetLock>("TargetLock")
            .add_movement::<movement::Planar>("Planar")
            .add_movement::<movement::Turret>("Turret")
            .add_camera::<camera::FreeOrbit>("FreeOrbit")
            .add_camera::<camera::GroundedFreeLook>("GroundedFreeLook")
            .add_camera::<camera::ObjectHalfOrbit>("ObjectHalfOrbit")
            .add_camera::<camera::ChaseHalfOrbit>("ChaseHalfOrbit")
            .add_camera::<camera::FreeRail>("FreeRail")
            .add_camera::<camera::GroundedTargetLock>("GroundedTargetLock")
            .add_camera::<camera::PlanarCamera>("Planar")
            .add_camera::<camera::TurretCamera>("Turret")
            .add_camera::<camera::Stationary>("Stationary")
            .add_camera::<camera::HardOffset>("HardOffset");
        registry
    }
}

/// Gives the inspector an editor for each of Tether's own field types.
pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    use crate::input::{Action, Binding, MouseButton, PadButton, Push, Source};
    editors.register_inheritable_enum::<Source, _>();
    editors.register_inheritable_enum::<Push, _>();
    editors.register_inheritable_enum::<MouseButton, _>();
    editors.register_inheritable_enum::<PadButton, _>();
    editors.register_inheritable_inspectable::<Binding>();
    editors.register_inheritable_vec_collection::<Binding>();
    editors.register_inheritable_inspectable::<Action>();
    editors.register_inheritable_vec_collection::<Action>();
    editors.register_inheritable_enum::<control::Step, _>();
    editors.register_inheritable_vec_collection::<control::Step>();
    editors.register_inheritable_enum::<control::Start, _>();
    editors.register_inheritable_enum::<movement::Facing, _>();
    editors.register_inheritable_enum::<movement::Steering, _>();
    editors.register_inheritable_enum::<movement::PlanarView, _>();
    editors.register_inheritable_enum::<camera::Easing, _>();
    editors.register_inheritable_enum::<world::Shape, _>();
    editors.register_inheritable_enum::<world::Pull, _>();
    editors.register_inheritable_enum::<world::AtEnd, _>();
}

impl Registry {
    fn add<T: ScriptTrait + TypeUuidProvider + Default>(&mut self, name: &'static str, role: Role) -> &mut Self {
        let kind = Kind {
            name,
            role,
            create: || Script::new(T::default()),
            id: T::type_uuid(),
            source_path: T::source_path(),
            assembly_name: T::type_assembly_name(),
        };
        self.kinds.insert(TypeId::of::<T>(), kind);
        self
    }

    pub fn add_movement<T: MovementMode + TypeUuidProvider + Default>(&mut self, name: &'static str) -> &mut Self {
        self.add::<T>(name, Role::Movement(|script| Some(script.cast::<T>()?)))
    }

    pub fn add_camera<T: CameraMode + TypeUuidProvider + Default>(&mut self, name: &'static str) -> &mut Self {
        self.add::<T>(name, Role::Camera(|script| Some(script.cast::<T>()?)))
    }

    pub fn add_brain<T: Brain + TypeUuidProvider + Default>(&mut self, name: &'static str) -> &mut Self {
        self.add::<T>(name, Role::Brain(|script| Some(script.cast::<T>()?)))
    }

    fn add_part<T: Part + TypeUuidProvider + Default>(&mut self, name: &'static str) -> &mut Self {
        self.add::<T>(name, Role::Part(|script| Some(script.cast::<T>()?)))
    }

    pub fn register(&self, constructors: &ScriptConstructorContainer) {
        for kind in self.kinds.values() {
            let constructor = ScriptConstructor {
                constructor: Box::new(kind.create),
                name: kind.label(),
                source_path: kind.source_path,
                assembly_name: kind.assembly_name,
            };
            Log::verify(constructors.add_custom(kind.id, constructor));
        }
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.values()
    }

    pub fn kind(&self, script: &Script) -> Option<&Kind> {
        self.kinds.get(&script.as_any_ref().type_id())
    }

    fn find<'a, T: ?Sized>(
        &self,
        graph: &'a Graph,
        node: NodeHandle,
        cast: impl Fn(Role, &'a Script) -> Option<&'a T>,
    ) -> Option<Found<'a, T>> {
        live(graph, node)?.scripts().find_map(|script| {
            let kind = self.kind(script)?;
            Some(Found { node, name: kind.name, script: cast(kind.role, script)? })
        })
    }

    pub fn movement<'a>(&self, graph: &'a Graph, node: NodeHandle) -> Option<Found<'a, dyn AnyMovement + 'a>> {
        self.find(graph, node, |role, script| match role {
            Role::Movement(cast) => cast(script),
            _ => None,
        })
    }

    pub fn camera<'a>(&self, graph: &'a Graph, node: NodeHandle) -> Option<Found<'a, dyn AnyCamera + 'a>> {
        self.find(graph, node, |role, script| match role {
            Role::Camera(cast) => cast(script),
            _ => None,
        })
    }

    pub fn brain<'a>(&self, graph: &'a Graph, node: NodeHandle) -> Option<Found<'a, dyn AnyBrain + 'a>> {
        self.find(graph, node, |role, script| match role {
            Role::Brain(cast) => cast(script),
            _ => None,
        })
    }
}

/// What a handle field names or, failing that, the first match on its owner or the children.
pub(crate) fn named_or_near<T>(
    graph: &Graph,
    named: NodeHandle,
    owner: NodeHandle,
    find: impl Fn(NodeHandle) -> Option<T>,
) -> Option<T> {
    filled(named).and_then(&find).or_else(|| family(graph, owner).find_map(find))
}
