use super::{
    choices::{Choice, ChoiceKind},
    kind::Cast,
    Component, Role, ScriptKind,
};
use crate::{brain::Brain, camera::CameraMode, movement::MovementMode};
use fyrox::{
    core::{log::Log, reflect::Reflect, TypeUuidProvider},
    fxhash::FxBuildHasher,
    script::{constructor::ScriptConstructorContainer, Script, ScriptTrait},
};
use fyrox_ui::inspector::editors::PropertyEditorDefinitionContainer;
use indexmap::IndexMap;
use std::any::TypeId;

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
        for kind in self.kinds() {
            Log::verify(constructors.add_custom(kind.id, kind.constructor()));
        }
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
