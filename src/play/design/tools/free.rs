//! The tools for what the engine does not enforce: drawings, fog, and the setter's own rules.

use super::table::PLAIN;
use super::{DRAW, RULES, Tool};
use crate::play::design::actions::Action::{Clear, Draw, Hide};
use crate::play::design::actions::ClueKind;
use crate::play::design::drawing::Sketch;
use crate::play::design::fields::Field;
use crate::play::design::own_rules::Secret;

pub const TOOLS: &[Tool] = &[
    Tool {
        group: DRAW,
        name: "Line",
        icon: "M4 17c3-10 6-10 8-5s5 5 8-5",
        help: "Select cells in order. A drawing carries no rule, so give it one with the Own rules tool.",
        fields: &[Field::Ink, Field::Size],
        fixed: &[
            ("Draw line", Draw(Sketch::Line)),
            ("Draw arrow", Draw(Sketch::Arrow)),
            ("Remove all drawings", Clear(ClueKind::Drawings)),
        ],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: "Shape",
        icon: "M9 4a5 5 0 1 0 .01 0zM11 11h9v9h-9z",
        help: "Select cells. Between two cells is their edge, and between four their corner.",
        fields: &[Field::Ink, Field::Size, Field::Fill, Field::Spot],
        fixed: &[
            ("Draw circle", Draw(Sketch::Circle)),
            ("Draw square", Draw(Sketch::Square)),
            ("Draw diamond", Draw(Sketch::Diamond)),
        ],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: "Text",
        icon: "M5 7V5h14v2M12 5v14M9 19h6",
        help: "Select cells. Text outside the grid stands in line with them.",
        fields: &[Field::Words, Field::Ink, Field::Size, Field::Spot],
        fixed: &[("Write text", Draw(Sketch::Text))],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: "Area",
        icon: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
        help: "Select cells to shade, or to outline with the text as a label.",
        fields: &[Field::Ink, Field::Words],
        fixed: &[("Shade cells", Draw(Sketch::Shade)), ("Draw outline", Draw(Sketch::Outline))],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Fog",
        icon: "M4 8h12M8 12h12M4 16h9M16 16h4",
        help: "A right value clears its cell and the eight around it. Once there is a trigger, only triggers clear fog: \
            select the trigger's cell, then the cells that it clears.",
        fixed: &[
            ("Fog", Hide(Secret::Fog)),
            ("Clear at the start", Hide(Secret::Lights)),
            ("Add trigger", Hide(Secret::Trigger)),
            ("Remove all triggers", Hide(Secret::NoTriggers)),
        ],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: "Own rules",
        icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
        help: "Tap the title to write rules of your own, then store their solution: typed here, or as the board shows it. \
            Such a puzzle has no tutor.",
        fields: &[Field::Solution],
        fixed: &[("Store solution", Hide(Secret::StoreSolution)), ("It has rules of its own", Hide(Secret::OwnRules))],
        ..PLAIN
    },
];
