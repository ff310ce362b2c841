// Generated from crates/page, whose comments say what the fields mean.
// `INSTA_UPDATE=always cargo test -p marienbad-page` writes it again.

/** @typedef {{ "play": string } | "advance" | "hint" | { "why": boolean } | "undo" | "redo" | { "judge": boolean } | { "look": number | null } | "retry" | "rematch" | "restart" | "easier" | "next_level" | { "new_game": Settings } | "no_move_wins" | "next" | "back" | { "stage": number } | "go_to_the_known" | "forget_the_known" | "change_sides" | { "delegate": FrontEndTask }} Action */

/** @typedef {{ wins: Array<Choice>, wins_note: string, winning: Array<string>, is_complete: boolean, why: Working, plot: Plot | null, }} Analysis */

/** @typedef {{ "home": Home } | { "options": Options } | { "file": Screen } | { "link": Screen } | { "friend": Screen } | { "act": Screen } | { "step": Choice | null } | { "typed": Choice | null } | { "why": Working } | { "setup": Settings | null } | { "analyse": Analysis } | { "worksheet": Sheet } | { "error": { code: string, message: string, field: Field | null, } }} Answer */

/** @typedef {{ columns: Array<string>, has_values: boolean, lines: Array<Line>, sum: Line, }} Binary */

/** @typedef {{ "text": string } | { "binary": Binary } | { "grid": Array<[string, string, string]> }} Block */

/** @typedef {{ settings: Settings, splits: boolean, only_splits: boolean, example: string, width: number, rows: Array<Row>, more_rows: string | null, spoken: string, gone: Gone | null, }} Board */

/** @typedef {{ stage: number, phase: Phase, spot: Spot, spoilt: Spoilt | null, slip: string | null, is_warned: boolean, }} Bookmark */

/** @typedef {{ label: string, action: Action, }} Button */

/** @typedef {{ code: string, names: [string | null, string | null], is_here: [boolean, boolean], rows: Array<[number, string]>, spoken: string, rule: string, status: string, }} Card */

/** @typedef {{ row: number, from: number, to: number, move: string, key: string, label: string, is_split: boolean, text: string, }} Choice */

/** @typedef {{ name: string, move: string, verdict: string | null, verdict_text: string | null, }} Entry */

/** @typedef {"rows" | "rule" | "ending" | "first" | "opponent"} Field */

/** @typedef {{ "beat": null } | { "made": string } | { "invitation": { link: string, picture: string, } } | { "game": { turn: number, screen: Screen, } } | { "boards": { start: string | null, title: string, boards: Array<Card>, } } | { "done": null } | { "refused": { message: string, field: Field | null, } } | { "closed": string }} FromRoom */

/** @typedef {"send_link" | "show_invitation" | "join" | { "tell_the_room": LiveAction }} FrontEndTask */

/** @typedef {{ moves: string, undone: string, comments: string, v: string, rows: string, rule: string, last_stick: string, opponent: string, first: string, seed: string, }} GameLink */

/** @typedef {{ turns: Array<Entry>, viewed: number | null, summary: string | null, is_judging: boolean, can_undo: boolean, can_redo: boolean, can_resign: boolean, saved: string, }} GamePart */

/** @typedef {{ line: number, x: number, count: number, }} Gone */

/** @typedef {{ game: Settings, stages: Array<Stage>, }} Home */

/** @typedef {{ row: number | null, label: string, sticks: string, value: string, digits: string, unpaired: string, }} Line */

/** @typedef {{ "view": "play", "keys": GameLink } | { "view": "analyse", "keys": GameLink } | { "view": "friend", "keys": GameLink } | { "view": "practice", "keys": PracticeLink } | { "view": "learn", "keys": { stage: string, seed: string, } } | { "view": "live", "keys": { code: string, } }} Link */

/** @typedef {{ side: Side | null, known: string | null, }} LinkSeat */

/** @typedef {{ "play": string } | "resign" | { "ask": Proposal } | "agree" | "decline"} LiveAction */

/** @typedef {{ side: Side | null, code: string, names: [string | null, string | null], is_here: [boolean, boolean], resigned: Side | null, proposed: OpenProposal | null, }} LiveSeat */

/** @typedef {{ style: Style, sizes: Array<number>, rows: Array<RowMarks>, noun: Terms, }} Marks */

/** @typedef {{ "play": { game: GameLink, viewed: number | null, is_judging: boolean, } } | { "analyse": { game: GameLink, viewed: number | null, } } | { "friend": { game: GameLink, viewed: number | null, seat: LinkSeat, } } | { "live": { game: GameLink, viewed: number | null, seat: LiveSeat, } } | { "practice": { before: PracticeLink, answer: string | null, is_given_away: boolean, } } | { "learn": { at: Bookmark, seed: string, moves: string, } }} Memo */

/** @typedef {{ choice: Choice, text: string, is_others: boolean, }} Moved */

/** @typedef {{ by: Side, want: Proposal, is_declined: boolean, }} OpenProposal */

/** @typedef {{ rules: Array<[string, string, boolean]>, presets: Array<Start>, friends: Settings, }} Options */

/** @typedef {{ "scene": number } | "task" | "named"} Phase */

/** @typedef {{ svg: string, caption: string, }} Plot */

/** @typedef {{ rule: string, last_stick: string, seed: string, progress: string, }} PracticeLink */

/** @typedef {"take_back" | "rematch"} Proposal */

/** @typedef {{ "home": null } | { "options": null } | { "file": string } | { "link": Link } | { "friend": [GameLink, LinkSeat] } | { "act": [Snapshot, Action] } | { "step": [Snapshot, string | null, Step] } | { "typed": [Snapshot, string] } | { "why": Snapshot } | { "setup": Snapshot } | { "analyse": Snapshot } | { "worksheet": [PracticeLink, string] }} Request */

/** @typedef {{ address: string, start: string | null, }} RoomInfo */

/** @typedef {{ name: string, sticks: string, drawn: number, total: string | null, line: number, x: number, choices: Array<Choice>, on_stick: Array<number | null>, at_gap: Array<number | null>, }} Row */

/** @typedef {{ value: number, unpaired: number, }} RowMarks */

/** @typedef {{ snapshot: Snapshot, link: Link, progress: string | null, is_new: boolean, title: string, subtitle: string, standing: string, board: Board, marks: Marks | null, chosen: Choice | null, hinted_row: number | null, waits_for: Wait, moved: Moved | null, notice: string | null, refused_field: Field | null, lead: string, is_good: boolean | null, text: string, offers: Array<Button>, has_why: boolean, is_why_open: boolean, can_go_back: boolean, game: GamePart | null, }} Screen */

/** @typedef {{ rows: string, rule: string, last_stick: string, opponent: string, first: string, seed: string, }} Settings */

/** @typedef {{ body: string, style: string, document: string, }} Sheet */

/** @typedef {"first" | "second"} Side */

/** @typedef {{ memo: Memo, hints_given: number, is_why_open: boolean, }} Snapshot */

/** @typedef {"wrong_move" | "given_away"} Spoilt */

/** @typedef {{ stars: number, tries: number, }} Spot */

/** @typedef {{ id: string, title: string, learnt: string | null, stars: string, spoken: string, is_next: boolean, }} Stage */

/** @typedef {{ name: string, label: string, text: string, settings: Settings, }} Start */

/** @typedef {"row_up" | "row_down" | "left" | "right" | "more" | "fewer"} Step */

/** @typedef {"groups" | "digits" | "values" | "targets"} Style */

/** @typedef {"plain" | "all"} Terms */

/** @typedef {{ "make": { secret: string, name: string, settings: Settings, } } | { "open": { secret: string, code: string, } } | { "teach": { key: string, } } | { "join": { name: string, } } | { "tell": { turn: number, action: LiveAction, } } | { "set_start": Settings | null } | { "remove": { code: string, } }} ToRoom */

/** @typedef {"move" | "computer" | "review" | "offer"} Wait */

/** @typedef {{ verdict: string, reason: Array<string>, marks: Marks | null, blocks: Array<Block>, }} Working */

export {};
