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

/**
 * Returns the element's one audio context, which closes when `signal` aborts. It is `null` if Web Audio is switched
 * off.
 */
export function audioContextFor(signal: AbortSignal): AudioContext | null {
  if (!contexts.has(signal)) contexts.set(signal, createContext(signal));
  return contexts.get(signal)!;
}
