/** How often the chunk at each address has failed to arrive. */
const failures = new Map<string, number>();

/**
 * Runs `load`, an `import()`, so that a later call can succeed where an earlier one failed. Many browsers remember a
 * failed import until the page is reloaded, so a retry asks under another address, if the error names the first one.
 * This is for a bundler's build. Our own knows every address, and replaces it: see `scripts/build/retryable-chunks.mjs`.
 */
export async function importChunk(load: () => Promise<unknown>): Promise<void> {
  try {
    await load();
  } catch (error) {
    const [address] = /https?:\/\/\S+/.exec(String(error)) ?? [];
    if (!address) throw error;
    const count = failures.get(address) ?? 0;
    try {
      if (count === 0) throw error;
      const retry = new URL(address);
      retry.searchParams.set('retry', String(count));
      await import(/* @vite-ignore */ /* webpackIgnore: true */ retry.href);
    } catch (again) {
      failures.set(address, count + 1);
      throw again;
    }
  }
}
