import assert from "node:assert/strict";
import { commandLine, pageTest } from "./browser.js";

pageTest("Watch steps both ways, and says and shows what happened", async (user) => {
  await user.open("watch?n=4");
  await user.sees(".sentence", "The board is empty.");
  for (const sentence of [
    /^a4 is safe/,
    "A queen goes on a4.",
    /^a3 shares a column with the queen on a4/,
    /^b3 shares a diagonal with the queen on a4/,
  ]) {
    await user.click("Step forward");
    await user.sees(".sentence", sentence);
  }
  assert.equal(await user.page.locator(".attack").getAttribute("d"), "M50 50L150 150");
  assert.equal(await user.strokes(".tag.rejected"), 2);
  await user.click("Step back");
  await user.sees(".sentence", /^a3 shares/);

  await user.field("Step").fill("11");
  await user.sees(".sentence", "Backtrack: the queen comes off c3. Row 2 has no safe square.");
  await user.click("To the end");
  await user.sees(".sentence", /^Solved: 4 queens/);
  assert.deepEqual(await user.board(), [1, 3, 0, 2]);
  await user.sees(".search .node:is(.current, .solution) text", "b4|d3|a2|c1");
});

pageTest("Watch plays, pauses, and stops at the end", async (user) => {
  await user.open("watch");
  await user.click("Play");
  await user.sees(".progress", /^([3-9]|\d\d) of/);
  await user.click("Pause");
  const paused = await user.field("Step").inputValue();
  await user.page.waitForTimeout(400);
  assert.equal(await user.field("Step").inputValue(), paused);

  await user.field("Speed").selectOption("3000");
  await user.click("Play");
  await user.sees(".sentence", /^Solved/);
  await user.button("Play").waitFor();
  assert.equal((await user.counters()).candidates, 876);
});

pageTest("Watch draws the whole tree of N = 8", async (user) => {
  await user.open("watch");
  await user.field("Find").selectOption("all");
  await user.field("Show").selectOption("queens");
  await user.sees(".progress", "0 of 4,205"); // 2,056 queens on and off, 92 solutions, the end
  await user.click("To the end");
  await user.sees(".sentence", "The search is complete: 92 solutions.");
  await user.sees("figcaption", "Search tree: 2,057 nodes");
  assert.equal(await user.strokes(".edges"), 2056);
  assert.equal(await user.strokes(".solutions"), 92);
  assert.equal((await user.counters()).candidates, 15_720);
});

pageTest("Watch shows the conflicts of a local search, and takes parameters", async (user) => {
  await user.open("watch?solver=hill-climbing&show=queens&step=1");
  const pairs = await user.strokes(".clash");
  await user.sees(".values dd", String(pairs));
  await user.sees("figcaption", `Attacking pairs: ${pairs}`);

  await user.type("restarts", "2");
  await user.type("N", "3");
  await user.sees(".progress", /^0 of/);
  await user.click("To the end");
  await user.sees(".sentence", /gave up/);
  assert.equal((await user.counters()).restarts, 2);
});

pageTest("Watch tells a proof from a full recording", async (user) => {
  await user.open("watch?n=3");
  await user.click("To the end");
  await user.sees(".sentence", "Every branch failed: N = 3 has no solution.");
  await user.open("watch?n=30");
  await user.click("To the end");
  await user.sees(".sentence", "The recording is full at 250,000 steps.");
  const nodes = (await user.counters()).nodes.toLocaleString("en");
  await user.sees("figcaption", new RegExp(`the latest 2,5\\d\\d of ${nodes} nodes`));
});

pageTest("changing Show keeps the place", async (user) => {
  await user.open("watch?n=4&step=11");
  for (const [level, progress] of [
    ["queens", /^3 of/],
    ["tests", /^11 of/],
  ]) {
    await user.field("Show").selectOption(level);
    await user.sees(".progress", progress);
    await user.sees(".sentence", /^Backtrack.* c3/);
  }
  await user.open("race?work=700");
  await user.field("Show").selectOption("tests");
  await user.sees(".progress", /^700 of/);
});

pageTest("the score chart keeps the peak of every restart", async (user) => {
  const spec = "hill-climbing:restarts=60:sideways=100";
  await user.open(`watch?solver=${spec}&n=3&show=queens`);
  await user.click("To the end");
  await user.sees(".sentence", /gave up/);
  const heights = await user.page.$eval(".trail", ({ points }) => Array.from(points, ({ y }) => y));
  const floor = Math.max(...heights);
  const peaks = heights.filter((y, i) => y < floor && (heights[i - 1] ?? floor) === floor).length;

  // A start counts unless it is as good as N = 3 allows, with one attacking pair.
  const { events } = JSON.parse(
    commandLine("trace", "3", "--solver", spec, "--seed", "1", "--format", "json"),
  );
  const attack = (board, a, b) => [0, b - a].includes(Math.abs(board[a] - board[b]));
  const starts = events.filter(
    ({ board, event }) =>
      event === "arranged" && attack(board, 0, 1) + attack(board, 0, 2) + attack(board, 1, 2) > 1,
  );
  assert.ok(starts.length > 20 && (await user.counters()).moves > 2000);
  assert.equal(peaks, starts.length);
});
