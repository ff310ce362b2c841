// The classic game against the perfect computer. Type INDEX COUNT, with rows from 0.

import { createInterface } from "node:readline";
import { Game, IllegalMoveError } from "marienbad";

const game = new Game({
  onChange: (game) => console.log(game.rows.join(" ")),
  onEnd: (_, winner) => console.log(winner === 1 ? "You win." : "The computer wins."),
});
game.begin();

const input = createInterface({ input: process.stdin });
for await (const line of input) {
  const [row, take] = line.trim().split(/\s+/).map(Number);
  try {
    game.play({ row, take });
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    console.log(error.message);
  }
  if (game.winner) input.close();
}
