//! Importing glTF whole. Fyrox 1.0.1 misreads several things that ordinary files have, so its own
//! loader is handed a mended copy of each document. The file is never changed.

mod buffers;
mod document;
mod geometry;
mod overlay;
mod rotations;
mod textures;

use crate::base::{NodeHandle, Problem, Severity};
use document::Document;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        options::BaseImportOptions,
        state::LoadError,
    },
    core::{futures::FutureExt, log::Log, parking_lot::Mutex, uuid::Uuid},
    resource::gltf::GltfLoader,
};
use std::{
    collections::BTreeMap,
    panic::AssertUnwindSafe,
    path::{Path, PathBuf},
    sync::Arc,
};
use textures::Fault;

const DAMAGED: &str = "is damaged: it refers to data that it does not hold. Export it again.";

/// Puts Tether's loader in the place of Fyrox's. A game that has replaced that itself keeps its own.
pub(crate) fn install(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    let mut loaders = loaders.lock();
    let Some(stock) = loaders.find::<GltfLoader>() else { return };
    let stock = GltfLoader {
        resource_manager: stock.resource_manager.clone(),
        default_import_options: stock.default_import_options.clone(),
    };
    loaders.try_replace::<GltfLoader, _>(Loader { stock: Arc::new(stock), problems: Default::default() });
}

/// What the models that have been loaded lack.
pub(crate) fn problems(resources: &ResourceManager) -> Vec<Problem> {
    let loaders = resources.state().loaders.clone();
    let loaders = loaders.lock();
    let Some(loader) = loaders.find::<Loader>() else { return Vec::new() };
    let problems_by_model = loader.problems.lock();
    problems_by_model.values().flatten().cloned().collect()
}

struct Loader {
    /// Fyrox's own.
    stock: Arc<GltfLoader>,
    /// For each model, so that loading one again replaces its problems.
    problems: Arc<Mutex<BTreeMap<PathBuf, Vec<Problem>>>>,
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        self.stock.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.stock.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let stock = self.stock.clone();
        let all_problems = self.problems.clone();
        Box::pin(async move {
            // A panic would end one of the few threads that load everything, and leave the model loading for ever.
            let attempt = AssertUnwindSafe(load_mended(&stock, &path, io)).catch_unwind().await;
            let Ok(outcome) = attempt else { return Err(LoadError::new(format!("{} {DAMAGED}", path.display()))) };
            let Imported { model, faults } = outcome?;

            let problems: Vec<_> = faults.into_iter().map(|message| advice(&path, message)).collect();
            for problem in &problems {
                Log::warn(format!("Tether: {problem}"));
            }
            all_problems.lock().insert(path, problems);
            Ok(model)
        })
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.stock.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        ResourceLoader::default_import_options(&*self.stock)
    }
}

struct Imported {
    model: LoaderPayload,
    /// What it lacks.
    faults: Vec<Fault>,
}

async fn load_mended(stock: &GltfLoader, path: &Path, io: Arc<dyn ResourceIo>) -> Result<Imported, LoadError> {
    // Of a file that cannot be read at all, Fyrox's own loader says why.
    let bytes = io.load_file(path).await.unwrap_or_default();
    let Some(mut document) = Document::parse(path, &bytes) else {
        let model = stock.load(path.into(), io).await?;
        return Ok(Imported { model, faults: Vec::new() });
    };

    // URIs come first, because the next four steps read the files that they name.
    document.mend_uris();
    buffers::check(&document, &*io).await.map_err(LoadError::new)?;
    let mut faults = textures::embed(&mut document, &*io).await;
    geometry::complete_vertices(&mut document, &*io).await;
    rotations::keep_signs(&mut document, &*io).await;
    document.give_each_node_its_own_mesh();
    document.give_each_primitive_a_material();
    document.name_siblings_apart();
    if let Ok(model) = stock.load(path.into(), Arc::new(document.file_system(io.clone()))).await {
        return Ok(Imported { model, faults });
    }

    // One image that cannot be decoded fails the whole model, so try again without any such.
    faults.extend(textures::remove_unreadable(&mut document, &*io).await);
    let model = stock.load(path.into(), Arc::new(document.file_system(io))).await?;
    Ok(Imported { model, faults })
}

fn advice(model: &Path, message: Fault) -> Problem {
    Problem { node: NodeHandle::NONE, name: model.display().to_string(), message, severity: Severity::Advice }
}
