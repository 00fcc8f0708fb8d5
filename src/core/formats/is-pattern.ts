/** Whether a queue is written as a pattern, such as `*p7` or `T[SZ]`. It may still be one that cannot be read. */
export function isPattern(text: unknown): text is string {
  return typeof text === 'string' && /[*[＊［]/.test(text);
}
