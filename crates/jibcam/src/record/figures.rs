//! Totals and extremes of a recording.

use glam::Vec3;

use super::{MarkKind, Sample, Unit, Visibility};

/// One of the [`Figures`], for showing or for handing to a script.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figure {
    /// The name of its field.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it is in.
    pub unit: Unit,
    /// `None` if no frame had one, such as a distance where there was no subject.
    pub value: Option<f64>,
}

macro_rules! figures {
    ($($(#[$doc:meta])* $name:ident: $kind:ty, $unit:ident, $label:literal;)*) => {
        /// Totals and extremes of a recording. A cut or a warp counts as no motion.
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Figures {
            $($(#[$doc])* pub $name: $kind,)*
            hidden_for: f64,
        }

        impl Figures {
            /// Every figure, with its name and unit.
            pub fn list(&self) -> Vec<Figure> {
                vec![$(Figure {
                    name: stringify!($name),
                    label: $label,
                    unit: Unit::$unit,
                    value: Value::get(self.$name),
                }),*]
            }
        }
    };
}

figures! {
    /// Seconds recorded.
    duration: f64, Time, "Duration";
    /// Frames recorded.
    frames: u64, Count, "Frames";
    /// Jumps of the view, after the first frame.
    cuts: u64, Count, "Cuts";
    /// Blends that began.
    blends: u64, Count, "Blends";
    /// How far the view travelled.
    path_length: f64, Length, "Path length";
    /// The highest speed.
    max_speed: f32, Speed, "Top speed";
    /// The highest acceleration.
    max_acceleration: f32, Acceleration, "Top acceleration";
    /// The fastest turn, in degrees a second.
    max_turn_speed: f32, TurnSpeed, "Top turning speed";
    /// The least distance to the subject.
    min_distance: Option<f32>, Length, "Nearest";
    /// The greatest distance to the subject.
    max_distance: Option<f32>, Length, "Farthest";
    /// The most that one frame brought the subject nearer, outside blends.
    max_step_in: f32, Length, "Largest step in";
    /// The most that one frame took the subject away, outside blends.
    max_step_out: f32, Length, "Largest step out";
    /// The narrowest field of view, in degrees.
    min_fov: Option<f32>, Angle, "Narrowest view";
    /// The widest field of view, in degrees.
    max_fov: Option<f32>, Angle, "Widest view";
    /// The least zoom of an orthographic lens.
    min_zoom: Option<f32>, Zoom, "Least zoom";
    /// The greatest zoom of an orthographic lens.
    max_zoom: Option<f32>, Zoom, "Greatest zoom";
    /// Unbroken runs of frames in which the guard moved the view.
    guard_pushes: u64, Count, "Guard pushes";
    /// The farthest that the guard moved it.
    max_guard_push: f32, Length, "Largest guard push";
    /// Seconds in all that the subject was behind something.
    time_hidden: f64, Time, "Time hidden";
    /// The longest unbroken part of that time.
    longest_hidden: f64, Time, "Longest hidden";
    /// Seconds in all that the subject was outside the picture.
    time_off_screen: f64, Time, "Time off screen";
}

trait Value {
    fn get(self) -> Option<f64>;
}

impl Value for u64 {
    fn get(self) -> Option<f64> {
        Some(self as f64)
    }
}

impl Value for f64 {
    fn get(self) -> Option<f64> {
        Some(self)
    }
}

impl Value for f32 {
    fn get(self) -> Option<f64> {
        Some(self.into())
    }
}

impl Value for Option<f32> {
    fn get(self) -> Option<f64> {
        self.map(f64::from)
    }
}

impl Figures {
    pub(super) fn add(&mut self, now: &Sample, before: Option<&Sample>) {
        let dt = f64::from(now.dt);
        self.duration = now.end();
        self.frames += 1;
        self.cuts += u64::from(now.cut);
        self.blends += u64::from(now.blend_started);
        self.path_length += f64::from(now.travel.map_or(0.0, Vec3::length));
        raise(&mut self.max_speed, now.velocity().map(Vec3::length));
        raise(&mut self.max_acceleration, now.acceleration);
        raise(&mut self.max_turn_speed, now.turn_speed);
        widen(&mut self.min_distance, &mut self.max_distance, now.distance);
        widen(&mut self.min_fov, &mut self.max_fov, now.fov);
        widen(&mut self.min_zoom, &mut self.max_zoom, now.zoom);

        let steady = before.filter(|it| now.travel.is_some() && !it.blending && !now.blending);
        let step = steady.and_then(|before| Some(now.distance? - before.distance?));
        raise(&mut self.max_step_in, step.map(|step| -step));
        raise(&mut self.max_step_out, step);

        let pushed = |sample: &Sample| MarkKind::GuardPush.covers(sample);
        self.guard_pushes += u64::from(pushed(now) && !before.is_some_and(pushed));
        raise(&mut self.max_guard_push, Some(now.guard_push));

        let hidden = now.visibility == Visibility::Hidden;
        self.hidden_for = if hidden { self.hidden_for + dt } else { 0.0 };
        self.longest_hidden = self.longest_hidden.max(self.hidden_for);
        match now.visibility {
            Visibility::Seen => {}
            Visibility::Hidden => self.time_hidden += dt,
            Visibility::OffScreen => self.time_off_screen += dt,
        }
    }
}

fn raise(most: &mut f32, value: Option<f32>) {
    *most = value.filter(|value| value > most).unwrap_or(*most);
}

fn widen(least: &mut Option<f32>, most: &mut Option<f32>, value: Option<f32>) {
    if let Some(value) = value {
        *least = Some(least.map_or(value, |least| least.min(value)));
        *most = Some(most.map_or(value, |most| most.max(value)));
    }
}
