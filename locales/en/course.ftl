### The course. A stage uses only words that it or an earlier one has taught.

## What a move in a lesson has left, in the words of that lesson

left_nothing = That takes the last stick.
left_zeros = That leaves only the number 0, which is like no sticks at all.
left_numbers =
    { $count ->
        [one] That leaves the number { $numbers }.
       *[other] That leaves the numbers { $numbers }.
    }
left_singles =
    { $count ->
        [1] That leaves one stick.
       *[other] That leaves { $count } single sticks, { $parity }.
    }
left_a_winning_size = That leaves { $size }, and the computer could leave { $left }.
left_one_row = That leaves one row, and the computer could take all of it.
left_sticks =
    { $count ->
        [one] That leaves { $count } stick.
       *[other] That leaves { $count } sticks.
    }
left_a_long_row = That leaves one long row, and the computer could use your trick.
left_even_columns = Every column has an even number of 1s.
left_an_odd_column = That leaves a column with an odd number of 1s.
left_a_lonely_group = That leaves a group with no partner.
left_a_way_to_copy = That leaves { $rows }, and the computer could leave just two equal rows.
that_leaves = That leaves { $numbers }.
left_a_way_to_123 = That leaves { $rows }, and the computer could leave 1, 2 and 3.

## The stages. A title gives nothing away. The goal says what to do in a task, the tip is the first
## hint, and the name and the moral of the idea come last.

stage_goal = { $stage-goal }
stage_tip = { $stage-tip }
stage_name = { $stage-name }
stage_moral = { $stage-moral }

stage_twenty_one = The 21 game
    .goal = Leave 1, 5, 9, 13 or 17 sticks, and win.
    .tip = Count down to the next mark, and take that many.
    .name = Losing numbers
    .moral = 1, 5, 9, 13, 17 and 21 are losing numbers: whoever faces one loses. Every game here has such a trick. Hand the other player a loser, again and again.
twenty_one_scene_1 = First a warm-up with its own rules: take 1, 2 or 3 sticks, and the last stick LOSES. Here are 5, and the computer starts. Say it takes 1.
twenty_one_scene_2 = You take 3, and it is stuck with the last stick! If it takes 2, you take 2. If it takes 3, you take 1. Your move and its move add up to 4.
twenty_one_scene_3 = So leave 5 and you win. Leave 9, and you can get to 5 in the same way. The marks show how many sticks to leave: 1, 5, 9, 13, 17.

stage_two_rows = Two rows
    .goal = Make the rows equal, and keep them equal.
    .tip = Take from the longer row, until it matches the shorter one.
    .name = Copying
    .moral = This trick is called copying. Two equal rows lose for whoever faces them. So make the rows equal, and then copy every move.
two_rows_scene_1 = Now real Nim! Take as many as you like, but from one row only, and the last stick WINS. These rows are equal. Say the computer takes 3 from the top.
two_rows_scene_2 = You take 3 from the other row, and they are equal again. Whatever it takes, you can take the same. So the last stick will be yours.

stage_single_sticks = Single sticks
    .goal = Leave an even number of single sticks.
    .tip = Count the single sticks. Then take all of the long row, or all but one.
    .name = Odd and even
    .moral = When only single sticks are left, just count them. An even number loses for whoever faces it. It is copying again: they go in twos.
single_sticks_scene_1 = Rows of one stick go one at a time. If the computer starts here: computer, you, computer, you. With 2, 4 or 6 of them, you get the last one.
single_sticks_scene_2 = With one long row, you choose: take all of it, or leave one stick. Here, leave one. That makes 4 single sticks, an even number.

stage_small_shapes = Three small rows
    .goal = Leave rows of 1, 2 and 3. Or leave two equal rows and nothing else.
    .tip = Look for a way to leave 1, 2 and 3 in any order. If two rows are equal, take all of the third.
    .name = Losing shapes
    .moral = 1, 2, 3 is a losing shape, just like two equal rows. There are many more, such as 1, 4, 5. Next you will see how to spot them all.
small_shapes_scene_1 = Rows of 1, 2 and 3, and it is the computer's turn. Say it takes 1 from the top row.
small_shapes_scene_2 = You take the single stick, and leave two equal rows! Whatever it takes from 1, 2 and 3, you can answer with two equal rows.
small_shapes_scene_3 = So 1, 2 and 3 is good to leave, in any order. Here you take 3 from the top row, and there it is.

stage_groups = Fours, twos and ones
    .goal = Leave every group with a partner.
    .tip = Take all the marked groups: they have no partner.
    .name = Pairing up
    .moral = This is the big trick of Nim: pair up the groups. If every group has a partner, whoever faces it loses. Two equal rows and 1, 2, 3 both work that way.
groups_scene_1 = Push the sticks of each row into groups of 4, 2 and 1, the biggest first. 7 is 4 + 2 + 1, and 5 is 4 + 1.
groups_scene_2 = Now look up and down. Two 4s, two 2s, two 1s: every group has a partner. Whoever moves now must spoil that. It is a losing shape!
groups_scene_3 = Here the group of 1 has no partner, so it is marked. Take it away, and every group has a partner.
groups_scene_4 = Partners come in twos. Here are three 4s, so one of them is left over. Take it away, and the other two are a pair.

stage_breaking = Making change
    .goal = Leave every group with a partner.
    .tip = Go to the row with the biggest marked group. Cover it up. Which groups in the other rows need a partner? Leave just those.
    .name = Breaking a group
    .moral = You can break a big group into the small ones that you need. So if any group has no partner, some move pairs them all up. That move wins.
breaking_scene_1 = Here a 2 and a 1 have no partner, but they are in different rows. You cannot take both. Go to the row with the biggest marked group: the 2.
breaking_scene_2 = Cover that row up. In the other rows, only a 1 needs a partner. So leave exactly 1 in this row: take one stick from the 2.
breaking_scene_3 = The 2 has turned into a 1, like a coin into small change. Now every group has a partner.

stage_binary = Ones and zeros
    .goal = Leave an even number of 1s in every column.
    .tip = Go to the row with the leftmost marked 1. In each column with a mark, turn its 1 into 0, or 0 into 1. Leave what that makes.
    .name = Binary
    .moral = Ones and zeros like these are called binary. The groups with no partner add up to the nim-sum: a 4 and a 2 make 6. Leave a nim-sum of 0, and you win.
binary_scene_1 = Look at the middle row. Does it have a 4? Yes. A 2? No. A 1? Yes. There is a quick way to write that: 1 for yes, and 0 for no.
binary_scene_2 = So the row of 5 is 1 0 1. Each size of group has its own column. When every group has a partner, every column has an even number of 1s.
binary_scene_3 = Longer rows have groups of 8 too: 12 is 8 + 4. Here two columns have a marked 1, with no partner. Go to the row with the leftmost one.
binary_scene_4 = In those two columns, turn its 1 into 0 and its 0 into 1. It becomes 1 0 1 0, which is 8 + 2. So leave ten sticks.

stage_misere = The last stick loses
    .goal = Pair up groups. With one long row, leave an odd number of single sticks.
    .tip = Is only one row long? Then leave an odd number of single sticks. If not, give every group a partner.
    .name = Misère
    .moral = The game in which the last stick loses is called misère (say mee-ZAIR). Play as usual until one long row is left. Then leave an odd number of single sticks.
misere_scene_1 = Now the last stick LOSES. If the computer starts here: computer, you, computer. It gets the last one. So leave an odd number of single sticks.
misere_scene_2 = A row of 2 or more is long. When just one long row is left, cut it to one stick or none. Here, leave one: that makes 3 single sticks.
misere_scene_3 = While two or more rows are long, nothing changes: pair up the groups as before. Only the very end is different.

stage_values = A new rule
    .goal = Leave two equal numbers, or 1, 2 and 3. A 0 does not count. Each stick taken makes a number one less.
    .tip = Which number must change, and to what? Count down to that: below 0 comes 3 again.
    .name = Values
    .moral = A row's number is called its value: the first one that no move in it can reach. With values, pairing up wins under any rule, if the last stick wins.
values_scene_1 = Take only 1, 2 or 3, and the last stick wins. Now 4 sticks are like none at all. Say the computer takes 1: you just take the other 3.
values_scene_2 = So count off fours, and see what is left over. That is the row's number. A row of 4 has the number 0, a row of 5 has 1, and 10 has 2.
values_scene_3 = Another way: a row of 5 can become 4, 3 or 2, with the numbers 0, 3 and 2. Count 0, 1, 2, 3. The first one that it cannot reach is 1: its number.
values_scene_4 = Now play as if the numbers were the rows. These are 1 and 3. Take 2 from the top row, and they are 1 and 1: equal!

stage_final = The perfect player
    .goal = Pair up the groups on every move. Of three, one is left over.
    .tip = Find the biggest group that has no partner, and go to its row.
    .name = Perfect play
    .moral = You beat the perfect player! Now no one can beat you from a start that can be won. If the groups are paired up at the start, let the other player go first.
final_scene_1 = The last test: an opponent that never makes a mistake. You start, from rows that you can win. Nothing is marked, and one wrong move loses.

## How far a player has come

progress_is_newer = it was written by a newer marienbad
progress_is_damaged = it is damaged

## A stage of the course in a session

no_such_stage = The course has the stages 1 to { $count }.
why_costs_the_star = Why tells you the move, so this one would earn no star. Ask again to see it.
stage_heading = Stage { $number }/{ $count }: { $stage }
watch = Watch ({ $number } of { $count }).
you_learned = You learned: { $stage-name }.
that_move_loses = That move loses.
perfect_would_win = The perfect player would win from here.
not_that_one = Not that one. Try again.
no_star_for_a_slip = Do one with no wrong move to earn the star.
no_star_when_told = Do one without being told the move to earn the star.
star_earned = You earn a star!
