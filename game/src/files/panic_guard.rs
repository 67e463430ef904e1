//! Fyrox's loaders panic on some damaged files. That ends one of the few threads that load everything, and leaves the
//! resource loading for ever. While a scene is opened, such a panic is an error like any other.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader, ResourceLoadersContainer},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{futures::FutureExt, uuid::Uuid},
    gui::{font::loader::FontLoader, loader::UserInterfaceLoader},
    material::loader::MaterialLoader,
    resource::{model::loader::ModelLoader, texture::loader::TextureLoader},
    scene::{mesh::surface::SurfaceDataLoader, sound::SoundBufferLoader},
};
use std::{
    any::Any,
    panic::{catch_unwind, AssertUnwindSafe},
    path::PathBuf,
    sync::Arc,
};

/// Runs `work`, and returns the words of any panic in it. The loaders are their own types again afterwards, because
/// that is how a game finds them.
pub(super) fn catching_panics<T>(resources: &ResourceManager, work: impl FnOnce() -> T) -> Result<T, String> {
    let loaders = resources.state().loaders.clone();
    let toggles = [
        toggle::<ModelLoader>,
        toggle::<TextureLoader>,
        toggle::<SoundBufferLoader>,
        toggle::<MaterialLoader>,
        toggle::<SurfaceDataLoader>,
        toggle::<FontLoader>,
        toggle::<UserInterfaceLoader>,
    ];
    let toggle_all = || {
        for toggle in toggles {
            toggle(&mut loaders.lock());
        }
    };
    toggle_all();
    let outcome = catch_unwind(AssertUnwindSafe(work));
    toggle_all();
    outcome.map_err(words_of)
}

fn words_of(panic: Box<dyn Any + Send>) -> String {
    let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

/// Wraps a loader in its place, or unwraps it.
fn toggle<L: ResourceLoader>(loaders: &mut ResourceLoadersContainer) {
    if let Some(stock) = loaders.find_mut::<Guarded<L>>().and_then(|guarded| guarded.0.take()) {
        loaders.try_replace::<Guarded<L>, L>(stock);
        return;
    }
    let stock = loaders.try_replace::<L, _>(Guarded::<L>(None));
    if let Some(guarded) = loaders.find_mut::<Guarded<L>>() {
        guarded.0 = stock;
    }
}

/// It is empty only inside [`toggle`], because a loader can be taken out only by putting another in.
struct Guarded<L>(Option<L>);

impl<L> Guarded<L> {
    fn stock(&self) -> &L {
        self.0.as_ref().expect("the loaders are locked while it is empty")
    }
}

impl<L: ResourceLoader> ResourceLoader for Guarded<L> {
    fn extensions(&self) -> &[&str] {
        self.stock().extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.stock().data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let attempt = AssertUnwindSafe(self.stock().load(path, io)).catch_unwind();
        Box::pin(attempt.map(|outcome| outcome.unwrap_or_else(|panic| Err(LoadError::new(words_of(panic))))))
    }
}
