//! The Create menu's Tether entries.

use crate::{
    active_scene::{registry, select, ActiveScene},
    edits::{AddNodes, Disable, EditScript},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    graph::SceneGraph,
    scene::{camera::Camera, collider::Collider, graph::Graph, light::directional::DirectionalLight},
    script::ScriptTrait,
};
use fyrox_tether::{
    internal::{fields, PointsAt, PresetTarget, Registry, Role, ScriptKind, TaggedField},
    scripts::{Actor, Controller, GravityField, LockTarget, Patrol, Stationary, Zone},
    NodeHandle, Vec2, Vec3,
};
use fyrox_tether_kit::{self as kit, colors, v, Build, CameraKind, MovementKind, Paint, Solid};
use fyrox_ui::{
    menu::{MenuItem, MenuItemBuilder, MenuItemContent, MenuItemMessage},
    message::UiMessage,
    widget::WidgetBuilder,
    BuildContext,
};
use fyroxed_base::{command::CommandGroup, Editor};

#[derive(Clone)]
enum Entry {
    /// There is one for each registered movement mode.
    Player(ScriptKind),
    /// And one of these for each camera mode.
    Camera(ScriptKind),
    AiActor,
    Zone,
    Rail,
    GravityField,
    Animation,
}

impl Entry {
    fn label(&self) -> String {
        match self {
            Self::Player(movement) => format!("{} Player", movement.name),
            Self::Camera(camera) => camera.label(),
            Self::AiActor => "AI Actor".into(),
            Self::Animation => "Animation for Selected Model".into(),
            Self::Zone => "Zone".into(),
            Self::Rail => "Rail".into(),
            Self::GravityField => "Gravity Field".into(),
        }
    }
}

pub(crate) struct Menu(Vec<(Handle<MenuItem>, Entry)>);

pub(crate) fn menu_item(label: &str, items: Vec<Handle<MenuItem>>, context: &mut BuildContext) -> Handle<MenuItem> {
    let widget = WidgetBuilder::new().with_name(label).with_min_size(Vec2::new(120.0, 22.0));
    MenuItemBuilder::new(widget).with_content(MenuItemContent::text(label)).with_items(items).build(context)
}

impl Menu {
    pub fn new(editor: &mut Editor) -> Self {
        let registry = registry(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut all = Vec::new();
        let mut items = |entries: Vec<Entry>| -> Vec<_> {
            let first = all.len();
            all.extend(entries.into_iter().map(|entry| (menu_item(&entry.label(), Vec::new(), context), entry)));
            all[first..].iter().map(|(item, _)| *item).collect()
        };
        let others = [Entry::AiActor, Entry::Zone, Entry::Rail, Entry::GravityField, Entry::Animation];
        let mut top = items(registry.with_role(Role::Movement).cloned().map(Entry::Player).chain(others).collect());
        let cameras = items(registry.with_role(Role::Camera).cloned().map(Entry::Camera).collect());
        top.push(menu_item("Camera Mode", cameras, context));
        let tether = menu_item("Tether", top, context);
        ui.send(editor.menu.create_entity_menu.menu, MenuItemMessage::AddItem(tether));
        Self(all)
    }

    pub fn hear(&self, message: &UiMessage, editor: &mut Editor) -> Option<()> {
        let MenuItemMessage::Click = message.data()? else { return None };
        let (_, entry) = self.0.iter().find(|(item, _)| message.destination() == *item)?;
        let active_scene = ActiveScene::of(editor)?;
        let inspector = active_scene.inspect(editor);
        let owner = active_scene.selected.and_then(|node| inspector.owner(active_scene.graph(editor), node));
        let rig = inspector.rig(active_scene.graph(editor));
        let registry = registry(editor);
        let graph = active_scene.graph_mut(editor);
        let mut site =
            Site { graph, registry: &registry, content: active_scene.content, roots: Vec::new(), rewiring: None };
        let selected = site.build(entry, active_scene.selected, owner, rig)?;

        let mut step = CommandGroup::default().with_custom_name(format!("Create {}", entry.label()));
        site.roots.iter().for_each(|&root| step.push(AddNodes::take(site.graph, root)));
        site.rewiring.into_iter().for_each(|edit| step.push(edit));
        if let Entry::Player(_) = entry {
            plain_cameras(site.graph, active_scene.content).for_each(|camera| step.push(Disable(camera)));
        }
        step.push(select(selected));
        editor.message_sender.do_command(step);
        Some(())
    }
}

/// Those that would draw over a new player's, such as the one that Fyrox's project template comes with.
fn plain_cameras(graph: &Graph, content: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    let is_plain =
        |it: &Camera| it.is_enabled() && !it.has_scripts_assigned() && it.viewport().size == Vec2::repeat(1.0);
    graph.traverse_iter(content).filter(move |(_, it)| it.cast().is_some_and(is_plain)).map(|(node, _)| node)
}

/// One entry's nodes as they are built.
struct Site<'a> {
    graph: &'a mut Graph,
    registry: &'a Registry,
    content: NodeHandle,
    roots: Vec<NodeHandle>,
    rewiring: Option<EditScript>,
}

impl Site<'_> {
    fn keep(&mut self, root: NodeHandle) -> NodeHandle {
        self.roots.push(root);
        root
    }

    fn group(&mut self, name: &str, position: Vec3) -> NodeHandle {
        let group = kit::empty(self.graph, self.content, name, position);
        self.keep(group)
    }

    /// Returns the node to select.
    fn build(
        &mut self,
        entry: &Entry,
        selected: Option<NodeHandle>,
        owner: Option<NodeHandle>,
        rig: Option<NodeHandle>,
    ) -> Option<NodeHandle> {
        Some(match entry {
            Entry::Player(movement) => self.player(movement)?,
            Entry::AiActor => self.ai_actor(),
            Entry::Camera(camera) => self.camera(camera, owner, rig),
            Entry::Rail => self.rail(),
            Entry::Animation => self.animation([selected, owner])?,
            Entry::GravityField => self.volume("Gravity Field", |it: &mut GravityField| *it.radius = 10.0),
            Entry::Zone => {
                let zone = self.volume::<Zone>("Zone", |_| {});
                *kit::edit::<Zone>(self.graph, zone).camera = self.camera_mode(&CameraKind::Stationary.kind(), zone);
                zone
            }
        })
    }

    /// Ahead of where a new player starts, and clear of it.
    fn volume<T: ScriptTrait + Default>(&mut self, name: &str, set: impl FnOnce(&mut T)) -> NodeHandle {
        let volume = kit::scripted(self.graph, self.content, name, set);
        self.graph[volume].set_position(v(0.0, 3.0, 14.0));
        self.keep(volume)
    }

    /// A click in the scene view selects one mesh of a model, so its actor is searched too.
    fn animation(&mut self, models: [Option<NodeHandle>; 2]) -> Option<NodeHandle> {
        let machine = models.into_iter().flatten().find_map(|model| kit::animate(self.graph, model));
        if machine.is_none() {
            Log::err("Tether found no clips to animate. Select a model that has clips and no state machine yet.");
        }
        Some(self.keep(machine?))
    }

    /// Gives a scene with nothing solid what it takes to play: a sun and, for a walker, something to stand on.
    fn furnish(&mut self, build: Build) {
        let (graph, content) = (&mut *self.graph, self.content);
        if graph.traverse_iter(content).any(|(_, node)| node.cast::<Collider>().is_some()) {
            return;
        }
        if !graph.traverse_iter(content).any(|(_, node)| node.cast::<DirectionalLight>().is_some()) {
            self.roots.push(kit::sun(graph, content));
        }
        if build != Build::Ship {
            let size = v(60.0, 1.0, 60.0);
            let floor = kit::fixed_box(graph, content, "Floor", v(0.0, -0.5, 0.0), size);
            Paint::chequered(colors::STEEL, size.x / 2.0).solid(graph, floor, "Mesh", Solid::Cube, Vec3::zeros(), size);
            self.roots.push(floor);
        }
    }

    fn target(&mut self, PresetTarget { position, diameter }: PresetTarget) -> NodeHandle {
        let target = self.group("Target", position);
        Paint::matte(colors::TEAL).solid(
            self.graph,
            target,
            "Mesh",
            Solid::Ball,
            Vec3::zeros(),
            Vec3::repeat(diameter),
        );
        target
    }

    fn rail(&mut self) -> NodeHandle {
        let points = [v(0.0, 2.0, -10.0), v(0.0, 2.0, 10.0), v(-10.0, 6.0, 35.0), v(5.0, 4.0, 60.0)];
        let rail = kit::rail(self.graph, self.content, "Rail", &points, false);
        self.keep(rail)
    }

    /// Builds what the mode's preset asks for.
    fn player(&mut self, movement: &ScriptKind) -> Option<NodeHandle> {
        let preset = movement.preset()?;
        let Some(camera) = self.registry.named(Role::Camera, preset.camera) else {
            Log::err(format!(
                "Tether cannot make a {} Player: its `player_preset` names the camera mode \"{}\", which is not \
                 registered. Add it with `with_camera`, or correct the name.",
                movement.name, preset.camera,
            ));
            return None;
        };
        let build = Build::from(preset.body);
        self.furnish(build);
        let height = match build {
            Build::Walker => 0.0,
            Build::Gun => 1.5,
            Build::Ship | Build::Drone => 5.0,
        };
        let root = self.group(&format!("{} Player", movement.name), Vec3::y() * height);
        let player = kit::player_of(self.graph, root, build, movement, camera);
        build.dress(self.graph, player.actor);
        self.fill_handles(player.movement, preset.target);
        Some(player.actor)
    }

    /// Gives a new movement mode the rail and the target that its fields are tagged as pointing at.
    fn fill_handles(&mut self, mode: NodeHandle, target: Option<PresetTarget>) {
        let mut target = target.map(|target| self.target(target));
        let all_fields: Vec<_> = self.graph[mode].scripts().flat_map(TaggedField::all_of).collect();
        for field in all_fields {
            let node = match &field.tag.points_at {
                Some(PointsAt::Script(name)) if name == "Rail" => Some(self.rail()),
                Some(PointsAt::Script(name)) if name == "LockTarget" => {
                    target.take().inspect(|&target| _ = kit::edit::<LockTarget>(self.graph, target))
                }
                Some(PointsAt::Node) => target.take(),
                _ => None,
            };
            if let (Some(node), Some(script)) = (node, self.graph[mode].script_mut(0)) {
                fields::edit(script, &field.name, |handle| fields::put(handle, node));
            }
        }
    }

    fn ai_actor(&mut self) -> NodeHandle {
        self.furnish(Build::Walker);
        let root = self.group("AI Actor", v(3.0, 0.0, 3.0));
        let (actor, _) = kit::actor(self.graph, root, "Walker", Build::Walker, MovementKind::Grounded);
        Build::Walker.dress(self.graph, actor);
        *kit::edit::<Actor>(self.graph, actor).camera = CameraKind::GroundedFreeLook.add(self.graph, actor);
        let route = kit::empty(self.graph, root, "Route", Vec3::zeros());
        for point in [v(0.0, 0.0, 6.0), v(6.0, 0.0, 6.0), Vec3::zeros()] {
            kit::empty(self.graph, route, "Waypoint", point);
        }
        let controller = kit::scripted::<Controller>(self.graph, actor, "Controller", |_| {});
        kit::scripted(self.graph, controller, "Patrol", |it: &mut Patrol| *it.route = route);
        actor
    }

    fn camera_mode(&mut self, camera: &ScriptKind, parent: NodeHandle) -> NodeHandle {
        let mode = kit::mode(self.graph, parent, camera);
        // It films from its own node, which would otherwise be inside what it is to show.
        if let Some(stationary) = self.graph[mode].try_get_script_mut::<Stationary>() {
            *stationary.tracks_actor = true;
            self.graph[mode].set_position(v(4.0, 2.0, -4.0));
        }
        mode
    }

    /// The mode goes to the selected zone or actor, or else to the rig, and becomes its camera.
    fn camera(&mut self, camera: &ScriptKind, owner: Option<NodeHandle>, rig: Option<NodeHandle>) -> NodeHandle {
        let owner =
            owner.filter(|&node| self.graph[node].has_script::<Zone>() || self.graph[node].has_script::<Actor>());
        let Some((user, field)) = owner.map(|owner| (owner, "camera")).or(rig.map(|rig| (rig, "mode"))) else {
            let nodes = kit::rig(self.graph, self.content, camera);
            self.keep(nodes.rig);
            return nodes.mode;
        };
        let mode = self.camera_mode(camera, user);
        self.rewiring = EditScript::pointing(self.graph, user, field, mode);
        self.keep(mode)
    }
}
