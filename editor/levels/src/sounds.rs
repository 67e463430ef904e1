//! A few jingles, computed.

use std::{error::Error, f32::consts::TAU};
use strum::IntoEnumIterator;

/// Samples a second.
const RATE: u32 = 22_050;
/// From one note to the next, in seconds.
const BEAT: f32 = 0.08;
/// The time in which a note falls to a third, in seconds.
const DECAY: f32 = 0.09;
/// How long the last note rings, in seconds.
const TAIL: f32 = 0.5;
/// Of the C above middle C, in hertz.
const KEY_NOTE: f32 = 523.25;
/// Of one note, as a share of the loudest that a sample can be.
const LOUDNESS: f32 = 0.3;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Jingle {
    Gem,
    Fanfare,
    Oops,
}

impl Jingle {
    pub fn path(self) -> String {
        format!("data/art/{}.wav", self.as_ref())
    }

    /// In semitones from the key note.
    fn notes(self) -> &'static [f32] {
        match self {
            Self::Gem => &[7.0, 14.0],
            Self::Fanfare => &[0.0, 4.0, 7.0, 12.0],
            Self::Oops => &[-5.0, -9.0, -14.0],
        }
    }

    fn sample_at(self, time: f32) -> f32 {
        let ring = |(index, semitones): (usize, &f32)| {
            let age = (time - index as f32 * BEAT).max(0.0);
            (TAU * KEY_NOTE * (semitones / 12.0).exp2() * age).sin() * (-age / DECAY).exp()
        };
        self.notes().iter().enumerate().map(ring).sum::<f32>() * LOUDNESS
    }
}

pub fn write() -> Result<(), Box<dyn Error>> {
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    for jingle in Jingle::iter() {
        let mut file = hound::WavWriter::create(jingle.path(), format)?;
        let seconds = jingle.notes().len() as f32 * BEAT + TAIL;
        for index in 0..(seconds * RATE as f32) as u32 {
            file.write_sample((jingle.sample_at(index as f32 / RATE as f32) * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
    }
    Ok(())
}
