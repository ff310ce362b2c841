using System.Runtime.InteropServices;

namespace MatchGame;

/// <summary>The calls of <c>marienbad.h</c>.</summary>
internal static class Native
{
    private const string Library = "marienbad";
    internal const ulong RightEnd = ulong.MaxValue;

    internal enum Status { Ok, NullArgument, BadArgument, IllegalMove }

    internal enum EventKind { None, BoardChanged, MoveWanted, GameEnded }

    internal record struct Move(nuint Row, ulong Take, ulong At);

    internal record struct Event(EventKind Kind, byte Player, byte IsComputer, Move Played);

    internal record struct Solution(Outcome Outcome, nuint MoveCount, byte MoreMoves);

    internal abstract class Handle() : SafeHandle(0, ownsHandle: true)
    {
        public override bool IsInvalid => handle == 0;
    }

    internal sealed class Position : Handle
    {
        protected override bool ReleaseHandle()
        {
            marienbad_position_free(handle);
            return true;
        }
    }

    internal sealed class Game : Handle
    {
        protected override bool ReleaseHandle()
        {
            marienbad_game_free(handle);
            return true;
        }
    }

    internal static string LastError() => Marshal.PtrToStringUTF8(marienbad_last_error()) ?? "";

    internal static void Check(Status status)
    {
        if (status != Status.Ok)
        {
            throw status is Status.NullArgument or Status.BadArgument
                ? new ArgumentException(LastError())
                : new InvalidOperationException(LastError());
        }
    }

    [DllImport(Library)]
    private static extern nint marienbad_last_error();

    [DllImport(Library)]
    internal static extern Status marienbad_position_new(
        ulong[] rows,
        nuint rowCount,
        [MarshalAs(UnmanagedType.LPUTF8Str)] string rule,
        [MarshalAs(UnmanagedType.LPUTF8Str)] string lastStick,
        out Position position);

    [DllImport(Library)]
    private static extern void marienbad_position_free(nint position);

    [DllImport(Library)]
    internal static extern Status marienbad_position_rows(Position position, out nint rows, out nuint rowCount);

    [DllImport(Library)]
    internal static extern Status marienbad_solve(Position position, [Out] Move[] moves, nuint capacity, out Solution solution);

    [DllImport(Library)]
    internal static extern Status marienbad_game_new(
        Position start,
        [MarshalAs(UnmanagedType.LPUTF8Str)] string opponent,
        [MarshalAs(UnmanagedType.LPUTF8Str)] string first,
        ulong seed,
        out Game game);

    [DllImport(Library)]
    private static extern void marienbad_game_free(nint game);

    [DllImport(Library)]
    internal static extern Status marienbad_game_next_event(Game game, out Event next);

    [DllImport(Library)]
    internal static extern Status marienbad_game_play(Game game, Move wanted);

    [DllImport(Library)]
    internal static extern Status marienbad_game_position(Game game, out Position position);
}
