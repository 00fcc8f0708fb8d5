/** Gives `undefined` if `use` throws. Storage may be full or damaged, and a sandboxed frame may not even name it. */
export function tryStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
