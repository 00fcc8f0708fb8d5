import { expect, test } from 'vitest';

test('the set-up file leaves a test without a DOM alone', () => {
  expect([globalThis.matchMedia, globalThis.ResizeObserver, globalThis.CSS]).toEqual([undefined, undefined, undefined]);
});
