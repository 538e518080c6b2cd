// Says what happened in a frame. It knows the kinds of event, and no solver by name.
import type { Run } from "../engine/jobs";
import {
  attackers,
  attackingPairs,
  queensOf,
  sharedLine,
  squareName,
  squareNames,
} from "./squares";
import { boardAt, type Event, eventAt, mostEvents, reached } from "./trace";
import { counted, grouped, listed } from "./words";

/** A population is shown by its best board, while its tests may be about any other. */
export const keepsManyBoards = (run: Run) => run.kinds.includes("stepped");

/** The queens on the board that made a test fail. The row's own queen would move, so never it. */
export function culprits(run: Run, frame: number) {
  const test = eventAt(run, frame);
  if (test.kind !== "tested" || test.safe || keepsManyBoards(run)) return [];
  return attackers(queensOf(boardAt(run, frame)), test).filter(({ row }) => row !== test.row);
}

function describeTest(run: Run, frame: number, test: Event) {
  const square = squareName(test, run.n);
  if (keepsManyBoards(run))
    return `On one of the boards it keeps, ${square} is ${test.safe ? "safe" : "attacked"}.`;
  if (test.safe) return `${square} passes the test.`;
  const queens = culprits(run, frame);
  const names = listed(squareNames(queens, run.n), "and");
  if (queens.length === 0) return `No queen attacks ${square}, but the solver rules it out.`;
  if (queens.length > 1) return `${square} is attacked by the queens on ${names}.`;
  return `${square} is attacked by the queen on ${names}, along a ${sharedLine(queens[0], test)}.`;
}

export function describeEnd({ outcome, n, finds, frames, unbroken }: Run) {
  if (outcome === "capped" && frames > unbroken + 1) return "The solver is still searching.";
  if (outcome === "capped") return `The recording is full at ${grouped(mostEvents)} steps.`;
  if (outcome === "gave-up") return "The solver gave up, which proves nothing about this board.";
  if (outcome === "impossible") return `Every branch failed: N = ${n} has no solution.`;
  return `The search is complete: ${counted(finds.length, "solution")}.`;
}

export function narrate(run: Run, frame: number): string {
  const event = eventAt(run, frame);
  const board = boardAt(run, frame);
  const queens = queensOf(board);
  const square = squareName(event, run.n);
  const score = () => counted(attackingPairs(queens).length, "attacking pair");
  const before = (row: number) => squareName({ row, column: boardAt(run, frame - 1)[row] }, run.n);

  switch (event.kind) {
    case "started":
      return "The board is empty.";
    case "tested":
      return describeTest(run, frame, event);
    case "placed":
      return `Queen ${queens.length} of ${run.n} goes on ${square}.`;
    case "lifted":
      return `Backtrack: the queen comes off ${square}.`;
    case "arranged":
      return `The starting board has ${score()}.`;
    case "moved":
      return before(event.row) === square
        ? `The queen on ${square} stays where it is: ${score()}.`
        : `The queen on ${before(event.row)} moves to ${square}: ${score()}.`;
    case "swapped":
      return `The queens on ${before(event.row)} and ${before(event.otherRow)} trade columns: ${score()}.`;
    case "stepped":
      return `The best board of the new generation has ${score()}.`;
    case "restarted":
      return "Restart: the solver clears the board and tries afresh.";
    case "found": {
      const title = frame === run.frames - 1 ? "Solved" : `Solution ${reached(run.finds, frame)}`;
      return `${title}: ${counted(run.n, "queen")}, and none attacks another.`;
    }
    case "sampled":
      return "The recording is full, so the run goes on by its counters.";
    case "ended":
      return describeEnd(run);
  }
}
