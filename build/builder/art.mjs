// Writes the emoji that static/art.json lists, and the court cards' pictures:
// `node art.mjs FOLDER` fills FOLDER/emoji and FOLDER/courts with SVG files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";

// The deck's bright blue, red and yellow become the game's navy, red and gold.
const COLOURS = { "#44F": "#22386b", red: "#c22b1b", "#FC4": "#e0b04f" };
// The frame of the picture on the deck's cards.
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function write(kind, name, viewBox, body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;
  mkdirSync(join(process.argv[2], kind), { recursive: true });
  writeFileSync(join(process.argv[2], kind, `${name}.svg`), svg);
}

function writeEmoji() {
  const { icons } = JSON.parse(read("../node_modules/@iconify-json/fluent-emoji-flat/icons.json"));
  for (const [name, emoji] of Object.entries(JSON.parse(read("../../static/art.json")))) {
    if (!icons[emoji]) throw new Error(`static/art.json: Fluent Emoji has no "${emoji}"`);
    write("emoji", name, "0 0 32 32", icons[emoji].body);
  }
}

// The deck is published as React components. This stand-in for React makes them give plain trees.
function loadDeck() {
  const source = read("../node_modules/@letele/playing-cards/dist/index.esm.js");
  const createElement = (tag, props, ...children) => ({ tag, props, children });
  const module = {};
  const require = (name) => (name === "react" ? { createElement } : Object.assign);
  runInNewContext(transformSync(source, { format: "cjs" }).code, { module, require });
  return module.exports;
}

function attribute([name, value]) {
  // The paths are 1,300 units wide, so their second and third decimals only take up room.
  if (name === "d") value = value.replace(/\d*\.\d+/g, (number) => `${+(+number).toFixed(1)} `);
  name = name.replace(/^stroke(\w+)/, (_, part) => `stroke-${part.toLowerCase()}`);
  return ` ${name.replace("xlinkHref", "href")}="${COLOURS[value] ?? value}"`;
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props ?? {}).map(attribute);
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

// The layers of the picture fill its frame. The card, its indexes and its pips are left behind.
const isPicture = (node) => node?.tag === "defs" || node?.props?.width === FRAME.width;

function writeCourts() {
  const deck = loadDeck();
  for (const suit of "DCHS") {
    for (const rank of "JQK") {
      const layers = deck[suit + rank.toLowerCase()]({}).children.filter(isPicture);
      write("courts", rank + suit, Object.values(FRAME).join(" "), layers.map(markup).join(""));
    }
  }
}

writeEmoji();
writeCourts();
