//! What the forms offer, and the limits that they show. The page gets them as constants, so that the guest page,
//! which has no commands, has them too.

use serde_json::{Value, json};
use wuzi_engine::Level;
use wuzi_room::limits;
use wuzi_rules::{Opening, Rule, Size};

use super::preferences::Preferences;

const PRESETS: [(&str, Rule, Opening); 4] = [
    ("casual", Rule::Freestyle, Opening::Free),
    ("free_renju", Rule::Renju, Opening::Free),
    ("gomoku", Rule::Standard, Opening::Swap2),
    ("renju", Rule::Renju, Opening::Taraguchi10),
];
/// 0 is no clock.
const CLOCK_MINUTES: [u32; 13] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENT_SECONDS: [u32; 9] = [0, 1, 2, 3, 5, 10, 15, 30, 60];
const THINK_MS: [u32; 8] = [10, 50, 200, 1_000, 2_000, 5_000, 15_000, 60_000];

pub(super) fn typescript() -> String {
    let sizes: Vec<Size> = (Size::MIN.get()..=Size::MAX.get()).flat_map(|lines| Size::new(lines.into())).collect();
    let suited = |opening: Opening| {
        let rules: Vec<_> = Rule::ALL.into_iter().filter(|&rule| opening.suits(rule, Size::STANDARD)).collect();
        let suits = |size: &&Size| rules.iter().all(|&rule| opening.suits(rule, **size));
        let sizes: Vec<_> = sizes.iter().filter(suits).collect();
        json!({ "opening": opening, "rules": rules, "sizes": sizes, "swapsColors": opening.may_swap_colors() })
    };
    let presets: Value = PRESETS
        .into_iter()
        .map(|(name, rule, opening)| (name, json!({ "rule": rule, "opening": opening, "size": Size::STANDARD })))
        .collect();
    let preset_names = PRESETS.map(|(name, ..)| format!("'{name}'")).join(" | ");
    let constants = [
        ("USUAL_SIZE: number", json!(Size::STANDARD)),
        ("SIZES: number[]", json!(sizes)),
        ("TOP_LEVEL: number", json!(Level::MAX.get())),
        ("LEVELS: number[]", (Level::MIN.get()..=Level::MAX.get()).collect()),
        ("MOST_HANDICAP: number", json!(wuzi_play::MOST_HANDICAP)),
        ("RULES: Rule[]", json!(Rule::ALL)),
        (
            "OPENINGS: { opening: Opening; rules: Rule[]; sizes: number[]; swapsColors: boolean }[]",
            Opening::ALL.into_iter().map(suited).collect(),
        ),
        ("PRESET_NAMES: Preset[]", json!(PRESETS.map(|(name, ..)| name))),
        ("PRESETS: Record<Preset, { rule: Rule; opening: Opening; size: number }>", presets),
        ("CLOCK_MINUTES: number[]", json!(CLOCK_MINUTES)),
        ("INCREMENT_SECONDS: number[]", json!(INCREMENT_SECONDS)),
        ("THINK_MS: number[]", json!(THINK_MS)),
        ("FULL_THINK_MS: number", json!(wuzi_play::FULL_THINK_MS)),
        ("DEFAULT_PREFERENCES: Preferences", json!(Preferences::default())),
        ("NAME_CHARS: number", json!(limits::NAME_CHARS)),
        ("CHAT_CHARS: number", json!(limits::CHAT_CHARS)),
        ("PROTOCOL_VERSION: number", json!(wuzi_room::wire::VERSION)),
    ];
    let constants = constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat();
    format!(
        "import type {{ Opening, Preferences, Rule }} from './types';\n\n\
         export type Preset = {preset_names};\n\n{constants}"
    )
}
