import java.util.Scanner;

/** Temple of the Bone as a student would write it, for timing the judge. */
public class Temple {
    static char[][] board;

    static boolean escapes(int row, int col, int left) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length) return false;
        if (board[row][col] == 'D') return left == 0;
        if (board[row][col] == 'X' || left == 0) return false;
        board[row][col] = 'X';
        boolean found = escapes(row, col + 1, left - 1) || escapes(row + 1, col, left - 1)
                || escapes(row, col - 1, left - 1) || escapes(row - 1, col, left - 1);
        board[row][col] = '.';
        return found;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int rows; (rows = input.nextInt()) > 0;) {
            int cols = input.nextInt(), seconds = input.nextInt();
            String cells = "";
            board = new char[rows][];
            for (int row = 0; row < rows; row++) {
                board[row] = input.next().toCharArray();
                cells += new String(board[row]);
            }
            int start = cells.indexOf('S'), door = cells.indexOf('D');
            int sum = start / cols + start % cols + door / cols + door % cols + seconds;
            System.out.println(sum % 2 == 0 && escapes(start / cols, start % cols, seconds) ? "YES" : "NO");
        }
    }
}
