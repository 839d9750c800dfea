//! What each of the tutor's modes puts in its panel.

use yew::Html;

/// The words, and the row of buttons below them.
pub struct Content {
    pub body: Html,
    pub actions: Vec<Html>,
}
