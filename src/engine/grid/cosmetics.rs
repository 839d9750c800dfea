//! A setter's own drawings, as numbers and plain text. They carry no rule that the engine enforces.

/// Across, then down, in hundredths of a cell from the grid's top left corner. It may lie outside the grid.
pub type Point = (i32, i32);

/// The side of a cell, in the units of a [`Point`].
pub const CELL: i32 = 100;

/// Red, green, blue and opacity, a byte each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgba(pub u32);

impl Rgba {
    pub const NONE: Self = Self(0);
    pub const BLACK: Self = Self(0x0000_00ff);
    pub const WHITE: Self = Self(0xffff_ffff);

    pub fn opacity(self) -> u8 {
        self.0 as u8
    }

    pub fn is_visible(self) -> bool {
        self.opacity() > 0
    }

    /// With `percent` of its opacity.
    pub fn faded(self, percent: u32) -> Self {
        Self((self.0 & !0xff) | (u32::from(self.opacity()) * percent.min(100) / 100))
    }

    fn channels(self) -> [i32; 3] {
        let [red, green, blue, _] = self.0.to_be_bytes();
        [red, green, blue].map(i32::from)
    }

    /// How bright it looks, from 0 to 255, whatever its opacity.
    pub fn luma(self) -> i32 {
        let [red, green, blue] = self.channels();
        (30 * red + 59 * green + 11 * blue) / 100
    }

    /// In degrees from red. A grey has none.
    pub fn hue(self) -> Option<i32> {
        let [red, green, blue] = self.channels();
        let most = red.max(green).max(blue);
        let chroma = Some(most - red.min(green).min(blue)).filter(|&chroma| chroma >= 20)?;
        let (base, lean) = match most {
            _ if most == red => (360, green - blue),
            _ if most == green => (120, blue - red),
            _ => (240, red - green),
        };
        Some((base + 60 * lean / chroma) % 360)
    }

    /// What people might call it on white paper, the likeliest first.
    pub fn names(self) -> &'static [&'static str] {
        let on_paper = 255 - (255 - self.luma()) * i32::from(self.opacity()) / 255;
        match self.hue() {
            None if on_paper > 245 => &["white"],
            None if on_paper < 70 => &["black"],
            None => &["grey", "gray", "silver"],
            Some(0..=12 | 345..) => &["red", "pink", "maroon"],
            Some(13..=42) => &["orange", "peach", "brown", "beige", "gold", "golden"],
            Some(43..=66) => &["yellow", "gold", "golden"],
            Some(67..=154) => &["green", "lime"],
            Some(155..=184) => &["teal", "turquoise", "cyan", "aqua"],
            Some(185..=249) => &["blue", "cyan", "indigo"],
            Some(250..=314) => &["purple", "pink", "lavender", "violet", "magenta", "lilac"],
            Some(_) => &["pink", "purple", "magenta"],
        }
    }
}

/// From the bottom up. Every layer lies under the values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Under the grid's lines.
    #[default]
    Under,
    /// With the grid's lines, which fog does not hide.
    Frame,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub depth: Depth,
    /// The inside of a shape, or the letters of a text.
    pub fill: Rgba,
    pub stroke: Rgba,
    /// The stroke's width, in thousandths of a cell.
    pub width: i32,
    /// The length of a dash and of the gap after it, in hundredths of a cell. With no gap the stroke is solid.
    pub dashes: (i32, i32),
    /// Whether ends and corners are sharp, not round.
    pub sharp: bool,
}

impl Pen {
    pub fn stroking(depth: Depth, stroke: Rgba, width: i32) -> Self {
        Self { depth, stroke, width, ..Self::default() }
    }

    pub fn filling(depth: Depth, fill: Rgba) -> Self {
        Self { depth, fill, ..Self::default() }
    }

    pub fn strokes(&self) -> bool {
        self.stroke.is_visible() && self.width > 0
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Anchor {
    #[default]
    Middle,
    Start,
    End,
}

/// Angles are in degrees, clockwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// One or more runs of straight pieces. Where filled runs overlap, they leave a hole.
    Lines(Vec<Vec<Point>>),
    /// The head is at the last point, and its barbs are this long.
    Arrow { points: Vec<Point>, head: i32 },
    /// A rectangle, or with `rounded` a circle or a pill. The stroke lies inside it.
    Shape { centre: Point, size: Point, rounded: bool, angle: i32 },
    /// `size` is the font's, in hundredths of a cell. The pen's stroke is a halo.
    Text { at: Point, size: i32, angle: i32, anchor: Anchor, text: String },
    /// An outline round the cells with these centres, `inset` inside their edge, with a label at its top left.
    Cage { cells: Vec<Point>, inset: i32, label: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cosmetic {
    pub pen: Pen,
    pub figure: Figure,
    /// It is the picture of one of the grid's rules, which then draws no mark of its own.
    pub shows_rule: bool,
}

impl Cosmetic {
    pub fn new(pen: Pen, figure: Figure) -> Self {
        Self { pen, figure, shows_rule: false }
    }

    /// Upright, and centred on its point.
    pub fn text(pen: Pen, at: Point, size: i32, text: String) -> Self {
        Self::new(pen, Figure::Text { at, size, angle: 0, anchor: Anchor::Middle, text })
    }

    /// Dashed, as a killer's is.
    pub fn cage(colour: Rgba, cells: Vec<Point>, label: String) -> Self {
        let pen = Pen { dashes: (8, 5), sharp: true, ..Pen::stroking(Depth::Under, colour, 23) };
        Self::new(pen, Figure::Cage { cells, inset: 8, label })
    }

    pub fn is_visible(&self) -> bool {
        self.pen.fill.is_visible() || self.pen.strokes() || !self.figure.words().is_empty()
    }
}

impl Figure {
    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Lines(runs) => runs.concat(),
            Self::Arrow { points, .. } | Self::Cage { cells: points, .. } => points.clone(),
            Self::Shape { centre: at, .. } | Self::Text { at, .. } => vec![*at],
        }
    }

    pub fn move_points(&mut self, image: &dyn Fn(Point) -> Point) {
        let all = |points: &mut [Point]| points.iter_mut().for_each(|point| *point = image(*point));
        match self {
            Self::Lines(runs) => runs.iter_mut().for_each(|run| all(run)),
            Self::Arrow { points, .. } | Self::Cage { cells: points, .. } => all(points),
            Self::Shape { centre: at, .. } | Self::Text { at, .. } => *at = image(*at),
        }
    }

    /// Its text or its label. Other figures have none.
    pub fn words(&self) -> &str {
        match self {
            Self::Text { text, .. } | Self::Cage { label: text, .. } => text,
            _ => "",
        }
    }
}

/// The middle of the cell in that row and column, counted from 0.
pub fn centre_of(row: i32, column: i32) -> Point {
    (column * CELL + CELL / 2, row * CELL + CELL / 2)
}

/// The row and column that a point lies in.
pub fn place_of((x, y): Point) -> (i32, i32) {
    (y.div_euclid(CELL), x.div_euclid(CELL))
}

/// The rows and columns of the cells whose middles a line passes, in order.
pub fn places_along(points: &[Point]) -> Vec<(i32, i32)> {
    let mut places: Vec<_> = points.first().copied().map(place_of).into_iter().collect();
    for &to in points.iter().skip(1) {
        let ((row, column), end) = (places[places.len() - 1], place_of(to));
        let (down, across) = (end.0 - row, end.1 - column);
        let length = down.abs().max(across.abs());
        let lands = |step: &i32| down * step % length == 0 && across * step % length == 0;
        places.extend(
            (1..=length).filter(lands).map(|step| (row + down * step / length, column + across * step / length)),
        );
    }
    places
}
