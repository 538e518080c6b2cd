// SVG paths for what stands on a square, which is 100 units wide.
import type { Square } from "../model/squares";

export type Line = [Square, Square];

export const corner = ({ row, column }: Square) => `${column * 100} ${row * 100}`;
const centre = ({ row, column }: Square) => `${column * 100 + 50} ${row * 100 + 50}`;

/** One path with the shape on each of the squares. */
export const stamp = (squares: Square[], shape: string) =>
  squares.map((square) => `M${corner(square)}${shape}`).join("");

export const strokes = (lines: Line[]) =>
  lines.map(([a, b]) => `M${centre(a)}L${centre(b)}`).join("");

export const tile = "h100v100h-100z";
export const inset = "m8 8h84v84h-84z";
export const frame = "m4 4h92v92h-92z";
export const slash = "m30 70l40-40";
export const cross = "m38 38l24 24m0-24l-24 24";
export const dot = "m36 50a14 14 0 1 0 28 0a14 14 0 1 0-28 0";

const jewel = (x: number, y: number) => `M${x - 6} ${y}a6 6 0 1 1 12 0a6 6 0 1 1-12 0`;
export const crown = `M27 71 16 35l18 18 3-28 13 26 13-26 3 28 18-18-11 36zM26 76h48v9H26z${[
  jewel(15, 32),
  jewel(37, 21),
  jewel(63, 21),
  jewel(85, 32),
].join("")}`;
