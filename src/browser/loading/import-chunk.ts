/** How often the chunk at each address has failed to arrive. */
const failures = new Map<string, number>();

/**
 * Runs `load`, which must be a bare `import()`, so that a later call can succeed where an earlier one failed.
 * Chromium remembers a failed import until the page is reloaded, so a retry has to ask under another address.
 * That reaches only the chunk itself, so a chunk may import nothing but what every page has loaded.
 */
export async function importChunk<Code>(load: () => Promise<Code>): Promise<Code> {
  try {
    return await load();
  } catch (error) {
    const [address] = /https?:\/\/\S+/.exec(String(error)) ?? [];
    if (!address) throw error;
    const count = failures.get(address) ?? 0;
    try {
      if (count === 0) throw error;
      const retry = new URL(address);
      retry.searchParams.set('retry', String(count));
      return await import(/* @vite-ignore */ /* webpackIgnore: true */ retry.href);
    } catch (again) {
      failures.set(address, count + 1);
      throw again;
    }
  }
}
