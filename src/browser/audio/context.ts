const contexts = new WeakMap<AbortSignal, AudioContext | null>();

function createContext(signal: AbortSignal): AudioContext | null {
  try {
    const context = new AudioContext();
    signal.addEventListener('abort', () => context.close());
    return context;
  } catch {
    return null;
  }
}

/** The one context that lasts until `signal` aborts. `null` in a browser that has Web Audio switched off. */
export function audioContextFor(signal: AbortSignal): AudioContext | null {
  if (!contexts.has(signal)) contexts.set(signal, createContext(signal));
  return contexts.get(signal)!;
}
