package app.huarong;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The puzzle's rules on square boards in rows notation, so that the app is not its own judge. */
final class Rules {
    private Rules() {}

    /** The board after moves of UDLR, or null if one is illegal. */
    static String after(String board, String ways) {
        List<String> tiles = Arrays.asList(board.split("[ /]"));
        int side = (int) Math.sqrt(tiles.size());
        for (char way : ways.toCharArray()) {
            int gap = tiles.indexOf("0");
            int column = gap % side + (way == 'L' ? 1 : way == 'R' ? -1 : 0);
            int row = gap / side + (way == 'U' ? 1 : way == 'D' ? -1 : 0);
            if (Math.min(column, row) < 0 || Math.max(column, row) >= side) {
                return null;
            }
            Collections.swap(tiles, gap, row * side + column);
        }
        StringBuilder text = new StringBuilder(tiles.get(0));
        for (int index = 1; index < tiles.size(); index++) {
            text.append(index % side == 0 ? '/' : ' ').append(tiles.get(index));
        }
        return text.toString();
    }

    /** A shortest solution of a 3×3 board. */
    static String solve(String start) {
        String goal = "1 2 3/4 5 6/7 8 0";
        Map<String, String> paths = new HashMap<>(Map.of(start, ""));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!paths.containsKey(goal)) {
            String board = queue.remove();
            for (String way : List.of("U", "D", "L", "R")) {
                String next = after(board, way);
                if (next != null && paths.putIfAbsent(next, paths.get(board) + way) == null) {
                    queue.add(next);
                }
            }
        }
        return paths.get(goal);
    }
}
