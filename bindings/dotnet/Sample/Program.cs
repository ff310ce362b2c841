using MatchGame;

using var game = new MatchStickGame();

game.Moved += (_, _) =>
{
    Console.WriteLine("New state:");
    foreach (var (sticks, index) in game.State.Select((sticks, index) => (sticks, index)))
    {
        Console.WriteLine($"{index}:{string.Concat(Enumerable.Repeat(" |", sticks))}");
    }
};

game.InputRequested += (_, _) =>
{
    Console.Write("Enter a move>");
    if (Console.ReadLine() is not { } line)
    {
        return;
    }

    // What is not two numbers is an illegal move, so the game asks again.
    int[] numbers = Array.ConvertAll(line.Split([' ', ',', '\t'], StringSplitOptions.RemoveEmptyEntries), word => int.TryParse(word, out int number) ? number : -1);
    var (index, count) = numbers is [var first, var second] ? (first, second) : (-1, -1);
    game.MakePlayerMove(index, count);
    if (game.Refusal is not null)
    {
        Console.WriteLine("Type the index of a row, from 0, and how many of its sticks to take, like 0 2.");
    }
};

game.GameEnded += (_, ended) =>
{
    Console.WriteLine("Game ended");
    Console.WriteLine(ended.PlayerWins ? "you win!" : "You lose!");
};

game.Begin();
