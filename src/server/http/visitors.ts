import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

type Trust = (address: string, hop: number) => boolean;

/** It throws if one of them is not an address or a range. */
export function trustProxies(proxies: readonly string[]): Trust {
  return proxyAddress.compile([...proxies]);
}

/** A household has a whole range of IPv6 addresses, whose first 64 bits are the same. */
function networkOf(address: string): string {
  // Some proxies add the visitor's port, which differs with each connection.
  const bare = address.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return bare;
  const parsed = ipaddr.process(bare);
  return parsed.toByteArray().slice(0, 8).join('.');
}

/** Tells visitors apart, also behind a proxy, and counts their requests. */
export class Visitors {
  readonly #trust: Trust;
  readonly #requests: RateLimiterMemory;

  constructor(proxies: readonly string[], requestsPerMinute: number) {
    this.#trust = trustProxies(proxies);
    this.#requests = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
  }

  /** `X-Forwarded-For` is believed only as far as trusted proxies wrote it. */
  identify(request: IncomingMessage): string {
    // A connection that has closed has no address.
    return networkOf(proxyAddress(request, this.#trust) ?? '');
  }

  /** Counts a request. It gives the seconds that the visitor must wait, which are 0 within the limit. */
  count(request: IncomingMessage): Promise<number> {
    return this.#requests.consume(this.identify(request)).then(
      () => 0,
      ({ msBeforeNext }: RateLimiterRes) => Math.max(1, Math.ceil(msBeforeNext / 1000)),
    );
  }
}
