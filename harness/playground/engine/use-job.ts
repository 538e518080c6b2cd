import { useEffect, useState } from "preact/hooks";
import type { Input, JobName, Output, Tally } from "./jobs";

interface Result<Value> {
  value?: Value;
  error?: string;
  stopped?: boolean;
}

export interface Job<Value = unknown> extends Result<Value> {
  running: boolean;
  /** While it runs: the value of the job before, which can stay on screen meanwhile. */
  previous?: Value;
  /** While it runs: how far it has come, if it says so. */
  progress?: Tally;
  stop(): void;
  retry(): void;
}

// A page opened from disk may start a classic worker from a Blob, but not a module worker.
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const idle: Worker[] = [];

/** Returns a function that cancels the job. A busy worker hears no message, so that ends it. */
export function startJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
  done: (result: Result<Output<Name>>) => void,
  report?: (progress: Tally) => void,
) {
  const worker = idle.pop() ?? new Worker(source);
  let busy = true;
  const finish = (result: Result<Output<Name>>) => {
    if (!busy) return;
    busy = false;
    if (result.error)
      worker.terminate(); // a crash leaves its memory in any state
    else idle.push(worker);
    done(result);
  };
  worker.onmessage = ({ data }) => (data.progress ? report?.(data.progress) : finish(data));
  worker.onerror = () => finish({ error: "the solvers did not start; they need WebAssembly" });
  worker.postMessage({ name, input });
  return () => {
    if (busy) worker.terminate();
    busy = false;
  };
}

/** Runs a job in a worker whenever its input changes. With no input, nothing runs. */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
): Job<Output<Name>> {
  const key = JSON.stringify(input);
  const [latest, setLatest] = useState<Result<Output<Name>> & { key?: string }>({});
  const [report, setReport] = useState<{ key?: string; progress?: Tally }>({});
  const running = key !== undefined && latest.key !== key;

  useEffect(() => {
    // A stopped job starts afresh if its input comes back.
    if (latest.stopped && latest.key !== key) setLatest({});
    setReport({});
    if (!running) return;
    return startJob(
      name,
      input,
      (got) => setLatest({ ...got, key }),
      (progress) => setReport({ key, progress }),
    );
  }, [key, running]);

  return {
    ...(latest.key === key ? latest : {}),
    running,
    previous: running ? latest.value : undefined,
    progress: running && report.key === key ? report.progress : undefined,
    stop: () => setLatest({ key, stopped: true }),
    retry: () => setLatest({}),
  };
}
