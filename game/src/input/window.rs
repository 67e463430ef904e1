//! Turns the window's events into device events, and captures the pointer.

use super::{DeviceEvent, MouseButton};
use crate::math::Vec2;
use fyrox::{
    event::{self, Event, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    utils::translate_key_to_ui,
    window::{CursorGrabMode, Window},
};

const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Debug, Default)]
pub(crate) struct WindowInput {
    /// Whether the game wants the pointer left alone.
    pub is_barred: bool,
    is_captured: bool,
    echo: Option<Echo>,
}

impl WindowInput {
    pub fn translate(
        &mut self,
        event: &Event<()>,
        window: &Window,
        has_player: impl Fn() -> bool,
    ) -> Option<DeviceEvent> {
        if self.is_barred && self.is_captured {
            self.free(window);
        }
        match event {
            Event::WindowEvent { event: WindowEvent::MouseInput { state, .. }, .. }
                if state.is_pressed() && !self.is_captured =>
            {
                if !self.is_barred && has_player() {
                    self.capture(window);
                }
                None
            }
            Event::WindowEvent { event, .. } => self.of_window(event, window),
            // Motion arrives outside the window too.
            Event::DeviceEvent { event: event::DeviceEvent::MouseMotion { delta }, .. } if self.is_captured => {
                let counts = Vec2::new(delta.0 as f32, -delta.1 as f32);
                let is_echo = self.echo.as_mut().is_some_and(|echo| echo.is_echo(counts));
                (!is_echo).then_some(DeviceEvent::MouseMotion(counts))
            }
            _ => None,
        }
    }

    fn of_window(&mut self, event: &WindowEvent, window: &Window) -> Option<DeviceEvent> {
        match event {
            WindowEvent::KeyboardInput { event, .. } if !event.repeat => {
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                if code == KeyCode::Escape {
                    self.free(window);
                }
                Some(DeviceEvent::Key(translate_key_to_ui(code), event.state.is_pressed()))
            }

            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    event::MouseButton::Left => MouseButton::Left,
                    event::MouseButton::Right => MouseButton::Right,
                    event::MouseButton::Middle => MouseButton::Middle,
                    event::MouseButton::Back => MouseButton::Back,
                    event::MouseButton::Forward => MouseButton::Forward,
                    event::MouseButton::Other(_) => return None,
                };
                Some(DeviceEvent::Mouse(button, state.is_pressed()))
            }
            WindowEvent::MouseWheel { delta, .. } => Some(DeviceEvent::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => *notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
            })),
            WindowEvent::Focused(false) => {
                self.free(window);
                Some(DeviceEvent::FocusLost)
            }
            _ => None,
        }
    }

    fn capture(&mut self, window: &Window) {
        // X11 can only confine the pointer, and macOS can only lock it.
        let is_locked = window.set_cursor_grab(CursorGrabMode::Locked).is_ok();
        self.is_captured = is_locked || window.set_cursor_grab(CursorGrabMode::Confined).is_ok();
        self.echo = (!is_locked).then(Echo::default);
        window.set_cursor_visible(!self.is_captured);
    }

    fn free(&mut self, window: &Window) {
        self.is_captured = false;
        // Failing to let go of a pointer that was never held is harmless.
        window.set_cursor_grab(CursorGrabMode::None).ok();
        window.set_cursor_visible(true);
    }
}

/// Some X servers send each motion twice while the pointer is confined. This drops the second of
/// each pair, until a few motions have come alone and so shown that this server does not.
#[derive(Debug, Default)]
struct Echo {
    awaited: Option<Vec2>,
    came_alone: u8,
}

impl Echo {
    const PROOF: u8 = 4;

    fn is_echo(&mut self, counts: Vec2) -> bool {
        if self.came_alone >= Self::PROOF {
            return false;
        }
        match self.awaited.take() {
            Some(awaited) if awaited == counts => return true,
            Some(_) => self.came_alone += 1,
            None => {}
        }
        self.awaited = Some(counts);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn total(motions: impl IntoIterator<Item = f32>) -> f32 {
        let mut echo = Echo::default();
        motions.into_iter().filter(|&counts| !echo.is_echo(Vec2::x() * counts)).sum()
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
