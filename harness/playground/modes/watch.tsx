import { useJob } from "../engine/use-job";
import { narrate } from "../model/narration";
import { type Level, largestRecordedN, levels, stepAt } from "../model/trace";
import { binder, optionsOf, SelectField, TextField } from "../views/fields";
import { Problems, Progress } from "../views/notices";
import { fastest, Player } from "../views/player";
import { SaveSvg } from "../views/save";
import { Scene } from "../views/scene";
import { SolverFields, solverOf } from "../views/solver-fields";
import { type ModeProps, settingsOf } from "./mode";

const defaults = {
  solver: "naive",
  n: "8",
  seed: "1",
  find: "first",
  show: "tests",
  speed: "4",
  step: "0",
};
const goals = { first: "one solution", all: "all solutions" };

export function Watch(props: ModeProps) {
  const settings = settingsOf(props, defaults);
  const solver = solverOf(props.solvers, settings.text("solver"));
  const exhaustive = solver?.kind === "exhaustive";
  const task = {
    spec: settings.text("solver"),
    n: settings.whole("n", 1, largestRecordedN),
    seed: settings.seed("seed"),
    all: settings.choice("find", goals) === "all" && exhaustive,
    level: settings.choice("show", levels),
  };
  const speed = settings.whole("speed", 1, fastest);
  const job = useJob("record", settings.valid ? task : undefined);
  const run = job.value ?? job.previous;
  const ready = job.value !== undefined;
  const step = run && ready ? settings.whole("step", 0, run.frames - 1) : 0;
  const bind = binder(settings, "step");
  const changeLevel = (show: string) =>
    settings.change({ show, step: (run && stepAt(run, step, show as Level)) || undefined });
  const fileName = `${solver?.name}-${task.n}-step-${step}`;

  return (
    <>
      <div class="settings">
        <SolverFields label="Solver" solvers={props.solvers} {...bind("solver")} />
        <TextField label="N" digits {...bind("n")} />
        <TextField label="Seed" digits {...bind("seed")} />
        {exhaustive && <SelectField label="Find" options={optionsOf(goals)} {...bind("find")} />}
        <SelectField
          label="Show"
          options={optionsOf(levels)}
          {...bind("show")}
          onChange={changeLevel}
        />
        <p class="idea">{solver?.idea}</p>
      </div>
      <Problems settings={settings} />
      <Progress jobs={[job]} doing="Recording the run" />
      {run && (
        <>
          <Scene run={run} frame={step}>
            <div class="actions">
              <SaveSvg what="board" name={fileName} disabled={!ready} />
              {run.tree && <SaveSvg what="tree" name={fileName} disabled={!ready} />}
              {run.history && <SaveSvg what="chart" name={fileName} disabled={!ready} />}
            </div>
          </Scene>
          <Player
            unit="Step"
            ready={ready}
            position={step}
            end={run.frames - 1}
            speed={speed}
            sentence={narrate(run, step)}
            onSeek={(step) => settings.move({ step })}
            onSpeed={(speed) => settings.move({ speed })}
          />
        </>
      )}
    </>
  );
}
