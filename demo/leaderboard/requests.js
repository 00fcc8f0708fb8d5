const TIMEOUT = 10_000;
const RETRY_DELAY = 2000;

/** Gives the server's answer, or throws. The error has a `status` only if the server itself refused. */
export async function ask(path, options) {
  // A proxy or a login page may answer in the server's place, and not in JSON.
  const [response, answer] = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout(TIMEOUT) })
    .then(async (response) => [response, await response.json()])
    .catch(() => []);
  if (response?.ok) return answer;
  if (typeof answer?.error === 'string') throw Object.assign(new Error(answer.error), { status: response.status });
  throw new Error('The server does not answer.');
}

/** Asks again after each failure, and tells `onFailure` of it. */
export async function keepAsking(path, options, onFailure) {
  for (;;) {
    try {
      return await ask(path, options);
    } catch {
      onFailure();
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    }
  }
}
