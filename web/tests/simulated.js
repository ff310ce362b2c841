// A pupil without a browser, who speaks to the room as the page does and notes each game.

import WebSocket from "ws";

export class SimulatedPupil {
  /** By round: the two names, and the moves. */
  games = new Map();
  #socket;
  #latest = null;
  #isGone = false;
  #mostMoves = 0;

  constructor(room, name, number) {
    Object.assign(this, { name, number, address: `${room.local.replace("http", "ws")}live` });
    this.#connect();
  }

  /** It moves for as long as its game has fewer moves than this. */
  playUpTo(moves) {
    this.#mostMoves = moves;
    this.#move();
  }

  leave() {
    this.#isGone = true;
    this.#socket.terminate();
  }

  #send(request) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #connect() {
    this.#socket = new WebSocket(this.address)
      .on("open", () => this.#send({ attend: { secret: String(this.number).padEnd(32, "-") } }))
      .on("error", () => {})
      .on("close", () => this.#isGone || setTimeout(() => this.#isGone || this.#connect(), 200))
      .on("message", (data) => {
        const { place, game } = JSON.parse(data);
        if (place === "outside") this.#send({ join: { name: this.name } });
        if (!game) return;
        this.#latest = game;
        const { seat, game: link } = game.screen.snapshot.memo.live;
        this.games.set(game.number, { names: seat.names, moves: link.moves });
        this.#move();
      });
  }

  #move() {
    const { turn, screen } = this.#latest ?? {};
    if (screen?.waits_for !== "move" || screen.game.turns.length >= this.#mostMoves) return;
    const moves = screen.board.rows.flatMap(({ choices }) => choices.map(({ move }) => move));
    this.#send({ tell: { turn, action: { play: moves[(this.number * 7 + turn) % moves.length] } } });
  }
}
