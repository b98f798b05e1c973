/** A `Time` that moves only when the test says so. */
export function manualTime() {
  let now = 0;
  const timers = new Set<{ due: number; task: () => void }>();
  const nextDue = (until) => [...timers].filter((t) => t.due <= until).sort((a, b) => a.due - b.due)[0];
  return {
    now: () => now,
    after(ms, task) {
      const timer = { due: now + ms, task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** Lets time pass, running each timer at its moment. */
    advance(ms) {
      const until = now + ms;
      for (let timer = nextDue(until); timer; timer = nextDue(until)) {
        timers.delete(timer);
        now = Math.max(now, timer.due);
        timer.task();
      }
      now = until;
    },
    /** Lets time pass with no timer running, as when a laptop sleeps. */
    suspend(ms) {
      now += ms;
    },
  };
}
