// Compiles each language's .po catalogue to a .mo file: `node catalogues.mjs FOLDER`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mo, po } from "gettext-parser";

const locales = new URL("../../py/bigtwo/ui/locales/", import.meta.url);
const names = existsSync(locales) ? readdirSync(locales) : [];
for (const name of names.filter((name) => name.endsWith(".po"))) {
  const catalogue = po.parse(readFileSync(new URL(name, locales)));
  writeFileSync(join(process.argv[2], name.replace(/po$/, "mo")), mo.compile(catalogue));
}
