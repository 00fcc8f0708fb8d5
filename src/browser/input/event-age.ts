/**
 * The oldest that a press and a release can plausibly be, in milliseconds. A press that is dated too early holds its
 * button for too long, so it gets little trust. A release can really be late, after a stall.
 */
const OLDEST = { press: 100, release: 1000 };

/** How many milliseconds ago it happened. An element in an iframe gets time stamps from that frame's clock. */
export function ageOf(event: UIEvent): number {
  const age = (event.view ?? window).performance.now() - event.timeStamp;
  return age > 0 && age < OLDEST[event.type.endsWith('down') ? 'press' : 'release'] ? age : 0;
}
