// The part of a solver's state that is drawn on the board and around it. A square is 100 units wide.
import type { BoardLine, List, Outlook, State, Tag } from "../model/explanation";
import { allSquares, includes, type Square } from "../model/squares";
import { marginShare, type Room } from "./board";
import { cross, dot, frame, inset, slash, stamp, tile } from "./shapes";

/** In the order of painting. An attacker is shown by the colour of her crown. */
export const markShapes: Partial<Record<Tag, string>> = {
  struck: tile,
  empty: tile,
  read: inset,
  best: inset,
  open: dot,
  rejected: cross,
  chosen: frame,
};

/** What is written around a large board is larger than its squares would allow. */
const scaleOf = (n: number) => Math.max(1, n / 12);
const largestWritten = 32;
const edgeWidth = 60;
const maskHeight = 52;
const letterWidth = 22;

export function roomFor({ counted, masks }: Outlook, n: number, byColumns: boolean): Room {
  const edge = (...lines: BoardLine["line"][]) =>
    lines.some((line) => counted.includes(line)) ? edgeWidth * scaleOf(n) : 0;
  const strips = masks.length * maskHeight * scaleOf(n);
  const names = Math.max(0, ...masks.map(({ length }) => length + 1)) * letterWidth * scaleOf(n);
  return {
    top: edge("rising", "falling"),
    left: edge("falling"),
    bottom: edge("column"),
    right: edge("rising") + edge("row") + (byColumns ? strips : names),
    below: byColumns ? names : strips,
  };
}

function isOn({ line, index }: BoardLine, { row, column }: Square) {
  return index === { row, column, rising: row + column, falling: row - column }[line];
}

export function SquareMarks({ state, n }: { state: State; n: number }) {
  const tagged = (tag: Tag) => state.marks.filter((mark) => mark.tag === tag);
  const lineTags = [...new Set(state.lines.map(({ tag }) => tag))];
  const along = (tag: Tag) =>
    allSquares(n).filter((square) =>
      state.lines.some((line) => line.tag === tag && isOn(line, square)),
    );
  return (
    <>
      <path class="tag struck" d={stamp(tagged("struck"), tile)} />
      {lineTags.map((tag) => (
        <path key={tag} class={`band ${tag}`} d={stamp(along(tag), tile)} />
      ))}
      <path class="strike" d={stamp(tagged("struck"), slash)} />
      {Object.entries(markShapes).map(
        ([tag, shape]) =>
          tag !== "struck" && (
            <path key={tag} class={`tag ${tag}`} d={stamp(tagged(tag as Tag), shape)} />
          ),
      )}
    </>
  );
}

export function SquareNumbers({ state, n, queens }: { state: State; n: number; queens: Square[] }) {
  const numbers = n <= largestWritten ? state.numbers.filter((at) => !includes(queens, at)) : [];
  const best = state.marks.filter(({ tag }) => tag === "best");
  const digits = Math.max(2, ...numbers.map(({ value }) => String(value).length));
  return (
    <g class="numbers" font-size={104 / digits}>
      {numbers.map(({ value, ...at }) => (
        <text
          key={at.row * n + at.column}
          class={includes(best, at) ? "lowest" : undefined}
          x={at.column * 100 + 50}
          y={at.row * 100 + 50 + 36 / digits}
        >
          {value}
        </text>
      ))}
    </g>
  );
}

/** Where a line leaves the board, and the way out. Diagonals leave by the corner of a square. */
function exitOf({ line, index }: BoardLine, n: number) {
  const side = n * 100;
  if (line === "row") return { x: side, y: index * 100 + 50, across: 1, down: 0 };
  if (line === "column") return { x: index * 100 + 50, y: side, across: 0, down: 1 };
  if (line === "falling")
    return { x: Math.max(0, -index) * 100, y: Math.max(0, index) * 100, across: -1, down: -1 };
  return {
    x: Math.min(n, index + 1) * 100,
    y: Math.max(0, index + 1 - n) * 100,
    across: 1,
    down: -1,
  };
}

export function LineCounts({ state, n }: { state: State; n: number }) {
  const diagonals = state.counts.some(({ line }) => line === "rising");
  // Flags stand out when they are set, and counts when they reach 0.
  const size = diagonals ? 1 : Math.min(scaleOf(n), 1.8);
  return (
    <g class="line-counts" font-size={(diagonals ? 32 : 44) * size}>
      {state.counts.map((count) => {
        const { x, y, across, down } = exitOf(count, n);
        const out =
          across && down ? 25 : 30 * size + (count.line === "row" && diagonals ? edgeWidth : 0);
        const [cx, cy] = [x + across * out, y + down * out];
        const lit = state.lines.findLast(
          ({ line, index }) => line === count.line && index === count.index,
        );
        const tone = `${count.value > 0 && diagonals ? "set" : ""} ${lit?.tag ?? ""}`;
        return (
          <g key={`${count.line} ${count.index}`} class={`count ${count.line} ${tone}`}>
            {diagonals && <path d={`M${x - across * 14} ${y - down * 14}L${cx} ${cy}`} />}
            <circle cx={cx} cy={cy} r={(diagonals ? 22 : 27) * size} />
            {n <= largestWritten && (
              <text x={cx} y={cy + (diagonals ? 11 : 15) * size}>
                {count.value}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** Each mask is a strip of bits under its row, so that a shift is seen as one. */
export function Masks({ masks, n, byColumns }: { masks: List[]; n: number; byColumns: boolean }) {
  const scale = scaleOf(n);
  const height = maskHeight * scale;
  const pastCoordinates = n * 100 * (1 + marginShare);
  const place = (along: number, down: number) =>
    byColumns ? { x: down, y: along } : { x: along, y: down };
  const box = (along: number, down: number, length: number) => ({
    ...place(along, down),
    ...(byColumns ? { width: height, height: length } : { width: length, height }),
  });
  return (
    <g class="masks" font-size={38 * Math.min(scale, 2.2)}>
      {masks.map(({ name, items, row = 0 }, i) => {
        // The coordinates along the bottom edge stay in sight.
        const under = Math.min(row + 1, n) * 100;
        const fits = byColumns || under + masks.length * height <= n * 100;
        const top = (fits ? under : pastCoordinates) + i * height;
        const title = place((byColumns ? pastCoordinates : n * 100) + 10 * scale, top + height / 2);
        return (
          <g key={name} class="mask">
            {items.map((bit, column) => {
              const { x, y } = place(column * 100 + 50, top + height / 2);
              return (
                <g key={column} class={bit ? "bit set" : "bit"}>
                  <rect {...box(column * 100, top, 100)} />
                  {n <= largestWritten && (
                    <text x={x} y={y} dy="0.35em">
                      {bit}
                    </text>
                  )}
                </g>
              );
            })}
            <text
              class="name"
              dy="0.35em"
              font-size={38 * scale}
              transform={`translate(${title.x} ${title.y}) rotate(${byColumns ? 90 : 0})`}
            >
              {name}
            </text>
          </g>
        );
      })}
    </g>
  );
}
