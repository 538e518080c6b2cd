// Opens the built page from disk in a browser. NQUEENS_BUILD, CHROMIUM and FIREFOX say where.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export function built(name) {
  const path = resolve(process.env.NQUEENS_BUILD ?? "build", name);
  assert.ok(existsSync(path), `${path} is missing; run \`make build playground\``);
  return path;
}

/** Calls `body` with a function that writes a file and gives its path. The files go afterwards. */
export async function withFiles(body) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  try {
    await body((name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What `nqueens` prints. */
export const commandLine = (...words) =>
  String(
    execFileSync(built("nqueens"), words, { stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1e8 }),
  );

function findBrowser(variable, names) {
  const candidates = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(path, `there is no ${names[0]} on PATH; install it, or set ${variable} to its path`);
  return path;
}

const launchers = {
  chromium: () =>
    chromium.launch({
      // The shell opens a page in half the time of the whole browser.
      executablePath: findBrowser("CHROMIUM", [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
      ]),
    }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi. It looks up no host by itself.
  firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
      firefoxUserPrefs: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
      },
    }),
};
const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

export const pageUrl = pathToFileURL(built("playground.html")).href;

/** Retries until `read` gives the value, or text that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 20_000; ; await sleep(20)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** What a visitor can do and see. */
function visitor(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (label) => page.getByLabel(label, { exact: true });
  // The picture has caught up with the step.
  const settled = () => eventually(() => page.locator("[aria-busy=true]").count(), 0);
  return {
    page,
    settled,
    button,
    field,
    async open(hash) {
      await page.goto("about:blank"); // or the last state would linger for a moment
      await page.goto(`${pageUrl}#${hash}`);
      await page.waitForSelector(".scene, [role=alert], main [role=status]:not(.working, :empty)");
      await settled();
    },
    click: (name) => button(name).click(),
    press: (key) => page.keyboard.press(key),
    async type(label, text) {
      await field(label).fill(text);
      await field(label).press("Enter");
    },
    sees: (selector, text) =>
      eventually(async () => (await page.locator(selector).allTextContents()).join("|"), text),
    count: (selector) => page.locator(selector).count(),
    /** How many shapes a path holds. */
    strokes: async (selector) =>
      (await page.locator(`:is(.board, .chart) ${selector}`).getAttribute("d")).split("M").length -
      1,
    visit: (mode) => page.getByRole("link", { name: mode }).click(),
    /** The column of each queen drawn on the large board, from the top. */
    board: () =>
      settled().then(() =>
        page.$$eval(".square .queen", (queens) =>
          queens.map((queen) => queen.transform.baseVal[0].matrix.e / 100),
        ),
      ),
    counters: (within = "main") =>
      settled().then(() =>
        page.$$eval(`${within} .counters div`, (cells) =>
          Object.fromEntries(
            cells.map(({ children: [name, value] }) => [
              name.textContent,
              Number(value.textContent.replaceAll(",", "")),
            ]),
          ),
        ),
      ),
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return readFileSync(await download.path(), "utf8");
    },
  };
}

/** A test with a fresh page. It also fails on any console message, and on any network request. */
export function pageTest(name, body, engine = "chromium") {
  test(name, async () => {
    const viewport = { width: 1280, height: 720 };
    browsers[engine] ??= await launchers[engine]();
    const context = await browsers[engine].newContext({ viewport, offline: true });
    const complaints = [];
    context.on("console", (message) => complaints.push(message.text()));
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(pageUrl) && !url.startsWith("blob:")) complaints.push(`fetched ${url}`);
    });
    try {
      await body(visitor(await context.newPage()));
      assert.deepEqual(complaints, []);
    } finally {
      await context.close();
    }
  });
}

/** A check that shares nothing with the page or the solvers. */
export function assertSolution(board, n) {
  assert.equal(board.length, n);
  assert.ok(board.every((column) => Number.isInteger(column) && column >= 0 && column < n));
  for (const slope of [-1, 0, 1])
    assert.equal(new Set(board.map((column, row) => column + slope * row)).size, n);
}
