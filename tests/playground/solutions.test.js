import assert from "node:assert/strict";
import { assertSolution, eventually, pageTest } from "./browser.js";

pageTest("Solve gives a fresh solution at each click, up to N = 100,000", async (user) => {
  await user.open("solve?seed=1000000"); // a seed that the button never draws
  const first = await user.board();
  assertSolution(first, 100);
  await user.click("New random solution");
  await eventually(async () => String(await user.board()) === String(first), false);
  assertSolution(await user.board(), 100);

  await user.type("N", "1e5");
  await user.sees(".headline", /^100,000 queens/);
  assert.equal(await user.strokes(".dots"), 100_000);
  assertSolution((await user.download("Save columns")).split(" ").map(Number), 100_000);
});

pageTest("Browse reaches all 92 solutions by their 12 classes", async (user) => {
  await user.open("browse");
  await user.sees(".headline", "92 solutions in 12 symmetry classes.");
  const seen = new Set();
  for (let group = 1; group <= 12; group++) {
    await user.click(`Class ${group}`);
    for (let left = await user.count(".member button"); left > 0; left--) {
      const board = await user.board();
      assertSolution(board, 8);
      seen.add(String(board));
      await user.press("ArrowDown");
    }
  }
  assert.equal(seen.size, 92);

  await user.type("N", "10");
  await user.click("Later classes");
  await user.sees("h2", /^Classes 13 to 24\|Class 13 has/);
  await user.type("N", "3");
  await user.sees(".headline", "0 solutions in 0 symmetry classes.");
});

pageTest("Browse says how large each class is", async (user) => {
  await user.open("browse?n=5");
  await user.sees(".gallery.class span", "8 solutions|2 solutions");
});

pageTest("Solve keeps the chosen solver, and says why it has no other board", async (user) => {
  await user.open("solve?solver=naive&n=8");
  assert.ok(await user.button("New random solution").isDisabled());
  await user.sees(".settings .idea", /^naive draws no random numbers/);
  await user.press("r");
  assert.equal(await user.field("Solver").inputValue(), "naive");
});

pageTest("Solve says that N = 2 and 3 have no solution, whatever the solver", async (user) => {
  for (const task of ["n=2", "n=3", "n=3&solver=construction", "n=2&solver=bitmask"]) {
    await user.open(`solve?${task}`);
    await user.sees(".headline", `N = ${task[2]} has no solution.`);
  }
  await user.open("solve?n=6&solver=hill-climbing:restarts=0:sideways=0");
  await user.sees(".headline", /gave up/);
});

pageTest("Solve does not save the old board during a search", async (user) => {
  await user.open("solve?solver=naive&n=8");
  await user.type("N", "60");
  await user.button("Stop").waitFor();
  for (const name of ["Save board", "Save columns"])
    assert.ok(await user.button(name).isDisabled());
});
