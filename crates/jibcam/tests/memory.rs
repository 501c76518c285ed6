//! A frame allocates nothing, and an idle camera is small.

#[path = "common/catalog.rs"]
mod catalog;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use jibcam::bounds::Bounds;
use jibcam::glam::{Vec2, Vec3};
use jibcam::{Director, Frame, Hit, Rig, World};

thread_local! {
    /// This thread's count of allocations, and their bytes.
    static ALLOCATED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counter;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (count, bytes) = ALLOCATED.get();
        ALLOCATED.set((count + 1, bytes + layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTER: Counter = Counter;

fn allocated(work: impl FnOnce()) -> (usize, usize) {
    ALLOCATED.set((0, 0));
    work();
    ALLOCATED.get()
}

/// Everything beyond z = 3 is solid. A physics library would allocate by itself.
struct Wall;

impl World for Wall {
    fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        self.sweep(from, to, 0.0)
    }

    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let share = (3.0 - radius - from.z) / (to.z - from.z);
        let (point, normal) = (from.lerp(to, share).with_z(3.0), Vec3::NEG_Z);
        let hit = Hit { distance: share * from.distance(to), point, normal, collider: 1 };
        (to.z > from.z && (0.0..=1.0).contains(&share)).then_some(hit)
    }

    fn overlap(&self, centre: Vec3, radius: f32) -> Option<Vec3> {
        (centre.z + radius > 3.0).then(|| Vec3::NEG_Z * (centre.z + radius - 3.0))
    }
}

#[test]
fn no_frame_allocates_through_any_stage_blend_wall_bounds_or_shake() {
    let mut director = Director::default();
    let room = [(-30.0, -9.0), (30.0, -9.0), (30.0, 0.0), (0.0, 0.0), (0.0, 20.0), (-30.0, 20.0)];
    let mut confined = Rig::follow_2d(6.0);
    confined.bounds = Bounds::polygon(&room.map(Vec2::from)).ok();
    let rigs = catalog::rigs().into_iter().map(|(_, rig)| rig).chain([confined]);
    let cameras: Vec<_> = rigs.map(|rig| director.add(rig)).collect();
    let (mut blending, mut pushed) = (0, 0);
    let (count, _) = allocated(|| {
        for frame in 0..10_000 {
            // Some stay long enough to finish their blend, and some are interrupted.
            director
                .switch_to(cameras[(frame / 170 * 2 + frame % 170 / 140) % cameras.len()], None);
            director.add_trauma(0.02);
            director.update_with(Frame::new(1.0 / 60.0), &Wall, &mut |_, rig| {
                rig.track(Vec3::X * 9.0 * (frame as f32 / 90.0).sin());
                rig.look(Vec2::X);
            });
            blending += usize::from(director.is_blending());
            pushed += usize::from(director.guard_push() > 0.0);
        }
    });
    assert_eq!(count, 0);
    assert!(blending > 1000 && pushed > 10, "{blending} frames blended, {pushed} were guarded");
}

#[test]
fn an_idle_camera_takes_under_4_kb() {
    let mut director = Director::default();
    let (_, bytes) = allocated(|| (0..1000).for_each(|_| _ = director.add(Rig::third_person())));
    println!("{} bytes for each camera", bytes / 1000);
    assert!(bytes / 1000 < 4096);
}
