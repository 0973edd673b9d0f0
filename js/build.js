// Builds each file in js/entries into the Python package. Installing the package runs this.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const STATIC = "spell_lode_widget/static";

const { metafile } = await build({
  entryPoints: readdirSync("js/entries").map((name) => `js/entries/${name}`),
  outdir: STATIC,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // Every browser that has light-dark(), on which the themes rest. CSS nesting is flattened.
  target: ["chrome123", "firefox120", "safari17.5"],
  supported: { nesting: false },
  logLevel: "warning",
  metafile: true,
});

// The licence of every library that got into a bundle goes wherever the bundles go.
const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
writeFileSync(`${STATIC}/NOTICES.txt`, [...new Set(libraries)].sort().map(notice).join("\n\n"));

function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, and has no licence file.`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n`;
}
