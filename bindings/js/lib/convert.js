// Between JavaScript's values and the engine's, with no number rounded.

/**
 * A whole number: a bigint where it is past 2^53 - 1, and otherwise a number.
 * @typedef {number | bigint} Count
 */

/** @typedef {{ rows: readonly Count[], rule?: string, lastStick?: "wins" | "loses" }} Position */

/**
 * Takes sticks from the right end of a row, or so that `at` of them stay on the left.
 * @typedef {{ row: number, take: Count, at?: Count }} Move
 */

/** @typedef {Move & { leaves: Count[] }} LegalMove */

/** A move that may not be played. The message is for the player, and counts rows from 1. */
export class IllegalMoveError extends Error {
  name = "IllegalMoveError";
}

/**
 * @param {Count} count
 * @param {new (message: string) => Error} Refusal
 */
export function exact(count, Refusal = RangeError) {
  const isWhole = typeof count === "bigint" || Number.isSafeInteger(count);
  if (isWhole && count >= 0 && count < 2n ** 64n) return BigInt(count);
  throw new Refusal(`${count} is not a whole number from 0 to 2^64 - 1. Past 2^53 - 1, use a bigint.`);
}

/** @param {bigint} count */
export const narrow = (count) => (count > Number.MAX_SAFE_INTEGER ? count : Number(count));

/**
 * @param {Position} position
 * @returns {[BigUint64Array, string, string]}
 */
export const positionParts = ({ rows, rule = "nim", lastStick = "wins" }) => [
  BigUint64Array.from(rows, (row) => exact(row)),
  String(rule),
  String(lastStick),
];

/**
 * @param {Move} move
 * @returns {[bigint, bigint, bigint | undefined]}
 */
export const moveParts = ({ row, take, at }) => [
  exact(row, IllegalMoveError),
  exact(take, IllegalMoveError),
  at === undefined ? at : exact(at, IllegalMoveError),
];

/**
 * A move of the protocol, which counts from 1.
 * @param {LegalMove} move
 * @returns {LegalMove}
 */
export const legal = ({ row, take, at, leaves }) => ({
  row: row - 1,
  take,
  ...(at && { at: leaves[0] }),
  leaves,
});

/**
 * Parses the engine's JSON. Long numbers are wrapped first, because JSON.parse would round them.
 * @param {string} json
 * @returns {any}
 */
export function parse(json) {
  const wrapped = json.replace(/"(?:[^"\\]|\\.)*"|(\d{16,})/g, (text, digits) =>
    digits ? `{"digits":"${digits}"}` : text,
  );
  return JSON.parse(wrapped, (_, value) => (value?.digits ? narrow(BigInt(value.digits)) : value));
}

/**
 * @template T
 * @param {() => T} call Into the engine.
 * @param {new (message: string) => Error} Refusal What its refusal becomes.
 */
export function refusing(call, Refusal) {
  try {
    return call();
  } catch (error) {
    throw error instanceof Error && error.constructor === Error ? new Refusal(error.message) : error;
  }
}
