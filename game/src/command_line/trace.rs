//! The trace's format, which designers script against: add to it, and change nothing.

use super::Failure;
use crate::director::Snapshot;
use serde::Serialize;
use std::io::{self, Write};

/// Times are rounded to this many parts of a second, so that each is written in a few digits.
const TIME_RESOLUTION: f64 = 1e6;

/// How every line begins.
pub const OPENING: &[u8] = b"{\"t\":";

type Triple = [f32; 3];

#[derive(Serialize)]
struct Line<'a> {
    t: f64,
    actor: Option<Actor<'a>>,
    camera: Option<Camera>,
    target: Option<Triple>,
}

#[derive(Serialize)]
struct Actor<'a> {
    name: &'a str,
    mode: Option<&'static str>,
    position: Triple,
    velocity: Triple,
    forward: Triple,
    up: Triple,
    grounded: bool,
    gait: &'a str,
}

#[derive(Serialize)]
struct Camera {
    mode: &'static str,
    position: Triple,
    forward: Triple,
    up: Triple,
    look_at: Triple,
}

pub fn unwritable(place: &str, error: io::Error) -> Failure {
    Failure::Other(format!("{place} cannot be written: {error}. Choose another file for --trace"))
}

pub fn write_line(time: f64, snapshot: &Snapshot, out: &mut impl Write) -> io::Result<()> {
    let line = Line {
        t: (time * TIME_RESOLUTION).round() / TIME_RESOLUTION,
        actor: snapshot.actor.as_ref().map(|actor| Actor {
            name: &actor.name,
            mode: actor.mode,
            position: actor.body.position.into(),
            velocity: actor.body.velocity.into(),
            forward: actor.body.frame.forward().into(),
            up: actor.body.frame.up().into(),
            grounded: actor.status.grounded,
            gait: actor.status.gait.as_ref(),
        }),
        camera: snapshot.camera.map(|camera| Camera {
            mode: camera.mode,
            position: camera.shown.position.into(),
            forward: camera.shown.frame.forward().into(),
            up: camera.shown.frame.up().into(),
            look_at: camera.shown.look_at.into(),
        }),
        target: snapshot.target.map(Into::into),
    };
    serde_json::to_writer(&mut *out, &line)?;
    out.write_all(b"\n")
}
