// Builds each file in js/entries into the Python package. Installing the package runs this.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: readdirSync("js/entries").map((name) => `js/entries/${name}`),
  outdir: "spell_lode_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // Every browser that has light-dark(), on which the themes rest. CSS nesting is flattened.
  target: ["chrome123", "firefox120", "safari17.5"],
  supported: { nesting: false },
  logLevel: "warning",
});
