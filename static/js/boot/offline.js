// The page's side of sw.js: when to fetch the whole game, and when an update may take over.
import { scoped, urlOf, version } from "./site.js";

const FETCH_AFTER_MS = 3000; // unless a hand is awaiting the player sooner
const SETTLE_MS = 1500; // lets the last cards land before a reload
const LOOK_EVERY_MS = 10 * 60_000;

const { body } = document;
const workers = navigator.serviceWorker;
let registration;
let outdated = false;
let lastLook = Date.now();
let isBusy, releaseBusy, settling;

// Hands sw.js what the page has just downloaded, which a browser's own cache may not have kept.
export async function keepForOffline(responses) {
  try {
    const cache = await caches.open(scoped("files"));
    await Promise.all(responses.map((response) => cache.put(response.url, response)));
  } catch (error) {
    console.debug("Not kept:", error);
  }
}

// Takes a lock that any number of tabs may share, and returns the way to release it.
function hold(name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  navigator.locks.request(scoped(name), { mode: "shared" }, () => released).catch(console.debug);
  return release;
}

function applyUpdate() {
  if (isBusy()) return;
  // A reload takes the match over, so a hidden tab waits: the player may be using another.
  if (outdated) return document.hidden || location.reload();
  if (!registration?.waiting) return;
  // The lock is free only if no tab is busy.
  navigator.locks.request(scoped("busy"), { ifAvailable: true }, (lock) => {
    if (lock) registration.waiting?.postMessage("take over");
  });
}

function reconsider() {
  clearTimeout(settling);
  if (isBusy()) return void (releaseBusy ??= hold("busy"));
  releaseBusy?.();
  releaseBusy = undefined;
  if (outdated || registration?.waiting) settling = setTimeout(applyUpdate, SETTLE_MS);
  else if (Date.now() - lastLook > LOOK_EVERY_MS) look();
}

function look() {
  lastLook = Date.now();
  registration?.update().catch(console.debug);
}

async function register() {
  registration = await workers.register(urlOf("sw.js"), { updateViaCache: "none" });
  if (!registration) return; // blocked by a test driver
  const watch = () => registration.installing?.addEventListener("statechange", reconsider);
  registration.addEventListener("updatefound", watch);
  watch();
  reconsider();
  registration.active?.postMessage("tidy");
}

export function keepOffline(failureNotice) {
  if (!workers || !navigator.locks) return; // plain HTTP, or private browsing in some browsers
  const starting = () => body.dataset.state === "loading" && failureNotice.hidden;
  // A page that failed to start is never busy, so that an update can mend it.
  isBusy = () => starting() || (body.hasAttribute("data-busy") && failureNotice.hidden);
  hold(`release ${version}`); // sw.js keeps our files while we run

  let start, timer;
  const due = new Promise((resolve) => (start = resolve));
  due.then(register).catch(console.debug);
  function changed() {
    if (body.dataset.state === "turn" || (!starting() && workers.controller)) start();
    else if (!starting() && failureNotice.hidden) timer ??= setTimeout(start, FETCH_AFTER_MS);
    reconsider();
  }
  const observer = new MutationObserver(changed);
  observer.observe(body, { attributeFilter: ["data-state", "data-busy"] });
  observer.observe(failureNotice, { attributeFilter: ["hidden"] });
  changed();

  workers.onmessage = ({ data }) => {
    outdated = data.active !== version;
    reconsider();
  };
  document.addEventListener("visibilitychange", reconsider);
  addEventListener("focus", reconsider);
  // A first download that was cut off leaves no registration to update.
  addEventListener("online", () => due.then(register).then(look).catch(console.debug));
}
