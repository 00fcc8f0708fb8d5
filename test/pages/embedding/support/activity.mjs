/**
 * A script for the start of a page. `activity()` then gives what is pending or open, and `wakeUps` counts the timers
 * and frames that were ever asked for.
 */
export function trackActivity() {
  const open = { timers: new Set(), frames: new Set(), observers: new Set(), audioContexts: new Set() };
  window.wakeUps = 0;
  window.activity = () => Object.fromEntries(Object.entries(open).map(([kind, { size }]) => [kind, size]));

  function trackCallbacks(pending, request, cancel) {
    const [nativeRequest, nativeCancel] = [window[request], window[cancel]];
    window[request] = (callback, ...rest) => {
      const run = (...args) => {
        if (request !== 'setInterval') pending.delete(id);
        callback(...args);
      };
      const id = nativeRequest(run, ...rest);
      window.wakeUps++;
      pending.add(id);
      return id;
    };
    window[cancel] = (id) => {
      pending.delete(id);
      nativeCancel(id);
    };
  }

  function afterCall({ prototype }, method, note) {
    const native = prototype[method];
    prototype[method] = function (...args) {
      note(this);
      return native.apply(this, args);
    };
  }

  const nativeFrame = requestAnimationFrame.bind(window);
  window.untrackedFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(nativeFrame);
  };

  trackCallbacks(open.timers, 'setTimeout', 'clearTimeout');
  trackCallbacks(open.timers, 'setInterval', 'clearInterval');
  trackCallbacks(open.frames, 'requestAnimationFrame', 'cancelAnimationFrame');
  for (const Observer of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    afterCall(Observer, 'observe', (observer) => open.observers.add(observer));
    afterCall(Observer, 'disconnect', (observer) => open.observers.delete(observer));
  }
  afterCall(AudioContext, 'close', (context) => open.audioContexts.delete(context));
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      open.audioContexts.add(this);
    }
  };
}

export const NO_ACTIVITY = { timers: 0, frames: 0, observers: 0, audioContexts: 0 };

export function activityOf(page) {
  return page.evaluate(() => window.activity());
}

/** How many timers and frames the page asks for while it paints twenty times. */
export function countWakeUps(page) {
  return page.evaluate(async () => {
    const before = window.wakeUps;
    await window.untrackedFrames(20);
    return window.wakeUps - before;
  });
}
