//! The working grid as bitboards, so that all the places for a word are found by a few ANDs.
//!
//! Everything is kept twice: by rows for across words and by columns for down words. In either
//! view a word lies along a `line`, and each cell of a line is one bit.

pub const FRAME: usize = 32;
/// Lines that are tested together, which the compiler turns into vector instructions.
const LANES: usize = 8;
const NOBODY: u16 = u16::MAX;

type Lines = [u32; FRAME];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// 0 for across and 1 for down.
    pub view: u8,
    pub line: u8,
    pub start: u8,
}

/// The first and last used line in each view: rows, then columns.
#[derive(Clone, Copy, Debug)]
pub struct Bounds(pub [(u8, u8); 2]);

impl Bounds {
    pub const EMPTY: Self = Self([(FRAME as u8, 0); 2]);

    pub fn with(self, place: Place, length: usize) -> Self {
        let (along, beside) = (
            self.0[usize::from(place.view ^ 1) & 1],
            self.0[usize::from(place.view) & 1],
        );
        let beside = (beside.0.min(place.line), beside.1.max(place.line));
        let along = (
            along.0.min(place.start),
            along.1.max(place.start + length as u8 - 1),
        );
        Self(if place.view == 0 {
            [beside, along]
        } else {
            [along, beside]
        })
    }

    /// Height and width.
    pub fn sides(self) -> [usize; 2] {
        self.0
            .map(|(first, last)| usize::from((last + 1).saturating_sub(first)))
    }
}

pub struct Bitboard<'a> {
    words: &'a [Vec<u16>],
    /// With an empty line before the first and after the last.
    filled: [[u32; FRAME + 2]; 2],
    /// For each symbol, its cells that a word in this view could still cross.
    crossable: Vec<[Lines; 2]>,
    crossable_count: Vec<u16>,
    owner: [[[u16; FRAME]; FRAME]; 2],
    places: Vec<Option<Place>>,
    pub placed: Vec<(usize, Place)>,
    pub crossings: usize,
}

impl<'a> Bitboard<'a> {
    pub fn new(words: &'a [Vec<u16>], symbols: usize) -> Self {
        Self {
            words,
            filled: [[0; FRAME + 2]; 2],
            crossable: vec![[[0; FRAME]; 2]; symbols],
            crossable_count: vec![0; symbols],
            owner: [[[NOBODY; FRAME]; FRAME]; 2],
            places: vec![None; words.len()],
            placed: Vec::new(),
            crossings: 0,
        }
    }

    pub fn place_of(&self, word: usize) -> Option<Place> {
        self.places[word]
    }

    pub fn can_reach(&self, word: usize) -> bool {
        self.words[word].iter().any(|&symbol| self.offers(symbol))
    }

    pub fn offers(&self, symbol: u16) -> bool {
        self.crossable_count[usize::from(symbol)] > 0
    }

    pub fn bounds(&self) -> Bounds {
        let used = |view: usize| self.filled[view].iter().fold(0, |all, line| all | line);
        if self.placed.is_empty() {
            return Bounds::EMPTY;
        }
        Bounds(
            [used(1), used(0)]
                .map(|bits| (bits.trailing_zeros() as u8, 31 - bits.leading_zeros() as u8)),
        )
    }

    /// The words that cross a placed word, cell by cell.
    pub fn crossers(&self, word: usize, place: Place) -> impl Iterator<Item = Option<usize>> {
        let (other, line, start) = (
            usize::from(place.view ^ 1) & 1,
            usize::from(place.line) % FRAME,
            usize::from(place.start),
        );
        let owners = self.owner[other][start..start + self.words[word].len()]
            .iter()
            .map(move |owners| owners[line]);
        owners.map(|owner| (owner != NOBODY).then_some(usize::from(owner)))
    }

    pub fn put(&mut self, word: usize, place: Place) {
        self.toggle(word, place, word as u16);
        self.places[word] = Some(place);
        self.placed.push((word, place));
    }

    pub fn lift(&mut self, word: usize) {
        let Some(place) = self.places[word].take() else {
            return;
        };
        self.toggle(word, place, NOBODY);
        if let Some(index) = self.placed.iter().rposition(|(placed, _)| *placed == word) {
            self.placed.swap_remove(index);
        }
    }

    /// Putting and lifting flip the same bits.
    fn toggle(&mut self, word: usize, place: Place, owner: u16) {
        let (view, line) = (usize::from(place.view) & 1, usize::from(place.line) % FRAME);
        let change: i16 = if owner == NOBODY { -1 } else { 1 };
        for (offset, &symbol) in self.words[word].iter().enumerate() {
            let (at, symbol) = (
                (usize::from(place.start) + offset) % FRAME,
                usize::from(symbol),
            );
            self.owner[view][line][at] = owner;
            let is_crossing = self.owner[view ^ 1][at][line] != NOBODY;
            let (crossing, alone) = (u32::from(is_crossing), u32::from(!is_crossing));
            self.crossable[symbol][view][line] ^= crossing << at;
            self.crossable[symbol][view ^ 1][at] ^= alone << line;
            self.filled[view][line + 1] ^= alone << at;
            self.filled[view ^ 1][at + 1] ^= alone << line;
            self.crossings = self
                .crossings
                .wrapping_add_signed(isize::from(change) * crossing as isize);
            self.crossable_count[symbol] = self.crossable_count[symbol]
                .wrapping_add_signed(if is_crossing { -change } else { change });
        }
    }

    /// Calls `visit` with each legal place that crosses something, and how often it crosses.
    pub fn each_place(&self, word: usize, bounds: Bounds, mut visit: impl FnMut(Place, u32)) {
        let symbols = &self.words[word];
        let length = symbols.len() as u32;
        for view in 0..2 {
            let (first, last) = bounds.0[view];
            for base in (usize::from(first)..=usize::from(last)).step_by(LANES) {
                let skipped = base.saturating_sub(FRAME - LANES);
                let base = base - skipped;
                let filled = &self.filled[view][base..base + LANES + 2];
                let open: [u32; LANES] = std::array::from_fn(|lane| {
                    !(filled[lane] | filled[lane + 1] | filled[lane + 2])
                });
                let mut starts: [u32; LANES] = std::array::from_fn(|lane| {
                    !(filled[lane + 1] << 1 | filled[lane + 1] >> length)
                });
                let mut crossing = [0; LANES];
                for (offset, &symbol) in symbols.iter().enumerate() {
                    let crossable = &self.crossable[usize::from(symbol)][view][base..base + LANES];
                    for lane in 0..LANES {
                        starts[lane] &= (open[lane] | crossable[lane]) >> (offset % FRAME);
                        crossing[lane] |= crossable[lane] >> (offset % FRAME);
                    }
                }
                let starts: [u32; LANES] =
                    std::array::from_fn(|lane| starts[lane] & crossing[lane]);
                let mut lanes = (0..LANES).fold(0_u32, |lanes, lane| {
                    lanes | u32::from(starts[lane] != 0) << lane
                }) >> skipped
                    << skipped;
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % LANES;
                    lanes &= lanes - 1;
                    let mut bits = starts[lane];
                    while bits != 0 {
                        let start = bits.trailing_zeros();
                        bits &= bits - 1;
                        let crossings =
                            (filled[lane + 1] >> start & ((1 << length) - 1)).count_ones();
                        visit(
                            Place {
                                view: view as u8,
                                line: (base + lane) as u8,
                                start: start as u8,
                            },
                            crossings,
                        );
                    }
                }
            }
        }
    }
}
