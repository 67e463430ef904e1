//! The calls of a menu: who has the devices and the pointer, and the player's bindings and comfort.

use super::Link;
use crate::{
    base::FileError,
    files::PreferencesFile,
    input::{Action, BindError, DeviceEvent, InputOwner, PointerWish, Push, Rebindings, Source},
    runtime::Comfort,
};
use fyrox::core::log::Log;
use std::path::Path;

/// Devices and the pointer.
impl Link {
    /// Hands the devices to a menu, or back to the game. A button that is down then does nothing in the game until it
    /// is pressed again. It does not pause the game, and does not capture the pointer again.
    pub fn give_input_to(&self, owner: InputOwner) {
        self.session.borrow_mut().input.give_to(owner);
    }

    /// Who has the devices.
    pub fn input_owner(&self) -> InputOwner {
        self.session.borrow().input.owner()
    }

    /// What the devices did before Tether's last update, whoever has them. Read it once in each `update`. This is how a
    /// menu hears a gamepad, which Fyrox does not know.
    pub fn device_events(&self) -> Vec<DeviceEvent> {
        self.session.borrow().input.recent_events.clone()
    }

    /// Captures the pointer as a click would, in a moment. A browser allows it only just after a click or a key.
    pub fn capture_pointer(&self) {
        self.session.borrow_mut().input.window.wish = Some(PointerWish::Capture);
    }

    /// Frees the pointer as Escape would, in a moment.
    pub fn release_pointer(&self) {
        self.session.borrow_mut().input.window.wish = Some(PointerWish::Release);
    }

    /// Whether the pointer is captured, so that the mouse turns the view.
    pub fn is_pointer_captured(&self) -> bool {
        self.session.borrow().input.window.is_captured
    }
}

/// Bindings and comfort. The player's changes are laid over those of every level.
impl Link {
    /// Reads the player's changes from a RON file, and writes it after each change from now on. It need not exist yet.
    ///
    /// One that cannot be read leaves the defaults, and one warning in Fyrox's log, which is also returned. Before it
    /// is replaced, it is copied to the same name with `.unread` at the end.
    pub fn keep_preferences_in(&self, path: impl AsRef<Path>) -> Option<FileError> {
        let mut file = PreferencesFile::at(path.as_ref());
        let read = file.read();
        let mut session = self.session.borrow_mut();
        session.preferences_file = Some(file);
        session.preferences = read.clone().unwrap_or_default();
        read.err().inspect(|error| Log::warn(format!("Tether: {error} The default controls are in use.")))
    }

    /// The player's actions, as they are now bound. Until a level with a player has run, they are Tether's defaults.
    pub fn actions(&self) -> Vec<Action> {
        let session = self.session.borrow();
        session.authored_actions.iter().map(|action| session.preferences.bindings.applied_to(action)).collect()
    }

    /// An action's bindings on the device that was used last, for a prompt: `Space`, or `WASD`.
    pub fn label(&self, action: impl AsRef<str>) -> Option<String> {
        let action = self.actions().into_iter().find(|known| known.name == action.as_ref())?;
        Some(action.label(self.session.borrow().input.devices.last_used))
    }

    /// Waits for the next key, mouse button or pad button, which [`Self::heard`] then gives. Neither the game nor
    /// [`Self::device_events`] gets that press.
    pub fn listen(&self) {
        self.session.borrow_mut().input.set_listening(true);
    }

    /// Gives up on [`Self::listen`].
    pub fn stop_listening(&self) {
        self.session.borrow_mut().input.set_listening(false);
    }

    /// What was pressed after [`Self::listen`], once. It may be Escape.
    pub fn heard(&self) -> Option<Source> {
        self.session.borrow_mut().input.take_heard()
    }

    /// Binds a source to an action, in place of those that push it the same way on the same kind of device. A key or a
    /// button never replaces a stick, the wheel or the mouse's motion. For a plain button, `push` is `Positive`.
    #[doc(alias("rebind", "remap"))]
    pub fn bind(&self, action: impl AsRef<str>, push: Push, source: Source) -> Result<(), BindError> {
        self.session.borrow_mut().change_preferences(|session| {
            session.preferences.bindings.bind(&session.authored_actions, action.as_ref(), push, source)
        })
    }

    /// Takes a source from an action, if it has it.
    pub fn unbind(&self, action: impl AsRef<str>, source: &Source) {
        self.session.borrow_mut().change_preferences(|session| {
            if let Some(action) = session.authored_actions.iter().find(|known| known.name == action.as_ref()) {
                session.preferences.bindings.unbind(action, source);
            }
        });
    }

    /// Forgets all of the player's changes to bindings.
    pub fn reset_bindings(&self) {
        self.session.borrow_mut().change_preferences(|session| session.preferences.bindings = Rebindings::default());
    }

    /// The level's `Comfort`, with the player's changes.
    pub fn comfort(&self) -> Comfort {
        let session = self.session.borrow();
        session.authored_comfort.changed_by(&session.preferences.comfort)
    }

    /// Keeps each field that differs from [`Self::comfort`] as a change of the player's, within its range.
    pub fn set_comfort(&self, comfort: &Comfort) {
        let before = self.comfort();
        self.session.borrow_mut().change_preferences(|session| {
            comfort.note_changes(&before, &session.authored_comfort, &mut session.preferences.comfort);
        });
    }
}
