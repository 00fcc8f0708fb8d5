import { createHmac, randomBytes } from 'node:crypto';
import { isSameSecret } from '../secrets.js';

/**
 * A seed holds its time of issue, and is signed with a secret from the database. So any server on that database knows
 * it, and nothing is stored for a seed until it is entered: no number of requests can push out another player's.
 */
export class Seeds {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  issue(contest: string, time: number): string {
    return this.#sign(contest, time.toString(36), randomBytes(8).toString('hex'));
  }

  /** `undefined` if the seed was not issued for this contest. */
  timeOfIssue(contest: string, seed: string): number | undefined {
    const [time, nonce] = seed.split('-', 2);
    return isSameSecret(seed, this.#sign(contest, time, nonce)) ? parseInt(time, 36) : undefined;
  }

  #sign(contest: string, time: string, nonce: string): string {
    const signature = createHmac('sha256', this.#secret).update(`${contest} ${time} ${nonce}`).digest('hex');
    return `${time}-${nonce}-${signature.slice(0, 32)}`;
  }
}
