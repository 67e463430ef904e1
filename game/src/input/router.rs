//! Who gets what the player does: the game, a menu, or code that is listening for a key to bind.

use super::{
    window::{FreeClick, WindowInput},
    DeviceEvent, Devices, PointerWish, Screen, Source,
};
use fyrox::{event::Event, window::Window};

/// Who the player's devices work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputOwner {
    /// The player's controller.
    #[default]
    Game,
    /// The game's own interface. The player's controller has no intent, and the pointer is free.
    Menu,
}

#[derive(Debug, Default, PartialEq)]
enum Listener {
    #[default]
    Off,
    Waiting,
    Heard(Source),
}

#[derive(Debug, Default)]
pub(crate) struct InputRouter {
    pub devices: Devices,
    pub window: WindowInput,
    /// Whether the game wants the pointer left alone.
    pub capture_is_forbidden: bool,
    /// Those that came before the last tick.
    pub recent_events: Vec<DeviceEvent>,
    new_events: Vec<DeviceEvent>,
    owner: InputOwner,
    listener: Listener,
    /// A menu, a listener or a pause has had the devices at some time since the last tick.
    was_diverted: bool,
}

impl InputRouter {
    pub fn owner(&self) -> InputOwner {
        self.owner
    }

    pub fn give_to(&mut self, owner: InputOwner) {
        // The press that closes a menu must not reach the game.
        self.was_diverted |= self.owner == InputOwner::Menu;
        self.owner = owner;
        if owner == InputOwner::Menu {
            self.window.wish = Some(PointerWish::Release);
        }
    }

    pub fn set_listening(&mut self, listens: bool) {
        self.listener = if listens { Listener::Waiting } else { Listener::Off };
    }

    pub fn take_heard(&mut self) -> Option<Source> {
        match std::mem::take(&mut self.listener) {
            Listener::Heard(source) => Some(source),
            other => {
                self.listener = other;
                None
            }
        }
    }

    /// Whether a menu or a listener has the devices.
    pub fn is_diverted(&self) -> bool {
        self.owner == InputOwner::Menu || self.listener == Listener::Waiting
    }

    /// Whether what has been pressed since the last tick may have been meant for something other than the game.
    pub fn was_diverted(&self) -> bool {
        self.was_diverted
    }

    /// Says that the next event comes in a pause, which may be over by the next tick.
    pub fn note_pause(&mut self) {
        self.was_diverted = true;
    }

    pub fn hear(&mut self, event: DeviceEvent) {
        let pressed = self.devices.handle_event(&event).filter(Source::is_button);
        match pressed.filter(|_| self.listener == Listener::Waiting) {
            Some(source) => {
                // It is about to be bound, and must not work its new action.
                self.devices.ignore_until_released(&source);
                self.listener = Listener::Heard(source);
                self.was_diverted = true;
            }
            None => self.new_events.push(event),
        }
    }

    pub fn translate(&mut self, event: &Event<()>, window: &Window, screen: &dyn Screen) -> Option<DeviceEvent> {
        let free_click = if self.listener == Listener::Waiting {
            FreeClick::Heard
        } else if self.capture_is_forbidden || self.owner == InputOwner::Menu {
            FreeClick::Ignored
        } else {
            FreeClick::Captures
        };
        let translated = self.window.translate(event, window, free_click, screen);
        // Afterward, so that a game can capture the pointer on the very Escape that closes its menu.
        self.window.grant_wish(window);
        translated
    }

    pub fn end_tick(&mut self) {
        self.devices.end_tick();
        self.was_diverted = false;
        self.recent_events.clear();
        std::mem::swap(&mut self.recent_events, &mut self.new_events);
    }
}
