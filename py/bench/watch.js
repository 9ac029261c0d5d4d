// Runs before each page of a benchmark, and times what the player would see.
{
  // A message posted from a frame's callback arrives once that frame has been drawn.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => (port1.close(), resolve(performance.now()));
        port2.postMessage(0);
      }),
    );
  const present = (selector) =>
    new Promise((resolve) => {
      const look = () => document.querySelector(selector) && (observer.disconnect(), resolve());
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const next = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
  const timeUntil = async (type, selector) => {
    const { timeStamp } = await next(type);
    await present(selector);
    return (await painted()) - timeStamp;
  };

  globalThis.bench = {
    present,
    // Milliseconds since the navigation began.
    started: present('body[data-state]:not([data-state="loading"])').then(painted),
    handShown: present("#hand [data-card]").then(painted),
    result: () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(reject, 60_000, new Error("It never came on screen"));
        bench.timed.then(resolve).then(() => clearTimeout(timer));
      }),
    // Makes `bench.result()` the time from the next such event until the selector is on screen.
    time: (type, selector) => void (bench.timed = timeUntil(type, selector)),
    alsoTime: (type, selector) => void (bench.alsoTimed = timeUntil(type, selector)),
  };
}
