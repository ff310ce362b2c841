### A game with a friend on another device.

## A game with a friend on another device, by link or in a room

review = Review
by_link_first = by link: you go first
by_link_second = by link: you go second
watched_here = { $name } (Player { $number })
watched_away = { $name } (Player { $number }, away)
seat_is_free = code { $code }
friend_is_here = your friend is here
friend_is_away = your friend is away
name_is_here = { $name } is here
name_is_away = { $name } is away
older_link = This is an older link.
later_move_known = A later move of this game is known here.
to_the_latest = Go to the latest move
changed_link = A move has been changed.
differs_at = This link differs at move { $number } from the game known here.
to_the_known = Go to the known game
from_this_link = Go on from this link
send_the_result = Send the result
move_and_send = Move, and then send the link to your friend.
send_and_wait = Send them the link, and open the one that they send back.
send_the_link = Send the link
ask_for_a_rematch = Rematch, with sides swapped
show_the_invitation = Show the invitation
waiting_for_a_friend = Waiting for your friend.
you_start = You start.
they_start = They start.
a_friend_waits = A friend is waiting.
join_the_game = Join the game
seats_are_taken = Both seats are taken, so you are watching.
friend_said_no = Your friend said no.
say_no = Say no
you_ask_to_take_back = You have asked to take your move back.
you_ask_for_a_rematch = You have asked for a rematch.
asked_to_take_back = Your friend asks to take their last move back.
allow_it = Allow it
asked_for_a_rematch = Your friend asks for a rematch.
play_again = Play again

## A live game between two people

live_rows_limit = A live game starts with at most { $most } rows.
live_typed_limit = Under a typed rule, a live game's rows hold at most { $most } sticks.
random_rows = Random rows.
these_rows =
    { $count ->
        [one] One row of { $rows }.
       *[other] Rows of { $rows }.
    }
someone_was_quicker = Someone else was quicker, so you are watching.
only_watching = You are only watching.
board_has_changed = The board has just changed. Try again.
not_your_move = It is not your move.
live_moves_limit = A live game has at most { $most } moves.
taken_back = The move has been taken back.
glance_rule = { $rule }. { $ending }
glance_waiting = Waiting for a second player.
