// The code of the features that have arrived, for the whole page. This is the only way in which code is bound late.
import { importChunk } from './import-chunk.js';

const provided = new Map<string, object>();
const upFront = new Set<string>();
/** All the tags on a page share one request. */
const requests = new Map<string, Promise<void>>();

/**
 * A feature's module calls this as it runs. It cannot export its code instead, because a bundler renames exports, and a
 * retry under another address would get the renamed ones.
 */
export function provide<Code extends object>(name: string, code?: Code): void {
  provided.set(name, code ?? {});
}

export function providedCode<Code>(name: string): Code | undefined {
  return provided.get(name) as Code | undefined;
}

/** For an entry that has imported these features itself, and promises that nothing waits for them. */
export function registerUpFront(...names: string[]): void {
  for (const name of names) upFront.add(name);
}

/**
 * The code of a feature that was registered up front. Any other is handed over asynchronously, even if it has already
 * arrived, so that a tag goes through the same statuses whatever the other tags have loaded.
 */
export function codeUpFront<Code>(name: string): Code | undefined {
  return upFront.has(name) ? providedCode(name) : undefined;
}

/** `load` is the `import()` of the feature's module. If this rejects, it can be called again. */
export async function loadFeature<Code>(name: string, load: () => Promise<unknown>): Promise<Code> {
  if (!requests.has(name))
    requests.set(
      name,
      importChunk(load).finally(() => requests.delete(name)),
    );
  await requests.get(name);
  // The module may have run against another copy of this file, after a retry.
  if (!provided.has(name)) throw new Error(`The feature "${name}" did not register.`);
  return provided.get(name) as Code;
}
