// A puzzle, and the moves that a player has made on it.
import { allSquares, attackers, includes, type Square, squareName, without } from "./squares";

/** Each list is in the order in which its squares were chosen. */
export interface Game {
  n: number;
  given: Square[];
  blocked: Square[];
  moves: Square[];
}

/** The first two set the puzzle, and the last solves it. */
export const pieces = ["given", "blocked", "moves"] as const;
export type Piece = (typeof pieces)[number];

export const queensIn = ({ given, moves }: Game) => [...given, ...moves];

export const pieceOn = (game: Game, square: Square) =>
  pieces.find((piece) => includes(game[piece], square));

/** Why the piece cannot go on the square, if it cannot. Only a move gives way to another piece. */
export function obstacle(game: Game, piece: Piece, square: Square) {
  const there = pieceOn(game, square);
  if (there === undefined || there === piece || there === "moves") return undefined;
  const name = squareName(square, game.n);
  const fact = there === "given" ? `The queen on ${name} is given` : `${name} is blocked`;
  if (piece === "moves") return `${fact}: that is part of the puzzle.`;
  return `${fact}. ${there === "given" ? "Remove her" : "Unblock it"} first.`;
}

const cleared = (game: Game, square: Square): Game => ({
  n: game.n,
  given: without(game.given, square),
  blocked: without(game.blocked, square),
  moves: without(game.moves, square),
});

/** Puts the piece on the square, or takes it off again. */
export function toggle(game: Game, piece: Piece, square: Square): Game {
  const next = cleared(game, square);
  return includes(game[piece], square) ? next : { ...next, [piece]: [...next[piece], square] };
}

/**
 * The game as bridge.cpp reads it. A queen closes all that she attacks, which leaves her row only
 * her own square, and spares the search finding that out late. Queens that clash close whole lines.
 */
export function closedSquares(game: Game) {
  const queens = queensIn(game);
  const isClosed = (square: Square) =>
    includes(game.blocked, square) || attackers(queens, square).length > 0;
  return allSquares(game.n)
    .map((square) => (isClosed(square) ? "x" : "."))
    .join("");
}

/** Splits the completions into parts, by the queens of the next `rows` empty rows. */
export function continuations(game: Game, rows: number): Game[] {
  const queens = queensIn(game);
  const squares = allSquares(game.n);
  const empty = squares.find(({ row }) => queens.every((queen) => queen.row !== row));
  if (rows === 0 || !empty) return [game];
  const closed = closedSquares(game);
  return squares
    .filter(({ row }, i) => row === empty.row && closed[i] === ".")
    .flatMap((square) => continuations(toggle(game, "moves", square), rows - 1));
}

export interface Hint {
  text: string;
  square?: Square;
}

/** Gives 1 for each square of some completion, row by row, or only zeros. */
type Complete = (game: Game) => number[];

/** The latest of `squares` whose removal leaves a completion. */
const culprit = (game: Game, squares: Square[], complete: Complete) =>
  squares.findLast((square) => complete(cleared(game, square)).includes(1));

const startWith = (square: Square, n: number): Hint => ({
  square,
  text: `No one change is enough. Start by clearing ${squareName(square, n)}.`,
});

/** For the player. It never points at a part of the puzzle. */
export function hintToSolve(game: Game, complete: Complete): Hint {
  const { n, moves } = game;
  const used = complete(game);
  if (used.includes(1)) {
    const square = allSquares(n).find((square, i) => used[i] && !pieceOn(game, square));
    if (!square) return { text: "There is nothing left to do." };
    return { square, text: `Put a queen on ${squareName(square, n)}.` };
  }
  if (!complete({ ...game, moves: [] }).includes(1))
    return (
      emptyBoardHint(n, complete) ?? {
        text: "This puzzle has no solution. Choose Set the puzzle to change it.",
      }
    );
  const square = culprit(game, moves, complete);
  if (!square) return startWith(moves[moves.length - 1], n);
  return { square, text: `Remove your queen from ${squareName(square, n)}.` };
}

/** For the one who sets the puzzle, which `game` holds without moves. */
export function hintToSet(game: Game, complete: Complete): Hint {
  const { n, given, blocked } = game;
  if (complete(game).includes(1)) return { text: "This puzzle can be solved." };
  const square = culprit(game, [...blocked, ...given], complete);
  if (!square)
    return emptyBoardHint(n, complete) ?? startWith([...blocked, ...given].at(-1) as Square, n);
  const advice = includes(given, square) ? "Remove the given queen from" : "Unblock";
  return { square, text: `${advice} ${squareName(square, n)}.` };
}

function emptyBoardHint(n: number, complete: Complete): Hint | undefined {
  if (complete({ n, given: [], blocked: [], moves: [] }).includes(1)) return undefined;
  return { text: `Even the empty board has no solution for N = ${n}.` };
}
