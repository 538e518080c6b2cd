import { cross, crown, frame, inset, plinth, ring, tile } from "./shapes";

const path = (name: string, shape: string) => <path class={name} d={`M0 0${shape}`} />;

/** Each is drawn with the classes that the board uses. */
const samples = {
  queen: () => path("queen", crown),
  given: () => [path("plinth", plinth), path("queen given", crown)],
  blocked: () => [path("blocked", inset), path("blocked-cross", cross)],
  shaded: () => path("shaded", tile),
  passed: () => path("mark good", ring),
  failed: () => path("mark bad", cross),
  focus: () => path("focus plain", frame),
  clash: () => path("clash", "m10 10l80 80"),
  number: () => (
    <text class="counts" x={50} y={75} font-size={72}>
      3
    </text>
  ),
};

export type LegendEntry = [sample: keyof typeof samples, meaning: string];

export function Legend({ entries }: { entries: (LegendEntry | false)[] }) {
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(
        (entry) =>
          entry && (
            <li key={entry[1]}>
              <svg class="sample" viewBox="0 0 100 100" aria-hidden="true">
                {path("dark", tile)}
                {samples[entry[0]]()}
              </svg>
              {entry[1]}
            </li>
          ),
      )}
    </ul>
  );
}
