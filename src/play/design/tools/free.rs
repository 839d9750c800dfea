//! The tools for what the engine does not enforce: drawings, fog, and the setter's own rules.

use super::table::PLAIN;
use super::{DRAW, RULES, Tool};
use crate::engine::text::Key;
use crate::play::design::actions::Action::{Clear, Draw, Hide};
use crate::play::design::actions::ClueKind;
use crate::play::design::drawing::Sketch;
use crate::play::design::fields::Field;
use crate::play::design::own_rules::Secret;

pub const TOOLS: &[Tool] = &[
    Tool {
        group: DRAW,
        name: Key("tool-line"),
        icon: "M4 17c3-10 6-10 8-5s5 5 8-5",
        help: Key("tool-line-help"),
        fields: &[Field::Ink, Field::Size],
        fixed: &[
            (Key("tool-do-draw-line"), Draw(Sketch::Line)),
            (Key("tool-do-draw-arrow"), Draw(Sketch::Arrow)),
            (Key("tool-do-remove-all-drawings"), Clear(ClueKind::Drawings)),
        ],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: Key("tool-shape"),
        icon: "M9 4a5 5 0 1 0 .01 0zM11 11h9v9h-9z",
        help: Key("tool-shape-help"),
        fields: &[Field::Ink, Field::Size, Field::Fill, Field::Spot],
        fixed: &[
            (Key("tool-do-draw-circle"), Draw(Sketch::Circle)),
            (Key("tool-do-draw-square"), Draw(Sketch::Square)),
            (Key("tool-do-draw-diamond"), Draw(Sketch::Diamond)),
        ],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: Key("tool-text"),
        icon: "M5 7V5h14v2M12 5v14M9 19h6",
        help: Key("tool-text-help"),
        fields: &[Field::Words, Field::Ink, Field::Size, Field::Spot],
        fixed: &[(Key("tool-do-write-text"), Draw(Sketch::Text))],
        ..PLAIN
    },
    Tool {
        group: DRAW,
        name: Key("tool-area"),
        icon: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
        help: Key("tool-area-help"),
        fields: &[Field::Ink, Field::Words],
        fixed: &[
            (Key("tool-do-shade-cells"), Draw(Sketch::Shade)),
            (Key("tool-do-draw-outline"), Draw(Sketch::Outline)),
        ],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-fog"),
        icon: "M4 8h12M8 12h12M4 16h9M16 16h4",
        help: Key("tool-fog-help"),
        fixed: &[
            (Key("tool-do-fog"), Hide(Secret::Fog)),
            (Key("tool-do-clear-at-the-start"), Hide(Secret::Lights)),
            (Key("tool-do-add-trigger"), Hide(Secret::Trigger)),
            (Key("tool-do-remove-all-triggers"), Hide(Secret::NoTriggers)),
        ],
        ..PLAIN
    },
    Tool {
        group: RULES,
        name: Key("tool-own-rules"),
        icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
        help: Key("tool-own-rules-help"),
        fields: &[Field::Solution],
        fixed: &[
            (Key("tool-do-store-solution"), Hide(Secret::StoreSolution)),
            (Key("tool-do-it-has-rules-of-its-own"), Hide(Secret::OwnRules)),
        ],
        ..PLAIN
    },
];
