//! Compiles the fading shaders before anything fades, and keeps the renderer from dropping them.

use crate::Tether;
use fyrox::{
    graphics::error::FrameworkError,
    material::shader::ShaderResource,
    renderer::{RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext},
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

#[derive(Default)]
pub(super) struct WarmUp(Rc<RefCell<Pass>>);

#[derive(Default)]
struct Pass(Vec<ShaderResource>);

impl WarmUp {
    pub fn keep<'a>(&mut self, shaders: impl Iterator<Item = &'a ShaderResource>, renderer: &mut Renderer) {
        // A renderer that was made again has let go of the pass.
        if Rc::strong_count(&self.0) == 1 {
            renderer.add_render_pass(self.0.clone());
        }
        let kept = &mut self.0.borrow_mut().0;
        kept.clear();
        kept.extend(shaders.cloned());
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(&mut self, context: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        for shader in &self.0 {
            context.shader_cache.get(context.server, shader);
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Tether>()
    }
}
