// Keeps a page up to date: by the event stream, and by asking while the stream is not delivering.

import { call, contact, onContact, root } from "./api.js";

const SILENCE_MS = 25000; // two missed heartbeats
const UNANSWERED_MS = 2500;
// The first requests may go down connections that died in the tablet's sleep, so they follow quickly.
const POLL_MS = [500, 400, 400, 1500];
const BUSY_POLL_MS = 8000; // or a school's polls would keep a server that has just started from its streams
const MOST_POLLS_AT_ONCE = 3;
const TICK_MS = 500;
const ASLEEP_MS = 3000;

/** Calls onView with each view of `path` that is not older than the last. */
export function follow(path, firstView, onView) {
  const offlineNote = document.getElementById("offline");
  let revision = firstView.revision;
  let stream = null;
  let isPolling = false;
  let unanswered = 0;
  const timers = {};

  function setTimer(name, action, delay) {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(action, delay);
  }

  function showOffline(isOffline) {
    clearTimeout(timers.note);
    offlineNote.hidden = !isOffline;
  }

  function accept(view) {
    showOffline(false);
    if (view.revision < revision) return;
    revision = view.revision;
    onView(view);
  }

  async function refresh() {
    unanswered++;
    const view = await call(path).catch((refusal) => {
      if (!refusal.isPassing)
        location.reload(); // no longer welcome here: the server's page says why
      else if (!isPolling) open();
      else if (unanswered === 1) showOffline(true);
      if (isPolling && refusal.status >= 500) poll(POLL_MS.length, BUSY_POLL_MS);
    });
    unanswered--;
    if (view) accept(view);
  }

  function poll(count = 0, delay = POLL_MS[Math.min(count, POLL_MS.length - 1)]) {
    isPolling = true;
    const ask = () => {
      if (unanswered < MOST_POLLS_AT_ONCE) refresh();
      poll(count + 1);
    };
    setTimer("poll", ask, delay);
  }

  function stopPolling() {
    isPolling = false;
    clearTimeout(timers.poll);
  }

  function heard() {
    stopPolling();
    showOffline(false);
    contact();
    setTimer("reopen", open, SILENCE_MS);
  }

  // Always a new EventSource: Safari leaves a dead one looking open, and none retries after an error page.
  function open() {
    stream?.close();
    clearTimeout(timers.reopen);
    if (document.hidden) return stopPolling(); // a browser has six connections for all its tabs
    stream = new EventSource(`${root}/api/v1${path}/events?deck=changed`);
    let deck = null; // half of a view, so this stream leaves it out while it stays the same
    stream.addEventListener("ping", heard);
    stream.onmessage = (event) => {
      heard();
      const view = { deck, ...JSON.parse(event.data) };
      deck = view.deck;
      accept(view);
    };
    stream.onerror = () => {
      stream.close();
      if (!isPolling) poll();
      setTimer("reopen", open, 1000 + Math.random() * 1500);
    };
    if (!isPolling) poll();
    setTimer("note", () => showOffline(true), UNANSWERED_MS);
    setTimer("reopen", open, SILENCE_MS);
  }

  // Some tablets sleep and wake without telling the page. Its timers give that away.
  let lastTick = Date.now();
  setInterval(() => {
    if (Date.now() - lastTick > ASLEEP_MS) open();
    lastTick = Date.now();
  }, TICK_MS);

  // A picture that failed while the Wi-Fi was away would otherwise stay blank for the whole game.
  const failed = new Set();
  addEventListener("error", ({ target }) => target.tagName === "IMG" && failed.add(target), true);
  onContact(() => {
    for (const image of failed) image.setAttribute("src", image.getAttribute("src"));
    failed.clear();
  });

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("offline", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  open();
  onView(firstView);
  // While it polls, a new stream is on its way already, and would lose its place in a busy server's queue.
  return { accept, refresh, reconnect: () => isPolling || open() };
}
