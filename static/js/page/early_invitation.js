// Shows an invitation while Python loads, and keeps the name, the face and the tap on Sit down.
// Python's own invitation has the same shape, so it takes this one's place without a jump.
import { storage, storageRead } from "../boot/storage.js";
import { previewOf } from "./invitation.js";

// Null unless the address is an invitation.
export function showInvitation(hash) {
  if (!/^#join-\d/i.test(hash)) return null;
  const page = document.getElementById("early-invitation").content.firstElementChild;
  document.getElementById("screen").replaceChildren(page);
  const faces = [...page.querySelectorAll("[data-face]")].map(faceButton);
  describe(page, previewOf(hash), faces);

  const field = page.querySelector("input");
  const sitDown = page.querySelector('[data-action="join"]');
  const kept = new Map();
  const pick = (face) => faces.forEach((it) => (it.ariaPressed = it.dataset.value === face));
  storageRead.then(() => {
    const { name = "", face } = storedSettings();
    if (!kept.has("name")) field.value = name;
    if (!kept.has("face")) pick(face);
  });
  return {
    keep(action, value, text) {
      const name = action === "key" && value === "Enter" ? "join" : action;
      kept.set(name, name === "join" ? ["", ""] : [value, text]);
      if (name === "face") pick(value);
      if (name === "join") sitDown.setAttribute("aria-disabled", true);
    },
    events: () => ["name", "face", "join"].filter((it) => kept.has(it)).map((it) => [it, ...kept.get(it)]),
  };
}

function faceButton(label) {
  const { face } = label.dataset;
  const button = Object.assign(document.createElement("button"), { className: "option" });
  Object.assign(button.dataset, { action: "face", value: face });
  label.replaceWith(button);
  button.append(Object.assign(document.createElement("i"), { className: `art avatar ${face}` }), label);
  return button;
}

function describe(page, preview, faces) {
  const host = preview?.mode === "friend" && faces.find((it) => it.dataset.value === preview.face);
  const kind = host ? "friend" : preview?.mode === "table" ? "table" : "";
  for (const title of page.querySelectorAll("[data-title]")) title.hidden = title.dataset.title !== kind;
  for (const name of page.querySelectorAll("[data-preset]")) name.hidden = name.dataset.preset !== preview?.preset;
  const picture = page.querySelector(".hero .art");
  if (kind === "table") picture.className = "art mahjong";
  if (!host) return;
  picture.className = host.firstElementChild.className;
  const name = [...preview.name].slice(0, page.querySelector("input").maxLength).join("");
  for (const words of page.querySelectorAll('[data-title="friend"] [lang]')) {
    const animal = host.querySelector(`[lang="${words.lang}"]`).textContent;
    words.textContent = words.textContent.replace("{name}", () => name || animal);
  }
}

function storedSettings() {
  try {
    return JSON.parse(storage.peek("settings")) ?? {};
  } catch {
    return {}; // There are none yet, or Python will mend them.
  }
}
