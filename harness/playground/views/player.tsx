import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { grouped } from "../model/words";
import { SelectField } from "./fields";
import { useKeys } from "./use-keys";

export const fastest = 1_000_000;
const speeds = [1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 100_000, fastest];

interface Props {
  /** What the position counts. */
  unit: string;
  /** False while the run is being recorded. */
  ready: boolean;
  position: number;
  end: number;
  speed: number;
  sentence: string;
  /** A quieter line after the sentence. */
  aside?: string;
  onSeek(position: number): void;
  onSpeed(speed: number): void;
}

/** While `playing`, moves the position on by `speed` a second. */
function usePlayback(props: Props) {
  const [playing, setPlaying] = useState(false);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!props.ready) setPlaying(false);
    if (!playing || !props.ready) return;
    let before = performance.now();
    let owed = 1; // the first step comes at once
    let request = requestAnimationFrame(function tick(now) {
      const { position, end, speed, onSeek } = latest.current;
      // A hidden tab gets no frames, and should not leap ahead on its return.
      owed += (Math.min(250, Math.max(0, now - before)) * speed) / 1000;
      before = now;
      const next = Math.min(end, position + Math.floor(owed));
      owed %= 1;
      if (next !== position) onSeek(next);
      if (next === end) setPlaying(false);
      else request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, props.ready]);
  return [playing, setPlaying] as const;
}

type Command = "toggle" | "start" | "end" | number;

/**
 * A click on a control also ends the typing in a field, which starts a new recording. Commands
 * therefore wait in line, and each is obeyed once the run is there.
 */
function useCommands(ready: boolean, obey: (command: Command) => void) {
  const [waiting, setWaiting] = useState<Command[]>([]);
  useLayoutEffect(() => {
    if (!ready || waiting.length === 0) return;
    setWaiting((commands) => commands.slice(1));
    obey(waiting[0]);
  }, [ready, waiting]);
  return (command: Command) => setWaiting((commands) => [...commands, command]);
}

const icons = {
  start: "M5 5h3v14H5zM19 5v14l-10-7z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  end: "M16 5h3v14h-3zM5 5v14l10-7z",
};

export function IconButton(props: { label: string; icon: keyof typeof icons; onClick(): void }) {
  const { label, icon, onClick } = props;
  return (
    <button type="button" class={`icon ${icon}`} aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
    </button>
  );
}

/** The sentence, and the controls that move through a run. */
export function Player(props: Props) {
  const { unit, position, end, speed, onSeek, onSpeed } = props;
  const [playing, setPlaying] = usePlayback(props);
  const seek = (to: number) => {
    setPlaying(false);
    onSeek(Math.min(end, Math.max(0, to)));
  };
  const give = useCommands(props.ready, (command) => {
    if (typeof command === "number") return seek(position + command);
    if (command !== "toggle") return seek(command === "start" ? 0 : end);
    if (!playing && position === end) onSeek(0);
    setPlaying(!playing);
  });
  const toggle = () => give("toggle");
  const step = (by: number) => (event: KeyboardEvent) => give(by * (event.shiftKey ? 10 : 1));
  const faster = () => onSpeed(speeds.find((other) => other > speed) ?? speed);
  useKeys({
    " ": toggle,
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    PageUp: step(-1), // what a presenter's remote sends
    PageDown: step(1),
    Home: () => give("start"),
    End: () => give("end"),
    "+": faster,
    "=": faster,
    "-": () => onSpeed(speeds.findLast((other) => other < speed) ?? speed),
  });

  const progress = `${grouped(position)} of ${grouped(end)}`;
  const speedOptions = [...new Set([...speeds, speed])]
    .sort((a, b) => a - b)
    .map((value) => ({ value: String(value), label: `${grouped(value)} / s` }));
  return (
    <div class={playing && speed > 4 ? "player racing" : "player"}>
      <div class="telling">
        <p
          class={props.sentence.length > 125 ? "sentence long" : "sentence"}
          role="status"
          aria-live={playing ? "off" : "polite"}
        >
          {props.sentence}
        </p>
        {props.aside && <p class="idea">{props.aside}</p>}
      </div>
      <div class="transport">
        <div class="buttons">
          <IconButton label="To the start" icon="start" onClick={() => give("start")} />
          <IconButton label="Step back" icon="back" onClick={() => give(-1)} />
          <IconButton
            label={playing ? "Pause" : "Play"}
            icon={playing ? "pause" : "play"}
            onClick={toggle}
          />
          <IconButton label="Step forward" icon="forward" onClick={() => give(1)} />
          <IconButton label="To the end" icon="end" onClick={() => give("end")} />
        </div>
        <input
          type="range"
          disabled={!props.ready}
          max={end}
          value={position}
          aria-label={unit}
          aria-valuetext={progress}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <span class="progress" style={{ minWidth: `${grouped(end).length * 2 + 2}ch` }}>
          {progress}
        </span>
        <SelectField
          label="Speed"
          value={String(speed)}
          options={speedOptions}
          onChange={(value) => onSpeed(Number(value))}
        />
      </div>
    </div>
  );
}
