//! Every public item of release 0.2.0, as `scripts/freeze-api` wrote them. Never edit it.

use fyrox_tether as api;

mod Ability {
    use super::api;
    struct Least<T>(T);
    impl<T: core::default::Default + 'static> api::Ability for Least<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn wants_to_run(self: &Self, _: &mut Self::Memory, _: &api::AbilityContext<'_>) -> bool { unreachable!() }
        fn run(self: &Self, _: &mut Self::Memory, _: &mut api::AbilityContext<'_>) { unreachable!() }
    }
    struct Most<T>(T);
    impl<T: core::default::Default + 'static> api::Ability for Most<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn wants_to_run(self: &Self, _: &mut Self::Memory, _: &api::AbilityContext<'_>) -> bool { unreachable!() }
        fn run(self: &Self, _: &mut Self::Memory, _: &mut api::AbilityContext<'_>) { unreachable!() }
        fn end(self: &Self, _: &mut Self::Memory, _: &mut api::AbilityContext<'_>) { unreachable!() }
        fn precedence(self: &Self) -> api::Precedence { unreachable!() }
        fn volume(self: &Self) -> core::option::Option<api::Vec3> { unreachable!() }
        fn action(self: &Self) -> core::option::Option<&str> { unreachable!() }
        fn memory_format(self: &Self) -> api::MemoryFormat<Self::Memory> { unreachable!() }
        fn check(self: &Self, _: api::NodeHandle, _: &api::World<'_>) { unreachable!() }
        fn sketch(self: &Self, _: &mut api::Sketch<'_>) { unreachable!() }
    }
}

mod AbilityContext {
    use super::api;
    fn fields<'a>(this: &mut api::AbilityContext<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut f32 = &mut this.dt;
        let _: &mut &'a api::Body = &mut this.body;
        let _: &mut &'a api::Intent = &mut this.intent;
        let _: &mut api::Frame = &mut this.frame;
        let _: &mut api::World<'a> = &mut this.world;
        let _: &mut api::Drive = &mut this.drive;
        let _: &mut core::option::Option<api::Walker> = &mut this.walker;
        let _: &mut api::Vec3 = &mut this.stick;
        let _: &mut f32 = &mut this.top_speed;
        let _: &mut f32 = &mut this.speed_scale;
        let _: &mut api::Vec3 = &mut this.external_velocity;
        let _: &mut bool = &mut this.is_interrupted;
        let _: &mut bool = &mut this.has_footing;
        let _: &mut bool = &mut this.are_jumps_refilled;
        let _: &mut bool = &mut this.is_running;
        let _: &mut bool = &mut this.is_inside;
    }
    fn clear_of_walls<'a>(this: &api::AbilityContext<'a>, step: api::Vec3) -> api::Vec3 { <api::AbilityContext<'a>>::clear_of_walls(this, step) }
    fn raycast<'a>(this: &api::AbilityContext<'a>, from: api::Vec3, along: api::Vec3) -> core::option::Option<api::Hit> { <api::AbilityContext<'a>>::raycast(this, from, along) }
    fn sweep<'a>(this: &api::AbilityContext<'a>, feet: api::Vec3, along: api::Vec3) -> core::option::Option<api::Hit> { <api::AbilityContext<'a>>::sweep(this, feet, along) }
    fn floor_under<'a>(this: &api::AbilityContext<'a>, point: api::Vec3, depth: f32) -> core::option::Option<api::Hit> { <api::AbilityContext<'a>>::floor_under(this, point, depth) }
    fn is_one_way<'a>(this: &api::AbilityContext<'a>, floor: &api::Hit) -> bool { <api::AbilityContext<'a>>::is_one_way(this, floor) }
    fn can_stand_on<'a>(this: &api::AbilityContext<'a>, normal: api::Vec3) -> bool { <api::AbilityContext<'a>>::can_stand_on(this, normal) }
    fn velocity_of<'a>(this: &api::AbilityContext<'a>, body: api::NodeHandle, point: api::Vec3) -> api::Vec3 { <api::AbilityContext<'a>>::velocity_of(this, body, point) }
    fn footing<'a>(this: &api::AbilityContext<'a>) -> core::option::Option<api::Footing> { <api::AbilityContext<'a>>::footing(this) }
    fn own_velocity<'a>(this: &api::AbilityContext<'a>) -> api::Vec3 { <api::AbilityContext<'a>>::own_velocity(this) }
    fn within_plane<'a>(this: &api::AbilityContext<'a>, vector: api::Vec3) -> api::Vec3 { <api::AbilityContext<'a>>::within_plane(this, vector) }
    fn ahead<'a>(this: &api::AbilityContext<'a>) -> api::Vec3 { <api::AbilityContext<'a>>::ahead(this) }
    fn jump_press<'a>(this: &api::AbilityContext<'a>) -> core::option::Option<f32> { <api::AbilityContext<'a>>::jump_press(this) }
    fn clip<'a>(this: &api::AbilityContext<'a>, name: &str) -> core::option::Option<api::Clip> { <api::AbilityContext<'a>>::clip(this, name) }
    fn is_controlled<'a>(this: &api::AbilityContext<'a>) -> bool { <api::AbilityContext<'a>>::is_controlled(this) }
    fn set_own_velocity<'a>(this: &mut api::AbilityContext<'a>, velocity: api::Vec3) { <api::AbilityContext<'a>>::set_own_velocity(this, velocity) }
    fn set_ground_velocity<'a>(this: &mut api::AbilityContext<'a>, velocity: api::Vec3) { <api::AbilityContext<'a>>::set_ground_velocity(this, velocity) }
    fn carry<'a>(this: &mut api::AbilityContext<'a>, velocity: api::Vec3, strength: f32) { <api::AbilityContext<'a>>::carry(this, velocity, strength) }
    fn leave_ground<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::leave_ground(this) }
    fn jump<'a>(this: &mut api::AbilityContext<'a>, height: f32) { <api::AbilityContext<'a>>::jump(this, height) }
    fn leap<'a>(this: &mut api::AbilityContext<'a>, height: f32) { <api::AbilityContext<'a>>::leap(this, height) }
    fn spend_jump_press<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::spend_jump_press(this) }
    fn take_control<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::take_control(this) }
    fn give_way<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::give_way(this) }
    fn hold_on<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::hold_on(this) }
    fn refill_jumps<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::refill_jumps(this) }
    fn face<'a>(this: &mut api::AbilityContext<'a>, direction: api::Vec3) { <api::AbilityContext<'a>>::face(this, direction) }
    fn show<'a>(this: &mut api::AbilityContext<'a>, pose: &str) { <api::AbilityContext<'a>>::show(this, pose) }
    fn show_clip<'a>(this: &mut api::AbilityContext<'a>, name: &str, time: f32) { <api::AbilityContext<'a>>::show_clip(this, name, time) }
    fn emit<'a>(this: &api::AbilityContext<'a>, event: api::Event) { <api::AbilityContext<'a>>::emit(this, event) }
    fn signal<'a>(this: &api::AbilityContext<'a>, name: &str) { <api::AbilityContext<'a>>::signal(this, name) }
    fn set_checkpoint<'a>(this: &mut api::AbilityContext<'a>, checkpoint: api::NodeHandle) { <api::AbilityContext<'a>>::set_checkpoint(this, checkpoint) }
    fn respawn<'a>(this: &mut api::AbilityContext<'a>) { <api::AbilityContext<'a>>::respawn(this) }
    fn traits<'a>() {
        fn needs<T: core::marker::Unpin>() {}
        needs::<api::AbilityContext<'a>>();
    }
}

mod ActorSnapshot {
    use super::api;
    fn fields(this: &mut api::ActorSnapshot) {
        let _: &mut std::string::String = &mut this.name;
        let _: &mut core::option::Option<&'static str> = &mut this.mode;
        let _: &mut api::Body = &mut this.body;
        let _: &mut api::Status = &mut this.status;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::ActorSnapshot>();
    }
}

mod Body {
    use super::api;
    fn fields(this: &mut api::Body) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut api::Vec3 = &mut this.position;
        let _: &mut api::Vec3 = &mut this.centre;
        let _: &mut api::Frame = &mut this.frame;
        let _: &mut api::Vec3 = &mut this.velocity;
        let _: &mut api::Vec3 = &mut this.spin;
        let _: &mut api::Vec3 = &mut this.gravity;
        let _: &mut api::Vec3 = &mut this.up;
    }
    fn feet(this: &api::Body) -> api::Vec3 { <api::Body>::feet(this) }
    fn carried_velocity(this: &api::Body) -> api::Vec3 { <api::Body>::carried_velocity(this) }
    fn radius(this: &api::Body) -> f32 { <api::Body>::radius(this) }
    fn height(this: &api::Body) -> f32 { <api::Body>::height(this) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize>() {}
        needs::<api::Body>();
    }
}

mod Brain {
    use super::api;
    struct Least<T>(T);
    impl<T: core::default::Default + 'static> api::Brain for Least<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn think(self: &Self, _: &mut Self::Memory, _: &api::BrainContext<'_>, _: &mut api::Intent) { unreachable!() }
    }
    struct Most<T>(T);
    impl<T: core::default::Default + 'static> api::Brain for Most<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn think(self: &Self, _: &mut Self::Memory, _: &api::BrainContext<'_>, _: &mut api::Intent) { unreachable!() }
        fn memory_format(self: &Self) -> api::MemoryFormat<Self::Memory> { unreachable!() }
        fn check(self: &Self, _: api::NodeHandle, _: &api::World<'_>) { unreachable!() }
        fn sketch(self: &Self, _: &mut api::Sketch<'_>) { unreachable!() }
    }
}

mod BrainContext {
    use super::api;
    fn fields<'a>(this: &mut api::BrainContext<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut f32 = &mut this.dt;
        let _: &mut &'a api::Body = &mut this.body;
        let _: &mut &'a api::Status = &mut this.status;
        let _: &mut api::World<'a> = &mut this.world;
    }
    fn traits<'a>() {
        fn needs<T: core::clone::Clone + core::marker::Copy + core::marker::Unpin>() {}
        needs::<api::BrainContext<'a>>();
    }
}

mod Button {
    use super::api;
    fn variants(this: api::Button) {
        match this {
            api::Button::Jump => {
                let _ = api::Button::Jump;
            }
            api::Button::Crouch => {
                let _ = api::Button::Crouch;
            }
            api::Button::Sprint => {
                let _ = api::Button::Sprint;
            }
            api::Button::Lock => {
                let _ = api::Button::Lock;
            }
            api::Button::Recenter => {
                let _ = api::Button::Recenter;
            }
            api::Button::Possess => {
                let _ = api::Button::Possess;
            }
            api::Button::Skip => {
                let _ = api::Button::Skip;
            }
            api::Button::Leave => {
                let _ = api::Button::Leave;
            }
            api::Button::Dash => {
                let _ = api::Button::Dash;
            }
            api::Button::Interact => {
                let _ = api::Button::Interact;
            }
            api::Button::Match => {
                let _ = api::Button::Match;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Button::Jump as usize == 0);
        assert!(api::Button::Crouch as usize == 1);
        assert!(api::Button::Sprint as usize == 2);
        assert!(api::Button::Lock as usize == 3);
        assert!(api::Button::Recenter as usize == 4);
        assert!(api::Button::Possess as usize == 5);
        assert!(api::Button::Skip as usize == 6);
        assert!(api::Button::Leave as usize == 7);
        assert!(api::Button::Dash as usize == 8);
        assert!(api::Button::Interact as usize == 9);
        assert!(api::Button::Match as usize == 10);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::Button>();
    }
}

mod CameraContext {
    use super::api;
    fn fields<'a>(this: &mut api::CameraContext<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut f32 = &mut this.dt;
        let _: &mut api::Turn = &mut this.turn;
        let _: &mut f32 = &mut this.zoom;
        let _: &mut bool = &mut this.recenter;
        let _: &mut &'a api::Body = &mut this.body;
        let _: &mut core::option::Option<api::Focus> = &mut this.focus;
        let _: &mut core::option::Option<api::Frame> = &mut this.previous;
        let _: &mut api::World<'a> = &mut this.world;
        let _: &mut api::Pose = &mut this.home;
        let _: &mut f32 = &mut this.platform_turn;
    }
    fn traits<'a>() {
        fn needs<T: core::clone::Clone + core::marker::Copy + core::marker::Unpin>() {}
        needs::<api::CameraContext<'a>>();
    }
}

mod CameraExtension {
    use super::api;
    struct Least<T>(T);
    impl<T: core::clone::Clone + core::default::Default + 'static> api::CameraExtension for Least<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn stage(self: &Self) -> api::CameraStage { unreachable!() }
        fn correct(self: &Self, _: &mut Self::Memory, _: &api::ExtensionContext<'_>) -> api::Correction { unreachable!() }
    }
    struct Most<T>(T);
    impl<T: core::clone::Clone + core::default::Default + 'static> api::CameraExtension for Most<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn stage(self: &Self) -> api::CameraStage { unreachable!() }
        fn correct(self: &Self, _: &mut Self::Memory, _: &api::ExtensionContext<'_>) -> api::Correction { unreachable!() }
        fn memory_format(self: &Self) -> api::MemoryFormat<Self::Memory> { unreachable!() }
        fn check(self: &Self, _: api::NodeHandle, _: &api::World<'_>) { unreachable!() }
        fn sketch(self: &Self, _: &mut api::Sketch<'_>) { unreachable!() }
    }
}

mod CameraMode {
    use super::api;
    struct Least<T>(T);
    impl<T: core::clone::Clone + 'static> api::CameraMode for Least<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn start(self: &Self, _: &api::CameraContext<'_>) -> Self::Memory { unreachable!() }
        fn pose(self: &Self, _: &mut Self::Memory, _: &api::CameraContext<'_>) -> api::CameraPose { unreachable!() }
    }
    struct Most<T>(T);
    impl<T: core::clone::Clone + 'static> api::CameraMode for Most<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn start(self: &Self, _: &api::CameraContext<'_>) -> Self::Memory { unreachable!() }
        fn pose(self: &Self, _: &mut Self::Memory, _: &api::CameraContext<'_>) -> api::CameraPose { unreachable!() }
        fn field_of_view(self: &Self) -> core::option::Option<f32> { unreachable!() }
        fn memory_format(self: &Self) -> api::MemoryFormat<Self::Memory> { unreachable!() }
        fn check(self: &Self, _: api::NodeHandle, _: &api::World<'_>) { unreachable!() }
    }
}

mod CameraPose {
    use super::api;
    fn fields(this: &mut api::CameraPose) {
        let _: &mut api::Vec3 = &mut this.position;
        let _: &mut api::Frame = &mut this.frame;
        let _: &mut api::Vec3 = &mut this.look_at;
        let _: &mut api::Vec3 = &mut this.pivot;
        let _: &mut f32 = &mut this.lens_scale;
    }
    fn orbiting(pivot: api::Vec3, frame: api::Frame, distance: f32) -> api::CameraPose { <api::CameraPose>::orbiting(pivot, frame, distance) }
    fn fixed(pose: api::Pose) -> api::CameraPose { <api::CameraPose>::fixed(pose) }
    fn colliding(this: api::CameraPose, collides: bool) -> api::CameraPose { <api::CameraPose>::colliding(this, collides) }
    fn rigid(this: api::CameraPose) -> api::CameraPose { <api::CameraPose>::rigid(this) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::CameraPose>();
    }
}

mod CameraSnapshot {
    use super::api;
    fn fields(this: &mut api::CameraSnapshot) {
        let _: &mut &'static str = &mut this.mode;
        let _: &mut api::CameraPose = &mut this.raw;
        let _: &mut api::CameraPose = &mut this.shown;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::CameraSnapshot>();
    }
}

mod CameraStage {
    use super::api;
    fn variants(this: api::CameraStage) {
        match this {
            api::CameraStage::Body => {
                let _ = api::CameraStage::Body;
            }
            api::CameraStage::Aim => {
                let _ = api::CameraStage::Aim;
            }
            api::CameraStage::Noise => {
                let _ = api::CameraStage::Noise;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::CameraStage::Body as usize == 0);
        assert!(api::CameraStage::Aim as usize == 1);
        assert!(api::CameraStage::Noise as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::CameraStage>();
    }
}

mod Clip {
    use super::api;
    fn length(this: &api::Clip) -> f32 { <api::Clip>::length(this) }
    fn travel(this: &api::Clip, time: f32) -> api::Vec3 { <api::Clip>::travel(this, time) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Unpin>() {}
        needs::<api::Clip>();
    }
}

mod CommandLine {
    use super::api;
    fn new(tether: impl std::ops::Fn() -> api::Tether + 'static) -> api::CommandLine { <api::CommandLine>::new(tether) }
    fn with_plugin<P: fyrox::plugin::Plugin>(this: api::CommandLine, plugin: impl std::ops::Fn() -> P + 'static) -> api::CommandLine { <api::CommandLine>::with_plugin::<P>(this, plugin) }
    fn with_title(this: api::CommandLine, title: impl core::convert::Into<std::string::String>) -> api::CommandLine { <api::CommandLine>::with_title(this, title) }
    fn run(this: api::CommandLine) -> std::process::ExitCode { <api::CommandLine>::run(this) }
    fn traits() {
        fn needs<T: core::marker::Unpin>() {}
        needs::<api::CommandLine>();
    }
}

mod Control {
    use super::api;
    fn variants(this: api::Control) {
        match this {
            api::Control::Moving => {
                let _ = api::Control::Moving;
            }
            api::Control::Jumping => {
                let _ = api::Control::Jumping;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Control::Moving as usize == 0);
        assert!(api::Control::Jumping as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Control>();
    }
}

mod Correction {
    use super::api;
    fn fields(this: &mut api::Correction) {
        let _: &mut api::Vec3 = &mut this.shift;
        let _: &mut api::Turn = &mut this.turn;
        let _: &mut f32 = &mut this.widening;
    }
    fn shifted(this: api::Correction, shift: api::Vec3) -> api::Correction { <api::Correction>::shifted(this, shift) }
    fn turned(this: api::Correction, turn: api::Turn) -> api::Correction { <api::Correction>::turned(this, turn) }
    fn widened(this: api::Correction, widening: f32) -> api::Correction { <api::Correction>::widened(this, widening) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Correction>();
    }
}

mod Crosshair {
    use super::api;
    fn fields(this: &mut api::Crosshair) {
        let _: &mut api::Vec3 = &mut this.origin;
        let _: &mut api::Vec3 = &mut this.point;
        let _: &mut core::option::Option<api::Hit> = &mut this.hit;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::Crosshair>();
    }
}

mod Direction {
    use super::api;
    fn variants(this: api::Direction) {
        match this {
            api::Direction::Forward => {
                let _ = api::Direction::Forward;
            }
            api::Direction::Back => {
                let _ = api::Direction::Back;
            }
            api::Direction::Left => {
                let _ = api::Direction::Left;
            }
            api::Direction::Right => {
                let _ = api::Direction::Right;
            }
        }
    }
    const ORDER: () = {
        assert!(api::Direction::Forward as usize == 0);
        assert!(api::Direction::Back as usize == 1);
        assert!(api::Direction::Left as usize == 2);
        assert!(api::Direction::Right as usize == 3);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Direction>();
    }
}

mod Director {
    use super::api;
    fn possess(this: &mut api::Director, controller: api::NodeHandle, actor: api::NodeHandle) { <api::Director>::possess(this, controller, actor) }
    fn release(this: &mut api::Director, controller: api::NodeHandle) { <api::Director>::release(this, controller) }
    fn steer(this: &mut api::Director, controller: api::NodeHandle, intent: api::Intent) { <api::Director>::steer(this, controller, intent) }
    fn set_view(this: &mut api::Director, controller: api::NodeHandle, frame: api::Frame) { <api::Director>::set_view(this, controller, frame) }
    fn view(this: &api::Director, controller: api::NodeHandle) -> core::option::Option<api::Pose> { <api::Director>::view(this, controller) }
    fn crosshair(this: &api::Director, controller: api::NodeHandle) -> core::option::Option<api::Crosshair> { <api::Director>::crosshair(this, controller) }
    fn player(this: &api::Director) -> core::option::Option<api::NodeHandle> { <api::Director>::player(this) }
    fn actor_of(this: &api::Director, controller: api::NodeHandle) -> core::option::Option<api::NodeHandle> { <api::Director>::actor_of(this, controller) }
    fn controller_of(this: &api::Director, actor: api::NodeHandle) -> core::option::Option<api::NodeHandle> { <api::Director>::controller_of(this, actor) }
    fn intent<'this>(this: &'this api::Director, actor: api::NodeHandle) -> core::option::Option<&'this api::Intent> { <api::Director>::intent(this, actor) }
    fn switch(this: &mut api::Director, actor: api::NodeHandle, switch: api::Switch) { <api::Director>::switch(this, actor, switch) }
    fn impose(this: &mut api::Director, actor: api::NodeHandle, source: api::NodeHandle, switch: api::Switch) { <api::Director>::impose(this, actor, source, switch) }
    fn teleport(this: &mut api::Director, actor: api::NodeHandle, pose: api::Pose) { <api::Director>::teleport(this, actor, pose) }
    fn respawn(this: &mut api::Director, actor: api::NodeHandle) { <api::Director>::respawn(this, actor) }
    fn launch(this: &mut api::Director, actor: api::NodeHandle, velocity: api::Vec3) { <api::Director>::launch(this, actor, velocity) }
    fn face(this: &mut api::Director, actor: api::NodeHandle, direction: api::Vec3) { <api::Director>::face(this, actor, direction) }
    fn set_speed_scale(this: &mut api::Director, actor: api::NodeHandle, scale: f32) { <api::Director>::set_speed_scale(this, actor, scale) }
    fn block(this: &mut api::Director, actor: api::NodeHandle, control: api::Control) { <api::Director>::block(this, actor, control) }
    fn unblock(this: &mut api::Director, actor: api::NodeHandle, control: api::Control) { <api::Director>::unblock(this, actor, control) }
    fn suspend(this: &mut api::Director, actor: api::NodeHandle) { <api::Director>::suspend(this, actor) }
    fn resume(this: &mut api::Director, actor: api::NodeHandle) { <api::Director>::resume(this, actor) }
    fn seat(this: &mut api::Director, actor: api::NodeHandle, seat: api::NodeHandle) { <api::Director>::seat(this, actor, seat) }
    fn unseat(this: &mut api::Director, actor: api::NodeHandle) { <api::Director>::unseat(this, actor) }
    fn seat_of(this: &api::Director, actor: api::NodeHandle) -> core::option::Option<api::NodeHandle> { <api::Director>::seat_of(this, actor) }
    fn status(this: &api::Director, actor: api::NodeHandle) -> core::option::Option<api::Status> { <api::Director>::status(this, actor) }
    fn ability_pose(this: &api::Director, actor: api::NodeHandle) -> core::option::Option<api::ShortName> { <api::Director>::ability_pose(this, actor) }
    fn footing(this: &api::Director, actor: api::NodeHandle) -> core::option::Option<api::Footing> { <api::Director>::footing(this, actor) }
    fn set_time_scale(this: &mut api::Director, scale: f32) { <api::Director>::set_time_scale(this, scale) }
    fn time_scale(this: &api::Director) -> f32 { <api::Director>::time_scale(this) }
    fn shake(this: &mut api::Director, strength: f32) { <api::Director>::shake(this, strength) }
    fn shake_at(this: &mut api::Director, source: api::Vec3, strength: f32, radius: f32) { <api::Director>::shake_at(this, source, strength, radius) }
    fn signal(this: &mut api::Director, name: &str) { <api::Director>::signal(this, name) }
    fn start_cutscene(this: &mut api::Director, cutscene: api::NodeHandle) { <api::Director>::start_cutscene(this, cutscene) }
    fn skip_cutscene(this: &mut api::Director, cutscene: api::NodeHandle) { <api::Director>::skip_cutscene(this, cutscene) }
    fn is_playing(this: &api::Director, cutscene: api::NodeHandle) -> bool { <api::Director>::is_playing(this, cutscene) }
    fn opacity(this: &api::Director, node: api::NodeHandle) -> f32 { <api::Director>::opacity(this, node) }
    fn events(this: &api::Director) -> std::vec::Vec<api::Event> { <api::Director>::events(this) }
    fn problems(this: &api::Director) -> std::vec::Vec<api::Problem> { <api::Director>::problems(this) }
    fn traits() {
        fn needs<T: core::default::Default + core::marker::Unpin>() {}
        needs::<api::Director>();
    }
}

mod Drive {
    use super::api;
    fn fields(this: &mut api::Drive) {
        let _: &mut api::Vec3 = &mut this.velocity;
        let _: &mut api::Vec3 = &mut this.spin;
        let _: &mut api::Gait = &mut this.gait;
        let _: &mut bool = &mut this.grounded;
    }
    fn coasting(body: &api::Body) -> api::Drive { <api::Drive>::coasting(body) }
    fn falling(body: &api::Body, dt: f32) -> api::Drive { <api::Drive>::falling(body, dt) }
    fn turning_to(this: api::Drive, goal: api::Frame, turn_speed: f32, context: &api::MoveContext<'_>) -> api::Drive { <api::Drive>::turning_to(this, goal, turn_speed, context) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::Drive>();
    }
}

mod Easing {
    use super::api;
    fn variants(this: api::Easing) {
        match this {
            api::Easing::Smooth => {
                let _ = api::Easing::Smooth;
            }
            api::Easing::Linear => {
                let _ = api::Easing::Linear;
            }
            api::Easing::In => {
                let _ = api::Easing::In;
            }
            api::Easing::Out => {
                let _ = api::Easing::Out;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Easing::Smooth as usize == 0);
        assert!(api::Easing::Linear as usize == 1);
        assert!(api::Easing::In as usize == 2);
        assert!(api::Easing::Out as usize == 3);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::Easing>();
    }
}

mod Event {
    use super::api;
    fn variants(this: api::Event) {
        match this {
            api::Event::Possessed { controller: field_controller, actor: field_actor } => {
                let _: &api::NodeHandle = &field_controller;
                let _: &api::NodeHandle = &field_actor;
                let _ = api::Event::Possessed { controller: field_controller, actor: field_actor };
            }
            api::Event::Released { controller: field_controller, actor: field_actor } => {
                let _: &api::NodeHandle = &field_controller;
                let _: &api::NodeHandle = &field_actor;
                let _ = api::Event::Released { controller: field_controller, actor: field_actor };
            }
            api::Event::MovementChanged { actor: field_actor, mode: field_mode } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_mode;
                let _ = api::Event::MovementChanged { actor: field_actor, mode: field_mode };
            }
            api::Event::Jumped { actor: field_actor } => {
                let _: &api::NodeHandle = &field_actor;
                let _ = api::Event::Jumped { actor: field_actor };
            }
            api::Event::Landed { actor: field_actor, impact_speed: field_impact_speed } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &f32 = &field_impact_speed;
                let _ = api::Event::Landed { actor: field_actor, impact_speed: field_impact_speed };
            }
            api::Event::GaitChanged { actor: field_actor, gait: field_gait } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::Gait = &field_gait;
                let _ = api::Event::GaitChanged { actor: field_actor, gait: field_gait };
            }
            api::Event::LockChanged { actor: field_actor, target: field_target } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &core::option::Option<api::NodeHandle> = &field_target;
                let _ = api::Event::LockChanged { actor: field_actor, target: field_target };
            }
            api::Event::Arrived { actor: field_actor, spot: field_spot } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_spot;
                let _ = api::Event::Arrived { actor: field_actor, spot: field_spot };
            }
            api::Event::Unreachable { actor: field_actor, spot: field_spot } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_spot;
                let _ = api::Event::Unreachable { actor: field_actor, spot: field_spot };
            }
            api::Event::CutsceneStarted { cutscene: field_cutscene } => {
                let _: &api::NodeHandle = &field_cutscene;
                let _ = api::Event::CutsceneStarted { cutscene: field_cutscene };
            }
            api::Event::CutsceneEnded { cutscene: field_cutscene } => {
                let _: &api::NodeHandle = &field_cutscene;
                let _ = api::Event::CutsceneEnded { cutscene: field_cutscene };
            }
            api::Event::Crushed { actor: field_actor, by: field_by, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_by;
            }
            api::Event::ZoneEntered { actor: field_actor, zone: field_zone, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_zone;
            }
            api::Event::ZoneLeft { actor: field_actor, zone: field_zone, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_zone;
            }
            api::Event::AbilityStarted { actor: field_actor, ability: field_ability, name: field_name, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_ability;
                let _: &api::ShortName = &field_name;
            }
            api::Event::AbilityEnded { actor: field_actor, ability: field_ability, name: field_name, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_ability;
                let _: &api::ShortName = &field_name;
            }
            api::Event::Bounced { actor: field_actor, surface: field_surface, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_surface;
            }
            api::Event::CheckpointReached { actor: field_actor, checkpoint: field_checkpoint, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::NodeHandle = &field_checkpoint;
            }
            api::Event::Respawned { actor: field_actor, checkpoint: field_checkpoint, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &core::option::Option<api::NodeHandle> = &field_checkpoint;
            }
            api::Event::Signal { name: field_name, sender: field_sender, actor: field_actor, .. } => {
                let _: &api::ShortName = &field_name;
                let _: &api::NodeHandle = &field_sender;
                let _: &core::option::Option<api::NodeHandle> = &field_actor;
            }
            api::Event::Footstep { actor: field_actor, foot: field_foot, ground: field_ground, point: field_point, .. } => {
                let _: &api::NodeHandle = &field_actor;
                let _: &api::Foot = &field_foot;
                let _: &api::NodeHandle = &field_ground;
                let _: &api::Vec3 = &field_point;
            }
            _ => {}
        }
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::script::ScriptMessagePayload>() {}
        needs::<api::Event>();
    }
}

mod ExtensionContext {
    use super::api;
    fn fields<'a>(this: &mut api::ExtensionContext<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut api::Pose = &mut this.home;
        let _: &mut f32 = &mut this.dt;
        let _: &mut api::CameraPose = &mut this.pose;
        let _: &mut &'a api::Body = &mut this.body;
        let _: &mut api::Vec3 = &mut this.velocity;
        let _: &mut api::Turn = &mut this.turn;
        let _: &mut f32 = &mut this.shake;
        let _: &mut f32 = &mut this.nearby_shake;
        let _: &mut bool = &mut this.may_recenter;
        let _: &mut api::World<'a> = &mut this.world;
    }
    fn half_size_at<'a>(this: &api::ExtensionContext<'a>, depth: f32) -> api::Vec2 { <api::ExtensionContext<'a>>::half_size_at(this, depth) }
    fn is_orthographic<'a>(this: &api::ExtensionContext<'a>) -> bool { <api::ExtensionContext<'a>>::is_orthographic(this) }
    fn turn_toward<'a>(this: &api::ExtensionContext<'a>, direction: api::Vec3) -> api::Turn { <api::ExtensionContext<'a>>::turn_toward(this, direction) }
    fn traits<'a>() {
        fn needs<T: core::clone::Clone + core::marker::Copy + core::marker::Unpin>() {}
        needs::<api::ExtensionContext<'a>>();
    }
}

mod FileError {
    use super::api;
    fn traits() {
        fn needs<T: core::clone::Clone + core::error::Error + core::fmt::Debug + core::fmt::Display + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::FileError>();
    }
}

mod Focus {
    use super::api;
    fn fields(this: &mut api::Focus) { let _: &mut api::Vec3 = &mut this.point; }
    fn on(node: api::NodeHandle, point: api::Vec3) -> api::Focus { <api::Focus>::on(node, point) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize>() {}
        needs::<api::Focus>();
    }
}

mod Foot {
    use super::api;
    fn variants(this: api::Foot) {
        match this {
            api::Foot::Left => {
                let _ = api::Foot::Left;
            }
            api::Foot::Right => {
                let _ = api::Foot::Right;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Foot::Left as usize == 0);
        assert!(api::Foot::Right as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Foot>();
    }
}

mod Footing {
    use super::api;
    fn fields(this: &mut api::Footing) {
        let _: &mut api::NodeHandle = &mut this.body;
        let _: &mut api::Vec3 = &mut this.point;
        let _: &mut api::Vec3 = &mut this.normal;
        let _: &mut api::Vec3 = &mut this.velocity;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize>() {}
        needs::<api::Footing>();
    }
}

mod Frame {
    use super::api;
    fn fields(this: &mut api::Frame) { let _: &mut api::Quat = &mut this.0; }
    fn literal(this: api::Frame) { let _ = api::Frame { 0: this.0 }; }
    fn facing(forward: api::Vec3, up: api::Vec3) -> api::Frame { <api::Frame>::facing(forward, up) }
    fn levelled(this: api::Frame, up: api::Vec3) -> api::Frame { <api::Frame>::levelled(this, up) }
    fn forward(this: api::Frame) -> api::Vec3 { <api::Frame>::forward(this) }
    fn right(this: api::Frame) -> api::Vec3 { <api::Frame>::right(this) }
    fn up(this: api::Frame) -> api::Vec3 { <api::Frame>::up(this) }
    fn to_world(this: api::Frame, amounts: api::Vec3) -> api::Vec3 { <api::Frame>::to_world(this, amounts) }
    fn to_own(this: api::Frame, vector: api::Vec3) -> api::Vec3 { <api::Frame>::to_own(this, vector) }
    fn rotated(this: api::Frame, by: api::Quat) -> api::Frame { <api::Frame>::rotated(this, by) }
    fn turned(this: api::Frame, turn: api::Turn) -> api::Frame { <api::Frame>::turned(this, turn) }
    fn laid_on(this: api::Frame, normal: api::Vec3) -> (api::Vec3, api::Vec3) { <api::Frame>::laid_on(this, normal) }
    fn stick_on(this: api::Frame, normal: api::Vec3, stick: api::Vec2) -> api::Vec3 { <api::Frame>::stick_on(this, normal, stick) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Frame>();
    }
}

mod Gait {
    use super::api;
    fn variants(this: api::Gait) {
        match this {
            api::Gait::Idle => {
                let _ = api::Gait::Idle;
            }
            api::Gait::Walk => {
                let _ = api::Gait::Walk;
            }
            api::Gait::Sprint => {
                let _ = api::Gait::Sprint;
            }
            api::Gait::Crouch => {
                let _ = api::Gait::Crouch;
            }
            api::Gait::Jump => {
                let _ = api::Gait::Jump;
            }
            api::Gait::Fall => {
                let _ = api::Gait::Fall;
            }
            api::Gait::Land => {
                let _ = api::Gait::Land;
            }
            api::Gait::Fly => {
                let _ = api::Gait::Fly;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Gait::Idle as usize == 0);
        assert!(api::Gait::Walk as usize == 1);
        assert!(api::Gait::Sprint as usize == 2);
        assert!(api::Gait::Crouch as usize == 3);
        assert!(api::Gait::Jump as usize == 4);
        assert!(api::Gait::Fall as usize == 5);
        assert!(api::Gait::Land as usize == 6);
        assert!(api::Gait::Fly as usize == 7);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::convert::AsRef<str> + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Gait>();
    }
}

mod Hit {
    use super::api;
    fn fields(this: &mut api::Hit) {
        let _: &mut f32 = &mut this.distance;
        let _: &mut api::Vec3 = &mut this.point;
        let _: &mut api::Vec3 = &mut this.normal;
        let _: &mut api::NodeHandle = &mut this.collider;
        let _: &mut api::NodeHandle = &mut this.body;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::Hit>();
    }
}

mod Ink {
    use super::api;
    fn variants(this: api::Ink) {
        match this {
            api::Ink::Good => {
                let _ = api::Ink::Good;
            }
            api::Ink::Limit => {
                let _ = api::Ink::Limit;
            }
            api::Ink::Camera => {
                let _ = api::Ink::Camera;
            }
            api::Ink::Probe => {
                let _ = api::Ink::Probe;
            }
            api::Ink::Rail => {
                let _ = api::Ink::Rail;
            }
            api::Ink::Zone => {
                let _ = api::Ink::Zone;
            }
            api::Ink::Gravity => {
                let _ = api::Ink::Gravity;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Ink::Good as usize == 0);
        assert!(api::Ink::Limit as usize == 1);
        assert!(api::Ink::Camera as usize == 2);
        assert!(api::Ink::Probe as usize == 3);
        assert!(api::Ink::Rail as usize == 4);
        assert!(api::Ink::Zone as usize == 5);
        assert!(api::Ink::Gravity as usize == 6);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Ink>();
    }
}

mod Intent {
    use super::api;
    fn fields(this: &mut api::Intent) {
        let _: &mut api::Vec2 = &mut this.movement;
        let _: &mut api::Vec2 = &mut this.look;
        let _: &mut api::Vec2 = &mut this.look_delta;
        let _: &mut f32 = &mut this.roll;
        let _: &mut f32 = &mut this.lift;
        let _: &mut f32 = &mut this.zoom;
        let _: &mut f32 = &mut this.zoom_delta;
        let _: &mut core::option::Option<api::Frame> = &mut this.frame;
    }
    fn held(this: &api::Intent, action: impl core::convert::AsRef<str>) -> bool { <api::Intent>::held(this, action) }
    fn pressed(this: &api::Intent, action: impl core::convert::AsRef<str>) -> bool { <api::Intent>::pressed(this, action) }
    fn axis(this: &api::Intent, action: impl core::convert::AsRef<str>) -> api::Vec2 { <api::Intent>::axis(this, action) }
    fn hold(this: &mut api::Intent, action: impl core::convert::AsRef<str>) { <api::Intent>::hold(this, action) }
    fn press(this: &mut api::Intent, action: impl core::convert::AsRef<str>) { <api::Intent>::press(this, action) }
    fn set_axis(this: &mut api::Intent, action: impl core::convert::AsRef<str>, value: api::Vec2) { <api::Intent>::set_axis(this, action, value) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Intent>();
    }
}

mod Journey {
    use super::api;
    fn variants(this: api::Journey) {
        match this {
            api::Journey::Underway => {
                let _ = api::Journey::Underway;
            }
            api::Journey::Arrived => {
                let _ = api::Journey::Arrived;
            }
            api::Journey::Unreachable => {
                let _ = api::Journey::Unreachable;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Journey::Underway as usize == 0);
        assert!(api::Journey::Arrived as usize == 1);
        assert!(api::Journey::Unreachable as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Journey>();
    }
}

mod Link {
    use super::api;
    fn give_input_to(this: &api::Link, owner: api::input::InputOwner) { <api::Link>::give_input_to(this, owner) }
    fn input_owner(this: &api::Link) -> api::input::InputOwner { <api::Link>::input_owner(this) }
    fn device_events(this: &api::Link) -> std::vec::Vec<api::input::DeviceEvent> { <api::Link>::device_events(this) }
    fn capture_pointer(this: &api::Link) { <api::Link>::capture_pointer(this) }
    fn release_pointer(this: &api::Link) { <api::Link>::release_pointer(this) }
    fn is_pointer_captured(this: &api::Link) -> bool { <api::Link>::is_pointer_captured(this) }
    fn keep_preferences_in(this: &api::Link, path: impl core::convert::AsRef<std::path::Path>) -> core::option::Option<api::FileError> { <api::Link>::keep_preferences_in(this, path) }
    fn actions(this: &api::Link) -> std::vec::Vec<api::input::Action> { <api::Link>::actions(this) }
    fn label(this: &api::Link, action: impl core::convert::AsRef<str>) -> core::option::Option<std::string::String> { <api::Link>::label(this, action) }
    fn listen(this: &api::Link) { <api::Link>::listen(this) }
    fn stop_listening(this: &api::Link) { <api::Link>::stop_listening(this) }
    fn heard(this: &api::Link) -> core::option::Option<api::input::Source> { <api::Link>::heard(this) }
    fn bind(this: &api::Link, action: impl core::convert::AsRef<str>, push: api::input::Push, source: api::input::Source) -> core::result::Result<(), api::input::BindError> { <api::Link>::bind(this, action, push, source) }
    fn unbind(this: &api::Link, action: impl core::convert::AsRef<str>, source: &api::input::Source) { <api::Link>::unbind(this, action, source) }
    fn reset_bindings(this: &api::Link) { <api::Link>::reset_bindings(this) }
    fn comfort(this: &api::Link) -> api::scripts::Comfort { <api::Link>::comfort(this) }
    fn set_comfort(this: &api::Link, comfort: &api::scripts::Comfort) { <api::Link>::set_comfort(this, comfort) }
    fn find(resource_manager: &fyrox::asset::manager::ResourceManager) -> core::result::Result<api::Link, fyrox::plugin::error::GameError> { <api::Link>::find(resource_manager) }
    fn director(this: &api::Link, scene: fyrox::core::pool::Handle<fyrox::scene::Scene>) -> impl std::ops::DerefMut<Target = api::Director> + '_ { <api::Link>::director(this, scene) }
    fn save_game(this: &api::Link, scene: fyrox::core::pool::Handle<fyrox::scene::Scene>, path: impl core::convert::AsRef<std::path::Path>) -> api::PendingSave { <api::Link>::save_game(this, scene, path) }
    fn save_game_now(this: &api::Link, scene: fyrox::core::pool::Handle<fyrox::scene::Scene>, scenes: &mut fyrox::scene::SceneContainer, path: impl core::convert::AsRef<std::path::Path>) -> core::result::Result<(), api::FileError> { <api::Link>::save_game_now(this, scene, scenes, path) }
    fn open(this: &api::Link, path: impl core::convert::AsRef<std::path::Path>) -> core::result::Result<fyrox::scene::Scene, api::FileError> { <api::Link>::open(this, path) }
    fn player_scene(this: &api::Link) -> core::option::Option<fyrox::core::pool::Handle<fyrox::scene::Scene>> { <api::Link>::player_scene(this) }
    fn register_movement<T: api::MovementMode + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: &api::Link, name: &'static str) { <api::Link>::register_movement::<T>(this, name) }
    fn register_camera<T: api::CameraMode + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: &api::Link, name: &'static str) { <api::Link>::register_camera::<T>(this, name) }
    fn register_extension<T: api::CameraExtension + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: &api::Link, name: &'static str) { <api::Link>::register_extension::<T>(this, name) }
    fn register_ability<T: api::Ability + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: &api::Link, name: &'static str) { <api::Link>::register_ability::<T>(this, name) }
    fn register_brain<T: api::Brain + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: &api::Link, name: &'static str) { <api::Link>::register_brain::<T>(this, name) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Unpin>() {}
        needs::<api::Link>();
    }
}

mod MemoryFormat {
    use super::api;
    fn serde() -> api::MemoryFormat<u8> { <api::MemoryFormat<u8>>::serde() }
    fn traits() {
        fn needs<T>() {}
        needs::<api::MemoryFormat<u8>>();
    }
}

mod MoveContext {
    use super::api;
    fn fields<'a>(this: &mut api::MoveContext<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut f32 = &mut this.dt;
        let _: &mut &'a api::Body = &mut this.body;
        let _: &mut &'a api::Intent = &mut this.intent;
        let _: &mut api::Frame = &mut this.frame;
        let _: &mut api::Turn = &mut this.turn;
        let _: &mut api::World<'a> = &mut this.world;
        let _: &mut f32 = &mut this.speed_scale;
    }
    fn traits<'a>() {
        fn needs<T: core::clone::Clone + core::marker::Copy + core::marker::Unpin>() {}
        needs::<api::MoveContext<'a>>();
    }
}

mod MovementMode {
    use super::api;
    struct Least<T>(T);
    impl<T: core::default::Default + 'static> api::MovementMode for Least<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn drive(self: &Self, _: &mut Self::Memory, _: &api::MoveContext<'_>) -> api::Drive { unreachable!() }
    }
    struct Most<T>(T);
    impl<T: core::default::Default + 'static> api::MovementMode for Most<T>
    where
        Self: fyrox::script::ScriptTrait,
    {
        type Memory = T;
        fn drive(self: &Self, _: &mut Self::Memory, _: &api::MoveContext<'_>) -> api::Drive { unreachable!() }
        fn focus(self: &Self, _: &mut Self::Memory, _: &api::MoveContext<'_>) -> core::option::Option<api::Focus> { unreachable!() }
        fn memory_format(self: &Self) -> api::MemoryFormat<Self::Memory> { unreachable!() }
        fn check(self: &Self, _: api::NodeHandle, _: &api::World<'_>) { unreachable!() }
        fn sketch(self: &Self, _: &mut api::Sketch<'_>) { unreachable!() }
        fn player_preset(self: &Self) -> api::PlayerPreset { unreachable!() }
    }
}

mod NodeHandle {
    use super::api;
    fn same(this: api::NodeHandle) -> fyrox::core::pool::Handle<fyrox::scene::node::Node> { this }
}

mod NodeTracker {
    use super::api;
    fn track(this: &mut api::NodeTracker, world: &api::World<'_>, node: api::NodeHandle, dt: f32) -> core::option::Option<api::Pose> { <api::NodeTracker>::track(this, world, node, dt) }
    fn velocity_at(this: &api::NodeTracker, point: api::Vec3, dt: f32) -> api::Vec3 { <api::NodeTracker>::velocity_at(this, point, dt) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize>() {}
        needs::<api::NodeTracker>();
    }
}

mod PendingSave {
    use super::api;
    fn outcome(this: &api::PendingSave) -> core::option::Option<core::result::Result<(), api::FileError>> { <api::PendingSave>::outcome(this) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Unpin>() {}
        needs::<api::PendingSave>();
    }
}

mod Pilot {
    use super::api;
    fn go_to(this: &mut api::Pilot, context: &api::BrainContext<'_>, goal: api::Vec3, short_by: f32, pace: f32, intent: &mut api::Intent) -> api::Journey { <api::Pilot>::go_to(this, context, goal, short_by, pace, intent) }
    fn face(context: &api::BrainContext<'_>, point: api::Vec3, intent: &mut api::Intent) -> bool { <api::Pilot>::face(context, point, intent) }
    fn traits() {
        fn needs<T: core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Pilot>();
    }
}

mod PlayerPreset {
    use super::api;
    fn walker() -> api::PlayerPreset { <api::PlayerPreset>::walker() }
    fn ship() -> api::PlayerPreset { <api::PlayerPreset>::ship() }
    fn turret() -> api::PlayerPreset { <api::PlayerPreset>::turret() }
    fn with_camera(this: api::PlayerPreset, name: &'static str) -> api::PlayerPreset { <api::PlayerPreset>::with_camera(this, name) }
    fn with_target(this: api::PlayerPreset, position: api::Vec3, diameter: f32) -> api::PlayerPreset { <api::PlayerPreset>::with_target(this, position, diameter) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::PlayerPreset>();
    }
}

mod Pose {
    use super::api;
    fn fields(this: &mut api::Pose) {
        let _: &mut api::Vec3 = &mut this.position;
        let _: &mut api::Frame = &mut this.frame;
    }
    fn literal(this: api::Pose) { let _ = api::Pose { position: this.position, frame: this.frame }; }
    fn new(position: api::Vec3, frame: api::Frame) -> api::Pose { <api::Pose>::new(position, frame) }
    fn point(this: &api::Pose, amounts: api::Vec3) -> api::Vec3 { <api::Pose>::point(this, amounts) }
    fn locate(this: &api::Pose, point: api::Vec3) -> api::Vec3 { <api::Pose>::locate(this, point) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Pose>();
    }
}

mod Precedence {
    use super::api;
    fn variants(this: api::Precedence) {
        match this {
            api::Precedence::Exclusive { 0: field_0 } => {
                let _: &i32 = &field_0;
                let _ = api::Precedence::Exclusive { 0: field_0 };
            }
            api::Precedence::Additive => {
                let _ = api::Precedence::Additive;
            }
            _ => {}
        }
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Precedence>();
    }
}

mod Problem {
    use super::api;
    fn fields(this: &mut api::Problem) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut std::string::String = &mut this.name;
        let _: &mut std::string::String = &mut this.message;
        let _: &mut api::Severity = &mut this.severity;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::fmt::Debug + core::fmt::Display + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::Problem>();
    }
}

mod Quat {
    use super::api;
    fn same(this: api::Quat) -> fyrox::core::algebra::UnitQuaternion<f32> { this }
}

mod Severity {
    use super::api;
    fn variants(this: api::Severity) {
        match this {
            api::Severity::Advice => {
                let _ = api::Severity::Advice;
            }
            api::Severity::Error => {
                let _ = api::Severity::Error;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::Severity::Advice as usize == 0);
        assert!(api::Severity::Error as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Severity>();
    }
}

mod ShortName {
    use super::api;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::cmp::PartialEq<&'static str> + core::cmp::PartialEq<str> + core::convert::From<std::string::String> + core::default::Default + core::fmt::Debug + core::fmt::Display + core::hash::Hash + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::ops::Deref + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::ShortName>();
    }
}

mod Simulation {
    use super::api;
    fn builder(tether: api::Tether) -> api::SimulationBuilder { <api::Simulation>::builder(tether) }
    fn new(tether: api::Tether, scene: fyrox::scene::Scene) -> api::Simulation { <api::Simulation>::new(tether, scene) }
    fn open(tether: api::Tether, path: impl core::convert::AsRef<std::path::Path>) -> core::result::Result<api::Simulation, api::FileError> { <api::Simulation>::open(tether, path) }
    fn give(this: &mut api::Simulation, intent: core::option::Option<api::Intent>) { <api::Simulation>::give(this, intent) }
    fn step(this: &mut api::Simulation, dt: f32) { <api::Simulation>::step(this, dt) }
    fn draw(this: &mut api::Simulation, share: f32, screen: api::Vec2) { <api::Simulation>::draw(this, share, screen) }
    fn tether<'this>(this: &'this mut api::Simulation) -> &'this mut api::Tether { <api::Simulation>::tether(this) }
    fn director<'this>(this: &'this api::Simulation) -> &'this api::Director { <api::Simulation>::director(this) }
    fn director_mut<'this>(this: &'this mut api::Simulation) -> &'this mut api::Director { <api::Simulation>::director_mut(this) }
    fn plugin<'this, P: fyrox::plugin::Plugin>(this: &'this mut api::Simulation) -> core::option::Option<&'this mut P> { <api::Simulation>::plugin::<P>(this) }
    fn scene_handle(this: &api::Simulation) -> fyrox::core::pool::Handle<fyrox::scene::Scene> { <api::Simulation>::scene_handle(this) }
    fn scene_mut<'this>(this: &'this mut api::Simulation) -> &'this mut fyrox::scene::Scene { <api::Simulation>::scene_mut(this) }
    fn save_game(this: &mut api::Simulation, path: impl core::convert::AsRef<std::path::Path>) -> core::result::Result<(), api::FileError> { <api::Simulation>::save_game(this, path) }
    fn errors(this: &api::Simulation) -> std::vec::Vec<api::Problem> { <api::Simulation>::errors(this) }
    fn graph<'this>(this: &'this api::Simulation) -> &'this fyrox::scene::graph::Graph { <api::Simulation>::graph(this) }
    fn graph_mut<'this>(this: &'this mut api::Simulation) -> &'this mut fyrox::scene::graph::Graph { <api::Simulation>::graph_mut(this) }
    fn events(this: &api::Simulation) -> std::vec::Vec<api::Event> { <api::Simulation>::events(this) }
    fn actor(this: &api::Simulation, node: api::NodeHandle) -> core::option::Option<api::ActorSnapshot> { <api::Simulation>::actor(this, node) }
    fn snapshot(this: &api::Simulation) -> api::Snapshot { <api::Simulation>::snapshot(this) }
    fn traits() {
        fn needs<T: core::marker::Unpin + std::ops::Drop>() {}
        needs::<api::Simulation>();
    }
}

mod SimulationBuilder {
    use super::api;
    fn with_plugin(this: api::SimulationBuilder, plugin: impl fyrox::plugin::Plugin) -> api::SimulationBuilder { <api::SimulationBuilder>::with_plugin(this, plugin) }
    fn play(this: api::SimulationBuilder, scene: fyrox::scene::Scene) -> api::Simulation { <api::SimulationBuilder>::play(this, scene) }
    fn open(this: api::SimulationBuilder, path: impl core::convert::AsRef<std::path::Path>) -> core::result::Result<api::Simulation, api::FileError> { <api::SimulationBuilder>::open(this, path) }
    fn traits() {
        fn needs<T: core::marker::Unpin>() {}
        needs::<api::SimulationBuilder>();
    }
}

mod Sketch {
    use super::api;
    fn fields<'a>(this: &mut api::Sketch<'a>) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut api::Pose = &mut this.pose;
        let _: &mut api::Body = &mut this.body;
        let _: &mut api::World<'a> = &mut this.world;
    }
    fn line<'a>(this: &mut api::Sketch<'a>, from: api::Vec3, to: api::Vec3, ink: api::Ink) { <api::Sketch<'a>>::line(this, from, to, ink) }
    fn path<'a>(this: &mut api::Sketch<'a>, points: impl std::iter::IntoIterator<Item = api::Vec3>, ink: api::Ink) { <api::Sketch<'a>>::path(this, points, ink) }
    fn circle<'a>(this: &mut api::Sketch<'a>, centre: api::Vec3, normal: api::Vec3, radius: f32, ink: api::Ink) { <api::Sketch<'a>>::circle(this, centre, normal, radius, ink) }
    fn length_handle<'a>(this: &mut api::Sketch<'a>, field: &'static str, origin: api::Vec3, along: api::Vec3, value: f32) { <api::Sketch<'a>>::length_handle(this, field, origin, along, value) }
    fn size_handles<'a>(this: &mut api::Sketch<'a>, centre: api::Pose, size: api::Vec3) { <api::Sketch<'a>>::size_handles(this, centre, size) }
    fn sphere<'a>(this: &mut api::Sketch<'a>, centre: api::Vec3, radius: f32, ink: api::Ink) { <api::Sketch<'a>>::sphere(this, centre, radius, ink) }
    fn arrow<'a>(this: &mut api::Sketch<'a>, from: api::Vec3, to: api::Vec3, ink: api::Ink) { <api::Sketch<'a>>::arrow(this, from, to, ink) }
    fn cuboid<'a>(this: &mut api::Sketch<'a>, pose: api::Pose, half: api::Vec3, ink: api::Ink) { <api::Sketch<'a>>::cuboid(this, pose, half, ink) }
    fn traits<'a>() {
        fn needs<T: core::marker::Unpin>() {}
        needs::<api::Sketch<'a>>();
    }
}

mod Snapshot {
    use super::api;
    fn fields(this: &mut api::Snapshot) {
        let _: &mut f64 = &mut this.time;
        let _: &mut core::option::Option<api::ActorSnapshot> = &mut this.actor;
        let _: &mut core::option::Option<api::CameraSnapshot> = &mut this.camera;
        let _: &mut core::option::Option<api::Vec3> = &mut this.target;
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin>() {}
        needs::<api::Snapshot>();
    }
}

mod Status {
    use super::api;
    fn fields(this: &mut api::Status) {
        let _: &mut api::Gait = &mut this.gait;
        let _: &mut bool = &mut this.grounded;
        let _: &mut api::Vec3 = &mut this.velocity;
    }
    fn speed(this: &api::Status) -> f32 { <api::Status>::speed(this) }
    fn direction(this: &api::Status) -> api::Direction { <api::Status>::direction(this) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Status>();
    }
}

mod Switch {
    use super::api;
    fn movement(this: api::Switch, movement: api::NodeHandle) -> api::Switch { <api::Switch>::movement(this, movement) }
    fn camera(this: api::Switch, camera: api::NodeHandle) -> api::Switch { <api::Switch>::camera(this, camera) }
    fn blend(this: api::Switch, seconds: f32, easing: api::Easing) -> api::Switch { <api::Switch>::blend(this, seconds, easing) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize>() {}
        needs::<api::Switch>();
    }
}

mod Tether {
    use super::api;
    const STARTED: &'static str = <api::Tether>::STARTED;
    fn new() -> api::Tether { <api::Tether>::new() }
    fn with_movement<T: api::MovementMode + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: api::Tether, name: &'static str) -> api::Tether { <api::Tether>::with_movement::<T>(this, name) }
    fn with_camera<T: api::CameraMode + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: api::Tether, name: &'static str) -> api::Tether { <api::Tether>::with_camera::<T>(this, name) }
    fn with_extension<T: api::CameraExtension + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: api::Tether, name: &'static str) -> api::Tether { <api::Tether>::with_extension::<T>(this, name) }
    fn with_ability<T: api::Ability + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: api::Tether, name: &'static str) -> api::Tether { <api::Tether>::with_ability::<T>(this, name) }
    fn with_brain<T: api::Brain + fyrox::core::type_traits::TypeUuidProvider + core::default::Default>(this: api::Tether, name: &'static str) -> api::Tether { <api::Tether>::with_brain::<T>(this, name) }
    fn with_actions<A: strum::VariantNames>(this: api::Tether) -> api::Tether { <api::Tether>::with_actions::<A>(this) }
    fn with_gamepads(this: api::Tether, source: impl api::input::GamepadSource + 'static) -> api::Tether { <api::Tether>::with_gamepads(this, source) }
    fn with_gizmo_key(this: api::Tether, key: fyrox::gui::message::KeyCode) -> api::Tether { <api::Tether>::with_gizmo_key(this, key) }
    fn install(this: api::Tether, executor: &mut fyrox::engine::executor::Executor) { <api::Tether>::install(this, executor) }
    fn director<'this>(this: &'this mut api::Tether, scene: fyrox::core::pool::Handle<fyrox::scene::Scene>) -> &'this mut api::Director { <api::Tether>::director(this, scene) }
    fn link(this: &api::Tether) -> api::Link { <api::Tether>::link(this) }
    fn set_captures_pointer(this: &mut api::Tether, captures: bool) { <api::Tether>::set_captures_pointer(this, captures) }
    fn hear(this: &mut api::Tether, event: api::input::DeviceEvent) { <api::Tether>::hear(this, event) }
    const REGISTRY: &'static str = <api::Tether>::REGISTRY;
    const DIRECTORS: &'static str = <api::Tether>::DIRECTORS;
    const DEVICES: &'static str = <api::Tether>::DEVICES;
    const GAMEPADS: &'static str = <api::Tether>::GAMEPADS;
    const WINDOW: &'static str = <api::Tether>::WINDOW;
    const SCREEN: &'static str = <api::Tether>::SCREEN;
    const GIZMO_KEY: &'static str = <api::Tether>::GIZMO_KEY;
    const GIVEN: &'static str = <api::Tether>::GIVEN;
    const REPLAY: &'static str = <api::Tether>::REPLAY;
    const RECORDER: &'static str = <api::Tether>::RECORDER;
    const LIVE: &'static str = <api::Tether>::LIVE;
    const OBSERVER: &'static str = <api::Tether>::OBSERVER;
    fn traits() {
        fn needs<T: core::default::Default + core::fmt::Debug + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::visitor::Visit + fyrox::plugin::Plugin>() {}
        needs::<api::Tether>();
    }
}

mod Turn {
    use super::api;
    fn fields(this: &mut api::Turn) {
        let _: &mut f32 = &mut this.yaw;
        let _: &mut f32 = &mut this.pitch;
        let _: &mut f32 = &mut this.roll;
    }
    fn literal(this: api::Turn) { let _ = api::Turn { yaw: this.yaw, pitch: this.pitch, roll: this.roll }; }
    fn is_zero(this: &api::Turn) -> bool { <api::Turn>::is_zero(this) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Turn>();
    }
}

mod Vec2 {
    use super::api;
    fn same(this: api::Vec2) -> fyrox::core::algebra::Vector2<f32> { this }
}

mod Vec3 {
    use super::api;
    fn same(this: api::Vec3) -> fyrox::core::algebra::Vector3<f32> { this }
}

mod Walker {
    use super::api;
    fn fields(this: &mut api::Walker) {
        let _: &mut f32 = &mut this.rising_gravity;
        let _: &mut f32 = &mut this.falling_gravity;
        let _: &mut f32 = &mut this.step_height;
        let _: &mut f32 = &mut this.slope_limit;
        let _: &mut api::Vec3 = &mut this.ground_velocity;
    }
    fn jump_speed(this: &api::Walker, height: f32, dt: f32) -> f32 { <api::Walker>::jump_speed(this, height, dt) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::Walker>();
    }
}

mod World {
    use super::api;
    fn graph<'a>(this: &api::World<'a>) -> &'a fyrox::scene::graph::Graph { <api::World<'a>>::graph(this) }
    fn pose<'a>(this: &api::World<'a>, node: api::NodeHandle) -> core::option::Option<api::Pose> { <api::World<'a>>::pose(this, node) }
    fn first_solid<'a>(this: &api::World<'a>, from: api::Vec3, to: api::Vec3, except: &[api::NodeHandle]) -> core::option::Option<api::Hit> { <api::World<'a>>::first_solid(this, from, to, except) }
    fn up_at<'a>(this: &api::World<'a>, pose: api::Pose) -> api::Vec3 { <api::World<'a>>::up_at(this, pose) }
    fn warn<'a>(this: &api::World<'a>, node: api::NodeHandle, message: &str) { <api::World<'a>>::warn(this, node, message) }
    fn is_actor<'a>(this: &api::World<'a>, node: api::NodeHandle) -> bool { <api::World<'a>>::is_actor(this, node) }
    fn traits<'a>() {
        fn needs<T: core::clone::Clone + core::marker::Copy + core::marker::Unpin>() {}
        needs::<api::World<'a>>();
    }
}

mod input_Action {
    use super::api;
    fn fields(this: &mut api::input::Action) {
        let _: &mut std::string::String = &mut this.name;
        let _: &mut std::vec::Vec<api::input::Binding> = &mut this.bindings;
    }
    const NAME: &'static str = <api::input::Action>::NAME;
    const BINDINGS: &'static str = <api::input::Action>::BINDINGS;
    fn new(name: impl core::convert::AsRef<str>) -> api::input::Action { <api::input::Action>::new(name) }
    fn bind(this: api::input::Action, source: api::input::Source, push: api::input::Push) -> api::input::Action { <api::input::Action>::bind(this, source, push) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::Action>();
    }
}

mod input_BindError {
    use super::api;
    fn variants(this: api::input::BindError) {
        match this {
            api::input::BindError::Clash { action: field_action, binding: field_binding, .. } => {
                let _: &std::string::String = &field_action;
                let _: &api::input::Binding = &field_binding;
            }
            api::input::BindError::UnknownAction { action: field_action, .. } => {
                let _: &std::string::String = &field_action;
            }
            _ => {}
        }
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::error::Error + core::fmt::Debug + core::fmt::Display + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::BindError>();
    }
}

mod input_Binding {
    use super::api;
    fn fields(this: &mut api::input::Binding) {
        let _: &mut api::input::Source = &mut this.source;
        let _: &mut api::input::Push = &mut this.push;
    }
    const SOURCE: &'static str = <api::input::Binding>::SOURCE;
    const PUSH: &'static str = <api::input::Binding>::PUSH;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::Binding>();
    }
}

mod input_DeviceEvent {
    use super::api;
    fn variants(this: api::input::DeviceEvent) {
        match this {
            api::input::DeviceEvent::Key { 0: field_0, 1: field_1 } => {
                let _: &fyrox::gui::message::KeyCode = &field_0;
                let _: &bool = &field_1;
                let _ = api::input::DeviceEvent::Key { 0: field_0, 1: field_1 };
            }
            api::input::DeviceEvent::Mouse { 0: field_0, 1: field_1 } => {
                let _: &api::input::MouseButton = &field_0;
                let _: &bool = &field_1;
                let _ = api::input::DeviceEvent::Mouse { 0: field_0, 1: field_1 };
            }
            api::input::DeviceEvent::MouseMotion { 0: field_0 } => {
                let _: &api::Vec2 = &field_0;
                let _ = api::input::DeviceEvent::MouseMotion { 0: field_0 };
            }
            api::input::DeviceEvent::Wheel { 0: field_0 } => {
                let _: &f32 = &field_0;
                let _ = api::input::DeviceEvent::Wheel { 0: field_0 };
            }
            api::input::DeviceEvent::FocusLost => {
                let _ = api::input::DeviceEvent::FocusLost;
            }
            api::input::DeviceEvent::PadButton { 0: field_0, 1: field_1, 2: field_2 } => {
                let _: &api::input::PadId = &field_0;
                let _: &api::input::PadButton = &field_1;
                let _: &f32 = &field_2;
                let _ = api::input::DeviceEvent::PadButton { 0: field_0, 1: field_1, 2: field_2 };
            }
            api::input::DeviceEvent::PadStick { 0: field_0, 1: field_1, 2: field_2 } => {
                let _: &api::input::PadId = &field_0;
                let _: &api::input::Stick = &field_1;
                let _: &api::Vec2 = &field_2;
                let _ = api::input::DeviceEvent::PadStick { 0: field_0, 1: field_1, 2: field_2 };
            }
            api::input::DeviceEvent::PadLost { 0: field_0 } => {
                let _: &api::input::PadId = &field_0;
                let _ = api::input::DeviceEvent::PadLost { 0: field_0 };
            }
            api::input::DeviceEvent::FocusGained => {
                let _ = api::input::DeviceEvent::FocusGained;
            }
            _ => {}
        }
    }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::DeviceEvent>();
    }
}

mod input_GamepadSource {
    use super::api;
    struct Least<T>(T);
    impl<T> api::input::GamepadSource for Least<T>
    where
        Self:,
    {
        fn poll(self: &mut Self) -> core::option::Option<api::input::DeviceEvent> { unreachable!() }
    }
    struct Most<T>(T);
    impl<T> api::input::GamepadSource for Most<T>
    where
        Self:,
    {
        fn poll(self: &mut Self) -> core::option::Option<api::input::DeviceEvent> { unreachable!() }
    }
}

mod input_InputOwner {
    use super::api;
    fn variants(this: api::input::InputOwner) {
        match this {
            api::input::InputOwner::Game => {
                let _ = api::input::InputOwner::Game;
            }
            api::input::InputOwner::Menu => {
                let _ = api::input::InputOwner::Menu;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::input::InputOwner::Game as usize == 0);
        assert!(api::input::InputOwner::Menu as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::InputOwner>();
    }
}

mod input_MouseButton {
    use super::api;
    fn variants(this: api::input::MouseButton) {
        match this {
            api::input::MouseButton::Left => {
                let _ = api::input::MouseButton::Left;
            }
            api::input::MouseButton::Right => {
                let _ = api::input::MouseButton::Right;
            }
            api::input::MouseButton::Middle => {
                let _ = api::input::MouseButton::Middle;
            }
            api::input::MouseButton::Back => {
                let _ = api::input::MouseButton::Back;
            }
            api::input::MouseButton::Forward => {
                let _ = api::input::MouseButton::Forward;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::input::MouseButton::Left as usize == 0);
        assert!(api::input::MouseButton::Right as usize == 1);
        assert!(api::input::MouseButton::Middle as usize == 2);
        assert!(api::input::MouseButton::Back as usize == 3);
        assert!(api::input::MouseButton::Forward as usize == 4);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::input::MouseButton>();
    }
}

mod input_PadButton {
    use super::api;
    fn variants(this: api::input::PadButton) {
        match this {
            api::input::PadButton::FaceBottom => {
                let _ = api::input::PadButton::FaceBottom;
            }
            api::input::PadButton::FaceRight => {
                let _ = api::input::PadButton::FaceRight;
            }
            api::input::PadButton::FaceLeft => {
                let _ = api::input::PadButton::FaceLeft;
            }
            api::input::PadButton::FaceTop => {
                let _ = api::input::PadButton::FaceTop;
            }
            api::input::PadButton::LeftBumper => {
                let _ = api::input::PadButton::LeftBumper;
            }
            api::input::PadButton::RightBumper => {
                let _ = api::input::PadButton::RightBumper;
            }
            api::input::PadButton::LeftTrigger => {
                let _ = api::input::PadButton::LeftTrigger;
            }
            api::input::PadButton::RightTrigger => {
                let _ = api::input::PadButton::RightTrigger;
            }
            api::input::PadButton::LeftStickClick => {
                let _ = api::input::PadButton::LeftStickClick;
            }
            api::input::PadButton::RightStickClick => {
                let _ = api::input::PadButton::RightStickClick;
            }
            api::input::PadButton::DPadUp => {
                let _ = api::input::PadButton::DPadUp;
            }
            api::input::PadButton::DPadDown => {
                let _ = api::input::PadButton::DPadDown;
            }
            api::input::PadButton::DPadLeft => {
                let _ = api::input::PadButton::DPadLeft;
            }
            api::input::PadButton::DPadRight => {
                let _ = api::input::PadButton::DPadRight;
            }
            api::input::PadButton::Select => {
                let _ = api::input::PadButton::Select;
            }
            api::input::PadButton::Start => {
                let _ = api::input::PadButton::Start;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::input::PadButton::FaceBottom as usize == 0);
        assert!(api::input::PadButton::FaceRight as usize == 1);
        assert!(api::input::PadButton::FaceLeft as usize == 2);
        assert!(api::input::PadButton::FaceTop as usize == 3);
        assert!(api::input::PadButton::LeftBumper as usize == 4);
        assert!(api::input::PadButton::RightBumper as usize == 5);
        assert!(api::input::PadButton::LeftTrigger as usize == 6);
        assert!(api::input::PadButton::RightTrigger as usize == 7);
        assert!(api::input::PadButton::LeftStickClick as usize == 8);
        assert!(api::input::PadButton::RightStickClick as usize == 9);
        assert!(api::input::PadButton::DPadUp as usize == 10);
        assert!(api::input::PadButton::DPadDown as usize == 11);
        assert!(api::input::PadButton::DPadLeft as usize == 12);
        assert!(api::input::PadButton::DPadRight as usize == 13);
        assert!(api::input::PadButton::Select as usize == 14);
        assert!(api::input::PadButton::Start as usize == 15);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::input::PadButton>();
    }
}

mod input_PadId {
    use super::api;
    fn fields(this: &mut api::input::PadId) { let _: &mut usize = &mut this.0; }
    fn literal(this: api::input::PadId) { let _ = api::input::PadId { 0: this.0 }; }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::PadId>();
    }
}

mod input_Push {
    use super::api;
    fn variants(this: api::input::Push) {
        match this {
            api::input::Push::Positive => {
                let _ = api::input::Push::Positive;
            }
            api::input::Push::Negative => {
                let _ = api::input::Push::Negative;
            }
            api::input::Push::Up => {
                let _ = api::input::Push::Up;
            }
            api::input::Push::Down => {
                let _ = api::input::Push::Down;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::input::Push::Positive as usize == 0);
        assert!(api::input::Push::Negative as usize == 1);
        assert!(api::input::Push::Up as usize == 2);
        assert!(api::input::Push::Down as usize == 3);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::input::Push>();
    }
}

mod input_Source {
    use super::api;
    fn variants(this: api::input::Source) {
        match this {
            api::input::Source::Key { 0: field_0 } => {
                let _: &fyrox::gui::key::KeyBinding = &field_0;
                let _ = api::input::Source::Key { 0: field_0 };
            }
            api::input::Source::Mouse { 0: field_0 } => {
                let _: &api::input::MouseButton = &field_0;
                let _ = api::input::Source::Mouse { 0: field_0 };
            }
            api::input::Source::MouseMotion => {
                let _ = api::input::Source::MouseMotion;
            }
            api::input::Source::Wheel => {
                let _ = api::input::Source::Wheel;
            }
            api::input::Source::Pad { 0: field_0 } => {
                let _: &api::input::PadButton = &field_0;
                let _ = api::input::Source::Pad { 0: field_0 };
            }
            api::input::Source::LeftStick => {
                let _ = api::input::Source::LeftStick;
            }
            api::input::Source::RightStick => {
                let _ = api::input::Source::RightStick;
            }
            _ => {}
        }
    }
    const KEY_F_0: &'static str = <api::input::Source>::KEY_F_0;
    const MOUSE_F_0: &'static str = <api::input::Source>::MOUSE_F_0;
    const PAD_F_0: &'static str = <api::input::Source>::PAD_F_0;
    fn key(code: fyrox::gui::message::KeyCode) -> api::input::Source { <api::input::Source>::key(code) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::fmt::Display + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::input::Source>();
    }
}

mod input_Stick {
    use super::api;
    fn variants(this: api::input::Stick) {
        match this {
            api::input::Stick::Left => {
                let _ = api::input::Stick::Left;
            }
            api::input::Stick::Right => {
                let _ = api::input::Stick::Right;
            }
        }
    }
    const ORDER: () = {
        assert!(api::input::Stick::Left as usize == 0);
        assert!(api::input::Stick::Right as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::input::Stick>();
    }
}

mod scripts_ActionClip {
    use super::api;
    fn fields(this: &mut api::scripts::ActionClip) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.clip;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rate;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.root_motion;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.turns_to_stick;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.repeats;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.in_air;
    }
    const ACTION: &'static str = <api::scripts::ActionClip>::ACTION;
    const CLIP: &'static str = <api::scripts::ActionClip>::CLIP;
    const RATE: &'static str = <api::scripts::ActionClip>::RATE;
    const ROOT_MOTION: &'static str = <api::scripts::ActionClip>::ROOT_MOTION;
    const TURNS_TO_STICK: &'static str = <api::scripts::ActionClip>::TURNS_TO_STICK;
    const REPEATS: &'static str = <api::scripts::ActionClip>::REPEATS;
    const IN_AIR: &'static str = <api::scripts::ActionClip>::IN_AIR;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::ActionClip>();
    }
}

mod scripts_Actor {
    use super::api;
    fn fields(this: &mut api::scripts::Actor) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.movement;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.camera;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.possessable;
    }
    const MOVEMENT: &'static str = <api::scripts::Actor>::MOVEMENT;
    const CAMERA: &'static str = <api::scripts::Actor>::CAMERA;
    const POSSESSABLE: &'static str = <api::scripts::Actor>::POSSESSABLE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Actor>();
    }
}

mod scripts_ActorEvent {
    use super::api;
    fn variants(this: api::scripts::ActorEvent) {
        match this {
            api::scripts::ActorEvent::Jumped => {
                let _ = api::scripts::ActorEvent::Jumped;
            }
            api::scripts::ActorEvent::Landed => {
                let _ = api::scripts::ActorEvent::Landed;
            }
            api::scripts::ActorEvent::Bounced => {
                let _ = api::scripts::ActorEvent::Bounced;
            }
            api::scripts::ActorEvent::ReachedCheckpoint => {
                let _ = api::scripts::ActorEvent::ReachedCheckpoint;
            }
            api::scripts::ActorEvent::Respawned => {
                let _ = api::scripts::ActorEvent::Respawned;
            }
            api::scripts::ActorEvent::Crushed => {
                let _ = api::scripts::ActorEvent::Crushed;
            }
            api::scripts::ActorEvent::StartedAbility => {
                let _ = api::scripts::ActorEvent::StartedAbility;
            }
            api::scripts::ActorEvent::EndedAbility => {
                let _ = api::scripts::ActorEvent::EndedAbility;
            }
            api::scripts::ActorEvent::Possessed => {
                let _ = api::scripts::ActorEvent::Possessed;
            }
            api::scripts::ActorEvent::Released => {
                let _ = api::scripts::ActorEvent::Released;
            }
            api::scripts::ActorEvent::LockedOn => {
                let _ = api::scripts::ActorEvent::LockedOn;
            }
            api::scripts::ActorEvent::Arrived => {
                let _ = api::scripts::ActorEvent::Arrived;
            }
            api::scripts::ActorEvent::Footstep => {
                let _ = api::scripts::ActorEvent::Footstep;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::ActorEvent::Jumped as usize == 0);
        assert!(api::scripts::ActorEvent::Landed as usize == 1);
        assert!(api::scripts::ActorEvent::Bounced as usize == 2);
        assert!(api::scripts::ActorEvent::ReachedCheckpoint as usize == 3);
        assert!(api::scripts::ActorEvent::Respawned as usize == 4);
        assert!(api::scripts::ActorEvent::Crushed as usize == 5);
        assert!(api::scripts::ActorEvent::StartedAbility as usize == 6);
        assert!(api::scripts::ActorEvent::EndedAbility as usize == 7);
        assert!(api::scripts::ActorEvent::Possessed as usize == 8);
        assert!(api::scripts::ActorEvent::Released as usize == 9);
        assert!(api::scripts::ActorEvent::LockedOn as usize == 10);
        assert!(api::scripts::ActorEvent::Arrived as usize == 11);
        assert!(api::scripts::ActorEvent::Footstep as usize == 12);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::ActorEvent>();
    }
}

mod scripts_AimAt {
    use super::api;
    fn fields(this: &mut api::scripts::AimAt) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.range;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
    }
    const TARGET: &'static str = <api::scripts::AimAt>::TARGET;
    const RANGE: &'static str = <api::scripts::AimAt>::RANGE;
    const ACTION: &'static str = <api::scripts::AimAt>::ACTION;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::AimAt>();
    }
}

mod scripts_AirJump {
    use super::api;
    fn fields(this: &mut api::scripts::AirJump) {
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.count;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.height;
    }
    const COUNT: &'static str = <api::scripts::AirJump>::COUNT;
    const HEIGHT: &'static str = <api::scripts::AirJump>::HEIGHT;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::AirJump>();
    }
}

mod scripts_AnimationDriver {
    use super::api;
    fn fields(this: &mut api::scripts::AnimationDriver) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.machine;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.actor;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.gait_index;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.direction_index;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.velocity_point;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.speed_weight;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.pace_weight;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.rise_weight;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.grounded_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.idle_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.walk_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.sprint_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.crouch_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.jump_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.fall_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.land_rule;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.fly_rule;
    }
    const MACHINE: &'static str = <api::scripts::AnimationDriver>::MACHINE;
    const ACTOR: &'static str = <api::scripts::AnimationDriver>::ACTOR;
    const GAIT_INDEX: &'static str = <api::scripts::AnimationDriver>::GAIT_INDEX;
    const DIRECTION_INDEX: &'static str = <api::scripts::AnimationDriver>::DIRECTION_INDEX;
    const VELOCITY_POINT: &'static str = <api::scripts::AnimationDriver>::VELOCITY_POINT;
    const SPEED_WEIGHT: &'static str = <api::scripts::AnimationDriver>::SPEED_WEIGHT;
    const PACE_WEIGHT: &'static str = <api::scripts::AnimationDriver>::PACE_WEIGHT;
    const RISE_WEIGHT: &'static str = <api::scripts::AnimationDriver>::RISE_WEIGHT;
    const GROUNDED_RULE: &'static str = <api::scripts::AnimationDriver>::GROUNDED_RULE;
    const IDLE_RULE: &'static str = <api::scripts::AnimationDriver>::IDLE_RULE;
    const WALK_RULE: &'static str = <api::scripts::AnimationDriver>::WALK_RULE;
    const SPRINT_RULE: &'static str = <api::scripts::AnimationDriver>::SPRINT_RULE;
    const CROUCH_RULE: &'static str = <api::scripts::AnimationDriver>::CROUCH_RULE;
    const JUMP_RULE: &'static str = <api::scripts::AnimationDriver>::JUMP_RULE;
    const FALL_RULE: &'static str = <api::scripts::AnimationDriver>::FALL_RULE;
    const LAND_RULE: &'static str = <api::scripts::AnimationDriver>::LAND_RULE;
    const FLY_RULE: &'static str = <api::scripts::AnimationDriver>::FLY_RULE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::AnimationDriver>();
    }
}

mod scripts_Animator {
    use super::api;
    fn fields(this: &mut api::scripts::Animator) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::vec::Vec<api::scripts::ClipChoice>> = &mut this.clips;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_time;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fastest_rate;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.foot_placement;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.left_foot;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.right_foot;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.lean;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.detail_distance;
    }
    const CLIPS: &'static str = <api::scripts::Animator>::CLIPS;
    const BLEND_TIME: &'static str = <api::scripts::Animator>::BLEND_TIME;
    const FASTEST_RATE: &'static str = <api::scripts::Animator>::FASTEST_RATE;
    const FOOT_PLACEMENT: &'static str = <api::scripts::Animator>::FOOT_PLACEMENT;
    const LEFT_FOOT: &'static str = <api::scripts::Animator>::LEFT_FOOT;
    const RIGHT_FOOT: &'static str = <api::scripts::Animator>::RIGHT_FOOT;
    const LEAN: &'static str = <api::scripts::Animator>::LEAN;
    const DETAIL_DISTANCE: &'static str = <api::scripts::Animator>::DETAIL_DISTANCE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Animator>();
    }
}

mod scripts_AtEnd {
    use super::api;
    fn variants(this: api::scripts::AtEnd) {
        match this {
            api::scripts::AtEnd::Reverse => {
                let _ = api::scripts::AtEnd::Reverse;
            }
            api::scripts::AtEnd::Stop => {
                let _ = api::scripts::AtEnd::Stop;
            }
            api::scripts::AtEnd::Restart => {
                let _ = api::scripts::AtEnd::Restart;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::AtEnd::Reverse as usize == 0);
        assert!(api::scripts::AtEnd::Stop as usize == 1);
        assert!(api::scripts::AtEnd::Restart as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::AtEnd>();
    }
}

mod scripts_CameraRig {
    use super::api;
    fn fields(this: &mut api::scripts::CameraRig) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.mode;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.controller;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_time;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Easing> = &mut this.easing;
        let _: &mut fyrox::core::variable::InheritableVariable<fyrox::scene::collider::BitMask> = &mut this.collides_with;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ease_out_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.actor_fade_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.shake_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.shake_time;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.hard_landing;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.keeps_in_sight;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_turn_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.turns_with_platforms;
    }
    const MODE: &'static str = <api::scripts::CameraRig>::MODE;
    const CONTROLLER: &'static str = <api::scripts::CameraRig>::CONTROLLER;
    const FIELD_OF_VIEW: &'static str = <api::scripts::CameraRig>::FIELD_OF_VIEW;
    const BLEND_TIME: &'static str = <api::scripts::CameraRig>::BLEND_TIME;
    const EASING: &'static str = <api::scripts::CameraRig>::EASING;
    const COLLIDES_WITH: &'static str = <api::scripts::CameraRig>::COLLIDES_WITH;
    const EASE_OUT_HALF_LIFE: &'static str = <api::scripts::CameraRig>::EASE_OUT_HALF_LIFE;
    const ACTOR_FADE_DISTANCE: &'static str = <api::scripts::CameraRig>::ACTOR_FADE_DISTANCE;
    const SHAKE_ANGLE: &'static str = <api::scripts::CameraRig>::SHAKE_ANGLE;
    const SHAKE_TIME: &'static str = <api::scripts::CameraRig>::SHAKE_TIME;
    const HARD_LANDING: &'static str = <api::scripts::CameraRig>::HARD_LANDING;
    const KEEPS_IN_SIGHT: &'static str = <api::scripts::CameraRig>::KEEPS_IN_SIGHT;
    const MAX_TURN_SPEED: &'static str = <api::scripts::CameraRig>::MAX_TURN_SPEED;
    const TURNS_WITH_PLATFORMS: &'static str = <api::scripts::CameraRig>::TURNS_WITH_PLATFORMS;
    fn traits() {
        fn needs<T: api::CameraExtension + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::CameraRig>();
    }
}

mod scripts_Caption {
    use super::api;
    fn fields(this: &mut api::scripts::Caption) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.text;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.zone;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.actor;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.cutscene;
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.priority;
    }
    const TEXT: &'static str = <api::scripts::Caption>::TEXT;
    const ZONE: &'static str = <api::scripts::Caption>::ZONE;
    const ACTOR: &'static str = <api::scripts::Caption>::ACTOR;
    const CUTSCENE: &'static str = <api::scripts::Caption>::CUTSCENE;
    const PRIORITY: &'static str = <api::scripts::Caption>::PRIORITY;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Caption>();
    }
}

mod scripts_ChaseHalfOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::ChaseHalfOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.angle_threshold;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rest_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::ChaseHalfOrbit>::CAMERA_DISTANCE;
    const ANGLE_THRESHOLD: &'static str = <api::scripts::ChaseHalfOrbit>::ANGLE_THRESHOLD;
    const REST_ANGLE: &'static str = <api::scripts::ChaseHalfOrbit>::REST_ANGLE;
    const TARGET: &'static str = <api::scripts::ChaseHalfOrbit>::TARGET;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::ChaseHalfOrbit>::FOLLOW_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::ChaseHalfOrbit>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::ChaseHalfOrbit>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::ChaseHalfOrbit>();
    }
}

mod scripts_ChaseOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::ChaseOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.turns_with_target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
    }
    const TARGET: &'static str = <api::scripts::ChaseOrbit>::TARGET;
    const MIN_DISTANCE: &'static str = <api::scripts::ChaseOrbit>::MIN_DISTANCE;
    const MAX_DISTANCE: &'static str = <api::scripts::ChaseOrbit>::MAX_DISTANCE;
    const TOP_SPEED: &'static str = <api::scripts::ChaseOrbit>::TOP_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::ChaseOrbit>::TIME_TO_TOP_SPEED;
    const TURNS_WITH_TARGET: &'static str = <api::scripts::ChaseOrbit>::TURNS_WITH_TARGET;
    const TURN_SPEED: &'static str = <api::scripts::ChaseOrbit>::TURN_SPEED;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::ChaseOrbit>();
    }
}

mod scripts_Checkpoint {
    use super::api;
    fn fields(this: &mut api::scripts::Checkpoint) { let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size; }
    const SIZE: &'static str = <api::scripts::Checkpoint>::SIZE;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Checkpoint>();
    }
}

mod scripts_ClipChoice {
    use super::api;
    fn fields(this: &mut api::scripts::ClipChoice) {
        let _: &mut api::scripts::ClipState = &mut this.state;
        let _: &mut std::string::String = &mut this.clip;
    }
    const STATE: &'static str = <api::scripts::ClipChoice>::STATE;
    const CLIP: &'static str = <api::scripts::ClipChoice>::CLIP;
    fn new(state: api::scripts::ClipState, clip: &str) -> api::scripts::ClipChoice { <api::scripts::ClipChoice>::new(state, clip) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {}
        needs::<api::scripts::ClipChoice>();
    }
}

mod scripts_ClipState {
    use super::api;
    fn variants(this: api::scripts::ClipState) {
        match this {
            api::scripts::ClipState::Idle => {
                let _ = api::scripts::ClipState::Idle;
            }
            api::scripts::ClipState::Walk => {
                let _ = api::scripts::ClipState::Walk;
            }
            api::scripts::ClipState::Jog => {
                let _ = api::scripts::ClipState::Jog;
            }
            api::scripts::ClipState::Run => {
                let _ = api::scripts::ClipState::Run;
            }
            api::scripts::ClipState::WalkBack => {
                let _ = api::scripts::ClipState::WalkBack;
            }
            api::scripts::ClipState::RunBack => {
                let _ = api::scripts::ClipState::RunBack;
            }
            api::scripts::ClipState::WalkLeft => {
                let _ = api::scripts::ClipState::WalkLeft;
            }
            api::scripts::ClipState::RunLeft => {
                let _ = api::scripts::ClipState::RunLeft;
            }
            api::scripts::ClipState::WalkRight => {
                let _ = api::scripts::ClipState::WalkRight;
            }
            api::scripts::ClipState::RunRight => {
                let _ = api::scripts::ClipState::RunRight;
            }
            api::scripts::ClipState::CrouchIdle => {
                let _ = api::scripts::ClipState::CrouchIdle;
            }
            api::scripts::ClipState::CrouchWalk => {
                let _ = api::scripts::ClipState::CrouchWalk;
            }
            api::scripts::ClipState::CrouchBack => {
                let _ = api::scripts::ClipState::CrouchBack;
            }
            api::scripts::ClipState::CrouchLeft => {
                let _ = api::scripts::ClipState::CrouchLeft;
            }
            api::scripts::ClipState::CrouchRight => {
                let _ = api::scripts::ClipState::CrouchRight;
            }
            api::scripts::ClipState::Jump => {
                let _ = api::scripts::ClipState::Jump;
            }
            api::scripts::ClipState::Fall => {
                let _ = api::scripts::ClipState::Fall;
            }
            api::scripts::ClipState::Land => {
                let _ = api::scripts::ClipState::Land;
            }
            api::scripts::ClipState::Fly => {
                let _ = api::scripts::ClipState::Fly;
            }
            api::scripts::ClipState::AirJump => {
                let _ = api::scripts::ClipState::AirJump;
            }
            api::scripts::ClipState::Dash => {
                let _ = api::scripts::ClipState::Dash;
            }
            api::scripts::ClipState::Mantle => {
                let _ = api::scripts::ClipState::Mantle;
            }
            api::scripts::ClipState::Hang => {
                let _ = api::scripts::ClipState::Hang;
            }
            api::scripts::ClipState::WallSlide => {
                let _ = api::scripts::ClipState::WallSlide;
            }
            api::scripts::ClipState::WallJump => {
                let _ = api::scripts::ClipState::WallJump;
            }
            api::scripts::ClipState::Ladder => {
                let _ = api::scripts::ClipState::Ladder;
            }
            api::scripts::ClipState::Launch => {
                let _ = api::scripts::ClipState::Launch;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::ClipState::Idle as usize == 0);
        assert!(api::scripts::ClipState::Walk as usize == 1);
        assert!(api::scripts::ClipState::Jog as usize == 2);
        assert!(api::scripts::ClipState::Run as usize == 3);
        assert!(api::scripts::ClipState::WalkBack as usize == 4);
        assert!(api::scripts::ClipState::RunBack as usize == 5);
        assert!(api::scripts::ClipState::WalkLeft as usize == 6);
        assert!(api::scripts::ClipState::RunLeft as usize == 7);
        assert!(api::scripts::ClipState::WalkRight as usize == 8);
        assert!(api::scripts::ClipState::RunRight as usize == 9);
        assert!(api::scripts::ClipState::CrouchIdle as usize == 10);
        assert!(api::scripts::ClipState::CrouchWalk as usize == 11);
        assert!(api::scripts::ClipState::CrouchBack as usize == 12);
        assert!(api::scripts::ClipState::CrouchLeft as usize == 13);
        assert!(api::scripts::ClipState::CrouchRight as usize == 14);
        assert!(api::scripts::ClipState::Jump as usize == 15);
        assert!(api::scripts::ClipState::Fall as usize == 16);
        assert!(api::scripts::ClipState::Land as usize == 17);
        assert!(api::scripts::ClipState::Fly as usize == 18);
        assert!(api::scripts::ClipState::AirJump as usize == 19);
        assert!(api::scripts::ClipState::Dash as usize == 20);
        assert!(api::scripts::ClipState::Mantle as usize == 21);
        assert!(api::scripts::ClipState::Hang as usize == 22);
        assert!(api::scripts::ClipState::WallSlide as usize == 23);
        assert!(api::scripts::ClipState::WallJump as usize == 24);
        assert!(api::scripts::ClipState::Ladder as usize == 25);
        assert!(api::scripts::ClipState::Launch as usize == 26);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::Eq + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Copy + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::IntoEnumIterator + strum::VariantNames>() {}
        needs::<api::scripts::ClipState>();
    }
}

mod scripts_Comfort {
    use super::api;
    fn fields(this: &mut api::scripts::Comfort) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.sensitivity;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.invert_x;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.invert_y;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.shake;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.recentering;
    }
    const FIELD_OF_VIEW: &'static str = <api::scripts::Comfort>::FIELD_OF_VIEW;
    const SENSITIVITY: &'static str = <api::scripts::Comfort>::SENSITIVITY;
    const INVERT_X: &'static str = <api::scripts::Comfort>::INVERT_X;
    const INVERT_Y: &'static str = <api::scripts::Comfort>::INVERT_Y;
    const SHAKE: &'static str = <api::scripts::Comfort>::SHAKE;
    const RECENTERING: &'static str = <api::scripts::Comfort>::RECENTERING;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Comfort>();
    }
}

mod scripts_Composer {
    use super::api;
    fn fields(this: &mut api::scripts::Composer) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.screen_point;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.dead_zone;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.hard_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.half_life;
    }
    const TARGET: &'static str = <api::scripts::Composer>::TARGET;
    const SCREEN_POINT: &'static str = <api::scripts::Composer>::SCREEN_POINT;
    const DEAD_ZONE: &'static str = <api::scripts::Composer>::DEAD_ZONE;
    const HARD_LIMIT: &'static str = <api::scripts::Composer>::HARD_LIMIT;
    const HALF_LIFE: &'static str = <api::scripts::Composer>::HALF_LIFE;
    fn traits() {
        fn needs<T: api::CameraExtension + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Composer>();
    }
}

mod scripts_Condition {
    use super::api;
    fn variants(this: api::scripts::Condition) {
        match this {
            api::scripts::Condition::EntersZone => {
                let _ = api::scripts::Condition::EntersZone;
            }
            api::scripts::Condition::LeavesZone => {
                let _ = api::scripts::Condition::LeavesZone;
            }
            api::scripts::Condition::ActionPressed => {
                let _ = api::scripts::Condition::ActionPressed;
            }
            api::scripts::Condition::SceneStarts => {
                let _ = api::scripts::Condition::SceneStarts;
            }
            api::scripts::Condition::ActorEvent => {
                let _ = api::scripts::Condition::ActorEvent;
            }
            api::scripts::Condition::Signal => {
                let _ = api::scripts::Condition::Signal;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Condition::EntersZone as usize == 0);
        assert!(api::scripts::Condition::LeavesZone as usize == 1);
        assert!(api::scripts::Condition::ActionPressed as usize == 2);
        assert!(api::scripts::Condition::SceneStarts as usize == 3);
        assert!(api::scripts::Condition::ActorEvent as usize == 4);
        assert!(api::scripts::Condition::Signal as usize == 5);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Condition>();
    }
}

mod scripts_Confiner {
    use super::api;
    fn fields(this: &mut api::scripts::Confiner) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.centre;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Shape> = &mut this.shape;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.softness;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.turns;
    }
    const CENTRE: &'static str = <api::scripts::Confiner>::CENTRE;
    const SHAPE: &'static str = <api::scripts::Confiner>::SHAPE;
    const RADIUS: &'static str = <api::scripts::Confiner>::RADIUS;
    const SIZE: &'static str = <api::scripts::Confiner>::SIZE;
    const SOFTNESS: &'static str = <api::scripts::Confiner>::SOFTNESS;
    const TURNS: &'static str = <api::scripts::Confiner>::TURNS;
    fn traits() {
        fn needs<T: api::CameraExtension + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Confiner>();
    }
}

mod scripts_Controller {
    use super::api;
    fn fields(this: &mut api::scripts::Controller) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.actor;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.brain;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.look_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.roll_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.possess_range;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.can_leave;
    }
    const ACTOR: &'static str = <api::scripts::Controller>::ACTOR;
    const BRAIN: &'static str = <api::scripts::Controller>::BRAIN;
    const LOOK_SPEED: &'static str = <api::scripts::Controller>::LOOK_SPEED;
    const ROLL_SPEED: &'static str = <api::scripts::Controller>::ROLL_SPEED;
    const POSSESS_RANGE: &'static str = <api::scripts::Controller>::POSSESS_RANGE;
    const CAN_LEAVE: &'static str = <api::scripts::Controller>::CAN_LEAVE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Controller>();
    }
}

mod scripts_Cutscene {
    use super::api;
    fn fields(this: &mut api::scripts::Cutscene) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::vec::Vec<api::scripts::Step>> = &mut this.steps;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Start> = &mut this.start;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.zone;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.repeats;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.controller;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.takes_movement;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.takes_view;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.skippable;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_time;
    }
    const STEPS: &'static str = <api::scripts::Cutscene>::STEPS;
    const START: &'static str = <api::scripts::Cutscene>::START;
    const ZONE: &'static str = <api::scripts::Cutscene>::ZONE;
    const REPEATS: &'static str = <api::scripts::Cutscene>::REPEATS;
    const CONTROLLER: &'static str = <api::scripts::Cutscene>::CONTROLLER;
    const TAKES_MOVEMENT: &'static str = <api::scripts::Cutscene>::TAKES_MOVEMENT;
    const TAKES_VIEW: &'static str = <api::scripts::Cutscene>::TAKES_VIEW;
    const SKIPPABLE: &'static str = <api::scripts::Cutscene>::SKIPPABLE;
    const BLEND_TIME: &'static str = <api::scripts::Cutscene>::BLEND_TIME;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Cutscene>();
    }
}

mod scripts_Dash {
    use super::api;
    fn fields(this: &mut api::scripts::Dash) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.duration;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.cooldown;
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.air_count;
    }
    const ACTION: &'static str = <api::scripts::Dash>::ACTION;
    const DISTANCE: &'static str = <api::scripts::Dash>::DISTANCE;
    const DURATION: &'static str = <api::scripts::Dash>::DURATION;
    const COOLDOWN: &'static str = <api::scripts::Dash>::COOLDOWN;
    const AIR_COUNT: &'static str = <api::scripts::Dash>::AIR_COUNT;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Dash>();
    }
}

mod scripts_Dolly {
    use super::api;
    fn fields(this: &mut api::scripts::Dolly) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.rail;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Travel> = &mut this.travel;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.lead;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.duration;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Easing> = &mut this.easing;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::AtEnd> = &mut this.at_end;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const RAIL: &'static str = <api::scripts::Dolly>::RAIL;
    const TARGET: &'static str = <api::scripts::Dolly>::TARGET;
    const TRAVEL: &'static str = <api::scripts::Dolly>::TRAVEL;
    const LEAD: &'static str = <api::scripts::Dolly>::LEAD;
    const MAX_SPEED: &'static str = <api::scripts::Dolly>::MAX_SPEED;
    const DURATION: &'static str = <api::scripts::Dolly>::DURATION;
    const EASING: &'static str = <api::scripts::Dolly>::EASING;
    const AT_END: &'static str = <api::scripts::Dolly>::AT_END;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::Dolly>::FOLLOW_HALF_LIFE;
    const FIELD_OF_VIEW: &'static str = <api::scripts::Dolly>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Dolly>();
    }
}

mod scripts_During {
    use super::api;
    fn variants(this: api::scripts::During) {
        match this {
            api::scripts::During::ActionHeld => {
                let _ = api::scripts::During::ActionHeld;
            }
            api::scripts::During::Idle => {
                let _ = api::scripts::During::Idle;
            }
            api::scripts::During::Walk => {
                let _ = api::scripts::During::Walk;
            }
            api::scripts::During::Sprint => {
                let _ = api::scripts::During::Sprint;
            }
            api::scripts::During::Crouch => {
                let _ = api::scripts::During::Crouch;
            }
            api::scripts::During::Jump => {
                let _ = api::scripts::During::Jump;
            }
            api::scripts::During::Fall => {
                let _ = api::scripts::During::Fall;
            }
            api::scripts::During::InAir => {
                let _ = api::scripts::During::InAir;
            }
            api::scripts::During::Land => {
                let _ = api::scripts::During::Land;
            }
            api::scripts::During::Fly => {
                let _ = api::scripts::During::Fly;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::During::ActionHeld as usize == 0);
        assert!(api::scripts::During::Idle as usize == 1);
        assert!(api::scripts::During::Walk as usize == 2);
        assert!(api::scripts::During::Sprint as usize == 3);
        assert!(api::scripts::During::Crouch as usize == 4);
        assert!(api::scripts::During::Jump as usize == 5);
        assert!(api::scripts::During::Fall as usize == 6);
        assert!(api::scripts::During::InAir as usize == 7);
        assert!(api::scripts::During::Land as usize == 8);
        assert!(api::scripts::During::Fly as usize == 9);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::During>();
    }
}

mod scripts_Effect {
    use super::api;
    fn variants(this: api::scripts::Effect) {
        match this {
            api::scripts::Effect::Nothing => {
                let _ = api::scripts::Effect::Nothing;
            }
            api::scripts::Effect::Teleport { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::Teleport { 0: field_0 };
            }
            api::scripts::Effect::Respawn => {
                let _ = api::scripts::Effect::Respawn;
            }
            api::scripts::Effect::Possess { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::Possess { 0: field_0 };
            }
            api::scripts::Effect::SwitchModes { movement: field_movement, camera: field_camera } => {
                let _: &api::NodeHandle = &field_movement;
                let _: &api::NodeHandle = &field_camera;
                let _ = api::scripts::Effect::SwitchModes { movement: field_movement, camera: field_camera };
            }
            api::scripts::Effect::StartCutscene { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::StartCutscene { 0: field_0 };
            }
            api::scripts::Effect::Enable { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::Enable { 0: field_0 };
            }
            api::scripts::Effect::Disable { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::Disable { 0: field_0 };
            }
            api::scripts::Effect::StartFollower { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::StartFollower { 0: field_0 };
            }
            api::scripts::Effect::StopFollower { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::StopFollower { 0: field_0 };
            }
            api::scripts::Effect::ReverseFollower { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::ReverseFollower { 0: field_0 };
            }
            api::scripts::Effect::PlayAnimation { player: field_player, clip: field_clip } => {
                let _: &api::NodeHandle = &field_player;
                let _: &std::string::String = &field_clip;
                let _ = api::scripts::Effect::PlayAnimation { player: field_player, clip: field_clip };
            }
            api::scripts::Effect::PlaySound { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Effect::PlaySound { 0: field_0 };
            }
            api::scripts::Effect::Shake { 0: field_0 } => {
                let _: &f32 = &field_0;
                let _ = api::scripts::Effect::Shake { 0: field_0 };
            }
            api::scripts::Effect::LoadScene { 0: field_0 } => {
                let _: &std::string::String = &field_0;
                let _ = api::scripts::Effect::LoadScene { 0: field_0 };
            }
            api::scripts::Effect::Signal { 0: field_0 } => {
                let _: &std::string::String = &field_0;
                let _ = api::scripts::Effect::Signal { 0: field_0 };
            }
            api::scripts::Effect::ShakeAt { source: field_source, strength: field_strength, radius: field_radius } => {
                let _: &api::NodeHandle = &field_source;
                let _: &f32 = &field_strength;
                let _: &f32 = &field_radius;
                let _ = api::scripts::Effect::ShakeAt { source: field_source, strength: field_strength, radius: field_radius };
            }
            _ => {}
        }
    }
    const TELEPORT_F_0: &'static str = <api::scripts::Effect>::TELEPORT_F_0;
    const POSSESS_F_0: &'static str = <api::scripts::Effect>::POSSESS_F_0;
    const SWITCH_MODES_MOVEMENT: &'static str = <api::scripts::Effect>::SWITCH_MODES_MOVEMENT;
    const SWITCH_MODES_CAMERA: &'static str = <api::scripts::Effect>::SWITCH_MODES_CAMERA;
    const START_CUTSCENE_F_0: &'static str = <api::scripts::Effect>::START_CUTSCENE_F_0;
    const ENABLE_F_0: &'static str = <api::scripts::Effect>::ENABLE_F_0;
    const DISABLE_F_0: &'static str = <api::scripts::Effect>::DISABLE_F_0;
    const START_FOLLOWER_F_0: &'static str = <api::scripts::Effect>::START_FOLLOWER_F_0;
    const STOP_FOLLOWER_F_0: &'static str = <api::scripts::Effect>::STOP_FOLLOWER_F_0;
    const REVERSE_FOLLOWER_F_0: &'static str = <api::scripts::Effect>::REVERSE_FOLLOWER_F_0;
    const PLAY_ANIMATION_PLAYER: &'static str = <api::scripts::Effect>::PLAY_ANIMATION_PLAYER;
    const PLAY_ANIMATION_CLIP: &'static str = <api::scripts::Effect>::PLAY_ANIMATION_CLIP;
    const PLAY_SOUND_F_0: &'static str = <api::scripts::Effect>::PLAY_SOUND_F_0;
    const SHAKE_F_0: &'static str = <api::scripts::Effect>::SHAKE_F_0;
    const LOAD_SCENE_F_0: &'static str = <api::scripts::Effect>::LOAD_SCENE_F_0;
    const SIGNAL_F_0: &'static str = <api::scripts::Effect>::SIGNAL_F_0;
    const SHAKE_AT_SOURCE: &'static str = <api::scripts::Effect>::SHAKE_AT_SOURCE;
    const SHAKE_AT_STRENGTH: &'static str = <api::scripts::Effect>::SHAKE_AT_STRENGTH;
    const SHAKE_AT_RADIUS: &'static str = <api::scripts::Effect>::SHAKE_AT_RADIUS;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + serde::de::DeserializeOwned + serde::ser::Serialize + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Effect>();
    }
}

mod scripts_Facing {
    use super::api;
    fn variants(this: api::scripts::Facing) {
        match this {
            api::scripts::Facing::Movement => {
                let _ = api::scripts::Facing::Movement;
            }
            api::scripts::Facing::Frame => {
                let _ = api::scripts::Facing::Frame;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Facing::Movement as usize == 0);
        assert!(api::scripts::Facing::Frame as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Facing>();
    }
}

mod scripts_Fadeable {
    use super::api;
    fn fields(this: &mut api::scripts::Fadeable) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.opacity;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fade_time;
    }
    const OPACITY: &'static str = <api::scripts::Fadeable>::OPACITY;
    const FADE_TIME: &'static str = <api::scripts::Fadeable>::FADE_TIME;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Fadeable>();
    }
}

mod scripts_Falloff {
    use super::api;
    fn variants(this: api::scripts::Falloff) {
        match this {
            api::scripts::Falloff::None => {
                let _ = api::scripts::Falloff::None;
            }
            api::scripts::Falloff::Linear => {
                let _ = api::scripts::Falloff::Linear;
            }
            api::scripts::Falloff::InverseSquare => {
                let _ = api::scripts::Falloff::InverseSquare;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Falloff::None as usize == 0);
        assert!(api::scripts::Falloff::Linear as usize == 1);
        assert!(api::scripts::Falloff::InverseSquare as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Falloff>();
    }
}

mod scripts_Follow {
    use super::api;
    fn fields(this: &mut api::scripts::Follow) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pace;
    }
    const TARGET: &'static str = <api::scripts::Follow>::TARGET;
    const DISTANCE: &'static str = <api::scripts::Follow>::DISTANCE;
    const PACE: &'static str = <api::scripts::Follow>::PACE;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Follow>();
    }
}

mod scripts_Free {
    use super::api;
    fn fields(this: &mut api::scripts::Free) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.sprint_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.braking;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.path_time;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.match_action;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.match_target;
    }
    const TOP_SPEED: &'static str = <api::scripts::Free>::TOP_SPEED;
    const SPRINT_SPEED: &'static str = <api::scripts::Free>::SPRINT_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::Free>::TIME_TO_TOP_SPEED;
    const BRAKING: &'static str = <api::scripts::Free>::BRAKING;
    const TURN_SPEED: &'static str = <api::scripts::Free>::TURN_SPEED;
    const GRAVITY_SCALE: &'static str = <api::scripts::Free>::GRAVITY_SCALE;
    const PATH_TIME: &'static str = <api::scripts::Free>::PATH_TIME;
    const MATCH_ACTION: &'static str = <api::scripts::Free>::MATCH_ACTION;
    const MATCH_TARGET: &'static str = <api::scripts::Free>::MATCH_TARGET;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Free>();
    }
}

mod scripts_FreeOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::FreeOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_at_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.angle_threshold;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recenter_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.auto_recenter;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recenter_delay;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.levels;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.level_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::FreeOrbit>::CAMERA_DISTANCE;
    const LOOK_AT_DISTANCE: &'static str = <api::scripts::FreeOrbit>::LOOK_AT_DISTANCE;
    const ANGLE_THRESHOLD: &'static str = <api::scripts::FreeOrbit>::ANGLE_THRESHOLD;
    const RECENTER_HALF_LIFE: &'static str = <api::scripts::FreeOrbit>::RECENTER_HALF_LIFE;
    const AUTO_RECENTER: &'static str = <api::scripts::FreeOrbit>::AUTO_RECENTER;
    const RECENTER_DELAY: &'static str = <api::scripts::FreeOrbit>::RECENTER_DELAY;
    const LEVELS: &'static str = <api::scripts::FreeOrbit>::LEVELS;
    const LEVEL_HALF_LIFE: &'static str = <api::scripts::FreeOrbit>::LEVEL_HALF_LIFE;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::FreeOrbit>::FOLLOW_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::FreeOrbit>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::FreeOrbit>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::FreeOrbit>();
    }
}

mod scripts_FreeRail {
    use super::api;
    fn fields(this: &mut api::scripts::FreeRail) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_ahead;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.angle_threshold;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rest_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::FreeRail>::CAMERA_DISTANCE;
    const LOOK_AHEAD: &'static str = <api::scripts::FreeRail>::LOOK_AHEAD;
    const ANGLE_THRESHOLD: &'static str = <api::scripts::FreeRail>::ANGLE_THRESHOLD;
    const REST_ANGLE: &'static str = <api::scripts::FreeRail>::REST_ANGLE;
    const COLLIDES: &'static str = <api::scripts::FreeRail>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::FreeRail>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::FreeRail>();
    }
}

mod scripts_Goal {
    use super::api;
    fn fields(this: &mut api::scripts::Goal) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Must> = &mut this.must;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
    }
    const MUST: &'static str = <api::scripts::Goal>::MUST;
    const SIZE: &'static str = <api::scripts::Goal>::SIZE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Goal>();
    }
}

mod scripts_GravityField {
    use super::api;
    fn fields(this: &mut api::scripts::GravityField) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Pull> = &mut this.pull;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.strength;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Shape> = &mut this.shape;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.priority;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Falloff> = &mut this.falloff;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.surface_radius;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.inverted;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.length;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ring_radius;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.rail;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_distance;
    }
    const PULL: &'static str = <api::scripts::GravityField>::PULL;
    const STRENGTH: &'static str = <api::scripts::GravityField>::STRENGTH;
    const SHAPE: &'static str = <api::scripts::GravityField>::SHAPE;
    const RADIUS: &'static str = <api::scripts::GravityField>::RADIUS;
    const SIZE: &'static str = <api::scripts::GravityField>::SIZE;
    const PRIORITY: &'static str = <api::scripts::GravityField>::PRIORITY;
    const FALLOFF: &'static str = <api::scripts::GravityField>::FALLOFF;
    const SURFACE_RADIUS: &'static str = <api::scripts::GravityField>::SURFACE_RADIUS;
    const INVERTED: &'static str = <api::scripts::GravityField>::INVERTED;
    const LENGTH: &'static str = <api::scripts::GravityField>::LENGTH;
    const RING_RADIUS: &'static str = <api::scripts::GravityField>::RING_RADIUS;
    const RAIL: &'static str = <api::scripts::GravityField>::RAIL;
    const BLEND_DISTANCE: &'static str = <api::scripts::GravityField>::BLEND_DISTANCE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::GravityField>();
    }
}

mod scripts_Grounded {
    use super::api;
    fn fields(this: &mut api::scripts::Grounded) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Facing> = &mut this.facing;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Steering> = &mut this.steering;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.grip;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rolling_drag;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.sprint_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_stop;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_cut;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_tuck;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ledge_grace;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_buffer;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_control;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_turn_factor;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fall_gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_fall_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.slope_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.step_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_frequency;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_damping;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recovery_time;
    }
    const FACING: &'static str = <api::scripts::Grounded>::FACING;
    const STEERING: &'static str = <api::scripts::Grounded>::STEERING;
    const GRIP: &'static str = <api::scripts::Grounded>::GRIP;
    const ROLLING_DRAG: &'static str = <api::scripts::Grounded>::ROLLING_DRAG;
    const TOP_SPEED: &'static str = <api::scripts::Grounded>::TOP_SPEED;
    const SPRINT_SPEED: &'static str = <api::scripts::Grounded>::SPRINT_SPEED;
    const CROUCH_SPEED: &'static str = <api::scripts::Grounded>::CROUCH_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::Grounded>::TIME_TO_TOP_SPEED;
    const TIME_TO_STOP: &'static str = <api::scripts::Grounded>::TIME_TO_STOP;
    const TURN_SPEED: &'static str = <api::scripts::Grounded>::TURN_SPEED;
    const JUMP_HEIGHT: &'static str = <api::scripts::Grounded>::JUMP_HEIGHT;
    const JUMP_CUT: &'static str = <api::scripts::Grounded>::JUMP_CUT;
    const JUMP_TUCK: &'static str = <api::scripts::Grounded>::JUMP_TUCK;
    const LEDGE_GRACE: &'static str = <api::scripts::Grounded>::LEDGE_GRACE;
    const JUMP_BUFFER: &'static str = <api::scripts::Grounded>::JUMP_BUFFER;
    const AIR_CONTROL: &'static str = <api::scripts::Grounded>::AIR_CONTROL;
    const AIR_TURN_FACTOR: &'static str = <api::scripts::Grounded>::AIR_TURN_FACTOR;
    const GRAVITY_SCALE: &'static str = <api::scripts::Grounded>::GRAVITY_SCALE;
    const FALL_GRAVITY_SCALE: &'static str = <api::scripts::Grounded>::FALL_GRAVITY_SCALE;
    const MAX_FALL_SPEED: &'static str = <api::scripts::Grounded>::MAX_FALL_SPEED;
    const SLOPE_LIMIT: &'static str = <api::scripts::Grounded>::SLOPE_LIMIT;
    const STEP_HEIGHT: &'static str = <api::scripts::Grounded>::STEP_HEIGHT;
    const CROUCH_HEIGHT: &'static str = <api::scripts::Grounded>::CROUCH_HEIGHT;
    const SPRING_FREQUENCY: &'static str = <api::scripts::Grounded>::SPRING_FREQUENCY;
    const SPRING_DAMPING: &'static str = <api::scripts::Grounded>::SPRING_DAMPING;
    const RECOVERY_TIME: &'static str = <api::scripts::Grounded>::RECOVERY_TIME;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Grounded>();
    }
}

mod scripts_GroundedFreeLook {
    use super::api;
    fn fields(this: &mut api::scripts::GroundedFreeLook) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_at_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.shoulder_offset;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rest_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_zoom;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_zoom;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.height_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_lag;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.auto_recenter;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recenter_delay;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recenter_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.follows_crouch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::GroundedFreeLook>::CAMERA_DISTANCE;
    const LOOK_AT_HEIGHT: &'static str = <api::scripts::GroundedFreeLook>::LOOK_AT_HEIGHT;
    const SHOULDER_OFFSET: &'static str = <api::scripts::GroundedFreeLook>::SHOULDER_OFFSET;
    const REST_PITCH: &'static str = <api::scripts::GroundedFreeLook>::REST_PITCH;
    const MIN_PITCH: &'static str = <api::scripts::GroundedFreeLook>::MIN_PITCH;
    const MAX_PITCH: &'static str = <api::scripts::GroundedFreeLook>::MAX_PITCH;
    const MIN_ZOOM: &'static str = <api::scripts::GroundedFreeLook>::MIN_ZOOM;
    const MAX_ZOOM: &'static str = <api::scripts::GroundedFreeLook>::MAX_ZOOM;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::GroundedFreeLook>::FOLLOW_HALF_LIFE;
    const HEIGHT_HALF_LIFE: &'static str = <api::scripts::GroundedFreeLook>::HEIGHT_HALF_LIFE;
    const MAX_LAG: &'static str = <api::scripts::GroundedFreeLook>::MAX_LAG;
    const AUTO_RECENTER: &'static str = <api::scripts::GroundedFreeLook>::AUTO_RECENTER;
    const RECENTER_DELAY: &'static str = <api::scripts::GroundedFreeLook>::RECENTER_DELAY;
    const RECENTER_HALF_LIFE: &'static str = <api::scripts::GroundedFreeLook>::RECENTER_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::GroundedFreeLook>::COLLIDES;
    const FOLLOWS_CROUCH: &'static str = <api::scripts::GroundedFreeLook>::FOLLOWS_CROUCH;
    const FIELD_OF_VIEW: &'static str = <api::scripts::GroundedFreeLook>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::GroundedFreeLook>();
    }
}

mod scripts_GroundedTargetLock {
    use super::api;
    fn fields(this: &mut api::scripts::GroundedTargetLock) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_at_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.side_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rest_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.lock_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::GroundedTargetLock>::CAMERA_DISTANCE;
    const LOOK_AT_HEIGHT: &'static str = <api::scripts::GroundedTargetLock>::LOOK_AT_HEIGHT;
    const SIDE_ANGLE: &'static str = <api::scripts::GroundedTargetLock>::SIDE_ANGLE;
    const REST_PITCH: &'static str = <api::scripts::GroundedTargetLock>::REST_PITCH;
    const LOCK_HALF_LIFE: &'static str = <api::scripts::GroundedTargetLock>::LOCK_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::GroundedTargetLock>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::GroundedTargetLock>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::GroundedTargetLock>();
    }
}

mod scripts_Group {
    use super::api;
    fn fields(this: &mut api::scripts::Group) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::vec::Vec<api::scripts::GroupMember>> = &mut this.members;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.actor_weight;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.margin;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.join_time;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const MEMBERS: &'static str = <api::scripts::Group>::MEMBERS;
    const ACTOR_WEIGHT: &'static str = <api::scripts::Group>::ACTOR_WEIGHT;
    const MIN_DISTANCE: &'static str = <api::scripts::Group>::MIN_DISTANCE;
    const MARGIN: &'static str = <api::scripts::Group>::MARGIN;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::Group>::FOLLOW_HALF_LIFE;
    const JOIN_TIME: &'static str = <api::scripts::Group>::JOIN_TIME;
    const FIELD_OF_VIEW: &'static str = <api::scripts::Group>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Group>();
    }
}

mod scripts_GroupMember {
    use super::api;
    fn fields(this: &mut api::scripts::GroupMember) {
        let _: &mut api::NodeHandle = &mut this.node;
        let _: &mut f32 = &mut this.weight;
        let _: &mut f32 = &mut this.radius;
    }
    const NODE: &'static str = <api::scripts::GroupMember>::NODE;
    const WEIGHT: &'static str = <api::scripts::GroupMember>::WEIGHT;
    const RADIUS: &'static str = <api::scripts::GroupMember>::RADIUS;
    fn new(node: api::NodeHandle) -> api::scripts::GroupMember { <api::scripts::GroupMember>::new(node) }
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit>() {}
        needs::<api::scripts::GroupMember>();
    }
}

mod scripts_HardOffset {
    use super::api;
    fn fields(this: &mut api::scripts::HardOffset) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.offset;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.faces_aim;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const TARGET: &'static str = <api::scripts::HardOffset>::TARGET;
    const OFFSET: &'static str = <api::scripts::HardOffset>::OFFSET;
    const PITCH: &'static str = <api::scripts::HardOffset>::PITCH;
    const FACES_AIM: &'static str = <api::scripts::HardOffset>::FACES_AIM;
    const COLLIDES: &'static str = <api::scripts::HardOffset>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::HardOffset>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::HardOffset>();
    }
}

mod scripts_Ladder {
    use super::api;
    fn fields(this: &mut api::scripts::Ladder) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.speed;
    }
    const SIZE: &'static str = <api::scripts::Ladder>::SIZE;
    const SPEED: &'static str = <api::scripts::Ladder>::SPEED;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Ladder>();
    }
}

mod scripts_Launcher {
    use super::api;
    fn fields(this: &mut api::scripts::Launcher) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.height;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
    }
    const TARGET: &'static str = <api::scripts::Launcher>::TARGET;
    const HEIGHT: &'static str = <api::scripts::Launcher>::HEIGHT;
    const SIZE: &'static str = <api::scripts::Launcher>::SIZE;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Launcher>();
    }
}

mod scripts_LockTarget {
    use super::api;
    fn fields(this: &mut api::scripts::LockTarget) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.offset;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
    }
    const OFFSET: &'static str = <api::scripts::LockTarget>::OFFSET;
    const RADIUS: &'static str = <api::scripts::LockTarget>::RADIUS;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::LockTarget>();
    }
}

mod scripts_Mantle {
    use super::api;
    fn fields(this: &mut api::scripts::Mantle) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.climb_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.hangs;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.shimmy_speed;
    }
    const MIN_HEIGHT: &'static str = <api::scripts::Mantle>::MIN_HEIGHT;
    const MAX_HEIGHT: &'static str = <api::scripts::Mantle>::MAX_HEIGHT;
    const CLIMB_SPEED: &'static str = <api::scripts::Mantle>::CLIMB_SPEED;
    const HANGS: &'static str = <api::scripts::Mantle>::HANGS;
    const SHIMMY_SPEED: &'static str = <api::scripts::Mantle>::SHIMMY_SPEED;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Mantle>();
    }
}

mod scripts_MoveTo {
    use super::api;
    fn fields(this: &mut api::scripts::MoveTo) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pace;
    }
    const TARGET: &'static str = <api::scripts::MoveTo>::TARGET;
    const PACE: &'static str = <api::scripts::MoveTo>::PACE;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::MoveTo>();
    }
}

mod scripts_Must {
    use super::api;
    fn variants(this: api::scripts::Must) {
        match this {
            api::scripts::Must::BeReached => {
                let _ = api::scripts::Must::BeReached;
            }
            api::scripts::Must::NotBeReached => {
                let _ = api::scripts::Must::NotBeReached;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Must::BeReached as usize == 0);
        assert!(api::scripts::Must::NotBeReached as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Must>();
    }
}

mod scripts_Noise {
    use super::api;
    fn fields(this: &mut api::scripts::Noise) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.angle;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.roll;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.frequency;
    }
    const ANGLE: &'static str = <api::scripts::Noise>::ANGLE;
    const ROLL: &'static str = <api::scripts::Noise>::ROLL;
    const FREQUENCY: &'static str = <api::scripts::Noise>::FREQUENCY;
    fn traits() {
        fn needs<T: api::CameraExtension + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Noise>();
    }
}

mod scripts_ObjectHalfOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::ObjectHalfOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.angle_threshold;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rest_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::ObjectHalfOrbit>::CAMERA_DISTANCE;
    const ANGLE_THRESHOLD: &'static str = <api::scripts::ObjectHalfOrbit>::ANGLE_THRESHOLD;
    const REST_ANGLE: &'static str = <api::scripts::ObjectHalfOrbit>::REST_ANGLE;
    const TARGET: &'static str = <api::scripts::ObjectHalfOrbit>::TARGET;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::ObjectHalfOrbit>::FOLLOW_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::ObjectHalfOrbit>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::ObjectHalfOrbit>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::ObjectHalfOrbit>();
    }
}

mod scripts_ObjectOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::ObjectOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.capture_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
    }
    const TARGET: &'static str = <api::scripts::ObjectOrbit>::TARGET;
    const RADIUS: &'static str = <api::scripts::ObjectOrbit>::RADIUS;
    const TOP_SPEED: &'static str = <api::scripts::ObjectOrbit>::TOP_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::ObjectOrbit>::TIME_TO_TOP_SPEED;
    const CAPTURE_SPEED: &'static str = <api::scripts::ObjectOrbit>::CAPTURE_SPEED;
    const TURN_SPEED: &'static str = <api::scripts::ObjectOrbit>::TURN_SPEED;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::ObjectOrbit>();
    }
}

mod scripts_OneWay {
    use super::api;
    fn fields(this: &mut api::scripts::OneWay) { let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.droppable; }
    const DROPPABLE: &'static str = <api::scripts::OneWay>::DROPPABLE;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::OneWay>();
    }
}

mod scripts_Orbiter {
    use super::api;
    fn fields(this: &mut api::scripts::Orbiter) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.primary;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.period;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.eccentricity;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.start_angle;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.clockwise;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spin;
    }
    const PRIMARY: &'static str = <api::scripts::Orbiter>::PRIMARY;
    const PERIOD: &'static str = <api::scripts::Orbiter>::PERIOD;
    const ECCENTRICITY: &'static str = <api::scripts::Orbiter>::ECCENTRICITY;
    const START_ANGLE: &'static str = <api::scripts::Orbiter>::START_ANGLE;
    const CLOCKWISE: &'static str = <api::scripts::Orbiter>::CLOCKWISE;
    const SPIN: &'static str = <api::scripts::Orbiter>::SPIN;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Orbiter>();
    }
}

mod scripts_Patrol {
    use super::api;
    fn fields(this: &mut api::scripts::Patrol) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.route;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pace;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pause;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.back_and_forth;
    }
    const ROUTE: &'static str = <api::scripts::Patrol>::ROUTE;
    const PACE: &'static str = <api::scripts::Patrol>::PACE;
    const PAUSE: &'static str = <api::scripts::Patrol>::PAUSE;
    const BACK_AND_FORTH: &'static str = <api::scripts::Patrol>::BACK_AND_FORTH;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Patrol>();
    }
}

mod scripts_Planar {
    use super::api;
    fn fields(this: &mut api::scripts::Planar) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::PlanarView> = &mut this.view;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.plane;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.sprint_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_stop;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_cut;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_tuck;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ledge_grace;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_buffer;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_control;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_turn_factor;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fall_gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_fall_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.slope_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.step_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_frequency;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_damping;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recovery_time;
    }
    const VIEW: &'static str = <api::scripts::Planar>::VIEW;
    const PLANE: &'static str = <api::scripts::Planar>::PLANE;
    const TOP_SPEED: &'static str = <api::scripts::Planar>::TOP_SPEED;
    const SPRINT_SPEED: &'static str = <api::scripts::Planar>::SPRINT_SPEED;
    const CROUCH_SPEED: &'static str = <api::scripts::Planar>::CROUCH_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::Planar>::TIME_TO_TOP_SPEED;
    const TIME_TO_STOP: &'static str = <api::scripts::Planar>::TIME_TO_STOP;
    const TURN_SPEED: &'static str = <api::scripts::Planar>::TURN_SPEED;
    const JUMP_HEIGHT: &'static str = <api::scripts::Planar>::JUMP_HEIGHT;
    const JUMP_CUT: &'static str = <api::scripts::Planar>::JUMP_CUT;
    const JUMP_TUCK: &'static str = <api::scripts::Planar>::JUMP_TUCK;
    const LEDGE_GRACE: &'static str = <api::scripts::Planar>::LEDGE_GRACE;
    const JUMP_BUFFER: &'static str = <api::scripts::Planar>::JUMP_BUFFER;
    const AIR_CONTROL: &'static str = <api::scripts::Planar>::AIR_CONTROL;
    const AIR_TURN_FACTOR: &'static str = <api::scripts::Planar>::AIR_TURN_FACTOR;
    const GRAVITY_SCALE: &'static str = <api::scripts::Planar>::GRAVITY_SCALE;
    const FALL_GRAVITY_SCALE: &'static str = <api::scripts::Planar>::FALL_GRAVITY_SCALE;
    const MAX_FALL_SPEED: &'static str = <api::scripts::Planar>::MAX_FALL_SPEED;
    const SLOPE_LIMIT: &'static str = <api::scripts::Planar>::SLOPE_LIMIT;
    const STEP_HEIGHT: &'static str = <api::scripts::Planar>::STEP_HEIGHT;
    const CROUCH_HEIGHT: &'static str = <api::scripts::Planar>::CROUCH_HEIGHT;
    const SPRING_FREQUENCY: &'static str = <api::scripts::Planar>::SPRING_FREQUENCY;
    const SPRING_DAMPING: &'static str = <api::scripts::Planar>::SPRING_DAMPING;
    const RECOVERY_TIME: &'static str = <api::scripts::Planar>::RECOVERY_TIME;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Planar>();
    }
}

mod scripts_PlanarCamera {
    use super::api;
    fn fields(this: &mut api::scripts::PlanarCamera) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.camera_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.dead_zone;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_ahead;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.offset;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const CAMERA_DISTANCE: &'static str = <api::scripts::PlanarCamera>::CAMERA_DISTANCE;
    const DEAD_ZONE: &'static str = <api::scripts::PlanarCamera>::DEAD_ZONE;
    const LOOK_AHEAD: &'static str = <api::scripts::PlanarCamera>::LOOK_AHEAD;
    const OFFSET: &'static str = <api::scripts::PlanarCamera>::OFFSET;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::PlanarCamera>::FOLLOW_HALF_LIFE;
    const COLLIDES: &'static str = <api::scripts::PlanarCamera>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::PlanarCamera>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::PlanarCamera>();
    }
}

mod scripts_PlanarView {
    use super::api;
    fn variants(this: api::scripts::PlanarView) {
        match this {
            api::scripts::PlanarView::SideOn => {
                let _ = api::scripts::PlanarView::SideOn;
            }
            api::scripts::PlanarView::TopDown => {
                let _ = api::scripts::PlanarView::TopDown;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::PlanarView::SideOn as usize == 0);
        assert!(api::scripts::PlanarView::TopDown as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::PlanarView>();
    }
}

mod scripts_PlayerBrain {
    use super::api;
    fn fields(this: &mut api::scripts::PlayerBrain) {
        let _: &mut fyrox::core::variable::InheritableVariable<std::vec::Vec<api::input::Action>> = &mut this.actions;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.mouse_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.dead_zone;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.response_curve;
    }
    const ACTIONS: &'static str = <api::scripts::PlayerBrain>::ACTIONS;
    const MOUSE_SPEED: &'static str = <api::scripts::PlayerBrain>::MOUSE_SPEED;
    const DEAD_ZONE: &'static str = <api::scripts::PlayerBrain>::DEAD_ZONE;
    const RESPONSE_CURVE: &'static str = <api::scripts::PlayerBrain>::RESPONSE_CURVE;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::PlayerBrain>();
    }
}

mod scripts_Pull {
    use super::api;
    fn variants(this: api::scripts::Pull) {
        match this {
            api::scripts::Pull::Point => {
                let _ = api::scripts::Pull::Point;
            }
            api::scripts::Pull::Directional => {
                let _ = api::scripts::Pull::Directional;
            }
            api::scripts::Pull::None => {
                let _ = api::scripts::Pull::None;
            }
            api::scripts::Pull::Collider => {
                let _ = api::scripts::Pull::Collider;
            }
            api::scripts::Pull::Line => {
                let _ = api::scripts::Pull::Line;
            }
            api::scripts::Pull::Ring => {
                let _ = api::scripts::Pull::Ring;
            }
            api::scripts::Pull::Rail => {
                let _ = api::scripts::Pull::Rail;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Pull::Point as usize == 0);
        assert!(api::scripts::Pull::Directional as usize == 1);
        assert!(api::scripts::Pull::None as usize == 2);
        assert!(api::scripts::Pull::Collider as usize == 3);
        assert!(api::scripts::Pull::Line as usize == 4);
        assert!(api::scripts::Pull::Ring as usize == 5);
        assert!(api::scripts::Pull::Rail as usize == 6);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Pull>();
    }
}

mod scripts_Rail {
    use super::api;
    fn fields(this: &mut api::scripts::Rail) {
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.closed;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.next;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.upright;
    }
    const CLOSED: &'static str = <api::scripts::Rail>::CLOSED;
    const NEXT: &'static str = <api::scripts::Rail>::NEXT;
    const UPRIGHT: &'static str = <api::scripts::Rail>::UPRIGHT;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Rail>();
    }
}

mod scripts_RailFollower {
    use super::api;
    fn fields(this: &mut api::scripts::RailFollower) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.rail;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.speed;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::AtEnd> = &mut this.at_end;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ease_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.turns;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.running;
    }
    const RAIL: &'static str = <api::scripts::RailFollower>::RAIL;
    const SPEED: &'static str = <api::scripts::RailFollower>::SPEED;
    const AT_END: &'static str = <api::scripts::RailFollower>::AT_END;
    const EASE_DISTANCE: &'static str = <api::scripts::RailFollower>::EASE_DISTANCE;
    const TURNS: &'static str = <api::scripts::RailFollower>::TURNS;
    const RUNNING: &'static str = <api::scripts::RailFollower>::RUNNING;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::RailFollower>();
    }
}

mod scripts_RailOrbit {
    use super::api;
    fn fields(this: &mut api::scripts::RailOrbit) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.rail;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.circle_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.capture_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
    }
    const RAIL: &'static str = <api::scripts::RailOrbit>::RAIL;
    const RADIUS: &'static str = <api::scripts::RailOrbit>::RADIUS;
    const TOP_SPEED: &'static str = <api::scripts::RailOrbit>::TOP_SPEED;
    const CIRCLE_SPEED: &'static str = <api::scripts::RailOrbit>::CIRCLE_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::RailOrbit>::TIME_TO_TOP_SPEED;
    const CAPTURE_SPEED: &'static str = <api::scripts::RailOrbit>::CAPTURE_SPEED;
    const TURN_SPEED: &'static str = <api::scripts::RailOrbit>::TURN_SPEED;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::RailOrbit>();
    }
}

mod scripts_Respawn {
    use super::api;
    fn fields(this: &mut api::scripts::Respawn) { let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fall_distance; }
    const FALL_DISTANCE: &'static str = <api::scripts::Respawn>::FALL_DISTANCE;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Respawn>();
    }
}

mod scripts_Shape {
    use super::api;
    fn variants(this: api::scripts::Shape) {
        match this {
            api::scripts::Shape::Sphere => {
                let _ = api::scripts::Shape::Sphere;
            }
            api::scripts::Shape::Box => {
                let _ = api::scripts::Shape::Box;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Shape::Sphere as usize == 0);
        assert!(api::scripts::Shape::Box as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Shape>();
    }
}

mod scripts_SpeedZoom {
    use super::api;
    fn fields(this: &mut api::scripts::SpeedZoom) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.widening;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.start_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.full_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.half_life;
    }
    const WIDENING: &'static str = <api::scripts::SpeedZoom>::WIDENING;
    const START_SPEED: &'static str = <api::scripts::SpeedZoom>::START_SPEED;
    const FULL_SPEED: &'static str = <api::scripts::SpeedZoom>::FULL_SPEED;
    const HALF_LIFE: &'static str = <api::scripts::SpeedZoom>::HALF_LIFE;
    fn traits() {
        fn needs<T: api::CameraExtension + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::SpeedZoom>();
    }
}

mod scripts_Start {
    use super::api;
    fn variants(this: api::scripts::Start) {
        match this {
            api::scripts::Start::WithScene => {
                let _ = api::scripts::Start::WithScene;
            }
            api::scripts::Start::InZone => {
                let _ = api::scripts::Start::InZone;
            }
            api::scripts::Start::FromCode => {
                let _ = api::scripts::Start::FromCode;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Start::WithScene as usize == 0);
        assert!(api::scripts::Start::InZone as usize == 1);
        assert!(api::scripts::Start::FromCode as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Start>();
    }
}

mod scripts_Stationary {
    use super::api;
    fn fields(this: &mut api::scripts::Stationary) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.tracks_actor;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.follow_half_life;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_at_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.look_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.auto_recenter;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recenter_delay;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const TARGET: &'static str = <api::scripts::Stationary>::TARGET;
    const TRACKS_ACTOR: &'static str = <api::scripts::Stationary>::TRACKS_ACTOR;
    const FOLLOW_HALF_LIFE: &'static str = <api::scripts::Stationary>::FOLLOW_HALF_LIFE;
    const LOOK_AT_DISTANCE: &'static str = <api::scripts::Stationary>::LOOK_AT_DISTANCE;
    const LOOK_LIMIT: &'static str = <api::scripts::Stationary>::LOOK_LIMIT;
    const AUTO_RECENTER: &'static str = <api::scripts::Stationary>::AUTO_RECENTER;
    const RECENTER_DELAY: &'static str = <api::scripts::Stationary>::RECENTER_DELAY;
    const FIELD_OF_VIEW: &'static str = <api::scripts::Stationary>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Stationary>();
    }
}

mod scripts_Steering {
    use super::api;
    fn variants(this: api::scripts::Steering) {
        match this {
            api::scripts::Steering::FrameRelative => {
                let _ = api::scripts::Steering::FrameRelative;
            }
            api::scripts::Steering::Heading => {
                let _ = api::scripts::Steering::Heading;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Steering::FrameRelative as usize == 0);
        assert!(api::scripts::Steering::Heading as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Steering>();
    }
}

mod scripts_Step {
    use super::api;
    fn variants(this: api::scripts::Step) {
        match this {
            api::scripts::Step::GoTo { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Step::GoTo { 0: field_0 };
            }
            api::scripts::Step::Face { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Step::Face { 0: field_0 };
            }
            api::scripts::Step::Press { 0: field_0 } => {
                let _: &std::string::String = &field_0;
                let _ = api::scripts::Step::Press { 0: field_0 };
            }
            api::scripts::Step::Wait { 0: field_0 } => {
                let _: &f32 = &field_0;
                let _ = api::scripts::Step::Wait { 0: field_0 };
            }
            api::scripts::Step::Camera { 0: field_0 } => {
                let _: &api::NodeHandle = &field_0;
                let _ = api::scripts::Step::Camera { 0: field_0 };
            }
            api::scripts::Step::Nothing => {
                let _ = api::scripts::Step::Nothing;
            }
            api::scripts::Step::Do { 0: field_0 } => {
                let _: &api::scripts::Effect = &field_0;
                let _ = api::scripts::Step::Do { 0: field_0 };
            }
            _ => {}
        }
    }
    const GO_TO_F_0: &'static str = <api::scripts::Step>::GO_TO_F_0;
    const FACE_F_0: &'static str = <api::scripts::Step>::FACE_F_0;
    const PRESS_F_0: &'static str = <api::scripts::Step>::PRESS_F_0;
    const WAIT_F_0: &'static str = <api::scripts::Step>::WAIT_F_0;
    const CAMERA_F_0: &'static str = <api::scripts::Step>::CAMERA_F_0;
    const DO_F_0: &'static str = <api::scripts::Step>::DO_F_0;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Step>();
    }
}

mod scripts_Surface {
    use super::api;
    fn fields(this: &mut api::scripts::Surface) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.grip;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.speed;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.conveyor;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.bounce;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.rebound;
    }
    const GRIP: &'static str = <api::scripts::Surface>::GRIP;
    const SPEED: &'static str = <api::scripts::Surface>::SPEED;
    const CONVEYOR: &'static str = <api::scripts::Surface>::CONVEYOR;
    const BOUNCE: &'static str = <api::scripts::Surface>::BOUNCE;
    const REBOUND: &'static str = <api::scripts::Surface>::REBOUND;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Surface>();
    }
}

mod scripts_TargetLock {
    use super::api;
    fn fields(this: &mut api::scripts::TargetLock) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.target;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.lock_range;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.break_range;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.sight_grace;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_distance;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.sprint_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_top_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.time_to_stop;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.turn_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_cut;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_tuck;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.ledge_grace;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.jump_buffer;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_control;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.air_turn_factor;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.fall_gravity_scale;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_fall_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.slope_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.step_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.crouch_height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_frequency;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.spring_damping;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.recovery_time;
    }
    const TARGET: &'static str = <api::scripts::TargetLock>::TARGET;
    const LOCK_RANGE: &'static str = <api::scripts::TargetLock>::LOCK_RANGE;
    const BREAK_RANGE: &'static str = <api::scripts::TargetLock>::BREAK_RANGE;
    const SIGHT_GRACE: &'static str = <api::scripts::TargetLock>::SIGHT_GRACE;
    const MIN_DISTANCE: &'static str = <api::scripts::TargetLock>::MIN_DISTANCE;
    const TOP_SPEED: &'static str = <api::scripts::TargetLock>::TOP_SPEED;
    const SPRINT_SPEED: &'static str = <api::scripts::TargetLock>::SPRINT_SPEED;
    const CROUCH_SPEED: &'static str = <api::scripts::TargetLock>::CROUCH_SPEED;
    const TIME_TO_TOP_SPEED: &'static str = <api::scripts::TargetLock>::TIME_TO_TOP_SPEED;
    const TIME_TO_STOP: &'static str = <api::scripts::TargetLock>::TIME_TO_STOP;
    const TURN_SPEED: &'static str = <api::scripts::TargetLock>::TURN_SPEED;
    const JUMP_HEIGHT: &'static str = <api::scripts::TargetLock>::JUMP_HEIGHT;
    const JUMP_CUT: &'static str = <api::scripts::TargetLock>::JUMP_CUT;
    const JUMP_TUCK: &'static str = <api::scripts::TargetLock>::JUMP_TUCK;
    const LEDGE_GRACE: &'static str = <api::scripts::TargetLock>::LEDGE_GRACE;
    const JUMP_BUFFER: &'static str = <api::scripts::TargetLock>::JUMP_BUFFER;
    const AIR_CONTROL: &'static str = <api::scripts::TargetLock>::AIR_CONTROL;
    const AIR_TURN_FACTOR: &'static str = <api::scripts::TargetLock>::AIR_TURN_FACTOR;
    const GRAVITY_SCALE: &'static str = <api::scripts::TargetLock>::GRAVITY_SCALE;
    const FALL_GRAVITY_SCALE: &'static str = <api::scripts::TargetLock>::FALL_GRAVITY_SCALE;
    const MAX_FALL_SPEED: &'static str = <api::scripts::TargetLock>::MAX_FALL_SPEED;
    const SLOPE_LIMIT: &'static str = <api::scripts::TargetLock>::SLOPE_LIMIT;
    const STEP_HEIGHT: &'static str = <api::scripts::TargetLock>::STEP_HEIGHT;
    const CROUCH_HEIGHT: &'static str = <api::scripts::TargetLock>::CROUCH_HEIGHT;
    const SPRING_FREQUENCY: &'static str = <api::scripts::TargetLock>::SPRING_FREQUENCY;
    const SPRING_DAMPING: &'static str = <api::scripts::TargetLock>::SPRING_DAMPING;
    const RECOVERY_TIME: &'static str = <api::scripts::TargetLock>::RECOVERY_TIME;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::TargetLock>();
    }
}

mod scripts_Timed {
    use super::api;
    fn fields(this: &mut api::scripts::Timed) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec2> = &mut this.direction;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.interval;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.hold_time;
    }
    const DIRECTION: &'static str = <api::scripts::Timed>::DIRECTION;
    const ACTION: &'static str = <api::scripts::Timed>::ACTION;
    const INTERVAL: &'static str = <api::scripts::Timed>::INTERVAL;
    const HOLD_TIME: &'static str = <api::scripts::Timed>::HOLD_TIME;
    fn traits() {
        fn needs<T: api::Brain + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Timed>();
    }
}

mod scripts_Travel {
    use super::api;
    fn variants(this: api::scripts::Travel) {
        match this {
            api::scripts::Travel::NearActor => {
                let _ = api::scripts::Travel::NearActor;
            }
            api::scripts::Travel::ByTime => {
                let _ = api::scripts::Travel::ByTime;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Travel::NearActor as usize == 0);
        assert!(api::scripts::Travel::ByTime as usize == 1);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Travel>();
    }
}

mod scripts_Trigger {
    use super::api;
    fn fields(this: &mut api::scripts::Trigger) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Condition> = &mut this.when;
        let _: &mut fyrox::core::variable::InheritableVariable<std::vec::Vec<api::scripts::Effect>> = &mut this.effects;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.zone;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Who> = &mut this.who;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.actor;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.once;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.delay;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.prompt;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::ActorEvent> = &mut this.event;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.about;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.signal;
    }
    const WHEN: &'static str = <api::scripts::Trigger>::WHEN;
    const EFFECTS: &'static str = <api::scripts::Trigger>::EFFECTS;
    const ZONE: &'static str = <api::scripts::Trigger>::ZONE;
    const WHO: &'static str = <api::scripts::Trigger>::WHO;
    const ACTOR: &'static str = <api::scripts::Trigger>::ACTOR;
    const ONCE: &'static str = <api::scripts::Trigger>::ONCE;
    const DELAY: &'static str = <api::scripts::Trigger>::DELAY;
    const ACTION: &'static str = <api::scripts::Trigger>::ACTION;
    const PROMPT: &'static str = <api::scripts::Trigger>::PROMPT;
    const EVENT: &'static str = <api::scripts::Trigger>::EVENT;
    const ABOUT: &'static str = <api::scripts::Trigger>::ABOUT;
    const SIGNAL: &'static str = <api::scripts::Trigger>::SIGNAL;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Trigger>();
    }
}

mod scripts_Turret {
    use super::api;
    fn fields(this: &mut api::scripts::Turret) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.mount;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.yaw_limit;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.min_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_pitch;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.yaw_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.pitch_speed;
    }
    const MOUNT: &'static str = <api::scripts::Turret>::MOUNT;
    const YAW_LIMIT: &'static str = <api::scripts::Turret>::YAW_LIMIT;
    const MIN_PITCH: &'static str = <api::scripts::Turret>::MIN_PITCH;
    const MAX_PITCH: &'static str = <api::scripts::Turret>::MAX_PITCH;
    const YAW_SPEED: &'static str = <api::scripts::Turret>::YAW_SPEED;
    const PITCH_SPEED: &'static str = <api::scripts::Turret>::PITCH_SPEED;
    fn traits() {
        fn needs<T: api::MovementMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Turret>();
    }
}

mod scripts_TurretCamera {
    use super::api;
    fn fields(this: &mut api::scripts::TurretCamera) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.offset;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.max_zoom;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.collides;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.field_of_view;
    }
    const OFFSET: &'static str = <api::scripts::TurretCamera>::OFFSET;
    const MAX_ZOOM: &'static str = <api::scripts::TurretCamera>::MAX_ZOOM;
    const COLLIDES: &'static str = <api::scripts::TurretCamera>::COLLIDES;
    const FIELD_OF_VIEW: &'static str = <api::scripts::TurretCamera>::FIELD_OF_VIEW;
    fn traits() {
        fn needs<T: api::CameraMode + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::TurretCamera>();
    }
}

mod scripts_WallJump {
    use super::api;
    fn fields(this: &mut api::scripts::WallJump) {
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.slide_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.height;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.push_speed;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.push_time;
    }
    const SLIDE_SPEED: &'static str = <api::scripts::WallJump>::SLIDE_SPEED;
    const HEIGHT: &'static str = <api::scripts::WallJump>::HEIGHT;
    const PUSH_SPEED: &'static str = <api::scripts::WallJump>::PUSH_SPEED;
    const PUSH_TIME: &'static str = <api::scripts::WallJump>::PUSH_TIME;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::WallJump>();
    }
}

mod scripts_When {
    use super::api;
    fn fields(this: &mut api::scripts::When) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::During> = &mut this.during;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.action;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.movement;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.camera;
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.priority;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_time;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Easing> = &mut this.easing;
        let _: &mut fyrox::core::variable::InheritableVariable<bool> = &mut this.keeps_aim;
    }
    const DURING: &'static str = <api::scripts::When>::DURING;
    const ACTION: &'static str = <api::scripts::When>::ACTION;
    const MOVEMENT: &'static str = <api::scripts::When>::MOVEMENT;
    const CAMERA: &'static str = <api::scripts::When>::CAMERA;
    const PRIORITY: &'static str = <api::scripts::When>::PRIORITY;
    const BLEND_TIME: &'static str = <api::scripts::When>::BLEND_TIME;
    const EASING: &'static str = <api::scripts::When>::EASING;
    const KEEPS_AIM: &'static str = <api::scripts::When>::KEEPS_AIM;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::When>();
    }
}

mod scripts_Who {
    use super::api;
    fn variants(this: api::scripts::Who) {
        match this {
            api::scripts::Who::Player => {
                let _ = api::scripts::Who::Player;
            }
            api::scripts::Who::AnyActor => {
                let _ = api::scripts::Who::AnyActor;
            }
            api::scripts::Who::OneActor => {
                let _ = api::scripts::Who::OneActor;
            }
            _ => {}
        }
    }
    const ORDER: () = {
        assert!(api::scripts::Who::Player as usize == 0);
        assert!(api::scripts::Who::AnyActor as usize == 1);
        assert!(api::scripts::Who::OneActor as usize == 2);
    };
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::convert::AsRef<str> + core::convert::TryFrom<&'static str> + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Sync + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr + strum::VariantNames>() {}
        needs::<api::scripts::Who>();
    }
}

mod scripts_Wind {
    use super::api;
    fn fields(this: &mut api::scripts::Wind) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.velocity;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.strength;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
    }
    const VELOCITY: &'static str = <api::scripts::Wind>::VELOCITY;
    const STRENGTH: &'static str = <api::scripts::Wind>::STRENGTH;
    const SIZE: &'static str = <api::scripts::Wind>::SIZE;
    fn traits() {
        fn needs<T: api::Ability + core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait + std::panic::UnwindSafe>() {}
        needs::<api::scripts::Wind>();
    }
}

mod scripts_Zone {
    use super::api;
    fn fields(this: &mut api::scripts::Zone) {
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.movement;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.camera;
        let _: &mut fyrox::core::variable::InheritableVariable<api::scripts::Shape> = &mut this.shape;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.radius;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Vec3> = &mut this.size;
        let _: &mut fyrox::core::variable::InheritableVariable<i32> = &mut this.priority;
        let _: &mut fyrox::core::variable::InheritableVariable<f32> = &mut this.blend_time;
        let _: &mut fyrox::core::variable::InheritableVariable<api::Easing> = &mut this.easing;
        let _: &mut fyrox::core::variable::InheritableVariable<api::NodeHandle> = &mut this.only_actor;
        let _: &mut fyrox::core::variable::InheritableVariable<std::string::String> = &mut this.exit_action;
    }
    const MOVEMENT: &'static str = <api::scripts::Zone>::MOVEMENT;
    const CAMERA: &'static str = <api::scripts::Zone>::CAMERA;
    const SHAPE: &'static str = <api::scripts::Zone>::SHAPE;
    const RADIUS: &'static str = <api::scripts::Zone>::RADIUS;
    const SIZE: &'static str = <api::scripts::Zone>::SIZE;
    const PRIORITY: &'static str = <api::scripts::Zone>::PRIORITY;
    const BLEND_TIME: &'static str = <api::scripts::Zone>::BLEND_TIME;
    const EASING: &'static str = <api::scripts::Zone>::EASING;
    const ONLY_ACTOR: &'static str = <api::scripts::Zone>::ONLY_ACTOR;
    const EXIT_ACTION: &'static str = <api::scripts::Zone>::EXIT_ACTION;
    fn traits() {
        fn needs<T: core::clone::Clone + core::cmp::PartialEq + core::default::Default + core::fmt::Debug + core::marker::Send + core::marker::Unpin + fyrox::core::reflect::Reflect + fyrox::core::type_traits::ComponentProvider + fyrox::core::type_traits::TypeUuidProvider + fyrox::core::visitor::Visit + fyrox::script::ScriptTrait>() {}
        needs::<api::scripts::Zone>();
    }
}
