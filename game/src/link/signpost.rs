//! Where a link is found.
//!
//! Fyrox gives a plugin no way to another, and no place to leave a value. But every context has the
//! resource manager, whose loaders can be looked up by type. So Tether adds a loader that loads
//! nothing, and points to its session. Unlike a static, that is one for each engine, and is the same
//! one in a hot-reloaded library.

use crate::session::Session;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{parking_lot::Mutex, uuid::Uuid},
};
use send_wrapper::SendWrapper;
use std::{
    cell::RefCell,
    path::PathBuf,
    rc::{Rc, Weak},
    sync::Arc,
};

/// Loaders go to other threads, and the session must not.
type Pointer = Arc<Mutex<Option<SendWrapper<Weak<RefCell<Session>>>>>>;

/// The plugin's end. Dropping it takes the pointer down, on the plugin's own thread.
pub(crate) struct Signpost(Pointer);

struct Loader(Pointer);

impl Signpost {
    pub fn to(session: &Rc<RefCell<Session>>) -> Self {
        Self(Arc::new(Mutex::new(Some(SendWrapper::new(Rc::downgrade(session))))))
    }

    pub fn put_up(&self, resources: &ResourceManager) {
        resources.add_loader(Loader(self.0.clone()));
    }

    pub(super) fn follow(resources: &ResourceManager) -> Option<Rc<RefCell<Session>>> {
        let loaders = resources.state().loaders.clone();
        let pointer = loaders.lock().find::<Loader>()?.0.clone();
        let pointer = pointer.lock();
        pointer.as_ref().filter(|session| session.valid())?.upgrade()
    }
}

impl Drop for Signpost {
    fn drop(&mut self) {
        self.0.lock().take();
    }
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &[]
    }

    fn data_type_uuid(&self) -> Uuid {
        Uuid::nil()
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async { Err(LoadError::new("this loader has no extension, and so no file")) })
    }
}
