// The page runs the same solvers as the command line, with the same results.
import assert from "node:assert/strict";
import { commandLine, eventually, pageTest } from "./browser.js";

const nqueens = (...words) => JSON.parse(commandLine(...words));

const names = nqueens("list", "--json")
  .filter(({ kind }) => kind !== "counter")
  .map(({ name }) => name);

/** The page leaves out a counter that stays at 0. */
function expected(solver, n, seed) {
  const options = ["--solver", solver, "--seed", seed, "--format", "json", "--work"];
  const { boards, work } = nqueens("solve", String(n), ...options);
  const counters = ["nodes", "candidates", "checks", "backtracks", "moves", "restarts"]
    .filter((name) => work[name] !== 0)
    .map((name) => [name, work[name]]);
  return { board: boards[0], counters: Object.fromEntries(counters) };
}

const shown = async (user) => ({ board: await user.board(), counters: await user.counters() });

pageTest("the menu holds every solver that builds boards", async (user) => {
  await user.open("watch");
  assert.ok(names.length > 10);
  assert.deepEqual(await user.field("Solver").locator("option").allTextContents(), names);
});

const variants = ["mrv:values=lcv", "annealing:cooling=0.9", "hill-climbing:rule=first-choice"];

for (const solver of [...names, ...variants])
  pageTest(`${solver} gives the board and counters of the command line`, async (user) => {
    await user.open(`watch?solver=${solver}&n=6&seed=7`);
    await user.click("To the end");
    await eventually(() => shown(user), expected(solver, 6, "7"));

    const seed = "18446744073709551615";
    await user.open(`solve?solver=${solver}&n=8&seed=${seed}`);
    assert.deepEqual(await shown(user), expected(solver, 8, seed));
  });

pageTest("large boards are those of the command line too", async (user) => {
  for (const [solver, n] of [
    ["swap-repair", 100_000],
    ["min-conflicts", 1000],
    ["mrv", 200],
  ]) {
    await user.open(`solve?solver=${solver}&n=${n}&seed=3`);
    const board = (await user.download("Save columns")).split(" ").map(Number);
    assert.deepEqual({ board, counters: await user.counters() }, expected(solver, n, "3"));
  }
});
