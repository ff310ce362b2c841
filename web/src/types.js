// Generated from crates/coach/src/page, whose comments say what the fields mean.
// `INSTA_UPDATE=always cargo test -p marienbad-coach` writes it again.

/** @typedef {{ "play": string } | "advance" | "hint" | { "why": boolean } | "undo" | "redo" | { "judge": boolean } | { "look": number | null } | "retry" | "rematch" | "restart" | "easier" | "next_level" | { "new_game": Settings } | "no_move_wins" | "next" | "back" | { "stage": number } | { "friend": Errand }} Action */

/** @typedef {{ wins: Array<Choice>, wins_note: string, winning: Array<string>, is_complete: boolean, why: Working, plot: Plot | null, }} Analysis */

/** @typedef {{ "home": Home } | { "options": Options } | { "file": Screen } | { "link": Screen } | { "friend": Screen } | { "act": Screen } | { "step": Choice | null } | { "typed": Choice | null } | { "why": Working } | { "setup": Settings | null } | { "analyse": Analysis } | { "worksheet": Sheet } | { "error": { code: string, message: string, field: Field | null, } }} Answer */

/** @typedef {{ columns: Array<string>, has_values: boolean, lines: Array<Line>, sum: Line, }} Binary */

/** @typedef {{ "text": string } | { "binary": Binary } | { "grid": Array<[string, string, string]> }} Block */

/** @typedef {{ settings: Settings, splits: boolean, only_splits: boolean, example: string, width: number, rows: Array<Row>, hidden_rows: number, gone: Gone | null, }} Board */

/** @typedef {{ stage: number, phase: Phase, spot: Spot, spoilt: Spoilt | null, slip: string | null, is_warned: boolean, }} Bookmark */

/** @typedef {{ label: string, action: Action, }} Button */

/** @typedef {{ row: number, from: number, to: number, move: string, key: string, label: string, text: string, }} Choice */

/** @typedef {{ "play": string } | "resign" | { "ask": Want } | "agree" | "decline"} Deed */

/** @typedef {{ name: string, move: string, verdict: string | null, verdict_text: string | null, }} Entry */

/** @typedef {"go_to_the_known" | "stay" | "change_sides" | "send" | "play_again" | "invite" | "join" | { "tell": Deed }} Errand */

/** @typedef {"rows" | "rule" | "ending" | "first" | "opponent"} Field */

/** @typedef {{ "beat": null } | { "made": string } | { "invitation": { link: string, picture: string, } } | { "game": { turn: number, screen: Screen, } } | { "boards": { start: string | null, boards: Array<Glance>, } } | { "done": null } | { "refused": { message: string, field: Field | null, } } | { "closed": string }} FromRoom */

/** @typedef {{ turns: Array<Entry>, viewed: number | null, summary: string | null, can_undo: boolean, can_redo: boolean, can_resign: boolean, saved: string, }} GamePart */

/** @typedef {{ code: string, names: [string | null, string | null], is_here: [boolean, boolean], rows: Array<string>, rule: string, status: string, }} Glance */

/** @typedef {{ line: number, x: number, count: number, }} Gone */

/** @typedef {{ game: Settings, stages: Array<MapEntry>, }} Home */

/** @typedef {{ moves: string, undone: string, comments: string, progress: string, stage: string, code: string, v: string, rows: string, rule: string, last_stick: string, opponent: string, first: string, seed: string, }} Keys */

/** @typedef {{ row: number | null, label: string, sticks: string, value: string, digits: string, unpaired: string, }} Line */

/** @typedef {{ code: string, names: [string | null, string | null], is_here: [boolean, boolean], resigned: Side | null, wish: Wish | null, }} Live */

/** @typedef {{ id: string, title: string, learnt: string | null, stars: string, is_next: boolean, }} MapEntry */

/** @typedef {{ style: Style, sizes: Array<number>, rows: Array<RowMarks>, noun: string, }} Marks */

/** @typedef {{ place: Place, keys: Keys, hints_given: number, is_judging: boolean, viewed: number | null, answer: string | null, is_given_away: boolean, is_why_open: boolean, lesson: Bookmark | null, seat: Seat | null, }} Memo */

/** @typedef {{ choice: Choice, text: string, is_others: boolean, }} Moved */

/** @typedef {{ rules: Array<[string, string, string]>, presets: Array<Start>, }} Options */

/** @typedef {{ "scene": number } | "task" | "named"} Phase */

/** @typedef {"play" | "practice" | "learn" | "analyse" | "friend" | "live"} Place */

/** @typedef {{ svg: string, caption: string, }} Plot */

/** @typedef {{ "home": null } | { "options": null } | { "file": string } | { "link": [Place, Keys] } | { "friend": [Keys, Seat] } | { "act": [Memo, Action] } | { "step": [Memo, string | null, Step] } | { "typed": [Memo, string] } | { "why": Memo } | { "setup": Memo } | { "analyse": Memo } | { "worksheet": [Keys, string] }} Request */

/** @typedef {{ address: string, start: string | null, }} RoomInfo */

/** @typedef {{ name: string, sticks: string, drawn: number, is_cut_off: boolean, line: number, x: number, choices: Array<Choice>, on_stick: Array<number | null>, at_gap: Array<number | null>, }} Row */

/** @typedef {{ value: number, unpaired: number, }} RowMarks */

/** @typedef {{ memo: Memo, link: Keys, progress: string | null, is_new: boolean, title: string, subtitle: string, standing: string, board: Board, marks: Marks | null, chosen: Choice | null, hinted_row: number | null, waits_for: Wait, moved: Moved | null, notice: string | null, refused_field: Field | null, lead: string, is_good: boolean | null, text: string, advice: string | null, offers: Array<Button>, has_why: boolean, is_why_open: boolean, lesson: string | null, can_go_back: boolean, game: GamePart | null, }} Screen */

/** @typedef {{ side: Side | null, known: string | null, live: Live | null, }} Seat */

/** @typedef {{ rows: string, rule: string, last_stick: string, opponent: string, first: string, seed: string, }} Settings */

/** @typedef {{ body: string, style: string, document: string, }} Sheet */

/** @typedef {"first" | "second"} Side */

/** @typedef {"wrong_move" | "given_away"} Spoilt */

/** @typedef {{ stars: number, tries: number, }} Spot */

/** @typedef {{ name: string, text: string, settings: Settings, }} Start */

/** @typedef {"row_up" | "row_down" | "left" | "right" | "more" | "fewer"} Step */

/** @typedef {"groups" | "digits" | "values" | "targets"} Style */

/** @typedef {{ "make": { secret: string, name: string, settings: Settings, } } | { "open": { secret: string, code: string, } } | { "teach": { key: string, } } | { "join": { name: string, } } | { "tell": { turn: number, deed: Deed, } } | { "set_start": Settings | null } | { "remove": { code: string, } }} ToRoom */

/** @typedef {"move" | "computer" | "review" | "offer"} Wait */

/** @typedef {"take_back" | "rematch"} Want */

/** @typedef {{ by: Side, want: Want, is_declined: boolean, }} Wish */

/** @typedef {{ verdict: string, reason: Array<string>, marks: Marks | null, blocks: Array<Block>, }} Working */

export {};
