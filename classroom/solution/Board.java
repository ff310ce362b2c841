/** A game of Nim in which the last stick wins. This is the worked solution. */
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
        for (int sticks : rows) {
            if (sticks > 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the row exists and has that many sticks, and at least one is taken. */
    public boolean isLegal(Move move) {
        return move.row() >= 1 && move.row() <= rows.length
                && move.count() >= 1 && move.count() <= rows[move.row() - 1];
    }

    /** Takes the sticks of a legal move. */
    public void play(Move move) {
        rows[move.row() - 1] -= move.count();
    }

    /** A line such as "(2)  | | |" for each row, with row 1 at the bottom. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int row = rows.length; row >= 1; row--) {
            text.append("(" + row + ") " + " |".repeat(rows[row - 1]) + "\n");
        }
        return text.toString();
    }

    // Step 2: play legally.

    /** Any legal move. The board is not empty. */
    public Move anyMove() {
        int row = 1;
        while (rows[row - 1] == 0) {
            row++;
        }
        return new Move(row, 1);
    }

    // Step 3: play to win.

    /** The BITS binary digits of a number, lowest first: 6 starts 0, 1, 1. */
    static int[] toBits(int number) {
        int[] bits = new int[BITS];
        for (int place = 0; place < BITS; place++) {
            bits[place] = number % 2;
            number /= 2;
        }
        return bits;
    }

    /** The number that has these digits. */
    static int toNumber(int[] bits) {
        int number = 0;
        for (int place = BITS - 1; place >= 0; place--) {
            number = 2 * number + bits[place];
        }
        return number;
    }

    /** A 1 in each place where the two differ. */
    static int[] xor(int[] a, int[] b) {
        int[] sum = new int[BITS];
        for (int place = 0; place < BITS; place++) {
            sum[place] = (a[place] + b[place]) % 2;
        }
        return sum;
    }

    /** Whether every digit is 0. */
    static boolean allZero(int[] bits) {
        return toNumber(bits) == 0;
    }

    /** A move after which the XOR of all rows is all zero, or null if there is none. */
    public Move winningMove() {
        for (int row = 1; row <= rows.length; row++) {
            for (int count = 1; count <= rows[row - 1]; count++) {
                Board after = new Board(rows);
                after.play(new Move(row, count));
                int[] sum = toBits(0);
                for (int sticks : after.rows) {
                    sum = xor(sum, toBits(sticks));
                }
                if (allZero(sum)) {
                    return new Move(row, count);
                }
            }
        }
        return null;
    }
}
