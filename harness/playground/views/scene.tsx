// One frame of a run: its board, its counters, and its tree or score.
import type { ComponentChildren } from "preact";
import type { Run } from "../engine/jobs";
import { culprits, keepsManyBoards } from "../model/narration";
import { attackedSquares, attackingPairs, queensOf, type Square } from "../model/squares";
import { boardAt, countersAt, eventAt, recentTests } from "../model/trace";
import { Board } from "./board";
import { Counters } from "./counters";
import { ScoreChart } from "./score-chart";
import { SearchTree } from "./search-tree";

interface Props {
  run: Run;
  frame: number;
}

function RunBoard({ run, frame }: Props) {
  const event = eventAt(run, frame);
  const queens = queensOf(boardAt(run, frame));
  const local = run.solver.method === "local";
  const testing = event.kind === "tested";
  const solved = event.kind === "found";
  const hasSquare = testing || ["placed", "lifted", "moved"].includes(event.kind);
  const blame = culprits(run, frame).map((queen): [Square, Square] => [queen, event]);
  return (
    <Board
      n={run.n}
      queens={queens}
      solved={solved}
      shaded={local || solved ? [] : attackedSquares(queens, run.n)}
      tested={keepsManyBoards(run) ? (testing ? [event] : []) : recentTests(run, frame)}
      clashes={local ? attackingPairs(queens) : []}
      attacks={blame}
      focus={
        hasSquare
          ? { ...event, tone: testing ? (event.safe ? "good" : "bad") : "plain" }
          : undefined
      }
    />
  );
}

function Search({ run, frame }: Props) {
  if (run.tree)
    return <SearchTree run={run} tree={run.tree} frame={Math.min(frame, run.unbroken - 1)} />;
  if (run.history) return <ScoreChart history={run.history} frame={frame} />;
  return <p class="panel search empty">There is no search to draw.</p>;
}

export function Scene({
  run,
  frame,
  chargesStart,
  children,
}: Props & { chargesStart?: boolean; children?: ComponentChildren }) {
  const counters = (at: number) => [
    ...countersAt(run, at),
    chargesStart ? run.startingQueens[at] : 0,
  ];
  return (
    <div class="scene">
      <div class="square">
        <RunBoard run={run} frame={frame} />
      </div>
      <div class="beside">
        <Counters
          solver={run.solver}
          names={[...run.counterNames, "starting queens"]}
          values={counters(frame)}
          totals={counters(run.frames - 1)}
        />
        <Search run={run} frame={frame} />
        {children}
      </div>
    </div>
  );
}
