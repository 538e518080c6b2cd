import type { Tag } from "../model/explanation";
import { cross, crown, inset, slash, tile } from "./shapes";
import { markShapes } from "./state-marks";

const path = (name: string, shape = tile) => <path class={name} d={`M0 0${shape}`} />;
const digit = (text: string) => (
  <text x={50} y={75} font-size={72}>
    {text}
  </text>
);

/** Each is drawn with the classes that the board uses. */
const samples = {
  queen: () => path("queen", crown),
  given: () => [path("plinth", inset), path("queen given", crown)],
  blocked: () => [path("blocked", inset), path("blocked-cross", cross)],
  shaded: () => path("shaded"),
  clash: () => path("clash", "m10 10l80 80"),
  number: () => <g class="numbers">{digit("n")}</g>,
  count: () => (
    <g class="count">
      <circle cx={50} cy={50} r={48} />
      {digit("n")}
    </g>
  ),
  cost: () => <g class="count">{digit("n")}</g>,
  bit: () => (
    <g class="bit set">
      <rect width={100} height={100} />
      {digit("1")}
    </g>
  ),
  "tag struck": () => [path("tag struck"), path("strike", slash)],
};

type Sample = keyof typeof samples | `${"tag" | "band"} ${Tag}`;
export type LegendEntry = [Sample, meaning: string];

function draw(sample: Sample) {
  if (sample in samples) return samples[sample as keyof typeof samples]();
  const [kind, tag] = sample.split(" ");
  return path(sample, kind === "tag" ? markShapes[tag as Tag] : tile);
}

export function Legend({ entries }: { entries: (LegendEntry | false)[] }) {
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(
        (entry) =>
          entry && (
            <li key={entry[0]}>
              <svg class="sample" viewBox="0 0 100 100" aria-hidden="true">
                {path("dark")}
                {draw(entry[0])}
              </svg>
              {entry[1]}
            </li>
          ),
      )}
    </ul>
  );
}
