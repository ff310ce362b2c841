// A game that calls its host back.

import * as engine from "../engine/marienbad_wasm.js";
import {
  exact,
  IllegalMoveError,
  legal,
  moveParts,
  narrow,
  parse,
  positionParts,
  refusing,
} from "./convert.js";
/** @import { Count, LegalMove, Move } from "./convert.js" */

/**
 * Player 1 is whoever moves first. Without rows, they are 1, 3, 5, 7 and the last stick loses.
 * @typedef {object} GameOptions
 * @property {readonly Count[]} [rows]
 * @property {string} [rule]
 * @property {"wins" | "loses"} [lastStick]
 * @property {string} [opponent] Such as "easy" or "human". The default is "perfect".
 * @property {"you" | "computer"} [first]
 * @property {Count} [seed]
 * @property {(game: Game, move: LegalMove | null) => void} [onChange] The move is null at the beginning.
 * @property {(game: Game, player: 1 | 2) => void} [onTurn] A person's move is wanted.
 * @property {(game: Game, winner: 1 | 2) => void} [onEnd]
 */

export class Game {
  #game;
  #options;
  #isCalling = false;

  /** @param {GameOptions} options */
  constructor(options = {}) {
    const { rows = [1, 3, 5, 7], rule, lastStick = options.rows ? "wins" : "loses" } = options;
    const { opponent = "perfect", first = "you", seed = Math.floor(Math.random() * 2 ** 32) } = options;
    const start = positionParts({ rows, rule, lastStick });
    this.#game = refusing(
      () => new engine.Game(...start, String(opponent), String(first), exact(seed)),
      RangeError,
    );
    this.#options = { ...options };
  }

  /** A copy of the sticks in each row. */
  get rows() {
    return Array.from(this.#game.rows(), narrow);
  }

  /** 1 or 2, once the game has ended. */
  get winner() {
    return this.#game.winner() ?? null;
  }

  /** Starts the callbacks, or goes on after one of them has thrown. */
  begin() {
    this.#game.begin();
    this.#callBack();
  }

  /**
   * Hands in a move, from a callback or later, and the computer answers. An illegal one throws
   * and changes nothing, and the same player is asked again.
   * @param {Move} move
   */
  play(move) {
    this.#callBack();
    try {
      refusing(() => this.#game.play(...moveParts(move)), IllegalMoveError);
    } finally {
      this.#callBack();
    }
  }

  // Only the outermost call does, so a callback that plays does not grow the stack.
  #callBack() {
    if (this.#isCalling) return;
    this.#isCalling = true;
    try {
      for (let event; (event = this.#game.next_event());) {
        const [kind, detail] = parse(event);
        if (kind === "change") this.#options.onChange?.(this, detail && legal(detail));
        else this.#options[kind === "turn" ? "onTurn" : "onEnd"]?.(this, detail);
      }
    } finally {
      this.#isCalling = false;
    }
  }
}
