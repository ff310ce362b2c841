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
      marienbad_solve(position, NULL, NULL, 1, &solution),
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

static void cancelling(void) {
  marienbad_position *position;
  marienbad_effort *effort;
  marienbad_game *game;
  marienbad_event event;
  char *text;
  assert(marienbad_effort_new(0, &effort) == MARIENBAD_BAD_ARGUMENT);
  assert(marienbad_effort_new(MARIENBAD_UNLIMITED, &effort) == MARIENBAD_OK);
  marienbad_position_new((uint64_t[]){100000000}, 1, "0.007", "wins", &position);
  marienbad_game_new(position, "perfect", "computer", 0, &game);
  marienbad_game_set_effort(game, effort);
  marienbad_effort_cancel(effort);
  assert(marienbad_explain(position, effort, &text) == MARIENBAD_CANCELLED);
  assert(marienbad_game_next_event(game, &event) == MARIENBAD_OK);
  assert(marienbad_game_next_event(game, &event) == MARIENBAD_CANCELLED);
  marienbad_effort_free(effort);
  marienbad_game_free(game);
  marienbad_position_free(position);
}

static void spell(char before, marienbad_move move) {
  printf("%c%zu:%" PRIu64, before, move.row, move.take);
  if (move.at != MARIENBAD_RIGHT_END)
    printf(":%" PRIu64, move.at);
}

static void step(marienbad_game **game, const char *text) {
  marienbad_progress progress;
  marienbad_game_progress(*game, &progress);
  if (strcmp(text, "undo") == 0) {
    printf("%s", progress.can_undo ? "" : " no");
    marienbad_game_undo(*game);
  } else if (strcmp(text, "redo") == 0) {
    printf("%s", progress.can_redo ? "" : " no");
    marienbad_game_redo(*game);
  } else if (strcmp(text, "reload") == 0) {
    char *saved;
    marienbad_game_save(*game, &saved);
    marienbad_game_free(*game);
    marienbad_game_load(saved, game);
    marienbad_text_free(saved);
  } else if (strcmp(text, "review") == 0) {
    marienbad_judged moves[50];
    marienbad_game_review(*game, NULL, moves, 50);
    for (size_t i = 0; i < progress.move_count; i++) {
      printf(" %s", (const char *[]){"unknown", "winning", "mistake", "lost"}[moves[i].verdict]);
      if (moves[i].verdict == MARIENBAD_MISTAKE)
        spell('/', moves[i].better);
    }
  } else {
    marienbad_move move = {.at = MARIENBAD_RIGHT_END};
    sscanf(text, "%zu:%" SCNu64 ":%" SCNu64, &move.row, &move.take, &move.at);
    marienbad_game_play(*game, move);
  }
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
  cancelling();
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
      marienbad_solve(position, NULL, wins, 3, &solution);
      printf(" %s", (const char *[]){"unknown", "win", "loss"}[solution.outcome]);
      for (size_t i = 0; i < solution.move_count; i++)
        spell(' ', wins[i]);
      printf("%s", solution.more_moves ? " more" : "");
    } else if (strcmp(kind, "hint") == 0) {
      marienbad_hint hint;
      marienbad_give_hint(position, atoi(opponent), NULL, &hint);
      printf(" %s", hint.text);
      if (hint.has_move)
        spell(' ', hint.winning);
      marienbad_text_free(hint.text);
    } else if (strcmp(kind, "explain") == 0) {
      char *text;
      marienbad_explain(position, NULL, &text);
      printf(" %.*s", (int)strcspn(text, "\n"), text);
      marienbad_text_free(text);
    } else if (strcmp(kind, "quotient") == 0) {
      marienbad_quotient quotient;
      marienbad_compute_quotient(rule, rows[0], NULL, &quotient);
      printf(" %zu %zu ", quotient.order, quotient.losing);
      quotient.complete ? printf("complete") : printf("%" PRIu64, quotient.to);
      marienbad_text_free(quotient.text);
    } else {
      marienbad_game *game;
      assert(marienbad_game_new(position, opponent, first, 1, &game) == MARIENBAD_OK);
      events(game);
      for (char *text = strtok(moves, ","); text; text = strtok(NULL, ",")) {
        step(&game, text);
        events(game);
      }
      marienbad_game_free(game);
    }
    puts("");
    marienbad_position_free(position);
  }
}
