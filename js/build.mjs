// Builds each file in js/entries into the Python package. Installing the package runs this.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const STATIC = "spell_lode_widget/static";
const WIDGETS = ["assignment", "lesson", "lode", "spellosion"];

const settings = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // Every browser that has light-dark(), on which the themes rest. CSS nesting is flattened.
  target: ["chrome123", "firefox120", "safari17.5"],
  supported: { nesting: false },
  logLevel: "warning",
};

const { metafile } = await build({
  ...settings,
  entryPoints: readdirSync("js/entries").map((name) => `js/entries/${name}`),
  outdir: STATIC,
  metafile: true,
});

for (const name of WIDGETS) {
  const outfile = `${STATIC}/${name}.js`;
  const bundle = readFileSync(outfile);
  const define = {
    BUNDLE: JSON.stringify(deflateSync(bundle, { level: 9 }).toString("base64")),
    DIGEST: JSON.stringify(createHash("sha256").update(bundle).digest("hex")),
  };
  await build({ ...settings, entryPoints: ["js/widget/loader.ts"], outfile, define });
}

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
