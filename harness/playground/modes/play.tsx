import { useState } from "preact/hooks";
import { useJob } from "../engine/use-job";
import { type Game, obstacle, type Piece, pieceOn, queensIn, toggle } from "../model/puzzle";
import { namesIn, type Settings } from "../model/settings";
import {
  allSquares,
  attackedSquares,
  attackers,
  attackingPairs,
  includes,
  type Square,
  squareName,
  squareNames,
  squaresByName,
} from "../model/squares";
import { counted, grouped, listed } from "../model/words";
import { Board } from "../views/board";
import { binder, optionsOf, SelectField, Switch, TextField } from "../views/fields";
import { Legend } from "../views/legend";
import { Problems, Progress } from "../views/notices";
import { SaveSvg } from "../views/save";
import { SquareButtons } from "../views/square-buttons";
import { useKeys } from "../views/use-keys";
import { useUndo } from "../views/use-undo";
import { type ModeProps, settingsOf } from "./mode";

// `queens` are the given ones. Older links name a `tool`, but every link opens ready to be solved.
const defaults = {
  n: "8",
  queens: "",
  blocked: "",
  moves: "",
  counts: "off",
  hint: "off",
  tool: "queens",
};
type PlaySettings = Settings<keyof typeof defaults>;

const largestN = 16;
const stages = { solving: "Solve it", setting: "Set the puzzle" };
const tools = { given: "gives a queen", blocked: "blocks a square" };
const switches = { off: "hidden", on: "shown" };
const pieceNames = { given: "given queen", blocked: "blocked", moves: "queen" };
const compact = new Intl.NumberFormat("en", { notation: "compact" });

function readGame(settings: PlaySettings): Game {
  const n = settings.whole("n", 1, largestN);
  const taken: Square[] = [];
  const read = (key: "queens" | "blocked" | "moves", allowed: string) => {
    const squares = settings.problems.has("n") ? [] : settings.squares(key, n);
    const both = squares.find((square) => includes(taken, square));
    if (both) settings.refuse(key, allowed, squareName(both, n));
    taken.push(...squares);
    return squares;
  };
  return {
    n,
    given: read("queens", "squares"),
    blocked: read("blocked", "squares without a queen"),
    moves: read("moves", "squares that are neither given nor blocked"),
  };
}

function writeGame({ n, given, blocked, moves }: Game) {
  const text = (squares: Square[]) => squareNames(squares, n).join() || undefined;
  const size = String(n) === defaults.n ? undefined : n;
  return { n: size, queens: text(given), blocked: text(blocked), moves: text(moves) };
}

/** What still fits keeps its name, and so its distance from a1. */
function resized(settings: PlaySettings, n: number): Game {
  const board = squaresByName(n);
  const [given, blocked, moves] = (["queens", "blocked", "moves"] as const).map((key) =>
    namesIn(settings.text(key)).flatMap((name) => board.get(name) ?? []),
  );
  return { n, given, blocked, moves };
}

function describeSquare(game: Game, square: Square) {
  const enemies = listed(squareNames(attackers(queensIn(game), square), game.n), "and");
  const piece = pieceOn(game, square);
  const what = piece ? pieceNames[piece] : "empty";
  return `${squareName(square, game.n)}, ${what}${enemies && `, attacked by ${enemies}`}`;
}

function summary(n: number, queens: Square[], count?: number) {
  const [clash] = attackingPairs(queens);
  if (clash) return `The queens on ${listed(squareNames(clash, n), "and")} attack each other.`;
  if (count === undefined) return "";
  if (queens.length === n) return `Solved: ${counted(n, "queen")}, and none attacks another.`;
  if (count === 0) return "No completion remains.";
  return `${counted(count, "completion remains", "completions remain")}.`;
}

/** On each open square, how many completions put a queen there. */
function Counts({ game, through }: { game: Game; through: number[] }) {
  return (
    <g class="counts" font-size={Math.max(...through) > 999 ? 32 : 42}>
      {allSquares(game.n).map(
        (square, i) =>
          through[i] > 0 &&
          !pieceOn(game, square) && (
            <text key={i} x={square.column * 100 + 50} y={square.row * 100 + 63}>
              {compact.format(through[i])}
            </text>
          ),
      )}
    </g>
  );
}

export function Play(props: ModeProps) {
  const settings = settingsOf(props, defaults);
  const game = readGame(settings);
  const { n, given, blocked, moves } = game;
  const showCounts = settings.choice("counts", switches) === "on";
  const wantsHint = settings.choice("hint", switches) === "on";
  settings.choice("tool", { queens: true, blocked: true });
  const [stage, setStage] = useState<keyof typeof stages>("solving");
  const [tool, setTool] = useState<Piece>("given");
  const [refusal, setRefusal] = useState<string>();
  const setting = stage === "setting";

  // The moves wait out of sight while the puzzle is being set.
  const shown = setting ? { ...game, moves: [] } : game;
  const queens = queensIn(shown);
  const completions = useJob("completions", settings.valid ? shown : undefined);
  const hint = useJob("hint", settings.valid && wantsHint ? { game: shown, setting } : undefined);
  const clashes = attackingPairs(queens);
  const solved = queens.length === n && clashes.length === 0;

  const show = (next: Game) => {
    setRefusal(undefined);
    settings.change({ ...writeGame(next), hint: undefined, tool: undefined });
  };
  const undo = useUndo("play", JSON.stringify(game));
  const change = (next: Game) => {
    if (settings.valid) undo.did(JSON.stringify(next));
    show(next);
  };
  const press = (piece: Piece, square: Square) => {
    const refused = obstacle(game, piece, square);
    if (refused) setRefusal(refused);
    else change(toggle(game, piece, square));
  };

  // A player cannot undo the setting of the puzzle. The moves of a link go back one by one.
  const earlier: Game | undefined = undo.previous && JSON.parse(undo.previous);
  const puzzleOf = (other: Game) => JSON.stringify({ ...other, moves: [] });
  const undoes =
    earlier && (puzzleOf(earlier) !== puzzleOf(game) ? setting || earlier.n !== n : !setting);
  const canTakeBack = undoes || shown.moves.length > 0;
  const takeBack = () => {
    if (!canTakeBack) return;
    if (undoes) undo.undid();
    show(undoes ? earlier : { ...game, moves: moves.slice(0, -1) });
  };
  // A mistyped size loses nothing.
  const resize = (text: string) => {
    const size = Number(text);
    if (Number.isInteger(size) && size >= 1 && size <= largestN) change(resized(settings, size));
    else settings.change({ n: text });
  };
  const askForHint = () => {
    setRefusal(undefined);
    settings.move({ hint: "on" });
  };
  const chooseStage = (next: typeof stage) => {
    setStage(next);
    setRefusal(undefined);
    settings.move({ hint: undefined });
  };
  useKeys({ h: askForHint, u: takeBack });
  const bind = binder(settings);
  const partial = completions.progress;

  return (
    <>
      <div class="settings">
        <Switch label="Stage" options={stages} value={stage} onChange={chooseStage} />
        <TextField label="N" digits {...bind("n")} onChange={resize} />
        <SelectField label="Counts on squares" options={optionsOf(switches)} {...bind("counts")} />
        {setting && (
          <SelectField
            label="A click"
            options={optionsOf(tools)}
            value={tool}
            onChange={(value) => setTool(value as Piece)}
          />
        )}
      </div>
      <Problems settings={settings} />
      {settings.valid && (
        <div class="scene">
          <div class="square">
            <Board
              {...{ n, queens, given, blocked, clashes, solved }}
              shaded={solved ? [] : attackedSquares(queens, n)}
              focus={hint.value?.square && { ...hint.value.square, tone: "plain" }}
            >
              {showCounts && completions.value && (
                <Counts game={shown} through={completions.value.through} />
              )}
            </Board>
            <SquareButtons
              n={n}
              describe={(square) => describeSquare(shown, square)}
              onPress={(square) => press(setting ? tool : "moves", square)}
              onBlock={(square) =>
                setting
                  ? press("blocked", square)
                  : setRefusal("Choose Set the puzzle to block squares.")
              }
            />
          </div>
          <div class="beside">
            <div class="panel verdict" role="status">
              <p class="remark">
                {queens.length} of {counted(n, "queen")} {setting ? "given" : "placed"}
              </p>
              <p class="headline">{summary(n, queens, completions.value?.count)}</p>
              <p class="hint">{refusal ?? hint.value?.text}</p>
            </div>
            <div class="actions">
              <button type="button" class="primary" onClick={askForHint}>
                Hint
              </button>
              <button type="button" disabled={!canTakeBack} onClick={takeBack}>
                Take back
              </button>
              <button
                type="button"
                onClick={() =>
                  change(
                    setting ? { n, given: [], blocked: [], moves: [] } : { ...game, moves: [] },
                  )
                }
              >
                {setting ? "Clear the puzzle" : "Clear my moves"}
              </button>
              <SaveSvg what="board" name={`puzzle-${n}`} />
            </div>
            <p class="idea">
              {setting
                ? "Click a square to give a queen, or right-click to block it. The same again undoes it. Copy link shares the puzzle."
                : `Place ${counted(n, "queen")} so that no two share a row, a column or a diagonal. Click a queen of yours to remove her.`}
            </p>
            <Legend
              entries={[
                ["given", "given queen"],
                ["queen", "your queen"],
                ["blocked", "blocked"],
                ["shaded", "attacked"],
                showCounts && ["number", "completions with a queen there"],
              ]}
            />
            <Progress
              jobs={[completions, hint]}
              doing={`Counting the completions${partial ? `: ${grouped(partial.count)} so far` : ""}`}
              share={partial?.share}
            />
          </div>
        </div>
      )}
    </>
  );
}
