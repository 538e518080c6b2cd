import type { ComponentChildren } from "preact";
import { columnName, includes, type Square, squareNames } from "../model/squares";
import { counted } from "../model/words";
import {
  corner,
  cross,
  crown,
  frame,
  inset,
  type Line,
  plinth,
  ring,
  stamp,
  strokes,
  tile,
} from "./shapes";

interface Props {
  n: number;
  queens: Square[];
  /** Those of the queens that the puzzle fixes. */
  given?: Square[];
  solved?: boolean;
  /** A thumbnail: no coordinates, and hidden from screen readers. */
  small?: boolean;
  shaded?: Square[];
  blocked?: Square[];
  tested?: (Square & { safe: boolean })[];
  /** Queens that attack each other. */
  clashes?: Line[];
  /** From queens to the square under test. */
  attacks?: Line[];
  focus?: Square & { tone: "good" | "bad" | "plain" };
  children?: ComponentChildren;
}

/** The strip left of and below the board that holds the coordinates, as a share of its side. */
export const marginShare = 0.06;

/** Odd rows and odd columns, filled even-odd, leave a chequerboard of 2N shapes. */
function chequers(n: number) {
  let path = "";
  for (let i = 1; i < n; i += 2)
    path += `M0 ${(n - 1 - i) * 100}h${n * 100}v100H0zM${(i - 1) * 100} 0v${n * 100}h100V0z`;
  return n % 2 === 1 ? `${path}M${(n - 1) * 100} 0v${n * 100}h100V0z` : path;
}

function Coordinates({ n }: { n: number }) {
  const margin = n * 100 * marginShare;
  const every = n <= 20 ? 1 : Math.ceil(n / 13);
  const shown = Array.from({ length: Math.ceil(n / every) }, (_, i) => i * every);
  return (
    <g class="label" font-size={margin * 0.6}>
      {shown.map((i) => (
        <g key={i}>
          <text x={i * 100 + 50} y={n * 100 + margin * 0.72}>
            {columnName(i)}
          </text>
          <text x={-margin / 2} y={(n - i) * 100 - 50 + margin * 0.2}>
            {i + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

function describe({ n, queens }: Props) {
  const where = queens.length > 0 && n <= 20 ? `: ${squareNames(queens, n).join(", ")}` : "";
  return `${n} by ${n} board with ${counted(queens.length, "queen")}${where}`;
}

export function Board(props: Props) {
  const { n, queens, small, focus, given = [], shaded = [], blocked = [] } = props;
  const { tested = [], clashes = [], attacks = [] } = props;
  const side = n * 100;
  const margin = small ? 0 : side * marginShare;
  const fighting = [...clashes.flat(), ...attacks.map(([queen]) => queen)];
  const verdicts = (safe: boolean) => tested.filter((test) => test.safe === safe);
  // Keyed by row, so that a queen that moves along her row slides.
  const keyOf = ({ row }: Square, i: number) =>
    queens.findIndex((queen) => queen.row === row) === i ? row : -1 - i;

  return (
    <svg
      class={`board${props.solved ? " solved" : ""}${small || n > 32 ? " fine" : ""}${n > 64 ? " tiny" : ""}`}
      viewBox={`${-margin} 0 ${side + margin} ${side + margin}`}
      role="img"
      aria-label={describe(props)}
      aria-hidden={small}
    >
      <rect class="light" width={side} height={side} />
      <path class="dark" d={chequers(n)} />
      <path class="shaded" d={stamp(shaded, tile)} />
      <path class="blocked" d={stamp(blocked, inset)} />
      <path class="blocked-cross" d={stamp(blocked, cross)} />
      {focus && <path class={`focus ${focus.tone}`} d={stamp([focus], frame)} />}
      <path class="mark bad" d={stamp(verdicts(false), cross)} />
      <path class="mark good" d={stamp(verdicts(true), ring)} />
      <path class="plinth" d={stamp(given, plinth)} />
      <path class="clash" d={strokes(clashes)} />
      <path class="attack" d={strokes(attacks)} />
      <g>
        {queens.map((queen, i) => (
          <path
            key={keyOf(queen, i)}
            class={`queen${includes(given, queen) ? " given" : ""}${includes(fighting, queen) ? " fighting" : ""}`}
            transform={`translate(${corner(queen)})`}
            d={crown}
          />
        ))}
      </g>
      {props.children}
      {!small && <Coordinates n={n} />}
    </svg>
  );
}
