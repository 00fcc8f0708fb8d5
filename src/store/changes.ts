/** Returns a function that says whether any selected value has changed since its last call. The first call says yes. */
export function changeTest(select: () => readonly unknown[]): () => boolean {
  let seen: readonly unknown[] = [];
  return () => {
    const before = seen;
    seen = select();
    return seen.length !== before.length || seen.some((value, index) => value !== before[index]);
  };
}

/** Returns a function that runs `job` in a microtask, however often it is called until then. */
export function deferred(job: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      job();
    });
  };
}

/** Wraps `read` so that it remembers its last result. This is for texts that are slow to read and seldom change. */
export function rememberLast<T>(read: (text: string) => T): (text: string) => T {
  let last: { text: string; value: T } | undefined;
  return (text) => {
    if (last?.text !== text || last.value === undefined) last = { text, value: read(text) };
    return last.value;
  };
}
