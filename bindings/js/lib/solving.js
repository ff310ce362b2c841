// Exact answers, by way of the JSON protocol.

import * as engine from "../engine/marienbad_wasm.js";
import { exact, IllegalMoveError, legal, moveParts, parse, positionParts, refusing } from "./convert.js";
/** @import { Count, LegalMove, Move, Position } from "./convert.js" */

/**
 * The answer for the player to move. What is not known is null.
 * @typedef {object} Solution
 * @property {"win" | "loss" | "unknown"} outcome
 * @property {Count | null} nimSum
 * @property {Count | null} movesToEnd
 * @property {LegalMove[]} winningMoves
 * @property {boolean} moreMoves Whether that list may be incomplete.
 * @property {string | null} reason Why the outcome is unknown.
 */

/** @param {Record<string, unknown>} request */
function ask(request) {
  const reply = parse(
    engine.answer(JSON.stringify(request, (_, value) => (typeof value === "bigint" ? String(value) : value))),
  );
  if (reply.error)
    throw new (reply.error.code === "illegal_move" ? IllegalMoveError : RangeError)(reply.error.message);
  return reply;
}

/** @param {Position} position */
function about(position) {
  const [rows, rule, last_stick] = positionParts(position);
  return { rows: [...rows], rule, last_stick };
}

/**
 * @param {Position} position
 * @param {{ maxMoves?: number }} options
 * @returns {Solution}
 */
export function solve(position, { maxMoves } = {}) {
  const {
    outcome,
    nim_sum,
    moves_to_end,
    winning_moves,
    more_moves,
    reason = null,
  } = ask({ op: "solve", ...about(position), max_moves: maxMoves });
  return {
    outcome,
    nimSum: nim_sum,
    movesToEnd: moves_to_end,
    winningMoves: winning_moves.map(legal),
    moreMoves: more_moves,
    reason,
  };
}

/**
 * Why a position is won or lost, for a person, who counts rows from 1.
 * @param {Position} position
 */
export function explain(position) {
  return refusing(() => engine.explain(...positionParts(position)), RangeError);
}

/**
 * @param {Position} position
 * @param {{ maxMoves?: number }} options
 * @returns {{ moves: LegalMove[], moreMoves: boolean }}
 */
export function legalMoves(position, { maxMoves } = {}) {
  const { moves, more_moves } = ask({ op: "moves", ...about(position), max_moves: maxMoves });
  return { moves: moves.map(legal), moreMoves: more_moves };
}

/**
 * The position after a move, and whether a game ends there.
 * @param {Position} position
 * @param {Move} move
 * @returns {Required<Position> & { isOver: boolean }}
 */
export function play(position, move) {
  const [row, take, at] = moveParts(move);
  const { rows, rule, last_stick, over } = ask({
    op: "play",
    ...about(position),
    move: { row: row + 1n, take, at: at === undefined ? at : at + 1n },
  });
  return { rows, rule, lastStick: last_stick, isOver: over };
}

/**
 * The Sprague-Grundy values of the rows from `from` to `to`, inclusive.
 * @param {string} rule
 * @param {{ from?: Count, to: Count }} rows
 * @returns {Count[]}
 */
export function values(rule, { from = 0, to }) {
  return ask({ op: "values", rule, from: exact(from), to: exact(to) }).values;
}

/**
 * The least period, proved within the budget from the rows up to `to`, or else nulls.
 * @param {string} rule
 * @param {{ to?: Count }} rows
 * @returns {{ period: Count | null, preperiod: number | null, saltus: number | null, checkedTo: number }}
 */
export function period(rule, { to } = {}) {
  const { period, preperiod, saltus, checked_to } = ask({
    op: "period",
    rule,
    to: to === undefined ? to : exact(to),
  });
  return { period, preperiod, saltus, checkedTo: checked_to };
}
