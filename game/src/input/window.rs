//! Turns the window's events into device events, and captures the pointer.

use super::{DeviceEvent, MouseButton};
use crate::math::Vec2;
use fyrox::{
    event::{self, Event, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    utils::translate_key_to_ui,
    window::{CursorGrabMode, Window},
};

/// A touchpad scrolls in pixels. This many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// What the game is doing, as far as it bears on the window's events. Each is asked only when it matters.
pub(crate) trait Screen {
    /// Whether a click here and now is meant for the game's world, and not for a menu or a widget.
    fn is_click_for_play(&self) -> bool;
    /// Whether a text box has the keyboard.
    fn is_typing(&self) -> bool;
}

/// What becomes of a click on a free pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FreeClick {
    /// It captures the pointer, if it is meant for the game's world.
    Captures,
    Ignored,
    /// The game is listening for a button to bind.
    Heard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PointerWish {
    Capture,
    Release,
}

#[derive(Debug, Default)]
pub(crate) struct WindowInput {
    /// What the game has asked for, until there is a window to do it with.
    pub wish: Option<PointerWish>,
    pub is_captured: bool,
    /// Only where the pointer could not be locked.
    duplicates: Option<DuplicateFilter>,
}

impl WindowInput {
    pub fn grant_wish(&mut self, window: &Window) {
        match self.wish.take() {
            Some(PointerWish::Capture) => self.capture_pointer(window),
            Some(PointerWish::Release) if self.is_captured => self.release_pointer(window),
            _ => {}
        }
    }

    pub fn translate(
        &mut self,
        event: &Event<()>,
        window: &Window,
        free_click: FreeClick,
        screen: &dyn Screen,
    ) -> Option<DeviceEvent> {
        match event {
            // A click on a free pointer is for capturing it or for a menu, and is no action in the game.
            Event::WindowEvent { event: WindowEvent::MouseInput { state, .. }, .. }
                if state.is_pressed() && !self.is_captured && free_click != FreeClick::Heard =>
            {
                if free_click == FreeClick::Captures && screen.is_click_for_play() {
                    self.capture_pointer(window);
                }
                None
            }
            Event::WindowEvent { event, .. } => self.translate_window_event(event, window, screen),
            // Motion arrives outside the window too, so it counts only while the pointer is captured.
            Event::DeviceEvent { event: event::DeviceEvent::MouseMotion { delta }, .. } if self.is_captured => {
                // The window counts downward, and a stick upward.
                let &(right, down) = delta;
                let counts = Vec2::new(right as f32, -down as f32);
                let is_duplicate = self.duplicates.as_mut().is_some_and(|filter| filter.is_duplicate(counts));
                (!is_duplicate).then_some(DeviceEvent::MouseMotion(counts))
            }
            _ => None,
        }
    }

    fn translate_window_event(
        &mut self,
        event: &WindowEvent,
        window: &Window,
        screen: &dyn Screen,
    ) -> Option<DeviceEvent> {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !event.repeat => {
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                let is_pressed = event.state.is_pressed();
                if is_pressed && code == KeyCode::Escape {
                    self.release_pointer(window);
                }
                // A synthetic press is a key that was down as the focus came back, such as the Tab of Alt+Tab.
                let is_for_another = is_pressed && (*is_synthetic || (code != KeyCode::Escape && screen.is_typing()));
                (!is_for_another).then(|| DeviceEvent::Key(translate_key_to_ui(code), is_pressed))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                // A browser takes the pointer back without a word, so each click asks for it again.
                if state.is_pressed() && self.is_captured && cfg!(target_arch = "wasm32") {
                    self.capture_pointer(window);
                }
                Some(DeviceEvent::Mouse(translate_button(*button)?, state.is_pressed()))
            }
            WindowEvent::MouseWheel { delta, .. } => Some(DeviceEvent::Wheel(notches(*delta, window.scale_factor()))),
            WindowEvent::Focused(true) => Some(DeviceEvent::FocusGained),
            WindowEvent::Focused(false) => {
                self.release_pointer(window);
                Some(DeviceEvent::FocusLost)
            }
            _ => None,
        }
    }

    fn capture_pointer(&mut self, window: &Window) {
        // X11 can only confine the pointer, and macOS can only lock it.
        let is_locked = window.set_cursor_grab(CursorGrabMode::Locked).is_ok();
        self.is_captured = is_locked || window.set_cursor_grab(CursorGrabMode::Confined).is_ok();
        self.duplicates = (!is_locked).then(DuplicateFilter::default);
        window.set_cursor_visible(!self.is_captured);
    }

    fn release_pointer(&mut self, window: &Window) {
        self.is_captured = false;
        // Failing to let go of a pointer that was never held is harmless.
        window.set_cursor_grab(CursorGrabMode::None).ok();
        window.set_cursor_visible(true);
    }
}

fn notches(delta: MouseScrollDelta, display_scale: f64) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, notches) => notches,
        MouseScrollDelta::PixelDelta(pixels) => pixels.to_logical::<f32>(display_scale).y / PIXELS_PER_NOTCH,
    }
}

fn translate_button(button: event::MouseButton) -> Option<MouseButton> {
    match button {
        event::MouseButton::Left => Some(MouseButton::Left),
        event::MouseButton::Right => Some(MouseButton::Right),
        event::MouseButton::Middle => Some(MouseButton::Middle),
        event::MouseButton::Back => Some(MouseButton::Back),
        event::MouseButton::Forward => Some(MouseButton::Forward),
        event::MouseButton::Other(_) => None,
    }
}

/// Some X servers send each motion twice while the pointer is confined. This drops the second of
/// each pair, until a few motions have come alone and so shown that this server does not.
#[derive(Debug, Default)]
struct DuplicateFilter {
    /// The last motion, if its twin has not come yet.
    unpaired: Option<Vec2>,
    lone_motions: u8,
}

impl DuplicateFilter {
    /// After this many motions without a twin, the filter lets everything through.
    const ENOUGH_LONE_MOTIONS: u8 = 4;

    fn is_duplicate(&mut self, counts: Vec2) -> bool {
        if self.lone_motions >= Self::ENOUGH_LONE_MOTIONS {
            return false;
        }
        match self.unpaired.take() {
            Some(previous) if previous == counts => return true,
            Some(_) => self.lone_motions += 1,
            None => {}
        }
        self.unpaired = Some(counts);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn total(motions: impl IntoIterator<Item = f32>) -> f32 {
        let mut filter = DuplicateFilter::default();
        motions.into_iter().filter(|&counts| !filter.is_duplicate(Vec2::x() * counts)).sum()
    }

    #[test]
    fn a_touchpad_scrolls_as_far_at_any_display_scale() {
        let pixels = |up: f64| MouseScrollDelta::PixelDelta((0.0, up).into());
        assert_eq!([notches(pixels(40.0), 1.0), notches(pixels(80.0), 2.0)], [1.0, 1.0]);
    }

    #[test]
    fn doubled_motion_counts_once() {
        assert_eq!(total([3.0, 3.0, 3.0, 3.0, 5.0, 5.0, 1.0, 1.0]), 12.0);
    }

    #[test]
    fn equal_motions_all_count_on_a_server_that_does_not_double() {
        assert_eq!(total([1.0, 2.0, 3.0, 4.0, 5.0, 7.0, 7.0, 7.0]), 36.0);
    }
}
