// The shapes of the engine's private `ui.*` ops. A number that may pass 2^53 is text.

/**
 * @typedef {Partial<Record<"rows" | "rule" | "last_stick" | "opponent" | "first" | "seed", string>>} Settings
 * @typedef {{ settings: Settings, moves: string[], undone: string }} Game
 * @typedef {"show" | "answer" | "undo" | "redo" | "rematch" | { play: string } | { go_to: number } | { view: number }} Action
 */

/**
 * A legal move. It covers the drawn sticks `from` up to `to`; a pure split covers none.
 * @typedef {{ row: number, from: number, to: number, move: string, text: string }} Choice
 */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} sticks
 * @property {number} drawn
 * @property {boolean} is_cut_off Whether only its right end is drawn.
 * @property {number} indent
 * @property {Choice[]} choices
 * @property {(number | null)[]} on_stick The index of the choice that pointing at each stick means.
 * @property {(number | null)[]} at_gap The same for the gap before each stick.
 */

/**
 * @typedef {object} Board
 * @property {Settings} settings
 * @property {string} rule
 * @property {string} ending
 * @property {boolean} splits
 * @property {number} width
 * @property {Row[]} rows
 * @property {number} hidden_rows
 * @property {{ row: number, from: number, count: number } | null} gone
 */

/**
 * @typedef {{ row: number | null, label: string, sticks: string, value: string, digits: string, unpaired: string }} Line
 * @typedef {{ columns: string[], has_values: boolean, lines: Line[], sum: Line }} Binary
 * @typedef {{ verdict: string, blocks: { text?: string, binary?: Binary, grid?: string[][] }[] }} Working
 * @typedef {{ verdict: "winning" | "mistake" | "lost" | "unknown", label: string, comment: string, can_retry: boolean }} Judged
 * @typedef {{ moves: Judged[], summary: string, hopeless: string | null, retry_from: number | null }} Review
 */

/**
 * @typedef {object} GameView
 * @property {Game} game
 * @property {Board} board
 * @property {Choice | null} last The last move, or the one in view, on the board before it.
 * @property {number | null} viewed
 * @property {{ name: string, move: string, text: string }[]} turns
 * @property {string} to_move
 * @property {boolean} is_computers_turn
 * @property {boolean} can_undo
 * @property {{ cause: string, result: string } | null} end
 * @property {Review | null} review
 * @property {string} saved
 */

/**
 * @typedef {object} PracticeView
 * @property {string} title
 * @property {string | null} lesson
 * @property {Board} board
 * @property {Choice | null} played
 * @property {{ right: boolean, text: string } | null} feedback
 * @property {string} score
 * @property {string} progress
 */

/**
 * @typedef {object} Analysis
 * @property {Board} board
 * @property {"win" | "loss" | "unknown"} outcome
 * @property {Choice[]} wins
 * @property {boolean} more_wins
 * @property {Working} working
 * @property {string | null} plot
 * @property {string | null} period
 */

/**
 * What each op takes, and what it answers.
 * @typedef {object} Ops
 * @property {[{}, { rules: { name: string, text: string }[], presets: Record<string, Settings> }]} options
 * @property {[Partial<Game> & { action?: Action, judge?: boolean }, GameView]} game
 * @property {[{ bytes: number[] }, Game]} open
 * @property {[{ settings: Settings, hints_given?: number }, { hint: { text: string, row: number | null, choice: Choice | null }, working: Working }]} coach
 * @property {[{ settings: Settings, progress: string, answer?: string }, PracticeView]} practice
 * @property {[{ settings: Settings, answer?: string }, Analysis]} analyse
 */

export {};
