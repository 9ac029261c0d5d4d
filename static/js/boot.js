// The page's own script. Python's files are asked for first, and arrive while the page is drawn.
import "./boot/start.js";
import "./page.js";
import "./boot/language.js";
import "./boot/pictures.js";
