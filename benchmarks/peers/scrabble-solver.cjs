// Times the solver of the npm package scrabble-solver. It reads {words, positions} as JSON from
// standard input, and NODE_PATH names a folder that holds the package's built parts.
const { readFileSync } = require("node:fs");
const { buildGaddag } = require("@kamilmielnik/gaddag");
const { solve } = require("@scrabble-solver/solver");
const { Board, Config, Tile } = require("@scrabble-solver/types");

const { words, positions, rounds } = JSON.parse(readFileSync(0, "utf8"));

function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}

const size = positions[0].rows.length;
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
const inputs = positions.map(({ rows, rack }) => [
  Board.fromStringArray(rows),
  [...rack].map((character) => new Tile({ character })),
]);

const index = timed(() => buildGaddag(words));
const solveAll = () => inputs.map((input) => solve(index.result, config, ...input).length);
const passes = Array.from({ length: rounds }, () => timed(solveAll));

process.stdout.write(
  JSON.stringify({
    index: index.seconds,
    rounds: passes.map(({ seconds }) => seconds),
    counts: passes[0].result,
  }),
);
