// A short visit to each mode in Firefox. The other tests run in Chromium.
import assert from "node:assert/strict";
import { assertSolution, eventually, pageTest } from "./browser.js";

async function visitEachMode(user) {
  await user.open("watch?solver=bitmask&n=4");
  await user.field("Solver").focus();
  await user.press("PageDown");
  await user.sees(".progress", /^1 of/);
  assert.equal(await user.field("Solver").inputValue(), "bitmask");
  await user.sees(".source [aria-current]", /tested_row/);
  await user.sees(".mask .name", "columns|falling|rising|safe");
  assert.ok(await user.page.$eval("html", (page) => page.scrollHeight <= page.clientHeight));

  await user.type("N", "8");
  await user.click("Step forward");
  await user.press("Space");
  await user.button("Pause").waitFor();
  await user.click("To the end");
  await user.sees(".sentence", /^Solved: 8 queens/);
  assert.equal((await user.counters()).nodes, 114);

  await user.visit("Race");
  await user.click("To the end");
  await user.sees(".sentence", /^forward-checking wins/);
  await user.visit("Solve");
  await user.sees(".headline", /^100 queens/);
  assertSolution(await user.board(), 100);
  await user.visit("Browse");
  await user.sees(".headline", /^92 solutions/);
  await user.visit("Play");
  await user.click("a1, empty");
  await user.sees(".headline", "4 completions remain.");
  await user.page.evaluate(() => history.back());
  await eventually(() => user.count(".board .queen"), 0);
}

pageTest("each mode works in Firefox", visitEachMode, "firefox");
