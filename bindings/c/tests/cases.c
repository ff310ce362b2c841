// Checks the refusals, then answers the shared cases on standard input.

#include <assert.h>
#include <inttypes.h>
#include <marienbad.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void refusals(void) {
  const uint64_t rows[] = {UINT64_MAX}, *lent;
  marienbad_position *position;
  marienbad_game *game;
  marienbad_event event;
  marienbad_move move = {0, 1, MARIENBAD_RIGHT_END};
  marienbad_solution solution;
  size_t count;
  assert(marienbad_position_new(rows, 1, "0.8", "wins", &position) == MARIENBAD_BAD_ARGUMENT);
  assert(strstr(marienbad_last_error(), "is not a rule"));
  assert(marienbad_position_new(rows, SIZE_MAX, "nim", "wins", &position) == MARIENBAD_BAD_ARGUMENT);
  assert(marienbad_position_new(rows, 1, "nim", "wins", &position) == MARIENBAD_OK);
  const marienbad_status nulls[] = {
      marienbad_position_new(NULL, 1, "nim", "wins", &position),
      marienbad_position_new(rows, 1, NULL, "wins", &position),
      marienbad_position_new(rows, 1, "nim", "wins", NULL),
      marienbad_position_rows(position, NULL, &count),
      marienbad_position_play(NULL, move),
      marienbad_solve(position, NULL, 1, &solution),
      marienbad_game_new(NULL, "easy", "you", 0, &game),
      marienbad_game_next_event(NULL, &event),
      marienbad_game_play(NULL, move),
      marienbad_game_position(NULL, &position),
  };
  for (size_t i = 0; i < sizeof nulls / sizeof *nulls; i++)
    assert(nulls[i] == MARIENBAD_NULL_ARGUMENT);
  assert(marienbad_position_play(position, move) == MARIENBAD_OK);
  assert(marienbad_position_rows(position, &lent, &count) == MARIENBAD_OK && *lent == UINT64_MAX - 1);
  marienbad_position_free(position);
  marienbad_game_free(NULL);
}

static void events(marienbad_game *game) {
  marienbad_event event;
  while (marienbad_game_next_event(game, &event) == MARIENBAD_OK && event.kind != MARIENBAD_NO_EVENT) {
    marienbad_position *now;
    const uint64_t *rows;
    size_t count;
    marienbad_game_position(game, &now);
    marienbad_position_rows(now, &rows, &count);
    for (size_t i = 0; event.kind == MARIENBAD_BOARD_CHANGED && i < count; i++)
      printf("%c%" PRIu64, i ? ',' : ' ', rows[i]);
    if (event.kind == MARIENBAD_MOVE_WANTED)
      printf(" ?");
    if (event.kind == MARIENBAD_GAME_ENDED)
      printf(" winner:%d", event.player);
    marienbad_position_free(now);
  }
}

int main(void) {
  refusals();
  char line[1000], kind[9], rule[40], ending[9], sticks[200], opponent[20], first[20], moves[400];
  while (fgets(line, sizeof line, stdin)) {
    sscanf(line, "%8s %39s %8s %199s %19s %19s %399s", kind, rule, ending, sticks, opponent, first, moves);
    uint64_t rows[50];
    size_t count = 0;
    for (char *row = strtok(sticks, ","); row; row = strtok(NULL, ","))
      rows[count++] = strtoull(row, NULL, 10);
    marienbad_position *position;
    assert(marienbad_position_new(rows, count, rule, ending, &position) == MARIENBAD_OK);
    printf("%s =>", strtok(line, "\n"));
    if (strcmp(kind, "solve") == 0) {
      marienbad_move wins[3];
      marienbad_solution solution;
      marienbad_solve(position, wins, 3, &solution);
      printf(" %s", (const char *[]){"unknown", "win", "loss"}[solution.outcome]);
      for (size_t i = 0; i < solution.move_count; i++) {
        printf(" %zu:%" PRIu64, wins[i].row, wins[i].take);
        if (wins[i].at != MARIENBAD_RIGHT_END)
          printf(":%" PRIu64, wins[i].at);
      }
      printf("%s", solution.more_moves ? " more" : "");
    } else {
      marienbad_game *game;
      assert(marienbad_game_new(position, opponent, first, 1, &game) == MARIENBAD_OK);
      events(game);
      for (char *text = strtok(moves, ","); text; text = strtok(NULL, ",")) {
        marienbad_move move = {.at = MARIENBAD_RIGHT_END};
        sscanf(text, "%zu:%" SCNu64 ":%" SCNu64, &move.row, &move.take, &move.at);
        marienbad_game_play(game, move);
        events(game);
      }
      marienbad_game_free(game);
    }
    puts("");
    marienbad_position_free(position);
  }
}
