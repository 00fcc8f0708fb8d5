// Under happy-dom, an older Node poses as a newer one, whose own `localStorage` is of no use without a file.
// Under jsdom it does not, so both cases are tested.
if (globalThis.happyDOM && parseInt(process.versions.node) < 25) {
  Object.defineProperty(process.versions, 'node', { value: '25.0.0' });
  Object.defineProperty(globalThis, 'localStorage', { get: () => console.warn('localStorage is not available.') });
}
