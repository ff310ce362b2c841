/** A game of Nim in which the last stick wins. Fill in its methods, in order. */
public class Board {
    /** Takes count sticks from a row. Rows count from 1. */
    public record Move(int row, int count) {}

    static final int BITS = 31;

    /** Row 1 is rows[0]. */
    private final int[] rows;

    public Board(int[] rows) {
        this.rows = rows.clone();
    }

    /** The computer's move. */
    public Move chooseMove() {
        Move winning = winningMove();
        return winning != null ? winning : anyMove();
    }

    // Step 1: keep the board.

    /** Whether no stick is left. */
    public boolean isEmpty() {
        throw new UnsupportedOperationException("Step 1: write isEmpty");
    }

    /** Whether the row exists and has that many sticks, and at least one is taken. */
    public boolean isLegal(Move move) {
        throw new UnsupportedOperationException("Step 1: write isLegal");
    }

    /** Takes the sticks of a legal move. */
    public void play(Move move) {
        throw new UnsupportedOperationException("Step 1: write play");
    }

    /** A line such as "(2)  | | |" for each row, with row 1 at the bottom. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("Step 1: write toString");
    }

    // Step 2: play legally.

    /** Any legal move. The board is not empty. */
    public Move anyMove() {
        throw new UnsupportedOperationException("Step 2: write anyMove");
    }

    // Step 3: play to win.

    /** The BITS binary digits of a number, lowest first: 6 starts 0, 1, 1. */
    static int[] toBits(int number) {
        throw new UnsupportedOperationException("Step 3: write toBits");
    }

    /** The number that has these digits. */
    static int toNumber(int[] bits) {
        throw new UnsupportedOperationException("Step 3: write toNumber");
    }

    /** A 1 in each place where the two differ. */
    static int[] xor(int[] a, int[] b) {
        throw new UnsupportedOperationException("Step 3: write xor");
    }

    /** Whether every digit is 0. */
    static boolean allZero(int[] bits) {
        throw new UnsupportedOperationException("Step 3: write allZero");
    }

    /** A move after which the XOR of all rows is all zero, or null if there is none. */
    public Move winningMove() {
        return null;
    }
}
