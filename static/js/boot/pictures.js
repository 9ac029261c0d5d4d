// Shows the court cards' pictures. A card is whole without one, so they wait for the first hand.
import { afterFrame } from "../page/after_frame.js";
import { files, urlOf } from "./site.js";

const COURT = /^[JQK][DCHS]\.svg$/;
const AFTER_THE_DEAL_MS = 1000;
const { body, documentElement: root } = document;

const show = () => root.toggleAttribute("data-pictures", true);
const load = (name) =>
  new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: urlOf(name) }));

function loadAll() {
  const names = Object.keys(files).filter((name) => COURT.test(name));
  Promise.all(names.map(load)).then(show, waitForHand);
}

function whenPast(states, callback) {
  const observer = new MutationObserver(() => {
    if (states.includes(body.dataset.state)) return;
    observer.disconnect();
    callback();
  });
  observer.observe(body, { attributeFilter: ["data-state"] });
}

function waitForHand() {
  whenPast(["loading", "menu", "lobby"], () => setTimeout(loadAll, AFTER_THE_DEAL_MS));
}

// The service worker has every file at hand, but drawing them would hold up Python's start.
if (navigator.serviceWorker?.controller) whenPast(["loading"], () => afterFrame(show));
else waitForHand();
