import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

/** A student's program, in the form that its argument names. */
public class Nim {
    static String form;
    static PrintWriter out;

    public static void main(String[] args) {
        form = args[0];
        out = new PrintWriter(System.out, !form.equals("unflushed"));
        out.println("Welcome to Nim!");
        Scanner input = new Scanner(System.in);
        switch (form) {
            case "whole-game" -> wholeGame(input);
            case "letters" -> letters(input);
            case "reads-all" -> Arrays.stream(input.useDelimiter("\\z").next().split("\n")).forEach(Nim::answer);
            case "chatty" -> answer(input.nextLine());
            case "prompts" -> {
                while (true) {
                    System.out.print("Enter the 3 rows: ");
                    answer(new Scanner(System.in).nextLine());
                }
            }
            default -> {
                while (input.hasNextLine()) {
                    answer(input.nextLine());
                }
            }
        }
        out.close();
    }

    static int[] numbers(String line) {
        return Arrays.stream(line.trim().split("[ ,]+")).mapToInt(Integer::parseInt).toArray();
    }

    static int[] choose(int[] rows) {
        int total = Arrays.stream(rows).reduce(0, (a, b) -> a ^ b);
        int longest = 0;
        for (int row = 0; row < rows.length; row++) {
            if ((rows[row] ^ total) < rows[row] && !form.equals("misses-wins")) {
                return new int[] {row, rows[row] - (rows[row] ^ total)};
            }
            longest = rows[row] > rows[longest] ? row : longest;
        }
        return new int[] {longest, 1};
    }

    static void answer(String line) {
        int[] move = choose(numbers(line));
        if (form.equals("echoes")) {
            out.println(line);
        }
        out.println(switch (form) {
            case "chatty" -> "Computer takes " + move[1] + " from pile " + (char) ('A' + move[0]);
            case "one-row" -> "" + Math.max(1, (numbers(line)[0] - 1) % 4);
            case "from-zero" -> move[0] + " " + move[1];
            default -> (move[0] + 1) + " " + move[1];
        });
    }

    static boolean show(int[] rows) {
        for (int row = 2; row >= 0; row--) {
            out.println("(" + (row + 1) + ")" + "  |".repeat(rows[row]) + "\n");
        }
        return rows[0] + rows[1] + rows[2] > 0;
    }

    /** It asks for a name, lists its piles, and asks for a letter and a count apart. */
    static void letters(Scanner input) {
        System.out.print("Your name: ");
        input.nextLine();
        int[] rows = {1, 3, 5};
        for (boolean isOurs = true; rows[0] + rows[1] + rows[2] > 0;) {
            out.println("Piles A to C: " + Arrays.toString(rows));
            int[] move = choose(rows);
            if (isOurs) {
                System.out.print("Pile: ");
                move[0] = input.next().charAt(0) - 'A';
                System.out.print("Count: ");
                move[1] = input.nextInt();
            }
            if (move[0] >= 0 && move[0] < 3 && move[1] >= 1 && move[1] <= rows[move[0]]) {
                rows[move[0]] -= move[1];
                isOurs = !isOurs;
            }
        }
    }

    static void wholeGame(Scanner input) {
        int[] rows = {1, 3, 5};
        boolean goesOn = show(rows);
        while (goesOn) {
            System.out.print("move? ");
            int[] move = numbers(input.nextLine());
            if (move[0] >= 1 && move[0] <= 3 && move[1] >= 1 && move[1] <= rows[move[0] - 1]) {
                rows[move[0] - 1] -= move[1];
                if (goesOn = show(rows)) {
                    move = choose(rows);
                    rows[move[0]] -= move[1];
                    goesOn = show(rows);
                }
            }
        }
        System.out.print("Play again? ");
        input.nextLine();
    }
}
