### What the core says. It has no Fluent, so in English each message is one line with no variants.
### `crates/core/english.ftl` is a copy of this file, since the core is published alone.

just_one_stick = 1 stick
several_sticks = { $count } sticks

## How much work may be done, and who watches it

not_a_budget = { $text } is not a budget. Use a whole number from 1, or unlimited.
stopped_by_budget = the budget ran out
stopped_by_request = the work was cancelled
stopped_by_memory = there is not enough memory
stopped_by_rule = the rule failed

## The turns of a game, for every front end

at_move = move { $number }: { $cause }

## The opponents' names

not_a_depth = { $text } is not a depth. Use 1 to { $most } moves, as in search:4.
not_an_opponent = { $text } is not an opponent. Use { $names }.

## A game as text that a person can also type

saved_too_large = A saved game has at most { $most } MiB.
saved_not_text = This is not plain text. Save it as UTF-8.
saved_without_rows = This is not a saved game: it has no line such as "rows: 1 3 5 7".
saved_by_a_newer = This game has format version { $version }, and this program reads version { $known }. Use a newer marienbad.
too_many_settings = There are too many settings. Keep one of each.
saved_strange_line = { $text } is not part of a saved game. A line is a move, or starts with { $keys }
set_twice = { $key } is given twice. Keep one.
saved_names_a_game = { $text } names a game that no setting states. Add { $meant } above the moves, or else { $usual }.
on_line = line { $number }: { $cause }

## The sides of a game, and the classic starts

not_a_side = { $text } cannot move first. Use you or computer.
not_a_preset = { $text } is not a preset. Use { $names }.

## Why a move is refused, and what could be played instead

row_has_only = Row { $row } has only { $sticks }.
no_such_row = There is no row { $row }. The last row is { $rows }.
empty_row = Row { $row } is empty. Choose another row.
start_by = Start at stick { $last } or before.
not_your_turn = It is not your turn.
game_over = The game is over.
game_too_long = The game is past the limit: its rows times its moves may be at most { $most }.
takes_at_least_one = A move takes at least one stick.
cannot_take = You cannot take { $take } from row { $row }.
take_between = Take { $least } to { $most }.
row_only_splits = That row can only be split: type the row, 0, and the first stick of the right part.
row_has_no_move = No move is left in that row.
take_one_of = Take { $counts }.
take_such_as = Take { $counts } or another number that the rule allows.
two_unequal_parts = two parts of different sizes
two_parts = two parts
no_part = nothing
one_part = one part
split_must_leave = A split must leave { $parts }. Type the row, 0, and the first stick of the right part.
would_split = That would split the row. Take from its end.
take_must_leave = Taking { $sticks } must leave { $parts } of the row.

## The rows, with the rule and the ending that they are played under

not_an_ending = { $text } is not an ending. Use wins or loses.
last_stick_wins = The last stick wins.
last_stick_loses = The last stick loses.
cannot_move_loses = Whoever cannot move loses.
cannot_move_wins = Whoever cannot move wins.

## A move as it is asked for, and a move that has been checked

no_row_zero = There is no row 0. The first row is 1.
no_stick_zero = There is no stick 0. The first stick is 1.
move_form = Type a row and a count, like 3 2.
too_many_numbers = That is too many numbers.
row = row { $number }
row_sized = the { $size } in row { $number }
row_left_end = the left end of row { $number }
row_right_end = the right end of row { $number }
leaves_none = none
split = split { $row } into { $leaves }
    .does = splits { $row } into { $leaves }
    .capital = Split { $row } into { $leaves }
one_stick = stick { $first }
two_sticks = sticks { $first } and { $last }
run_of_sticks = sticks { $first } to { $last }
take_leaving = take { $taken } from { $row }, leaving { $leaves }
    .does = takes { $taken } from { $row }, leaving { $leaves }
    .capital = Take { $taken } from { $row }, leaving { $leaves }
take = take { $taken } from { $row }
    .does = takes { $taken } from { $row }
    .capital = Take { $taken } from { $row }

## Rules as people type them, and their canonical names

not_a_rule = { $text } is not a rule.
both_cases = It has both { $small } and { $capital }, which are one name here: n is the row, and k the sticks taken. Write a number for anything else.
try_rule = Try { $rule }.
takes_nothing = A move must take at least 1.
hexadecimal = Hexadecimal codes, whose moves may leave three parts, are outside Marienbad's scope.
too_many_digits = An octal code has at most { $most } digits.
base_zero = The base is at least 1.
only_those = To take only those numbers, try { $rule }.
empty_set = Its set is empty.
too_many_counts = A set holds at most { $most } numbers.
drop_zero = Leave the 0 out.
code_with_a_mark = The one code with a ! here is 4!.0, which is grundy.
cycle_form = Digits that repeat for ever stand last, in brackets.
code_form = An octal code has only digits and a point.
digit_too_high = Octal digits run from 0 to 7.
before_the_point = Before the point stands 0, or 4 if a row may be split without taking.
code_without_a_point = An octal code has a point.
nearest_rule = The nearest is { $rule }.
some_rules = Some that are: nim, max:3, subtract:2,5,7, kayles, 0.137 and take:k*k<=n.
wythoff = In Wythoff's game a move may take from two rows
staircase = In staircase Nim a move carries sticks to another row
moore = In Moore's Nim a move may take from several rows
fibonacci_nim = In Fibonacci Nim a move depends on the one before
marbles = That is a preset, whose rule is half.
out_of_scope = { $why }, which is outside Marienbad's scope: here a move depends on one row, and changes only that.

## A set of numbers, held as ranges so that a billion of them take no room

stray_dash = A dash stands between two numbers.
two_dashes = A range has one dash.
backwards = { $text } runs backwards.
too_many_ranges = A set holds at most { $most } numbers and ranges.
zero_in_set = A move takes at least 1, so the set cannot hold 0.

## Rules that people type

rule_divides_by_zero = The rule divides by zero at n = { $n }, k = { $k }. Guard the division with &&, as in k>1 && n%(k-1)==0.
rule_overflows = The rule overflows at n = { $n }, k = { $k }. Its numbers must stay below 2^127.
rows_too_long_for_rule = Under this typed rule, moves can be listed and played in rows of at most { $most } sticks. Use shorter rows, or a named rule.

## Reading a condition, with each mistake shown at its place

typed_too_long = A typed rule has at most { $most } characters.
never_opened = this bracket was never opened
wants_an_operator = an operator is wanted
at_its_end = At its end, { $cause }.
at_character = At character { $number }, { $text }: { $cause }.
wants_an_operand = a number, n, k, gcd( or a bracket is wanted
no_powers = there are no powers: write k*k
write_at_most = write <= or >=
write_equal = write == to compare
write_unequal = write != for "is not"
write_and = write && for "and"
write_divides = write n%k==0 for "k divides n"
write_or = write || for "or"
write_remainder = write % for the remainder
write_times = write * to multiply
write_whole = numbers are whole: for k<=0.5*n, write 2*k<=n
nested_too_deep = brackets and signs nest at most 32 deep
not_of_a_number = ! needs a condition in brackets, as in !(k==2)
never_closed = a closing bracket is wanted
gcd_form = gcd takes two numbers, as in gcd(n,k)
no_roots = there are no roots: for k<=sqrt(n), write k*k<=n
write_not = write ! for "not"
unknown_name = the only names are n for the row, k for the sticks taken, and gcd
constant_too_large = a number must be below 2^127
chained = comparisons do not chain: write 2<=k && k<=5
wants_a_condition = this is a number, and a condition is wanted, such as k==3, k<=n/2 or n%k!=0

## Each rule in a sentence

rule_one = Take 1 stick from one row.
rule_one_of = Take { $counts } sticks from one row.
rule_nim = Take one or more sticks from one row.
rule_up_to = Take 1 to { $most } sticks from one row.
rule_all_but = Take any number from one row, but not { $counts }.
rule_squares = Take 1, 4, 9, 16 or another square from one row.
rule_primes = Take 2, 3, 5, 7 or another prime from one row.
rule_fibonacci = Take 1, 2, 3, 5, 8 or another Fibonacci number from one row.
rule_powers = Take { $first } or another power of { $base } from one row.
rule_half = Take from 1 stick up to half of one row.
rule_divisors = Take a number that divides the row, but not the whole row.
rule_adjacent = Take one or more sticks side by side.
rule_kayles = Take 1 stick, or 2 side by side.
gap_splits = A gap splits the row.
side_by_side = { $counts } side by side
rule_lasker = Take any number from one row, or split a row in two.
rule_grundy = Split a row into two of different sizes.
rule_typed = Take k sticks from a row of n, if { $condition }.
from_to = { $first } to { $last }
digit_1 = { $counts } if that is the whole row
digit_2 = { $counts } from the end of a longer row
digit_3 = { $counts } from the end of a row
digit_4 = { $counts } from inside a row
digit_5 = { $counts } as a whole row or from inside one
digit_6 = { $counts } from anywhere in a longer row
digit_7 = { $counts } from anywhere in a row
or_more = { $first } or more
and_so_on = { $first } and so on
or_take = { $ways }; or take { $way }
rule_without_moves = No move is allowed.
rule_split = Split a row in two.
rule_take = Take { $ways }.
rule_take_or_split = Take { $ways }; or split a row in two.

## Exact answers

value_unknown = The value of a row of { $longest } is not known: { $stopped } at row { $row }, with no period proved.
search_unfinished = Under this rule and ending no quotient was found that covers the position. It needs a search, and { $stopped }.

## Reading what people type, quoting it back safely, and what the library says to them

number_rounded = { $text } has an exponent, so it may be rounded: write every digit.
not_a_number = { $text } is not a number.
number_negative = { $text } is negative.
number_with_a_point = { $text } may mean { $digits } or a decimal: write it without the point.
number_not_whole = { $text } is not a whole number.
number_too_large = { $text } is too large: the most is { $most }.

## One line of rows, as it comes from an editor, a spreadsheet or a contest

no_rows = There are no rows. Give them as numbers, like 1 3 5 7.
too_many_rows = There are more than { $most } rows, which is the limit.
drop_the_comma = Write one number without the comma, and several with the same separator throughout and no leading zeros.
drop_the_space = Write one number without the space, and several with the same separator throughout and no leading zeros.
drop_the_mark = Write one number without the mark between its digits, and several with the same separator throughout and no leading zeros.
one_or_several = { $text } may be one number or several.

## Values drawn as SVG. Many points are counted in a grid, so the size has a bound

plot_by_stick = Values of { $rule }, rows { $from } to { $to } (the last stick wins)
plot_by_move = Values of { $rule }, rows { $from } to { $to } (the last move wins)
plot_across = sticks in the row
head_value = value

## Why a position is won or lost, as a teacher would put it on the blackboard

working_over = No move is left, so the other player made the last one.
all_paired = Every group has a partner.
in_brackets = A group in [brackets] has no partner.
ones_are_groups = Each 1 is a group of sticks, and equal groups pair off.
by_search = Under this rule and ending, the rows' values do not tell who wins, so every line of play was followed to its end.
search_wins = The way to win is to { $win }: every reply to that has a winning answer.
search_loses = Every move has a winning answer.
is_long = has more than one stick
singles = single sticks
is_rich = has a value above 1
ones = rows of value 1
columns_until = That goes on until one row alone { $is_rich }. Whoever keeps the columns even then leaves an odd number of { $ones }, and wins.
columns_end = At the end every column is even, so whoever keeps them even moves last.
count_is_even = It is { $count }, an even number. Make it odd: { $win }. Then the other player is left with the last move.
count_is_odd = It is { $count }, an odd number, so the player to move is left with the last move.
only_the_count = No row { $is_rich }, so only the number of { $ones } matters.
strategy_turns = Only one row { $is_rich }, and here the strategy turns. Even columns would leave an even number of { $ones }, and the last move to the wrong player. Leave an odd number instead: { $win }. That makes { $count } of them.
make_even = To make every column even, { $win }:
even_again = Any reply makes some column odd, and they can all be made even again.
all_even = Every column is even. Any move makes some column odd, and the other player can make them all even again.
rows_in_binary = Write each row in binary, with a 1 for each group that it has. Then add each column without carrying: an even number of 1s gives 0, and an odd number 1.
value_is_size = Here it is simply the number of sticks.
value_is_remainder = Here it is the remainder after dividing by { $divisor }.
value_of_lasker = Here it is the number of sticks, with 3 and 4 exchanged, 7 and 8, and so on.
value_of_half = Here it is half of an even row. An odd row has the value of its half, rounded down.
value_of_divisors = Here it is how many times 2 divides the row.
value_is_parity = Here it is 1 for an odd row, and 0 for an even one.
value_of_powers = Here, divide the row by { $divisor }: its value is 2 if the remainder is { $base }, 1 if that is odd, and otherwise 0.
value_of_range = Here it is how many whole times { $least } fits in the remainder after dividing by { $divisor }.
proved_to_repeat = From { $start } sticks on, the values are proved to repeat every { $length }.
proved_to_rise = From { $start } sticks on, { $length } more are proved to add { $rise } to the value.
what_a_value_is = Each row plays like a Nim row of some size, called its value. To find it, list the values of what a move can leave: the least one that is missing is the row's.
values_in_binary = Write each value in binary, and add each column without carrying.
odd_column = The { $size } column is odd.
many_odd_columns = { $count } columns are odd.
odd_columns = The { $sizes } columns are odd.

## The working of an answer from a misère quotient

all_rows = all rows
rows_up_to = rows of up to { $longest }
some_losing = one of { $count } losing elements
by_product = Under this rule and ending, the rows' values do not tell who wins. Instead each row has one of the { $order } elements of the game's misère quotient, which is proved for { $reach }. Multiply them: the player to move loses if the product is { $losing }.
product_loses = That is a losing element. Every move leaves one that is not, and the other player can make it a losing one again.
product_wins = That is not a losing element. To leave one, { $win }:
product_again = Any reply can be answered with a losing element again, until the other player has to make the last move.
head_sticks = sticks
head_element = element
head_product = product

## The rows' values in binary, and their sum without carries

other_rows = the other { $count }
head_nim_sum = nim-sum
head_binary = binary

## Hints

hint_can_win = You can win from here.
hint_row = Look at row { $row }.
hint_move = To win, { $win }.
hint_lost = No move wins against best play.
hint_unknown = This position is too large for an exact answer, so there is no hint.
