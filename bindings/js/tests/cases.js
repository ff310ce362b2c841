// Checks numbers, errors and callbacks, then answers the shared cases on standard input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { explain, Game, IllegalMoveError, legalMoves, period, play, solve, values } from "marienbad";

const most = 2n ** 64n - 1n;
assert.deepEqual(solve({ rows: [most, 5] }).winningMoves, [{ row: 0, take: most - 5n, leaves: [5] }]);
assert.equal(solve({ rows: [most], rule: "lasker" }).nimSum, most + 1n);
assert.deepEqual(play({ rows: [2 ** 53 - 1] }, { row: 0, take: 1 }).rows, [2 ** 53 - 2]);
for (const rows of [[2 ** 53], [-1], [1.5], [most + 1n], ["1"]])
  assert.throws(() => solve({ rows }), RangeError);
assert.throws(() => new Game({ rule: "0.8" }), RangeError);
assert.throws(() => play({ rows: [3] }, { row: 0, take: 4 }), IllegalMoveError);
const kayles = { rows: [3], rule: "kayles" };
assert.deepEqual(
  legalMoves(kayles).moves.map((move) => play(kayles, move).rows),
  [[1], [2], [1, 1]],
);
assert.deepEqual([values("kayles", { to: 5 }), period("0.77").period], [[0, 1, 2, 3, 1, 4], 12]);
assert.match(explain({ rows: [1, 3, 5] }), /nim-sum/);
const long = new Game({ rows: [20001], rule: "max:1", onTurn: (game) => game.play({ row: 0, take: 1 }) });
long.begin();
assert.equal(long.winner, 1);

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [kind, rule, lastStick, sticks, opponent, first, moves] = line.split(" ");
  const [position, log] = [{ rows: sticks.split(",").map(Number), rule, lastStick }, []];
  if (kind === "solve") {
    const { outcome, winningMoves, moreMoves } = solve(position, { maxMoves: 3 });
    log.push(outcome, ...winningMoves.map(({ row, take, at }) => `${row}:${take}${at ? `:${at}` : ""}`));
    if (moreMoves) log.push("more");
  } else {
    const callbacks = {
      onChange: (game) => log.push(game.rows),
      onTurn: () => log.push("?"),
      onEnd: (_, winner) => log.push(`winner:${winner}`),
    };
    const game = new Game({ ...position, opponent, first, seed: 1, ...callbacks });
    game.begin();
    for (const [row, take, at] of moves.split(",").map((move) => move.split(":").map(Number))) {
      try {
        game.play({ row, take, at });
      } catch (error) {
        assert.ok(error instanceof IllegalMoveError);
      }
    }
  }
  console.log(`${line} => ${log.join(" ")}`);
}
