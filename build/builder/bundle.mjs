// Bundles scripts and styles: `node bundle.mjs FOLDER` fills FOLDER/site and FOLDER/inputs.json.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import svg2ttf from "svg2ttf";

const folder = process.argv[2];
const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const libs = at("../../static/js/lib");
// Pyodide's lock file without its packages: the site serves its own wheels.
const { info } = JSON.parse(readFileSync(at("../node_modules/pyodide/pyodide-lock.json")));
const LOCK_FILE = JSON.stringify({ info, packages: {} });

// What the game leaves out of PyScript, with the module that stands in for each part.
const LEFT_OUT = [
  // Editors, terminals, workers and parsers, which would be downloaded unused.
  [/@pyscript.core.src.plugins(.codemirror|.donkey)?\.js$/, "export default {}"],
  [
    /polyscript.esm.(worker.xworker|interpreter.pyodide_graph|3rd-party.\w+)\.js$/,
    "export default {}",
  ],
  // Its Python package, which it would write out and compile at every start: ours is compiled.
  [/@pyscript.core.src.stdlib\.js$/, 'export const stdlib = "", optional = ""'],
  // Its stores of packages and files, without which it also starts where IndexedDB is blocked.
  [/idb-map.(index|sync)\.js$/, "export default class { sync() {} close() {} }"],
];
const leanPyScript = {
  name: "lean PyScript",
  setup({ onLoad }) {
    for (const [filter, contents] of LEFT_OUT) onLoad({ filter }, () => ({ contents }));
  },
};

const svgFonts = {
  name: "SVG fonts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.font\.svg$/ }, ({ path, resolveDir }) => ({
      path: "font.ttf", // for its media type
      namespace: "font",
      pluginData: readFileSync(join(resolveDir, path), "utf8"),
    }));
    onLoad({ filter: /./, namespace: "font" }, ({ pluginData }) => ({
      contents: svg2ttf(pluginData, { ts: 0 }).buffer,
      loader: "dataurl",
    }));
  },
};

// In app.css, `@import "*"` stands for all the style sheets that it does not name, in path order.
const otherStyles = {
  name: "other styles",
  setup({ onLoad }) {
    onLoad({ filter: /static.css.app\.css$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const imports = readdirSync(dirname(path), { recursive: true })
        .filter((name) => name.endsWith(".css") && name !== "app.css")
        .map((name) => `@import "./${name.replaceAll(sep, "/")}";`)
        .filter((line) => !source.includes(line.replace("./", "")));
      return { contents: source.replace('@import "*";', imports.sort().join("")), loader: "css" };
    });
  },
};

const common = {
  absWorkingDir: at(".."),
  nodePaths: [at("../node_modules")],
  outdir: join(folder, "site"),
  entryNames: "assets/[hash]/[name]",
  assetNames: "assets/[hash]/[name]",
  loader: { ".wasm": "file", ".woff2": "file", ".woff": "file", ".png": "file", ".svg": "dataurl" },
  target: ["safari16.4", "chrome112", "firefox112"],
  format: "esm",
  charset: "utf8",
  legalComments: "none", // licences.txt has them in full
  bundle: true,
  minify: true,
  metafile: true,
  plugins: [svgFonts, otherStyles],
};
const jobs = [
  {
    entryPoints: [at("../../static/css/app.css"), at("../../static/js/sw.js")],
    entryNames: "[name]",
  },
  {
    entryPoints: [at("../../static/js/boot.js")],
    entryNames: "[name]",
    format: "iife", // unlike a module, it runs before the first layout
    banner: { js: '"use strict";' },
    target: "es2020", // so that a browser too old for Python still runs the part that says so
  },
  {
    entryPoints: [at("../../static/js/runtime/python.js")],
    alias: { "@pyscript/core/src": at("../node_modules/@pyscript/core/src") },
    external: ["node:*", "ws"],
    define: { LOCK_FILE },
    plugins: [leanPyScript],
  },
  { entryPoints: existsSync(libs) ? readdirSync(libs).map((name) => join(libs, name)) : [] },
];
const results = await Promise.all(jobs.map((job) => build({ ...common, ...job }))).catch(() =>
  process.exit(1),
);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(folder, "inputs.json"), JSON.stringify(inputs));
