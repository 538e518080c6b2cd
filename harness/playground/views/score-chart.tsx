import { type History, outline } from "../model/history";
import { reached } from "../model/trace";
import { counted, grouped } from "../model/words";
import { Chart, type Size } from "./chart";

const mostPoints = 800;
const margin = { left: 50, right: 24, top: 20, bottom: 36 };

/** What a local search has in place of a tree: attacking pairs, board after board. */
export function ScoreChart({ history, frame }: { history: History; frame: number }) {
  const pairs = history.pairs.subarray(0, reached(history.frames, frame));
  const last = pairs.length - 1;
  const highest = pairs.reduce((a, b) => Math.max(a, b), 2);
  const top = highest + (highest % 2);
  const span = Math.max(10, last);

  function draw({ width, height }: Size) {
    const x = (i: number) => margin.left + (i / span) * (width - margin.left - margin.right);
    const y = (score: number) =>
      margin.top + (1 - score / top) * (height - margin.top - margin.bottom);
    const points = outline(pairs, mostPoints).map((i) => `${x(i)},${y(pairs[i])}`);
    return (
      <>
        {[0, top / 2, top].map((score) => (
          <g key={score} class="label" font-size={16}>
            <path class="grid" d={`M${x(0)} ${y(score)}H${x(span)}`} />
            <text x={16} y={y(score) + 5}>
              {score}
            </text>
          </g>
        ))}
        <text class="label" font-size={16} x={x(span / 2)} y={height - 6}>
          {counted(pairs.length, "board")}
        </text>
        <polyline class={last > 150 ? "trail thin" : "trail"} points={points.join(" ")} />
        {last >= 0 && (
          <g
            class={pairs[last] === 0 ? "node solution" : "node current"}
            transform={`translate(${x(last)} ${y(pairs[last])})`}
          >
            <circle r={16} />
            <text y={5.5} font-size={16}>
              {pairs[last]}
            </text>
          </g>
        )}
      </>
    );
  }

  const label = last < 0 ? "Attacking pairs" : `Attacking pairs: ${grouped(pairs[last])}`;
  return (
    <figure class="panel search">
      <figcaption>{label}</figcaption>
      <Chart label={label} draw={draw} />
    </figure>
  );
}
