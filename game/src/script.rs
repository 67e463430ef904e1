//! Declaring scripts and the enums that they show in the inspector.

use crate::{tools::Sketch, world::World, NodeHandle};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// Declares a script whose fields are all inheritable settings, each beside its default.
///
/// The id is what saved scenes know the script by: never change it.
macro_rules! script {
    (
        $(#[doc = $doc:tt])*
        pub struct $name:ident($id:tt) {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr,)*
        }
    ) => {
        const _: () = {
            impl Default for $name {
                fn default() -> Self {
                    Self { $($field: <$kind>::from($default).into(),)* }
                }
            }

            impl ::fyrox::script::ScriptTrait for $name {
                fn on_start(
                    &mut self,
                    context: &mut ::fyrox::script::ScriptContext,
                ) -> ::fyrox::plugin::error::GameResult {
                    $crate::plugin::announce(context);
                    Ok(())
                }
            }
        };

        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
        #[type_uuid(id = $id)]
        #[visit(optional)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: ::fyrox::core::variable::InheritableVariable<$kind>,)*
        }
    };
}

/// Declares an enum for an inspector drop-down. Scenes store variants by position: only append.
macro_rules! choice {
    ($(#[$($attribute:tt)*])* pub enum $name:ident($id:tt) { $($variants:tt)* }) => {
        $(#[$($attribute)*])*
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $id)]
        #[visit(optional)]
        #[non_exhaustive]
        pub enum $name { $($variants)* }
    };
}

/// What a file that declares a script needs in scope; Fyrox's derives name their traits bare.
pub(crate) mod prelude {
    pub(crate) use super::{choice, script, Part};
    pub(crate) use crate::{math::*, tools::Ink, tools::Sketch, world::World, NodeHandle};
    pub(crate) use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
}

pub(crate) use {choice, script};

/// A script that is neither a mode nor a brain.
pub(crate) trait Part: ScriptTrait {
    /// Reports set-up mistakes through [`World::warn`].
    fn check(&self, _node: NodeHandle, _world: &World) {}

    /// Draws the script's gizmos.
    fn sketch(&self, _sketch: &mut Sketch) {}
}

/// The node, if it exists and takes part in the game.
pub(crate) fn live(graph: &Graph, node: NodeHandle) -> Option<&Node> {
    let node = graph.try_get_node(node).ok()?;
    (node.is_enabled() && node.is_globally_enabled()).then_some(node)
}

pub(crate) fn script_on<T: ScriptTrait>(graph: &Graph, node: NodeHandle) -> Option<&T> {
    live(graph, node)?.try_get_script()
}

/// The node itself, then its children: where an empty handle field looks for its default.
pub(crate) fn family(graph: &Graph, node: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    let children = graph.try_get_node(node).map_or(&[][..], |node| node.children());
    std::iter::once(node).chain(children.iter().copied())
}

/// The node itself, then its ancestors.
pub(crate) fn lineage(graph: &Graph, node: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    std::iter::successors(Some(node), |&node| Some(graph.try_get_node(node).ok()?.parent()))
        .take_while(|node| node.is_some())
}

/// An empty handle field as an `Option`.
pub(crate) fn filled(node: NodeHandle) -> Option<NodeHandle> {
    node.is_some().then_some(node)
}
