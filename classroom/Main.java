import java.util.Arrays;
import java.util.Scanner;

/** Runs a {@link Board}. There is nothing to change in this file. */
public class Main {
    /** With no argument two people play; with "computer", one; "grade" serves marienbad grade. */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String mode = args.length > 0 ? args[0] : "";
        if (!mode.equals("grade")) {
            play(input, mode.equals("computer"));
            return;
        }
        while (input.hasNextLine()) {
            Board.Move move = new Board(numbers(input.nextLine())).chooseMove();
            System.out.println(move.row() + " " + move.count());
        }
    }

    private static void play(Scanner input, boolean againstComputer) {
        Board board = new Board(new int[] {1, 3, 5});
        int player = 2;
        while (!board.isEmpty()) {
            player = 3 - player;
            System.out.print(board);
            Board.Move move = againstComputer && player == 2 ? board.chooseMove() : ask(input, board);
            if (move == null) {
                return;
            }
            System.out.println("Player " + player + " takes " + move.count() + " from row " + move.row() + ".");
            board.play(move);
        }
        System.out.println("Player " + player + " wins.");
    }

    /** A legal move, or null at the end of input. */
    private static Board.Move ask(Scanner input, Board board) {
        System.out.print("move? ");
        while (input.hasNextLine()) {
            String line = input.nextLine();
            if (line.matches("\\s*\\d{1,9}[\\s,]+\\d{1,9}\\s*")) {
                Board.Move move = new Board.Move(numbers(line)[0], numbers(line)[1]);
                if (board.isLegal(move)) {
                    return move;
                }
            }
            System.out.print("Type a row and a count that it has, like 3 2.\nmove? ");
        }
        return null;
    }

    private static int[] numbers(String line) {
        return Arrays.stream(line.trim().split("[\\s,]+")).mapToInt(Integer::parseInt).toArray();
    }
}
