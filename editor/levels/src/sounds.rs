//! The levels' sounds, computed.

use fyrox::core::rand::{rngs::StdRng, Rng, SeedableRng};
use std::{
    error::Error,
    f32::consts::{PI, TAU},
};
use strum::IntoEnumIterator;

/// Samples a second.
const RATE: u32 = 22_050;
/// Of the C above middle C, in hertz.
const KEY_NOTE: f32 = 523.25;

#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Gem,
    Fanfare,
    Oops,
    Whoosh,
    Thud,
    Engine,
    Music,
}

impl Sound {
    pub fn path(self) -> String {
        format!("data/art/{}.wav", self.as_ref())
    }

    pub fn loops(self) -> bool {
        matches!(self, Self::Engine | Self::Music)
    }

    /// Each is a share of the loudest that a sample can be.
    fn samples(self) -> Vec<f32> {
        match self {
            Self::Gem => jingle(&[7.0, 14.0]),
            Self::Fanfare => jingle(&[0.0, 4.0, 7.0, 12.0]),
            Self::Oops => jingle(&[-5.0, -9.0, -14.0]),
            Self::Whoosh => whoosh(),
            Self::Thud => thud(),
            Self::Engine => engine(),
            Self::Music => music(),
        }
    }
}

/// `sample_at` is given the time.
fn record(seconds: f32, sample_at: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * RATE as f32) as u32).map(|index| index as f32 / RATE as f32).map(sample_at).collect()
}

/// In hertz, for a note that is this many semitones from the key note.
fn pitch(semitones: f32) -> f32 {
    KEY_NOTE * (semitones / 12.0).exp2()
}

/// A note that was struck `age` seconds ago, and falls to a third in `decay` seconds.
fn bell(semitones: f32, age: f32, decay: f32) -> f32 {
    let age = age.max(0.0);
    (TAU * pitch(semitones) * age).sin() * (-age / decay).exp()
}

fn jingle(notes: &[f32]) -> Vec<f32> {
    // In seconds.
    const BEAT: f32 = 0.08;
    const DECAY: f32 = 0.09;
    const TAIL: f32 = 0.5;
    const LOUDNESS: f32 = 0.3;

    record(notes.len() as f32 * BEAT + TAIL, |time| {
        notes.iter().enumerate().map(|(index, &note)| bell(note, time - index as f32 * BEAT, DECAY)).sum::<f32>()
            * LOUDNESS
    })
}

/// Noise through a filter that opens and closes.
fn whoosh() -> Vec<f32> {
    const SECONDS: f32 = 0.7;
    /// The most of each new sample that the filter lets in.
    const OPENING: f32 = 0.22;

    let mut random = StdRng::seed_from_u64(1);
    let mut filtered = 0.0;
    record(SECONDS, |time| {
        let swell = (PI * (time / SECONDS).sqrt()).sin().powi(2);
        filtered += (random.gen_range(-1.0..1.0) - filtered) * OPENING * swell;
        filtered * swell * 0.7
    })
}

/// A low note that sinks as it dies.
fn thud() -> Vec<f32> {
    record(0.4, |time| (TAU * 110.0 * time * (1.0 - time)).sin() * (-time / 0.07).exp() * 0.6)
}

/// Pairs of tones that beat. Each has a whole number of cycles, so the loop has no click.
fn engine() -> Vec<f32> {
    /// In hertz, with their loudness.
    const TONES: [(f32, f32); 6] =
        [(65.0, 0.07), (66.0, 0.05), (130.0, 0.04), (133.0, 0.03), (196.0, 0.02), (391.0, 0.006)];

    record(1.0, |time| TONES.iter().map(|(hertz, loudness)| (TAU * hertz * time).sin() * loudness).sum())
}

/// Four slow chords, with a bell that picks out their notes.
fn music() -> Vec<f32> {
    const CHORDS: [[f32; 4]; 4] = [
        [-24.0, -17.0, -8.0, -1.0],
        [-27.0, -20.0, -12.0, -5.0],
        [-31.0, -19.0, -12.0, -3.0],
        [-29.0, -17.0, -10.0, -3.0],
    ];
    // In seconds.
    const BAR: f32 = 4.0;
    const BELL_DECAY: f32 = 0.16;
    const CHORD_LOUDNESS: f32 = 0.035;
    const BELL_LOUDNESS: f32 = 0.04;

    let length = BAR * CHORDS.len() as f32;
    record(length, |time| {
        // Each swells over two bars, and the last runs on into the first.
        let swell = |(index, chord): (usize, &[f32; 4])| {
            let age = (time - (index as f32 - 0.5) * BAR).rem_euclid(length).min(2.0 * BAR);
            let tones: f32 = chord.iter().map(|&note| (TAU * pitch(note) * age).sin()).sum();
            tones * (PI * age / (2.0 * BAR)).sin().powi(2)
        };
        let note = CHORDS[(time / BAR) as usize][time as usize % 4] + 12.0;
        CHORDS.iter().enumerate().map(swell).sum::<f32>() * CHORD_LOUDNESS
            + bell(note, time.fract(), BELL_DECAY) * BELL_LOUDNESS
    })
}

pub fn write() -> Result<(), Box<dyn Error>> {
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    for sound in Sound::iter() {
        let mut file = hound::WavWriter::create(sound.path(), format)?;
        for sample in sound.samples() {
            file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
    }
    Ok(())
}
