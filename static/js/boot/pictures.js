// Shows the court cards' pictures. A card is whole without one, so they wait for the first hand.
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

function waitForHand() {
  const observer = new MutationObserver(() => {
    if (["loading", "menu", "lobby"].includes(body.dataset.state)) return;
    observer.disconnect();
    setTimeout(loadAll, AFTER_THE_DEAL_MS);
  });
  observer.observe(body, { attributeFilter: ["data-state"] });
}

// The service worker has every file at hand.
if (navigator.serviceWorker?.controller) show();
else waitForHand();
