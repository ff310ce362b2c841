### A game with a friend on another device.

## A game with a friend on another device, by link or in a room

review = Review
by_link_first = by link: you go first
by_link_second = by link: you go second
watched_here = { $name } (Player { $number })
watched_away = { $name } (Player { $number }, away)
seat_is_free = code { $code }
friend_is_here = your friend is here
friend_is_away = your friend is away (code { $code })
name_is_here = { $name } is here
name_is_away = { $name } is away (code { $code })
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
cancel_the_game = Cancel the game
this_is_an_earlier_game = This is an earlier game.
to_the_latest_game = Back to the latest game
i_am = I am { $who }
you_ask_for_the_seat = You have asked for the seat. The other player, or a teacher, can hand it to you.
someone_asks_for_the_seat = Someone on another device says that they are your friend, and asks for their seat.
hand_the_seat_over = Hand it over

## A pupil's game in a lesson

round_against = Round { $number }, against { $who }
round_and_away = Round { $number }, { $name } is away
has_left = { $who-capital } has left the lesson.
round_was_ended = No winner.
no_one_wins = Your teacher has ended the round early.
others_still_play = The review opens when the round is over.
wait_for_the_teacher = This page moves on with the class.
