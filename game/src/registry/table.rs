use super::{
    choices::{Choice, ChoiceKind},
    kind::Cast,
    Component, Role, ScriptKind,
};
use crate::{
    brain::Brain,
    camera::{CameraExtension, CameraMode},
    movement::{Ability, MovementMode},
};
use fyrox::{
    core::{log::Log, reflect::Reflect, TypeUuidProvider},
    fxhash::FxBuildHasher,
    scene::node::Node,
    script::{
        constructor::{ScriptConstructor, ScriptConstructorContainer},
        Script, ScriptTrait,
    },
};
use fyrox_ui::inspector::editors::PropertyEditorDefinitionContainer;
use indexmap::IndexMap;
use std::{any::TypeId, sync::Arc};

/// Every kind of script that a plugin knows, in the order of registration.
#[derive(Clone, Default)]
pub struct Registry {
    kinds: IndexMap<TypeId, ScriptKind, FxBuildHasher>,
    choices: Vec<ChoiceKind>,
    /// The actions that game code reads.
    pub(crate) actions: Vec<&'static str>,
}

impl Registry {
    pub(crate) fn add_movement<T: MovementMode + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Movement(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_camera<T: CameraMode + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Camera(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_brain<T: Brain + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Brain(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_ability<T: Ability + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Ability(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_extension<T: CameraExtension + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Extension(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_component<T: Component + TypeUuidProvider + Default>(&mut self, name: &'static str) {
        self.add::<T>(name, Cast::Component(|script| Some(script.cast::<T>()?)));
    }

    pub(crate) fn add_choice<T: Choice>(&mut self) {
        self.choices.push(ChoiceKind::of::<T>());
    }

    fn add<T: ScriptTrait + TypeUuidProvider + Default>(&mut self, name: &'static str, cast: Cast) {
        self.kinds.insert(TypeId::of::<T>(), ScriptKind::of::<T>(name, cast));
    }

    /// Lets Fyrox load each script, and list it in the inspector.
    pub(crate) fn register_scripts(&self, constructors: &ScriptConstructorContainer) {
        for kind in self.kinds().filter(|kind| kind.lease.is_none()) {
            Log::verify(constructors.add_custom(kind.id, kind.constructor()));
        }
    }

    /// Lets Fyrox load a script that was added late, for as long as Fyrox keeps its constructor.
    pub(crate) fn lease<T: 'static>(&mut self, constructors: &ScriptConstructorContainer) {
        let Some(kind) = self.kinds.get_mut(&TypeId::of::<T>()) else { return };
        let lease = Arc::new(());
        kind.lease = Some(Arc::downgrade(&lease));
        // Actors and rigs remember it, and may outlive the library that holds its text.
        kind.name = kind.name.to_owned().leak();
        let create = kind.create;
        let constructor = Box::new(move || {
            let _held_until_dropped = &lease;
            create()
        });
        constructors.remove(kind.id);
        Log::verify(constructors.add_custom(kind.id, ScriptConstructor { constructor, ..kind.constructor() }));
    }

    /// The types of the scripts whose code has been unloaded.
    pub(crate) fn unloaded(&self) -> impl Iterator<Item = TypeId> + '_ {
        let has_lapsed = |kind: &ScriptKind| kind.lease.as_ref().is_some_and(|lease| lease.strong_count() == 0);
        self.kinds.iter().filter(move |(_, kind)| has_lapsed(kind)).map(|(&script, _)| script)
    }

    pub(crate) fn remove(&mut self, script: TypeId) {
        self.kinds.shift_remove(&script);
    }

    /// Leaves only the scripts whose code cannot be unloaded.
    pub fn remove_leased(&mut self) {
        self.kinds.retain(|_, kind| kind.lease.is_none());
    }

    pub(crate) fn has_role(&self, node: &Node, role: Role) -> bool {
        node.scripts().any(|script| self.kind_of(script).is_some_and(|kind| kind.role() == role))
    }

    pub(crate) fn is_built_in(&self, script: &Script) -> bool {
        self.kind_of(script).is_some_and(|kind| kind.is_built_in)
    }

    /// Gives the inspector a drop-down list for each choice.
    pub(crate) fn register_choice_editors(&self, editors: &PropertyEditorDefinitionContainer) {
        for choice in &self.choices {
            (choice.register_editor)(editors);
        }
    }

    pub fn kinds(&self) -> impl Iterator<Item = &ScriptKind> {
        self.kinds.values()
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &ScriptKind> {
        self.kinds().filter(move |kind| kind.role() == role)
    }

    pub fn named(&self, role: Role, name: &str) -> Option<&ScriptKind> {
        self.with_role(role).find(|kind| kind.name == name)
    }

    pub fn kind_of(&self, script: &Script) -> Option<&ScriptKind> {
        self.kinds.get(&script.as_any_ref().type_id())
    }

    pub fn choice_of(&self, field: &dyn Reflect) -> Option<&ChoiceKind> {
        self.choices.iter().find(|choice| (choice.is_type_of)(field))
    }
}
