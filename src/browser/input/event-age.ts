/** How many milliseconds ago it happened. An element in an iframe gets time stamps from that frame's clock. */
export function ageOf(event: UIEvent): number {
  return Math.max(0, (event.view ?? window).performance.now() - event.timeStamp);
}
