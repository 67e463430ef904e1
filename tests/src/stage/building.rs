//! Things to put on a stage. They go under its root, so they tilt with it.

use crate::*;
use fyrox::script::ScriptTrait;

impl Stage {
    /// A node with a script, named after the script's type.
    pub fn add<T: ScriptTrait + Default>(&mut self, position: Vec3, set: impl FnOnce(&mut T)) -> NodeHandle {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap();
        let node = kit::scripted(self.simulation.graph_mut(), self.root, name, set);
        self.graph()[node].set_position(position);
        node
    }

    /// Gives the player an ability.
    pub fn ability<T: ScriptTrait + Default>(&mut self, set: impl FnOnce(&mut T)) -> NodeHandle {
        kit::scripted(self.simulation.graph_mut(), self.player.actor, "Ability", set)
    }

    /// Gives a camera mode, or the rig, an extension.
    pub fn extend<T: ScriptTrait + Default>(&mut self, owner: NodeHandle, set: impl FnOnce(&mut T)) -> NodeHandle {
        kit::scripted(self.simulation.graph_mut(), owner, "Extension", set)
    }

    /// A zone with a trigger on it.
    pub fn trigger(&mut self, centre: Vec3, size: Vec3, effects: impl Into<Vec<Effect>>) -> NodeHandle {
        let node = self.add(centre, |trigger: &mut Trigger| *trigger.effects = effects.into());
        *self.edit::<Zone>(node).size = size;
        node
    }

    /// A `Stationary` camera mode that nothing uses yet.
    pub fn tripod(&mut self, position: Vec3, facing: Vec3) -> NodeHandle {
        let mode = self.add::<Stationary>(position, |_| {});
        self.graph()[mode].set_rotation(Frame::facing(facing, Vec3::y()).0);
        mode
    }

    pub fn marker(&mut self, position: Vec3) -> NodeHandle {
        kit::empty(self.simulation.graph_mut(), self.root, "Marker", position)
    }

    pub fn rail(&mut self, points: &[Vec3], closed: bool) -> NodeHandle {
        kit::rail(self.simulation.graph_mut(), self.root, "Rail", points, closed)
    }

    /// Sends a node along a new rail.
    pub fn send(&mut self, node: NodeHandle, points: &[Vec3], closed: bool, speed: f32) {
        let rail = self.rail(points, closed);
        let follower = self.edit::<RailFollower>(node);
        *follower.rail = rail;
        *follower.speed = speed;
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3) -> NodeHandle {
        kit::fixed_box(self.simulation.graph_mut(), self.root, "Block", centre, size)
    }

    /// A ball with an inverse-square field that reaches `reach` metres from its middle.
    pub fn planet(&mut self, centre: Vec3, radius: f32, strength: f32, reach: f32) -> NodeHandle {
        let shape = ColliderShape::ball(radius);
        let planet = kit::body(self.simulation.graph_mut(), self.root, "Planet", centre, RigidBodyType::Static, shape);
        let field = self.edit::<GravityField>(planet);
        *field.falloff = Falloff::InverseSquare;
        *field.surface_radius = radius;
        *field.strength = strength;
        *field.radius = reach;
        planet
    }

    /// Sends a node round another.
    pub fn orbit(&mut self, node: NodeHandle, primary: NodeHandle, period: f32) -> &mut Orbiter {
        let orbiter = self.edit::<Orbiter>(node);
        *orbiter.primary = primary;
        *orbiter.period = period;
        orbiter
    }

    /// A dynamic block.
    pub fn prop(&mut self, centre: Vec3, size: Vec3, kilograms: f32) -> NodeHandle {
        let prop = self.block(centre, size);
        self.body(prop).set_body_type(RigidBodyType::Dynamic);
        // Fyrox adds a body's own mass to that of its collider.
        self.body(prop).set_mass(0.0);
        self.collider(prop).set_density(Some(kilograms / size.product()));
        prop
    }

    /// A dynamic cube of 1 m and 10 kg. Unlike a `prop`, whose density keeps Fyrox at work on it, it can fall asleep.
    pub fn loose_crate(&mut self, centre: Vec3) -> NodeHandle {
        let node = self.block(centre, Vec3::repeat(1.0));
        self.body(node).set_body_type(RigidBodyType::Dynamic);
        self.body(node).set_mass(9.0);
        node
    }

    pub fn floor(&mut self) -> NodeHandle {
        self.block(v(0.0, -1.0, 0.0), v(300.0, 2.0, 300.0))
    }

    /// A long slope through `foot` that rises along +Z.
    pub fn slope(&mut self, foot: Vec3, degrees: f32) -> NodeHandle {
        let rotation = turn(-Vec3::x(), degrees);
        Slab { centre: foot - rotation * Vec3::y(), size: v(60.0, 2.0, 60.0), rotation }.build(self)
    }

    /// Another actor. Returns it and its movement's node.
    pub fn actor(&mut self, position: Vec3, movement: MovementKind) -> (NodeHandle, NodeHandle) {
        let (actor, mode) = kit::actor(self.simulation.graph_mut(), self.root, "Other", movement.build(), movement);
        self.graph()[actor].set_position(position);
        (actor, mode)
    }

    /// Another actor that walks.
    pub fn other_walker(&mut self, position: Vec3) -> NodeHandle {
        let (actor, _) = self.actor(position, MovementKind::Grounded);
        actor
    }

    /// The nodes of the Create menu's AI Actor: a figure that patrols a triangle. Returns the actor.
    pub fn ai_actor(&mut self, position: Vec3) -> NodeHandle {
        let group = self.marker(position);
        let graph = self.graph();
        let (actor, _) = kit::actor(graph, group, "Walker", Build::Walker, MovementKind::Grounded);
        Build::Walker.dress(graph, actor);
        *kit::edit::<Actor>(graph, actor).camera = CameraKind::GroundedFreeLook.add(graph, actor);
        let route = kit::empty(graph, group, "Route", Vec3::zeros());
        for point in [v(0.0, 0.0, 6.0), v(6.0, 0.0, 6.0), Vec3::zeros()] {
            kit::empty(graph, route, "Waypoint", point);
        }
        self.brain(actor, |patrol: &mut Patrol| *patrol.route = route);
        actor
    }

    /// Gives an actor a controller of its own, and returns that.
    pub fn brain<T: ScriptTrait + Default>(&mut self, actor: NodeHandle, set: impl FnOnce(&mut T)) -> NodeHandle {
        let controller = kit::scripted::<Controller>(self.graph(), actor, "Own Controller", |_| {});
        kit::scripted(self.graph(), controller, "Brain", set);
        controller
    }
}
