/** Lets one tab at a time have the saves. */
import { sleep } from "./support.js";

const NAME = "zombie-chef saves";
const TIME_TO_ANSWER = 3; // seconds

/** @param {BroadcastChannel} channel */
async function awaitHolder(channel) {
  let answered = true;
  channel.onmessage = ({ data }) => (answered ||= data === "here");
  while (answered && localStorage.getItem(NAME) !== null) {
    answered = false;
    channel.postMessage("anyone?");
    await sleep(TIME_TO_ANSWER);
  }
}

/**
 * A site without HTTPS has no locks, so the holder leaves a mark. One that doesn't answer for it
 * has crashed, or is frozen; if it wakes to find another's mark, it loads again and waits its turn.
 */
async function claimByMark() {
  const channel = new BroadcastChannel(NAME);
  const mark = String(performance.timeOrigin);
  await awaitHolder(channel);
  localStorage.setItem(NAME, mark);
  channel.onmessage = () => channel.postMessage("here");
  const isMine = () => localStorage.getItem(NAME) === mark;
  addEventListener("storage", ({ key }) => key === NAME && !isMine() && location.reload());
  addEventListener("pagehide", () => isMine() && localStorage.removeItem(NAME));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/**
 * Settles once this tab has the claim, which it keeps until it is closed.
 * @returns {Promise<void>}
 */
export function claimSaves() {
  if (navigator.locks === undefined) {
    return claimByMark();
  }
  return new Promise((resolve, reject) => {
    const holdForEver = () => new Promise(() => resolve());
    navigator.locks.request(NAME, holdForEver).catch(reject);
  });
}
