//! The colours of boards and pages.

use crate::game::{Square, Tone};

pub type Colour = [u8; 3];

pub const WHITE: Colour = [255, 255, 255];
pub const INK: Colour = [0x1B, 0x1F, 0x2E];
pub const SOFT_INK: Colour = [0x55, 0x5C, 0x72];
/// Darker than Discord's dark theme and far from its light one, so a board stands out on both.
pub const NIGHT: Colour = [0x1F, 0x25, 0x3C];
pub const DUSK: Colour = [0x2A, 0x31, 0x4D];
pub const MIST: Colour = [0xC5, 0xCC, 0xE3];
pub const PRINTED_BLOCK: Colour = [0xD4, 0xD4, 0xD4];
pub const PRINTED_SHADE: Colour = [0xDD, 0xE8, 0xF8];
pub const RING: Colour = [0x8A, 0x91, 0xA8];

/// The squares that stand for the players' colours in text.
pub const PLAYER_EMOJI: [&str; 7] = ["🟦", "🟧", "🟩", "🟪", "🟥", "🟨", "🟫"];
/// A pale colour under letters, and a strong one for rings.
const PLAYERS: [(Colour, Colour); PLAYER_EMOJI.len()] = [
    ([0xA9, 0xD6, 0xFA], [0x1F, 0x7C, 0xCC]),
    ([0xFF, 0xCB, 0x8E], [0xD9, 0x73, 0x00]),
    ([0xB2, 0xE5, 0xA0], [0x3E, 0x92, 0x26]),
    ([0xD9, 0xC2, 0xF7], [0x86, 0x4F, 0xD1]),
    ([0xFF, 0xB1, 0xB4], [0xD1, 0x2C, 0x42]),
    ([0xFF, 0xEC, 0x8A], [0xB0, 0x8C, 0x00]),
    ([0xDD, 0xBB, 0xA6], [0x8F, 0x52, 0x38]),
];

/// A shaded cell stays darker than its neighbours, whoever solves it.
pub fn of_square(square: &Square) -> Colour {
    let shade = |channel: u8| {
        if square.is_shaded {
            channel - channel / 4
        } else {
            channel
        }
    };
    pale(square.tone).map(shade)
}

pub fn pale(tone: Tone) -> Colour {
    match tone {
        Tone::Plain | Tone::Revealed => WHITE,
        Tone::Bonus => [0xDD, 0xE1, 0xEC],
        Tone::Hinted => [0xFF, 0xF6, 0xD6],
        Tone::Asked => [0xFF, 0xD8, 0x4D],
        Tone::Player(index) => PLAYERS[index % PLAYERS.len()].0,
    }
}

pub fn strong(tone: Tone) -> Colour {
    match tone {
        Tone::Player(index) => PLAYERS[index % PLAYERS.len()].1,
        Tone::Hinted => [0xE0, 0xA8, 0x00],
        _ => SOFT_INK,
    }
}
