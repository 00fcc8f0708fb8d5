/** An error and its causes. A refused connection has a code and no message. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message || (error as NodeJS.ErrnoException).code || error.name;
  return error.cause ? `${message}: ${describeError(error.cause)}` : message;
}

/** Writes one line to stderr. Parts of it come from requests, so control characters are taken out. */
export function logFault(subject: string, error: unknown): void {
  const text = `${subject}: ${describeError(error)}`.slice(0, 500).replace(/[\p{Control}\u2028\u2029]+/gu, ' ');
  console.error(`${new Date().toISOString()} ${text}`);
}
