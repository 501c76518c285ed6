//! Running one camera, or a mix of several.

use super::roster::MOST_MIXED;
use super::update::Pass;
use super::{BlendPath, CameraId, Director, Mixer};
use crate::Shot;

/// How deeply mixing cameras may nest.
const DEEPEST_MIX: u32 = 4;

impl Director {
    /// Runs a camera, once in a frame.
    pub(super) fn shoot(&mut self, id: CameraId, pass: &mut Pass, depth: u32) -> Option<Shot> {
        let seat = self.roster.get_mut(id)?;
        let ran = std::mem::replace(&mut seat.ran, self.frame_count);
        if ran == self.frame_count {
            return seat.shot();
        }
        (pass.feed)(id, &mut seat.rig);
        if ran == 0 || ran + 1 != self.frame_count {
            seat.rig.wake(pass.known.as_ref());
        }
        if seat.role.mix.is_empty() || depth >= DEEPEST_MIX {
            seat.mixed = None;
            return Some(*seat.rig.update_within(pass.frame, pass.world, self.bounds.as_ref()));
        }
        self.shoot_mix(id, pass, depth)
    }

    /// Runs a mixing camera. With no weight on any part, its view holds.
    fn shoot_mix(&mut self, id: CameraId, pass: &mut Pass, depth: u32) -> Option<Shot> {
        let seat = self.roster.get_mut(id)?;
        let controls = seat.rig.controls;
        let own = *seat.rig.update_within(pass.frame, pass.world, None);
        let fresh = own.cut || seat.mixed.is_none();
        let mut mixed = seat.mixed.take().unwrap_or_else(|| Box::new((own, Default::default())));
        let (mut sum, mut total, mut cut): (Option<Shot>, f32, bool) = (None, 0.0, own.cut);
        for index in 0..MOST_MIXED {
            let Some(&(part, weight)) = self.role(id)?.mix.get(index) else { break };
            let Some(rig) = self.get_mut(part).filter(|_| part != id) else { continue };
            rig.controls = controls;
            if own.cut {
                rig.snap();
            }
            let Some(shot) = self.shoot(part, pass, depth + 1) else { continue };
            let weight = if weight.is_finite() { weight.max(0.0) } else { 0.0 };
            total += weight;
            cut |= shot.cut && weight > 0.0;
            sum = Some(sum.map_or(shot, |sum| {
                if fresh || shot.cut {
                    mixed.1[index] = Mixer::new(BlendPath::Auto, &sum, &shot);
                }
                mixed.1[index].mix(&sum, &shot, if total > 0.0 { weight / total } else { 0.0 })
            }));
        }
        let shot = sum.filter(|sum| (total > 0.0 || fresh) && sum.is_usable()).unwrap_or(mixed.0);
        mixed.0 = Shot { cut, viewport: pass.frame.viewport, ..shot };
        Some(self.roster.get_mut(id)?.mixed.insert(mixed).0)
    }
}
