// Times the solver of the npm package scrabble-solver. It reads {words, batches} as JSON from
// standard input, and NODE_PATH names a folder that holds the package's built parts.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { buildGaddag } = require("@kamilmielnik/gaddag");
const { solve } = require("@scrabble-solver/solver");
const { Board, Config, Tile } = require("@scrabble-solver/types");

const { words, batches } = JSON.parse(readFileSync(0, "utf8"));

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}

const size = batches[0][0].rows.length;
const config = new Config({
  bingo: { score: 20 },
  blankScore: 0,
  blanksCount: 0,
  boardHeight: size,
  boardWidth: size,
  bonuses: [],
  rackSize: 7,
  tiles: [..."abcdefghijklmnopqrstuvwxyz"].map((character) => ({ character, count: 1, points: 1 })),
});

function inputOf({ rows, rack }) {
  return [Board.fromStringArray(rows), [...rack].map((character) => new Tile({ character }))];
}

const index = timed(() => buildGaddag(words));
const runs = batches.map((positions) => {
  const inputs = positions.map(inputOf);
  return timed(() => inputs.map((input) => solve(index.result, config, ...input).length));
});

process.stdout.write(
  JSON.stringify({
    seconds: runs.map((run, n) => run.seconds + (n === 0 ? index.seconds : 0)),
    counts: runs.flatMap((run) => run.result),
  }),
);
