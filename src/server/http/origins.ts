import type { IncomingMessage } from 'node:http';

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/**
 * Whether the page that made a request may use the server: its own pages, and those on the listed origins, or on loopback
 * if there is no list. A request with no `Origin` is from a program, or is a plain visit.
 */
export function isAllowedOrigin({ headers }: IncomingMessage, origins: readonly string[] | undefined): boolean {
  // Behind a proxy, `Host` may not be the address that the browser used. Browsers let no page forge this header.
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(headers.origin)) return false;
  const { origin, host, hostname } = new URL(headers.origin);
  return host === headers.host || (origins ? origins.includes(origin) : LOOPBACK.test(hostname));
}
