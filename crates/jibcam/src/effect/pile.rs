//! Overlapping effects of one kind, in bounded memory.

/// How many effects of one kind can overlap.
pub const MOST_OVERLAPPING: usize = 64;

/// Adds `item`. If the pile is then too high, whichever has the least `worth` goes.
pub(super) fn add<T>(pile: &mut Vec<T>, item: T, worth: impl Fn(&T) -> f32) {
    pile.push(item);
    if pile.len() > MOST_OVERLAPPING {
        let least = (0..pile.len()).min_by(|a, b| worth(&pile[*a]).total_cmp(&worth(&pile[*b])));
        pile.remove(least.unwrap_or_default());
    }
}

/// Effects add up to this many times the strongest of them, so a burst cannot throw the view away.
pub(super) const HEADROOM: f32 = 2.0;
