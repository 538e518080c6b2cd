import type { Output } from "../engine/jobs";
import { useJob } from "../engine/use-job";
import { queensOf } from "../model/squares";
import { counted } from "../model/words";
import { Board } from "../views/board";
import { Counters } from "../views/counters";
import { DotPlot } from "../views/dot-plot";
import { binder, TextField } from "../views/fields";
import { Problems, Progress } from "../views/notices";
import { SaveSvg, save } from "../views/save";
import { SolverFields, solverOf } from "../views/solver-fields";
import { useKeys } from "../views/use-keys";
import { type ModeProps, settingsOf } from "./mode";

const defaults = { solver: "swap-repair", n: "100", seed: "1" };
const largestN = 100_000;
const largestDrawn = 128;

function summary({ outcome, n, variant, none }: Output<"solve">) {
  if (outcome === "solved") return `${counted(n, "queen")}, and none attacks another.`;
  if (none) return `N = ${n} has no solution.`;
  return `${variant} gave up. Only a solver that visits every solution can prove there is none.`;
}

function Solution({ answer, stale }: { answer: Output<"solve">; stale: boolean }) {
  const { n, board, solver, seed } = answer;
  const name = `${solver.name}-${n}-seed-${seed}`;
  const saveColumns = () => save(`${name}.txt`, "text/plain", `${board.join(" ")}\n`);
  return (
    <div class="scene">
      <div class="square">
        {n > largestDrawn ? <DotPlot board={board} /> : <Board n={n} queens={queensOf(board)} />}
      </div>
      <div class="beside">
        <p class="headline" role="status">
          {summary(answer)}
        </p>
        <Counters solver={solver} names={answer.counterNames} values={answer.counters} />
        <dl class="panel facts">
          <dt>Idea</dt>
          <dd>{answer.idea}</dd>
          <dt>Invariant</dt>
          <dd>{solver.invariant}</dd>
          <dt>Cost</dt>
          <dd>{solver.cost}</dd>
          <dt>Command</dt>
          <dd>
            <code>{`nqueens solve ${n} --solver ${answer.variant} --seed ${seed}`}</code>
          </dd>
        </dl>
        {answer.outcome === "solved" && (
          <div class="actions">
            <SaveSvg what="board" name={name} disabled={stale} />
            <button type="button" disabled={stale} onClick={saveColumns}>
              Save columns
            </button>
          </div>
        )}
      </div>
    </div>
  );
}

export function Solve(props: ModeProps) {
  const settings = settingsOf(props, defaults);
  const task = {
    spec: settings.text("solver"),
    n: settings.whole("n", 1, largestN),
    seed: settings.seed("seed"),
  };
  const job = useJob("solve", settings.valid ? task : undefined);
  const answer = job.value ?? job.previous;
  const bind = binder(settings);
  const solver = solverOf(props.solvers, task.spec);
  const fixed = solver?.randomized === false;
  const reseed = () => fixed || settings.change({ seed: Math.floor(Math.random() * 1e6) });
  useKeys({ r: reseed });

  return (
    <>
      <div class="settings">
        <SolverFields label="Solver" solvers={props.solvers} {...bind("solver")} />
        <TextField label="N" digits {...bind("n")} />
        <TextField label="Seed" digits {...bind("seed")} />
        <button type="button" class="primary" disabled={fixed} onClick={reseed}>
          New random solution
        </button>
        {fixed && (
          <p class="idea">
            {solver.name} draws no random numbers, so it always finds the same board. For others,
            choose a solver such as {defaults.solver}.
          </p>
        )}
      </div>
      <Problems settings={settings} />
      <Progress jobs={[job]} doing="Searching" />
      {answer && <Solution answer={answer} stale={job.running} />}
    </>
  );
}
