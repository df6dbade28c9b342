package kakao.blind2020;

import java.util.*;

public class Solution {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static boolean[][][] seen = new boolean[100][100][2];
    static Queue<Robot> queue = new ArrayDeque<>();
    int[][] map;

    public int solution(int[][] board) {
        map = board;
        push(0, 0, 0, 0);
        while (true) {
            Robot now = queue.remove();
            int r = now.r, c = now.c, d = now.d, s = r + d, e = c + 1 - d;
            if (s == map.length - 1 && e == s) {
                System.out.println("디버그 @code $& " + now.time);
                return now.time;
            }
            for (int i = 0; i < 4; i++) {
                if (!isFree(r + DR[i], c + DC[i]) || !isFree(s + DR[i], e + DC[i])) continue;
                push(r + DR[i], c + DC[i], d, now.time + 1);
                if (i % 2 == d) continue;
                push(Math.min(r, r + DR[i]), Math.min(c, c + DC[i]), 1 - d, now.time + 1);
                push(Math.min(s, s + DR[i]), Math.min(e, e + DC[i]), 1 - d, now.time + 1);
            }
        }
    }

    boolean isFree(int r, int c) {
        return r >= 0 && c >= 0 && r < map.length && c < map.length && map[r][c] == 0;
    }

    void push(int r, int c, int d, int time) {
        if (!seen[r][c][d]) queue.add(new Robot(r, c, d, time));
        seen[r][c][d] = true;
    }
}

class Robot {
    int r, c, d, time;

    Robot(int r, int c, int d, int time) {
        this.r = r;
        this.c = c;
        this.d = d;
        this.time = time;
    }
}
