//! Words and numbers as the page shows them.

use std::fmt::{Display, Formatter, Result, Write};

/// A user's text, safe in an element or a quoted attribute.
pub struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(out, "&#{};", u32::from(letter)),
            _ if letter.is_control() => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}

/// A number to three figures or its whole part, with no trailing zeros.
pub struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let decimals = (2.0 - self.0.abs().log10().floor()).clamp(0.0, 3.0);
        let scale = 10f64.powf(decimals);
        // Adding 0 turns -0 into 0.
        write!(out, "{}", (self.0 * scale).round() / scale + 0.0)
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
pub fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|it| it * power).find(|it| *it >= rough).unwrap_or(power * 10.0)
}

/// The multiples of `step` from `low` to `high`.
pub fn ticks(low: f64, high: f64, step: f64) -> impl Iterator<Item = f64> {
    let first = (low / step - 1e-6).ceil();
    let all = (0..40).map(move |index| (first + f64::from(index)) * step);
    all.take_while(move |tick| *tick <= high + step * 1e-6)
}
