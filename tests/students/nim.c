/* A student's program, in the form that its argument names. It never flushes. */
#include <stdio.h>
#include <string.h>

static const char *form;
static int rows[3] = {1, 3, 5};

static int is(const char *name) { return strcmp(form, name) == 0; }

static int choose(int *take) {
  int total = rows[0] ^ rows[1] ^ rows[2], longest = 0;
  for (int row = 0; row < 3; row++) {
    *take = rows[row] - (rows[row] ^ total);
    if (*take > 0 && !is("misses-wins"))
      return row;
    if (rows[row] > rows[longest])
      longest = row;
  }
  *take = 1;
  return longest;
}

static void answer(void) {
  int take, row = choose(&take);
  if (is("echoes"))
    printf("%d %d %d\n", rows[0], rows[1], rows[2]);
  if (is("chatty"))
    printf("Computer takes %d from pile %c\n", take, 'A' + row);
  else
    printf("%d %d\n", row + !is("from-zero"), take);
}

static int show(void) {
  for (int row = 0; row < 3; row++)
    printf("(%d) %.*s\n", row + 1, rows[row], "|||||");
  return rows[0] + rows[1] + rows[2];
}

/* It asks again for the half that was wrong, and floods its output on a letter. */
static int number(const char *question, int least, int most) {
  int answer = least - 1;
  for (printf("%s", question); scanf("%d", &answer) != 1 || answer < least || answer > most;)
    printf("Encore : ");
  return answer;
}

static void two_questions(void) {
  for (int left = show(), row, take; left > 0; left = show()) {
    do
      row = number("Quelle ligne ? ", 1, 3) - 1;
    while (rows[row] == 0);
    rows[row] -= number("Combien ? ", 1, rows[row]);
    if (show() == 0)
      return;
    row = choose(&take);
    rows[row] -= take;
  }
}

static void whole_game(void) {
  for (int left = show(); left > 0;) {
    int row = 0, take = 0;
    printf("move? ");
    if (scanf("%d, %d", &row, &take) != 2 || row < 1 || row > 3 || take < 1 || take > rows[row - 1])
      continue;
    rows[row - 1] -= take;
    if (show() == 0)
      return;
    row = choose(&take);
    rows[row] -= take;
    left = show();
  }
}

static int read_rows(int *to) { return scanf("%d %d %d", to, to + 1, to + 2) == 3; }

int main(int count, char **arguments) {
  form = arguments[count - 1];
  puts("Welcome to Nim!");
  if (is("whole-game")) {
    whole_game();
  } else if (is("two-questions")) {
    two_questions();
    /* As a `void main` may. */
    return 13;
  } else if (is("one-row")) {
    while (scanf("%d", rows) == 1)
      printf("%d\n", rows[0] % 4 == 1 ? 1 : (rows[0] - 1) % 4);
  } else if (is("reads-all")) {
    int all[100][3], read = 0;
    while (read < 100 && read_rows(all[read]))
      read++;
    for (int index = 0; index < read; index++) {
      memcpy(rows, all[index], sizeof rows);
      answer();
    }
  } else {
    for (;;) {
      if (is("prompts"))
        printf("Enter the 3 rows: ");
      /* With prompts, it misses the end of its input and answers for ever. */
      if (!read_rows(rows) && !is("prompts"))
        break;
      answer();
    }
  }
}
