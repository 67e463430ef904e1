//! Work for the moment between the game's scripts and the physics step, for which Fyrox has no hook.
//!
//! It travels as a script message to one of Tether's own scripts. Messages are delivered after every
//! script's `on_update`, in the order that they were sent.

use fyrox::{
    scene::graph::Graph,
    script::{ScriptMessageContext, ScriptMessagePayload},
};
use std::fmt;

pub(crate) struct AfterScripts {
    /// Taken by the first script on the node that gets the message.
    work: Option<Work>,
    /// How many more times it goes to the back of the queue, behind the messages that the game's scripts have sent.
    rounds_left: u8,
}

type Work = Box<dyn FnOnce(&mut Graph) + Send>;

impl AfterScripts {
    pub fn new(work: impl FnOnce(&mut Graph) + Send + 'static) -> Self {
        /// Enough for a script that hears an event, and tells a second one, which tells a third.
        const ROUNDS: u8 = 2;

        Self { work: Some(Box::new(work)), rounds_left: ROUNDS }
    }

    pub fn receive(message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) {
        let Some(message) = message.downcast_mut::<Self>() else { return };
        let Some(work) = message.work.take() else { return };
        match message.rounds_left.checked_sub(1) {
            Some(rounds_left) => {
                context.message_sender.send_to_target(context.handle, Self { work: Some(work), rounds_left });
            }
            None => work(&mut context.scene.graph),
        }
    }
}

impl ScriptMessagePayload for AfterScripts {}

impl fmt::Debug for AfterScripts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AfterScripts").finish_non_exhaustive()
    }
}
