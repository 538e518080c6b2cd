// Calls into wasm/bridge.cpp. Runs in the worker.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve_input(bytes: number): number;
  list_solvers(): number;
  record_run(
    n: number,
    seed: bigint,
    all: boolean,
    level: number,
    mostSteps: number,
    reach: number,
  ): number;
  explain_run(n: number, seed: bigint, all: boolean, byColumns: boolean): number;
  find_solution(n: number, seed: bigint): number;
  list_classes(n: number): number;
  count_completions(n: number, all: boolean): number;
}

function instantiate(): Exports {
  const module = new WebAssembly.Module(
    Uint8Array.from(atob(WASM_BASE64), (letter) => letter.charCodeAt(0)),
  );
  // The C library asks the system for something only on its way to abort().
  const refuse = () => {
    throw new WebAssembly.RuntimeError("abort");
  };
  const system = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, refuse]),
  );
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
  const exports = instance.exports as unknown as Exports;
  exports._initialize(); // the solvers register themselves
  return exports;
}

export const wasm = instantiate();

/** Hands over `input`, makes the call and parses its reply. Throws the reply's error, if any. */
export function ask<Reply>(call: () => number, input = ""): Reply {
  const text = new TextEncoder().encode(input);
  const address = wasm.reserve_input(text.length);
  new Uint8Array(wasm.memory.buffer).set(text, address);
  const start = call();
  const memory = new Uint8Array(wasm.memory.buffer, start); // the call may have replaced the buffer
  const reply = JSON.parse(new TextDecoder().decode(memory.subarray(0, memory.indexOf(0))));
  if (reply.error) throw new Error(reply.error);
  return reply;
}
