// The board that a local search is told to start from.
import type { Settings } from "./settings";
import { columnName, type Square } from "./squares";

export const axes = { rows: "a row", columns: "a column" };
export type Axis = keyof typeof axes;

const lineOf = (square: Square, by: Axis) => (by === "rows" ? square.row : square.column);

export const hasOneToEach = (squares: Square[], n: number, by: Axis) =>
  squares.length === n && new Set(squares.map((square) => lineOf(square, by))).size === n;

/** With the queen of the square's line moved to it. */
export const movedTo = (squares: Square[], to: Square, by: Axis) =>
  squares.map((square) => (lineOf(square, by) === lineOf(to, by) ? to : square));

/** The solver's board: for each of its lines, where the queen stands along it. */
export function readStart(settings: Settings<string>, n: number, by: Axis) {
  if (settings.text("start").trim() === "" || settings.problems.has("n")) return undefined;
  const squares = settings.squares("start", n);
  if (settings.problems.has("start")) return undefined;
  const board = new Array<number>(n).fill(-1);
  for (const square of squares)
    board[lineOf(square, by)] = by === "rows" ? square.column : square.row;
  if (hasOneToEach(squares, n, by)) return board;

  const empty = board.indexOf(-1);
  const line = by === "rows" ? "row" : "column";
  const fault =
    empty < 0
      ? `there are ${squares.length}`
      : `${line} ${by === "rows" ? n - empty : columnName(empty)} has none`;
  const other = by === "rows" ? "columns" : "rows";
  const advice = hasOneToEach(squares, n, other) ? `; choose one queen to ${axes[other]}` : "";
  settings.problems.set("start", `start needs one queen in each ${line}, but ${fault}${advice}`);
  return undefined;
}
