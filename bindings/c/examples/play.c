// The classic game against the perfect computer. Type INDEX COUNT, with rows from 0.

#include <inttypes.h>
#include <marienbad.h>
#include <stdio.h>
#include <stdlib.h>

static void check(marienbad_status status) {
  if (status != MARIENBAD_OK) {
    fprintf(stderr, "%s\n", marienbad_last_error());
    exit(1);
  }
}

static void show(const marienbad_game *game) {
  marienbad_position *now;
  const uint64_t *rows;
  size_t count;
  check(marienbad_game_position(game, &now));
  check(marienbad_position_rows(now, &rows, &count));
  for (size_t row = 0; row < count; row++) {
    printf("%" PRIu64 "%c", rows[row], row + 1 < count ? ' ' : '\n');
  }
  marienbad_position_free(now);
}

int main(void) {
  const uint64_t rows[] = {1, 3, 5, 7};
  marienbad_position *start;
  marienbad_game *game;
  check(marienbad_position_new(rows, 4, "nim", "loses", &start));
  check(marienbad_game_new(start, "perfect", "you", 0, &game));
  marienbad_position_free(start);

  marienbad_event event;
  do {
    check(marienbad_game_next_event(game, &event));
    marienbad_move move = {.at = MARIENBAD_RIGHT_END};
    if (event.kind == MARIENBAD_BOARD_CHANGED) {
      show(game);
    } else if (event.kind == MARIENBAD_GAME_ENDED) {
      puts(event.is_computer ? "The computer wins." : "You win.");
    } else if (event.kind == MARIENBAD_MOVE_WANTED && scanf("%zu %" SCNu64, &move.row, &move.take) == 2 &&
               marienbad_game_play(game, move) != MARIENBAD_OK) {
      puts(marienbad_last_error());
    }
  } while (event.kind != MARIENBAD_NO_EVENT);
  marienbad_game_free(game);
  return 0;
}
