// The score of a local search over time.
import { boardAt, kindAt, type Trace } from "./trace";

/** One entry for each full board that the search stood on. */
export interface History {
  frames: Int32Array;
  pairs: Int32Array;
}

/** Counts line by line, in O(N), because a recording can hold a great many boards. */
function countPairs(board: ArrayLike<number>) {
  const n = board.length;
  const onLine = new Int32Array(5 * n);
  let pairs = 0;
  for (let row = 0; row < n; row++)
    for (const line of [board[row], n + row + board[row], 4 * n + row - board[row]])
      pairs += onLine[line]++;
  return pairs;
}

export function pairHistory(trace: Trace): History {
  const changes = new Set(["arranged", "moved", "swapped", "stepped", "sampled", "found"]);
  const frames = Int32Array.from({ length: trace.frames }, (_, frame) => frame).filter(
    (frame) =>
      changes.has(kindAt(trace, frame)) &&
      (kindAt(trace, frame) !== "found" || frame >= trace.unbroken) &&
      !boardAt(trace, frame).includes(-1),
  );
  return { frames, pairs: frames.map((frame) => countPairs(boardAt(trace, frame))) };
}

/** At most about `most` indexes, with the highest and the lowest score of every stretch. */
export function outline(pairs: Int32Array, most: number) {
  const stretch = Math.ceil((2 * pairs.length) / most);
  const kept = new Set<number>();
  for (let from = 0; from < pairs.length; from += stretch) {
    let [low, high] = [from, from];
    for (let i = from; i < Math.min(from + stretch, pairs.length); i++) {
      if (pairs[i] < pairs[low]) low = i;
      if (pairs[i] > pairs[high]) high = i;
    }
    kept.add(from).add(Math.min(low, high)).add(Math.max(low, high));
  }
  return pairs.length > 0 ? [...kept.add(pairs.length - 1)] : [];
}
