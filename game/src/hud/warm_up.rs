//! Compiles the fading shaders before anything fades, and keeps the renderer from dropping them.

use fyrox::{
    graphics::error::FrameworkError,
    material::shader::ShaderResource,
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub(super) struct WarmUp(Rc<RefCell<Pass>>);

#[derive(Default)]
struct Pass {
    shaders: Vec<ShaderResource>,
    plugin: Option<TypeId>,
}

impl WarmUp {
    /// `plugin` is the type of the plugin, whose render passes Fyrox removes before it reloads it.
    pub fn keep<'a>(
        &mut self,
        plugin: TypeId,
        shaders: impl Iterator<Item = &'a ShaderResource>,
        renderer: &mut Renderer,
    ) {
        // A renderer that was made again has let go of the pass.
        if Rc::strong_count(&self.0) == 1 {
            renderer.add_render_pass(self.0.clone());
        }
        let mut pass = self.0.borrow_mut();
        pass.plugin = Some(plugin);
        pass.shaders.clear();
        pass.shaders.extend(shaders.cloned());
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(&mut self, context: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        for shader in &self.shaders {
            context.shader_cache.get(context.server, shader);
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        self.plugin.unwrap_or(TypeId::of::<Self>())
    }
}
