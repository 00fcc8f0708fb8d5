/** As `m:ss`, with `decimals` places of a second. It rounds down, as a stopwatch does. */
export function formatTime(ms: number, decimals: number = 0): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  const fraction = String(Math.floor(ms) % 1000).padStart(3, '0');
  return `${Math.floor(ms / 60_000)}:${seconds}${decimals ? `.${fraction.slice(0, decimals)}` : ''}`;
}
