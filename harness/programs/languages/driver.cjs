// Calls a function of a file, and writes each value to descriptor 3 as a line of JSON.
//   driver.cjs FILE CLASS FUNCTION twice|once N   calls FUNCTION(N); CLASS may be empty
//   driver.cjs FILE CLASS FUNCTION boards N       calls it with each line of standard input
// biome-ignore-all lint/style/useNodejsImportProtocol: it keeps to what Node.js 12 has
const fs = require("fs");
const Module = require("module");
const path = require("path");
const { pathToFileURL } = require("url");

const [file, owner, name, mode, size] = process.argv.slice(2);

// LeetCode supplies these. One that is not installed is then reported as a missing package.
for (const [names, from] of [
  ["_", "lodash"],
  ["Queue", "@datastructures-js/queue"],
  ["Deque", "@datastructures-js/deque"],
  ["PriorityQueue MinPriorityQueue MaxPriorityQueue", "@datastructures-js/priority-queue"],
])
  for (const key of names.split(" "))
    Object.defineProperty(globalThis, key, {
      configurable: true,
      get: () => (key === "_" ? require(from) : require(from)[key]),
      set: (value) => Object.defineProperty(globalThis, key, { value, writable: true }),
    });

// A function that is not exported can be reached only by a line added to its own file.
async function load() {
  const wanted = owner || name;
  const source = `${fs.readFileSync(file, "utf8")}
;globalThis.nqueensDriverFound = typeof ${wanted} === "undefined" ? undefined : ${wanted};`;
  if (file.endsWith(".mjs") || /^(export\s|import[\s{*])/m.test(source)) {
    const folder = pathToFileURL(`${path.dirname(file)}/`).href;
    const copy = path.join(__dirname, `${path.parse(file).name}.mjs`);
    fs.writeFileSync(copy, source.replace(/(from\s*["'])(\.\.?\/)/g, `$1${folder}$2`));
    await import(pathToFileURL(copy).href);
    return globalThis.nqueensDriverFound;
  }
  const loaded = new Module(file);
  loaded.filename = file;
  loaded.paths = Module._nodeModulePaths(path.dirname(file));
  loaded._compile(source, file);
  return globalThis.nqueensDriverFound || loaded.exports[wanted] || loaded.exports;
}

// Each item of a generator is written as it comes, as it may be one array again and again.
function textOf(value) {
  if (typeof value === "bigint") return String(value);
  if (Object(value) === value && Symbol.iterator in value)
    return `[${Array.from(value, textOf).join(", ")}]`;
  return JSON.stringify(value) || "null";
}

async function main() {
  const boards = mode === "boards" ? fs.readFileSync(0, "utf8").split("\n").slice(0, -1) : [];
  process.argv = [process.argv[0], file, size];
  const found = await load().catch((error) => {
    console.error(`${error}\n(it could not be loaded)`);
    process.exit(1);
  });
  const write = async (...values) => {
    // A method gets a new object for each call, as each of LeetCode's cases does.
    const value = owner ? (found[name] ? found : new found())[name](...values) : found(...values);
    fs.writeFileSync(3, `${textOf(await value)}\n`);
  };
  for (const board of boards.map((line) => line.split(" ").map(Number)))
    await write(...(owner || found.length > 1 ? [board, board.length] : [board]));
  if (mode !== "boards") await write(Number(size));
  if (mode === "twice") {
    fs.writeFileSync(3, "-- second call --\n");
    await write(Number(size));
  }
  process.exit(0);
}

main();
