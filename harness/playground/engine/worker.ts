import { type JobName, jobs, type Tally } from "./jobs";

const reportEvery = 100; // milliseconds

self.onmessage = ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  let reported = performance.now();
  const report = (progress: Tally) => {
    if (performance.now() - reported < reportEvery) return;
    reported = performance.now();
    postMessage({ progress });
  };
  try {
    postMessage({ value: jobs[data.name](data.input, report) });
  } catch (error) {
    const { message } = error as Error;
    const crashed = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const advice = "it may have run out of memory, so try a smaller N or smaller parameters";
    postMessage({ error: crashed ? `the solver crashed (${message}); ${advice}` : message });
  }
};
