import { useJob } from "../engine/use-job";
import type { Settings } from "../model/settings";
import { queensOf } from "../model/squares";
import { counted, grouped } from "../model/words";
import { Board } from "../views/board";
import { binder, TextField } from "../views/fields";
import { Problems, Progress } from "../views/notices";
import { IconButton } from "../views/player";
import { SaveSvg } from "../views/save";
import { useKeys } from "../views/use-keys";
import { type ModeProps, settingsOf } from "./mode";

const defaults = { n: "8", class: "1", member: "1" };
const largestN = 12;
const pageSize = 12;

const symmetries: Record<number, string> = {
  1: "every turn and reflection leaves it as it is",
  2: "a quarter turn leaves it as it is",
  4: "a half turn leaves it as it is",
  8: "every turn and reflection gives another",
};

interface GalleryProps {
  noun: string;
  boards: number[][];
  /** The number of the first board; all count from 1. */
  first: number;
  /** How many solutions each board stands for. */
  sizes?: number[];
  chosen: number;
  onChoose(number: number): void;
}

function Gallery({ noun, boards, sizes, first, chosen, onChoose }: GalleryProps) {
  return (
    <div class={`gallery ${noun.toLowerCase()}`}>
      {boards.map((board, i) => (
        <button
          key={i}
          type="button"
          aria-label={`${noun} ${first + i}`}
          aria-description={sizes && counted(sizes[i], "solution")}
          aria-pressed={first + i === chosen}
          onClick={() => onChoose(first + i)}
        >
          <Board small n={board.length} queens={queensOf(board)} />
          {sizes && <span>{counted(sizes[i], "solution")}</span>}
        </button>
      ))}
    </div>
  );
}

interface ClassesProps {
  classes: number[][][];
  chosen: number;
  member: number;
  settings: Settings<keyof typeof defaults>;
}

function Classes({ classes, chosen, member, settings }: ClassesProps) {
  const members = classes[chosen - 1];
  const board = members[member - 1];
  const skipped = chosen - 1 - ((chosen - 1) % pageSize);
  const page = classes.slice(skipped, skipped + pageSize);
  const within = (number: number, most: number) => Math.min(most, Math.max(1, number));
  const chooseClass = (to: number) =>
    settings.move({ class: within(to, classes.length), member: undefined });
  const chooseMember = (to: number) => settings.move({ member: within(to, members.length) });
  useKeys({
    ArrowLeft: () => chooseClass(chosen - 1),
    ArrowRight: () => chooseClass(chosen + 1),
    ArrowUp: () => chooseMember(member - 1),
    ArrowDown: () => chooseMember(member + 1),
  });

  return (
    <div class="scene">
      <div class="square">
        <Board n={board.length} queens={queensOf(board)} />
      </div>
      <div class="beside">
        <div class="actions">
          <h2>
            Classes {grouped(skipped + 1)} to {grouped(skipped + page.length)}
          </h2>
          {classes.length > pageSize && (
            <>
              <IconButton
                label="Earlier classes"
                icon="back"
                onClick={() => chooseClass(chosen - pageSize)}
              />
              <IconButton
                label="Later classes"
                icon="forward"
                onClick={() => chooseClass(chosen + pageSize)}
              />
            </>
          )}
        </div>
        <Gallery
          noun="Class"
          boards={page.map(([least]) => least)}
          sizes={page.map(({ length }) => length)}
          first={skipped + 1}
          chosen={chosen}
          onChoose={chooseClass}
        />
        <h2 aria-live="polite">
          Class {grouped(chosen)} has {counted(members.length, "solution")}:{" "}
          {symmetries[members.length]}
        </h2>
        <Gallery noun="Member" boards={members} first={1} chosen={member} onChoose={chooseMember} />
        <div class="actions">
          <SaveSvg what="board" name={`queens-${board.length}-class-${chosen}-${member}`} />
        </div>
      </div>
    </div>
  );
}

export function Browse(props: ModeProps) {
  const settings = settingsOf(props, defaults);
  const n = settings.whole("n", 1, largestN);
  const job = useJob("classes", settings.valid ? { n } : undefined);
  const classes = job.value;
  const chosen = classes?.length ? settings.whole("class", 1, classes.length) : 0;
  const member = classes?.length ? settings.whole("member", 1, classes[chosen - 1].length) : 0;
  return (
    <>
      <div class="settings">
        <TextField label="N" digits {...binder(settings, "class", "member")("n")} />
        <TextField label="Class" digits {...binder(settings, "member")("class")} />
        <p class="headline" role="status">
          {classes &&
            `${counted(classes.flat().length, "solution")} in ${counted(classes.length, "symmetry class", "symmetry classes")}.`}
        </p>
      </div>
      <Problems settings={settings} />
      <Progress jobs={[job]} doing="Listing the solutions" />
      {classes && chosen > 0 && <Classes {...{ classes, chosen, member, settings }} />}
    </>
  );
}
