// The page's own script. Python's files are asked for first, and arrive while the page is drawn.
import "./boot/start.js";
import "./page.js";
import "./boot/pictures.js";
import { files, prefetch } from "./boot/site.js";

// page.js has chosen the language. English, the language of the source, has no catalogue.
const catalogue = `${document.documentElement.lang}.mo`;
if (catalogue in files) prefetch(catalogue);
