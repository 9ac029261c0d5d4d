// Work that waits, in order, until the next frame has been drawn.
const GRACE_MS = 2; // So that whatever the frame itself has queued goes first.
const jobs = [];

export function afterFrame(job) {
  if (jobs.push(job) > 1) return;
  if (document.hidden) setTimeout(catchUp);
  else requestAnimationFrame(() => setTimeout(catchUp, GRACE_MS));
}

// What these jobs put off in their turn waits for another frame.
export function catchUp() {
  for (const job of jobs.splice(0)) {
    try {
      job();
    } catch (error) {
      reportError(error);
    }
  }
}

// A hidden page gets no more frames.
addEventListener("visibilitychange", catchUp, { capture: true });
