// Keeps the browser's offer to install the game, which may come before Python is up.
export const installer = {
  offer: undefined,
  onchange() {},
  accept() {
    installer.offer?.prompt();
    keep(undefined); // an offer can be shown only once
  },
};

function keep(offer) {
  installer.offer = offer;
  installer.onchange();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // no banner over the cards
  keep(event);
});
addEventListener("appinstalled", () => keep(undefined));
