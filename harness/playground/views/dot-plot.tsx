import { useMemo } from "preact/hooks";
import { columnName } from "../model/squares";
import { grouped } from "../model/words";

const side = 1000;
const margin = 50;

/** A board too large for squares: one dot a queen. */
export function DotPlot({ board }: { board: number[] }) {
  const n = board.length;
  const dots = useMemo(() => {
    const at = (index: number) => Math.round(((index + 0.5) / n) * side * 10) / 10;
    return board.map((column, row) => `M${at(column)} ${at(row)}h0`).join("");
  }, [board]);
  return (
    <svg
      class="board"
      viewBox={`${-margin} -6 ${side + margin + 6} ${side + margin + 6}`}
      role="img"
      aria-label={`Dot plot of ${grouped(n)} queens`}
    >
      <rect class="plot" x={-5} y={-5} width={side + 10} height={side + 10} />
      <path class="dots" d={dots} stroke-width={Math.min(10, Math.max(1.3, 300 / Math.sqrt(n)))} />
      <g class="label" font-size={30}>
        {[0.05, 0.275, 0.5, 0.725, 0.95].map((share) => {
          const index = Math.floor(share * n);
          const at = ((index + 0.5) / n) * side;
          return (
            <g key={share}>
              <text x={at} y={side + 38}>
                {columnName(index)}
              </text>
              <text transform={`translate(-16 ${side - at}) rotate(-90)`}>{index + 1}</text>
            </g>
          );
        })}
      </g>
    </svg>
  );
}
