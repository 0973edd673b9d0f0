// Builds each file in js/entries into the Python package. Installing the package runs this.
import { createHash } from "node:crypto";
import { globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const STATIC = "spell_lode_widget/static";

// `@import "every-game"` stands for the style sheets of each folder that has a basics.ts.
const everyGame = {
  name: "every-game",
  setup(builder) {
    const sheets = globSync("js/*/basics.ts").flatMap((file) => globSync(`${dirname(file)}/*.css`));
    const imports = sheets.sort().map((sheet) => `@import ${JSON.stringify(resolve(sheet))};`);
    builder.onResolve({ filter: /^every-game$/ }, ({ path }) => ({ path, namespace: path }));
    builder.onLoad({ filter: /./, namespace: "every-game" }, () => ({
      contents: imports.join(""),
      loader: "css",
      resolveDir: ".",
    }));
  },
};

// As it loads, PeerJS tries out a connection that names its own STUN and TURN servers.
const noDefaultServers = {
  name: "no-default-servers",
  setup(builder) {
    builder.onLoad({ filter: /node_modules.peerjs.dist/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/iceServers: \[.*?\n {4}\]/s, "iceServers: []"),
    }));
  },
};

// Loading Preact does nothing by itself, so a bundle that draws no component can leave it out.
const purePreact = {
  name: "pure-preact",
  setup(builder) {
    builder.onResolve({ filter: /^preact/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
      sideEffects: false,
    }));
  },
};

const settings = {
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // The first with both light-dark() and :has(), which cannot be rewritten. Nesting is flattened.
  target: ["chrome123", "firefox121", "safari17.5"],
  supported: { nesting: false },
  logLevel: "warning",
};

const { metafile } = await build({
  ...settings,
  entryPoints: readdirSync("js/entries").map((name) => `js/entries/${name}`),
  outdir: STATIC,
  metafile: true,
  plugins: [everyGame, noDefaultServers, purePreact],
});

// An entry with a default export is a widget, and ships deflated inside the loader, with its styles.
for (const [outfile, { exports }] of Object.entries(metafile.outputs)) {
  if (!exports?.includes("default")) continue;
  const own = outfile.replace(/js$/, "css");
  const sheet = own in metafile.outputs ? own : `${STATIC}/boards.css`;
  const styles = JSON.stringify(readFileSync(sheet, "utf8"));
  const bundle = `${readFileSync(outfile, "utf8")}export const styles = ${styles};`;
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
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, and has no licence file.`);
  const files = [`${folder}/${licence}`];
  // The Apache licence must travel whole, and a package's own file may only point to it.
  if (license === "Apache-2.0") files.push("js/Apache-2.0.txt");
  return `${name} ${version}\n\n${files.map((file) => readFileSync(file, "utf8").trim()).join("\n\n")}\n`;
}
