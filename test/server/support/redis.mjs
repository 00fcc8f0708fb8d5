// A private Redis on loopback.
import { execFileSync } from 'node:child_process';
import { temporaryFolder } from '../../support/temporary-folder.mjs';
import { findProgram, installDebianPackages } from '../../../scripts/programs.mjs';
import { freePort, LOOPBACK } from '../../support/ports.mjs';
import { Program } from './programs.mjs';

export function requireRedis() {
  if (!findProgram('redis-server')) installDebianPackages(['redis-server']);
}

export class Redis {
  #folder = temporaryFolder();
  #port;
  #program;

  static async create() {
    const redis = new Redis();
    redis.#port = String(await freePort());
    await redis.start();
    return redis;
  }

  get address() {
    return `redis://${LOOPBACK}:${this.#port}`;
  }

  /** Starts it again after `stop`, with the same data and port. */
  async start() {
    const args = ['--bind', LOOPBACK, '--port', this.#port, '--dir', this.#folder];
    this.#program = new Program(findProgram('redis-server'), args);
    await this.#program.printed(/Ready to accept connections/);
  }

  /** It saves its data as it stops. */
  stop() {
    return this.#program.stop();
  }

  ask(...command) {
    return execFileSync('redis-cli', ['-h', LOOPBACK, '-p', this.#port, ...command], { encoding: 'utf8' }).trim();
  }
}
