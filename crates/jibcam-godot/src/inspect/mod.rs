//! PLACEHOLDER

use jibcam::{Director, Frame, World};

#[derive(Default)]
pub struct Tap {}

impl Tap {
    pub fn update(
        &mut self,
        core: &mut Director,
        _: Frame,
        world: &dyn World,
        run: impl FnOnce(&mut Director, &dyn World),
    ) {
        run(core, world);
    }
}
