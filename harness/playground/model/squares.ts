// Geometry, for drawing and explaining. No solver uses it.

/** Rows run from the top, columns from the left, both from 0. */
export interface Square {
  row: number;
  column: number;
}

export const same = (a: Square, b: Square) => a.row === b.row && a.column === b.column;

export const transposed = <Item extends Square>(item: Item): Item => ({
  ...item,
  row: item.column,
  column: item.row,
});

export const without = (squares: Square[], square: Square) =>
  squares.filter((other) => !same(other, square));

export const includes = (squares: Square[], square: Square) =>
  squares.some((other) => same(other, square));

export const allSquares = (n: number): Square[] =>
  Array.from({ length: n * n }, (_, i) => ({ row: Math.floor(i / n), column: i % n }));

/** `board` holds the column of each row's queen, or -1. */
export const queensOf = (board: ArrayLike<number>): Square[] =>
  Array.from(board, (column, row) => ({ row, column })).filter(({ column }) => column >= 0);

/** The kind of line that joins two different squares, if one does. */
export function sharedLine(a: Square, b: Square) {
  if (same(a, b)) return undefined;
  if (a.row === b.row) return "row";
  if (a.column === b.column) return "column";
  return Math.abs(a.row - b.row) === Math.abs(a.column - b.column) ? "diagonal" : undefined;
}

export const attackers = (queens: Square[], square: Square) =>
  queens.filter((queen) => sharedLine(queen, square));

export const attackedSquares = (queens: Square[], n: number) =>
  allSquares(n).filter((square) => queens.some((queen) => sharedLine(queen, square)));

export const attackingPairs = (queens: Square[]) =>
  queens.flatMap((queen, i) =>
    attackers(queens.slice(0, i), queen).map((other): [Square, Square] => [other, queen]),
  );

/** a to z, then aa, ab, ... */
export function columnName(column: number): string {
  const letter = String.fromCharCode(97 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** As in chess: a1 is the bottom left square. */
export const squareName = ({ row, column }: Square, n: number) => columnName(column) + (n - row);

export const squareNames = (squares: Square[], n: number) =>
  squares.map((square) => squareName(square, n));

export const squaresByName = (n: number) =>
  new Map(allSquares(n).map((square) => [squareName(square, n), square]));
