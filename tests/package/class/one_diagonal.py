import sys
from itertools import permutations

n = int(sys.stdin.readline() if len(sys.argv) < 2 else sys.argv[1])
print(sum(all(p[a] - p[b] != a - b for a in range(n) for b in range(a))
          for p in permutations(range(n))))
