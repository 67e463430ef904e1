//! Declaring scripts and the enums that they show in the inspector.

/// Declares a script whose fields are all inheritable settings, each beside its default.
///
/// A field's doc comment is its tooltip. Its `#[reflect]` attribute gives its range, and a `tag`
/// for the tools: see [`FieldTag`](super::FieldTag).
///
/// The id is what saved scenes know the script by: never change it. `on_start` names a function of the graph and the
/// script's node, for what cannot wait until the next tick.
macro_rules! script {
    (
        $(#[doc = $doc:tt])*
        pub struct $name:ident($id:tt) {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr,)*
        }
        $(on_start = $on_start:path;)?
    ) => {
        $crate::base::import_derives!();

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
                    $crate::base::StartedScripts::announce(context);
                    $($on_start(&mut context.scene.graph, context.handle);)?
                    Ok(())
                }

                fn on_message(
                    &mut self,
                    message: &mut dyn ::fyrox::script::ScriptMessagePayload,
                    context: &mut ::fyrox::script::ScriptMessageContext,
                ) -> ::fyrox::plugin::error::GameResult {
                    $crate::base::AfterScripts::receive(message, context);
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
        $crate::base::import_derives!();

        $(#[$($attribute)*])*
        #[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantNames)]
        #[type_uuid(id = $id)]
        #[visit(optional)]
        #[non_exhaustive]
        pub enum $name { $($variants)* }
    };
}

/// Fyrox's derives name their traits bare, so those must be in scope wherever a script is declared.
macro_rules! import_derives {
    () => {
        #[allow(unused_imports, reason = "a file may declare several scripts")]
        use ::fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
    };
}

pub(crate) use choice;
pub(crate) use import_derives;
pub(crate) use script;
