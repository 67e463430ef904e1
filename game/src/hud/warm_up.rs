//! Compiles the fading shaders before anything fades, and keeps the renderer from dropping them.

use fyrox::{
    graphics::error::FrameworkError,
    material::shader::ShaderResource,
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub(super) struct WarmUp {
    /// Shared with the renderer.
    pass: Rc<RefCell<Pass>>,
}

/// A render pass that draws nothing. It is there to reach the shader cache in each frame.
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
        // The renderer does not hold the pass at first, nor after it has been made again.
        if Rc::strong_count(&self.pass) == 1 {
            renderer.add_render_pass(self.pass.clone());
        }
        let mut pass = self.pass.borrow_mut();
        pass.plugin = Some(plugin);
        pass.shaders.clear();
        pass.shaders.extend(shaders.cloned());
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(&mut self, context: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        for shader in &self.shaders {
            // Asking for a shader compiles it, and marks it as in use.
            context.shader_cache.get(context.server, shader);
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        self.plugin.unwrap_or(TypeId::of::<Self>())
    }
}
