// Bundles scripts and styles.
// `node bundle.mjs FOLDER TRICK...` fills FOLDER/site and writes FOLDER/inputs.json.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import svg2ttf from "svg2ttf";
import { leanPyScript } from "./runtime/lean_pyscript.mjs";

const [folder, ...tricks] = process.argv.slice(2);
const lean = tricks.includes("lean-pyscript");
const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const libs = at("../../static/js/lib");
// Pyodide's lock file without its packages: the site serves its own wheels.
const { info } = JSON.parse(readFileSync(at("../node_modules/pyodide/pyodide-lock.json")));
const LOCK_FILE = JSON.stringify({ info, packages: {} });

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
    alias: {
      "@pyscript/core": at(`../node_modules/@pyscript/core/${lean ? "src" : "dist"}/core.js`),
    },
    external: ["node:*", "ws"],
    define: { LOCK_FILE, TRICKS: JSON.stringify(tricks) },
    plugins: lean ? [leanPyScript] : [],
  },
  { entryPoints: readdirSync(libs).map((name) => join(libs, name)) },
];
const results = await Promise.all(jobs.map((job) => build({ ...common, ...job }))).catch(() =>
  process.exit(1), // esbuild has said why
);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(folder, "inputs.json"), JSON.stringify(inputs));
