// One right search for each form of board. All count the solutions by plain backtracking.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace nqueens::programs {

struct Search {
  std::string file;
  std::string board;
  std::string source;
  std::string diagonal_test;  ///< the text that tests one diagonal
  std::string undo;           ///< a statement that must undo a move; empty if none must
};

inline std::ostream& operator<<(std::ostream& out, const Search& search) {
  return out << search.file;
}

/// Each call tests its own queen. It leaves the count in `total`.
inline const std::string testing_inside = R"(n = int(input())
at = {}
def put(r, c):
    if any(c == at[i] or abs(c - at[i]) == r - i for i in range(r)):
        return 0
    at[r] = c
    return 1 if r == n - 1 else sum(put(r + 1, k) for k in range(n))
total = sum(put(0, c) for c in range(n))
)";

inline const std::vector<Search> python_searches{
    {"list.py", "at", R"(import sys
n = int(sys.argv[1])
at = [-1] * n
def free(r, c):
    return all(at[i] != c and at[i] + i != c + r and at[i] - i != c - r for i in range(r))
def go(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if free(r, c):
            at[r] = c
            total += go(r + 1)
    return total
print(go(0))
)",
     " and at[i] + i != c + r", ""},
    {"stack.py", "self.at", R"(class Solution:
    def totalNQueens(self, n):
        self.at = []
        return self.go(0, n)
    def go(self, r, n):
        if r == n:
            return 1
        total = 0
        for c in range(n):
            if all(q != c and q + i != c + r and q - i != c - r for i, q in enumerate(self.at)):
                self.at.append(c)
                total += self.go(r + 1, n)
                self.at.pop()
        return total
)",
     " and q + i != c + r", "self.at.pop()"},
    {"grid.py", "cells", R"(n = int(input())
def free(cells, r, c):
    taken = [(i, j) for i in range(n) for j in range(n) if cells[i][j] == "♛"]
    return all(i != c and i + j != c + r and i - j != c - r for i, j in taken)
def go(cells, r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if free(cells, r, c):
            cells[c][r] = "♛"
            total += go(cells, r + 1)
            cells[c][r] = "."
    return total
print(go([["."] * n for _ in "x" * n], 0))
)",
     " and i + j != c + r", R"(cells[c][r] = ".")"},
    {"pairs.py", "placed", R"(import sys
n = int(sys.argv[1])
def go(r, placed):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        x, y = r + 1, c + 1
        if all(b != y and a + b != x + y and a - b != x - y for a, b in placed):
            total += go(r + 1, placed | {(x, y)})
    return total
print(go(0, set()))
)",
     " and a + b != x + y", ""},
    {"sets.py", "b", R"(import sys
def main(n):
    a, b, d = set(), set(), set()
    def go(r):
        if r == n:
            return 1
        total = 0
        for c in range(n):
            if c not in b and r + c not in a and r - c not in d:
                a.add(r + c); b.add(c); d.add(r - c)
                total += go(r + 1)
                a.discard(r + c); b.discard(c)
                d.discard(r - c)
        return total
    print(go(0))
main(int(sys.argv[1]))
)",
     " and r + c not in a", "d.discard(r - c)"},
    {"flags.py", "open_", R"(import sys
n = int(sys.argv[1])
up, open_, down = [True] * 2 * n, [True] * n, [True] * 2 * n
def go(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if open_[c] and up[r + c] and down[r - c + n]:
            open_[c] = up[r + c] = down[r - c + n] = False
            total += go(r + 1)
            open_[c] = down[r - c + n] = True
            up[r + c] = True
    return total
print(go(0))
)",
     " and up[r + c]", "up[r + c] = True"},
    {"bits.py", "used", R"(import sys
n = int(sys.argv[1])
def go(r, left, used, right):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        bit = 1 << c
        if not bit & (used | left | right):
            total += go(r + 1, (left | bit) << 1, used | bit, (right | bit) >> 1)
    return total
print(go(0, 0, 0, 0))
)",
     " | left", ""},
};

inline const std::vector<Search> compiled_searches{
    {"flat.c", "at", R"(#include <stdio.h>
#include <stdlib.h>
int n, down[40];
int ok(int* at, int r, int c) {
  for (int i = 1; i <= r; i++)
    if (at[i] == c + 1 || at[i] + i == c + r + 2) return 0;
  return !down[r - c + n];
}
int go(int* at, int r) {
  if (r == n) return 1;
  int total = 0;
  for (int c = 0; c < n; c++)
    if (ok(at, r, c)) {
      at[r + 1] = c + 1;
      down[r - c + n] = 1;
      total += go(at, r + 1);
      down[r - c + n] = 0;
    }
  return total;
}
int main(void) {
  scanf("%d", &n);
  printf("%d\n", go(calloc(n + 1, sizeof(int)), 0));
}
)",
     " || at[i] + i == c + r + 2", "down[r - c + n] = 0;"},
    {"rows.cpp", "rows", R"(#include <ostream>
#include <string>
#include <vector>
class Solution {
 public:
  int n;
  bool ok(std::vector<std::string>& rows, int r, int c) {
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (rows[i][j] == 'Q' && (j == c || i + j == r + c || i - j == r - c)) return false;
    return true;
  }
  int go(std::vector<std::string>& rows, int r) {
    if (r == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++)
      if (ok(rows, r, c)) {
        rows[r][c] = 'Q';
        total += go(rows, r + 1);
        rows[r][c] = '.';
      }
    return total;
  }
  int totalNQueens(int size) {
    n = size;
    std::vector<std::string> rows(n, std::string(n, '.'));
    return go(rows, 0);
  }
};
)",
     " || i + j == r + c", "rows[r][c] = '.';"},
    {"Sets.java", "files", R"(import java.util.*;
public class Sets {
  static Set<Integer> up = new HashSet<>(), files = new HashSet<>(), down = new HashSet<>();
  static int go(int r, int n) {
    if (r == n) return 1;
    int total = 0;
    for (int c = 0; c < n; c++)
      if (!files.contains(c) && !up.contains(r + c) && !down.contains(r - c)) {
        files.add(c); up.add(r + c); down.add(r - c);
        total += go(r + 1, n);
        files.remove(c); up.remove(r + c);
        down.remove(r - c);
      }
    return total;
  }
  public static void main(String[] words) {
    System.out.println(go(0, Integer.parseInt(words[0])));
  }
}
)",
     " && !up.contains(r + c)", "down.remove(r - c);"},
};

}  // namespace nqueens::programs
