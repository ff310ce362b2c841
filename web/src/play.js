// The game.

import * as address from "./address.js";
import * as coach from "./coach.js";
import { announce, button, byId, complain, enable, make, onPress, typed } from "./dom.js";
import { ask, begin, cause, newSeed } from "./engine.js";
import { setUp } from "./setup.js";
import { burn } from "./sticks.js";
import * as table from "./table.js";
/** @import { Action, Game, GameView } from "./types.js" */

/** Far above the longest game that the page holds. */
const MOST_FILE_BYTES = 1 << 20;
const MARKS = { winning: "✓", mistake: "✗", lost: "–", unknown: "?" };

/** @type {GameView} */
let now;

/** @param {address.Keys} keys */
export async function enter({ moves = "", undone = "", progress, ...settings }) {
  if (progress) throw new Error("A game has no progress.");
  await start(
    { settings: { seed: newSeed(), ...settings }, moves: moves ? moves.split(",") : [], undone },
    "show",
    false,
  );
}

/**
 * Shows a game after an action, and lets the computer answer.
 * @param {Game} game
 * @param {Action} action
 * @param {boolean} isNewPage
 */
async function start(game, action, isNewPage) {
  const isOutdated = begin();
  const view = await ask("game", { ...game, action, judge: byId("review").ariaPressed === "true" });
  if (isOutdated()) return;
  now = view;
  address.write(
    "play",
    { ...view.game.settings, moves: view.game.moves.join(","), undone: view.game.undone },
    isNewPage,
  );
  const turn = view.turns.at(-1);
  if (view.last && turn && (action === "answer" || (typeof action === "object" && "play" in action))) {
    announce(turn.text);
    if (action === "answer") table.say("", turn.text);
    await burn(view.last, action === "answer" ? 650 : 0, isOutdated);
    if (isOutdated()) return;
  }
  render(view);
  if (view.is_computers_turn && view.viewed === null) act("answer");
}

/** @param {Action} action */
async function act(action) {
  const before = now;
  table.want(null);
  enable("hint", false);
  try {
    await start(now.game, action, action === "rematch");
  } catch (error) {
    if (typeof action !== "object" || !("play" in action)) return complain(cause(error));
    render(before);
    table.remark(cause(error));
  }
}

/** @param {Game} game */
function startAnother(game) {
  complain("");
  byId("review").ariaPressed = "false";
  start(game, "show", true).catch((error) => complain(cause(error)));
}

/** @param {GameView} view */
function render(view) {
  const { board, end, turns, viewed } = view;
  const { opponent } = view.game.settings;
  const isWanted = !end && !view.is_computers_turn && viewed === null;
  byId("title").textContent = board.ending;
  byId("subtitle").textContent = board.rule;
  byId("against").textContent = opponent === "human" ? "two players" : `against ${opponent}`;
  byId("analyse-position").setAttribute("href", address.link("analyse", board.settings));
  enable("undo", view.can_undo);
  enable("redo", view.game.undone !== "");
  table.show(board);
  table.want(isWanted ? (move) => act({ play: move }) : null);
  if (viewed !== null) table.choose(view.last);
  coach.follow(board.settings, isWanted);
  renderMoves(view);

  const [lead, text, offers] = status(view);
  table.say(lead, text, offers);
  const rows = `Rows: ${board.rows.map((row) => row.sticks).join(", ")}.`;
  if (!view.is_computers_turn || viewed !== null)
    announce(isWanted ? `${turns.length ? "" : `${board.ending} `}${rows} ${lead}` : `${lead} ${text}`);
}

/**
 * @param {GameView} view
 * @returns {[string, string, [string, () => void][]]}
 */
function status({ end, review, turns, viewed, to_move, is_computers_turn, game }) {
  /** @type {[string, () => void][]} */
  const offers = [];
  if (viewed !== null) {
    const judged = review?.moves[viewed];
    offers.push(["Back to the game", () => act("show")]);
    if (judged?.can_retry) offers.unshift(["Try again from here", () => act({ go_to: viewed })]);
    return [`Move ${viewed + 1}.`, `${turns[viewed].text} ${judged?.comment ?? ""}`, offers];
  }
  if (!end)
    return [to_move, turns.at(-1)?.text ?? (is_computers_turn ? "" : "Choose sticks from one row."), offers];
  const mistake = review?.retry_from ?? null;
  if (mistake !== null) offers.push([`Try again from move ${mistake + 1}`, () => act({ go_to: mistake })]);
  const rematch =
    game.settings.first === "you" && game.settings.opponent !== "human"
      ? "Let the computer start"
      : "Play again";
  offers.push([rematch, () => act("rematch")]);
  return [end.result, `${end.cause} ${review?.hopeless ?? ""}`, offers];
}

/** @param {GameView} view */
function renderMoves({ turns, review, viewed }) {
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  const buttons = turns.map(({ name, move }, index) => {
    const judged = review?.moves[index];
    const mark = judged
      ? [
          make(
            "span",
            {
              class: `verdict ${judged.verdict}`,
              role: "img",
              "aria-label": judged.label,
              title: judged.label,
            },
            MARKS[judged.verdict],
          ),
        ]
      : [];
    const entry = button(
      () => act({ view: index }),
      make("span", {}, make("b", {}, `${name.replace("The c", "C")}:`), ` ${move.split(",")[0]}`),
      ...mark,
    );
    entry.ariaCurrent = index === viewed ? "step" : null;
    return entry;
  });
  list.replaceChildren(...buttons.map((entry) => make("li", {}, entry)));
  if (viewed === null) list.scrollTop = list.scrollHeight;
  else if (hadFocus) buttons[viewed].focus();
  byId("summary").textContent = turns.length ? (review?.summary ?? "") : "None yet.";
  byId("summary").className = turns.length ? "" : "quiet";
}

for (const action of /** @type {const} */ (["undo", "redo", "rematch"])) onPress(action, () => act(action));
onPress("new-game", () => setUp(now.game.settings, startAnother).catch((error) => complain(cause(error))));

onPress("review", () => {
  byId("review").ariaPressed = String(byId("review").ariaPressed !== "true");
  act("show");
});

onPress("share", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    table.remark("The link to this game is copied.");
  } catch {
    table.remark("Copy the address of this page: it holds the game.");
  }
});

onPress("download", () => {
  const href = URL.createObjectURL(new Blob([now.saved], { type: "text/plain" }));
  make("a", { href, download: "marienbad-game.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

const picker = typed("file", HTMLInputElement);
onPress("open", () => picker.click());
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error("The page opens games of up to 1 MiB.");
    const { settings, moves, undone } = await ask("open", {
      bytes: [...new Uint8Array(await file.arrayBuffer())],
    });
    startAnother({ settings, moves, undone });
  } catch (error) {
    complain(`${file.name} cannot be opened. ${cause(error)}`);
  }
  picker.value = "";
};
