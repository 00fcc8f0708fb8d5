interface NodeGlobals {
  process?: { getBuiltinModule?(name: 'node:events'): { setMaxListeners(limit: number, target: EventTarget): void } };
}

/**
 * Under jsdom, Vitest keeps Node's own `AbortSignal`, which warns of a leak at its eleventh listener. A game has more than
 * that on the signal that cleans up after it. `base` is the prototype of all our Lit elements.
 */
export function liftListenerLimit(base: { connectedCallback(): void; readonly signal: AbortSignal }): void {
  const events = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:events');
  const { connectedCallback } = base;
  base.connectedCallback = function (): void {
    connectedCallback.call(this);
    try {
      events?.setMaxListeners(Infinity, this.signal);
    } catch {
      // It is the simulated DOM's own signal, which has no limit.
    }
  };
}
