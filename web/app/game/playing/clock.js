// Counts the time spent on a game: only while its board can be seen.

/**
 * @param {{isRunning: () => boolean, onTick: (seconds: number) => void}} config
 */
export function createClock({ isRunning, onTick }) {
  let counted = 0;
  /** @type {number | undefined} When the count was last brought up to date, if it was running then. */
  let since;
  const seconds = () => Math.floor(counted / 1000);

  function settle() {
    const [now, before] = [performance.now(), seconds()];
    counted += now - (since ?? now);
    since = !document.hidden && isRunning() ? now : undefined;
    if (seconds() !== before) onTick(seconds());
  }

  setInterval(settle, 250);
  document.addEventListener("visibilitychange", settle);

  return {
    seconds,
    settle,
    /** @param {number} start In seconds. */
    set(start) {
      counted = start * 1000;
      since = undefined;
      settle();
    },
  };
}
