//! Measuring how hard a jump is.

use super::{
    athlete::{Pace, Style},
    bot::{ticks_in, Bot},
    leap::{Landing, Leap},
    report::Jump,
};
use crate::director::Bookmark;

/// In seconds.
const WIDEST_WINDOW: f32 = Jump::WIDEST_WINDOW as f32 / 1000.0;

#[derive(Clone, Copy)]
pub(super) struct TimedLeap {
    pub leap: Leap,
    /// How many ticks the press of jump can come in.
    pub window: u32,
}

impl Bot<'_> {
    /// The ways to make a leap, each easier than the next, and each with a good run. The leap itself is the last.
    pub fn time_leap(&mut self, from: &Bookmark, leap: Leap) -> Vec<TimedLeap> {
        let mut ways = vec![TimedLeap { leap, window: self.window_round(from, leap) }];
        self.go_back_to(from);
        let Some(athlete) = self.athlete() else { return ways };
        let with_good_run = |&pace: &Pace| {
            let length = athlete.run_up(pace) + athlete.speed(pace) * WIDEST_WINDOW;
            // On ground that moves, the moment was chosen for the run that it has.
            let start = if leap.wait.is_some() { leap.start } else { self.run_up_for(leap.first_aim(), length) };
            Leap { start, pace, ..leap }
        };
        let runs: Vec<_> = athlete.paces().iter().map(with_good_run).collect();

        let mut window = 0;
        let richer = Style::OVER_GAPS.into_iter().skip_while(|&style| style != leap.style).skip(1);
        for style in [leap.style].into_iter().chain(richer.filter(|&style| athlete.has(style))) {
            for &run in &runs {
                if window == ticks_in(WIDEST_WINDOW) {
                    break;
                }
                let found = self.find_take_off(from, Leap { style, ..run });
                let timed = found.map(|leap| TimedLeap { leap, window: self.window_round(from, leap) });
                if let Some(timed) = timed.filter(|timed| timed.window > window) {
                    window = timed.window;
                    ways.insert(0, timed);
                }
            }
            // More buttons are worth it only for a jump that is not easy without them.
            if window >= ticks_in(Jump::EASY_WINDOW as f32 / 1000.0) {
                break;
            }
        }
        ways
    }

    /// Of a leap that works.
    fn window_round(&mut self, from: &Bookmark, leap: Leap) -> u32 {
        /// In seconds.
        const NARROW: f32 = 0.12;

        let widest = ticks_in(WIDEST_WINDOW);
        self.go_back_to(from);
        self.get_set(&leap).ok();
        let on_the_mark = self.bookmark();
        let mut works = |take_off| self.attempt(&on_the_mark, &Leap { take_off, ..leap }) == Landing::Arrived;
        let later = most_that_works(widest, |ticks| works(leap.take_off + ticks));
        let earlier = most_that_works(leap.take_off.min(widest - later), |ticks| works(leap.take_off - ticks));
        // One that works from a standstill can be made at leisure.
        if earlier == leap.take_off && leap.wait.is_none() {
            return widest;
        }
        let window = (earlier + 1 + later).min(widest);
        if window >= ticks_in(NARROW) {
            return window;
        }
        // There may be others on either side of a tick that fails, as when a landing knocks a crate away.
        let round_it = leap.take_off.saturating_sub(widest / 2)..leap.take_off + widest / 2;
        window.max(round_it.filter(|&take_off| works(take_off)).count() as u32)
    }
}

/// Up to `most`. Zero is known to work, and so is taken to do every number under one that does.
fn most_that_works(most: u32, mut works: impl FnMut(u32) -> bool) -> u32 {
    let numbers: Vec<_> = (1..=most).collect();
    numbers.partition_point(|&number| works(number)) as u32
}
