### What many sentences are made of.

language_tag = { "en" }

## What stands between the items of a list

between_sentences = { " " }
between_items = ,{ " " }
and_the_last = { " " }and{ " " }
or_the_last = { " " }or{ " " }

## The players. A sentence chooses its verb by `kind`, which is not translated.

player_you = you
    .kind = { "you" }
    .capital = You
    .whose = Your
    .whose-lower = your
    .short = You
player_computer = the computer
    .kind = { "other" }
    .capital = The computer
    .whose = The computer's
    .whose-lower = the computer's
    .short = Computer
player_opponent = your opponent
    .kind = { "other" }
    .capital = Your opponent
    .whose = Your opponent's
    .whose-lower = your opponent's
player_friend = your friend
    .kind = { "other" }
    .capital = Your friend
    .whose = Your friend's
    .whose-lower = your friend's
    .short = Friend
player_numbered = Player { $number }
    .kind = { "other" }
    .capital = Player { $number }
    .whose = Player { $number }'s
    .whose-lower = Player { $number }'s
    .short = Player { $number }
player_named = { $name }
    .kind = { "other" }
    .capital = { $name }
    .whose = { $name }'s
    .whose-lower = { $name }'s
    .short = { $name }
player_to_move = the first player
    .kind = { "other" }
    .capital = The first player
    .whose = The first player's
    .whose-lower = the first player's
player_not_to_move = the second player
    .kind = { "other" }
    .capital = The second player
    .whose = The second player's
    .whose-lower = the second player's

## What a row's value is called: before the course has named it, and after

noun_remainder = remainder
    .plural = remainders
noun_value = value
    .plural = values

## The names of levels

level =
    { $name ->
        [easy] easy
        [medium] medium
        [hard] hard
        [perfect] perfect
        [human] human
       *[other] { $name }
    }

## So many sticks

sticks =
    { $count ->
        [one] { $count } stick
       *[other] { $count } sticks
    }
