"""The classic game against the perfect computer. Type INDEX COUNT, with rows from 0."""

import marienbad

game = marienbad.Game(on_change=lambda game, move: print(*game.position.rows))
game.begin()
while game.winner is None:
    try:
        row, take = map(int, input("move? ").split())
        game.play(row, take)
    except ValueError as refusal:
        print(refusal)
print("You win." if game.winner == 1 else "The computer wins.")
