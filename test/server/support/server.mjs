// Runs the built server by its command, and talks to it over HTTP.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { temporaryFolder } from '../../support/temporary-folder.mjs';
import { projectPath } from '../../../scripts/project.mjs';
import { play, RACE, TOWER } from './games.mjs';
import { Program } from './programs.mjs';

export const ADMIN_TOKEN = 'the-admin-token-of-these-tests-0123456789';
/** A library for tokens can take a secret with this word for a PEM file. */
export const SIGN_IN_SECRET = 'the-PRIVATE-sign-in-secret-of-these-tests-0123456789';
const COMMAND = [
  process.execPath,
  '--import',
  new URL('clock.mjs', import.meta.url).href,
  projectPath('dist/server/cli.js'),
];
const servers = [];

/** The secret by which a browser is known again. */
export const keyOf = (player) => `the-player-key-of-${player}`;

/** Contests that play as `TOWER`. A test that has a contest to itself needs no server of its own. */
export const towers = (...names) => Object.fromEntries(names.map((name) => [name, TOWER]));

export function assertRefused({ status, body }, expectedStatus, code, words = /\w+ \w+/) {
  assert.deepEqual({ status, code: body.code }, { status: expectedStatus, code }, JSON.stringify(body));
  assert.match(body.error, words);
}

export function bodyOf({ status, body }) {
  assert.equal(status, 200, JSON.stringify(body));
  return body;
}

export class Server extends Program {
  address;
  #time;

  /** `config` is an object, the text of the file, or `null` for no file. */
  constructor({ database, config = {}, args = [], env, cwd = temporaryFolder(), command = COMMAND } = {}) {
    const flags = ['--port', '0', ...(database ? ['--database', database] : [])];
    if (config !== null) {
      const file = join(temporaryFolder(), 'config.json');
      const defaults = { requestsPerMinute: 1_000_000, contests: { tower: TOWER, race: RACE } };
      writeFileSync(file, typeof config === 'string' ? config : JSON.stringify({ ...defaults, ...config }));
      flags.push('--config', file);
    }
    const home = temporaryFolder();
    const secrets = { TETRIS_ADMIN_TOKEN: ADMIN_TOKEN, TETRIS_SIGN_IN_SECRET: SIGN_IN_SECRET };
    super(command[0], [...command.slice(1), ...flags, ...args], {
      cwd,
      env: { PATH: process.env.PATH, HOME: home, ...secrets, ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    servers.push(this);
  }

  async ready() {
    [, this.address] = await this.printed(/^tetris-server is at (\S+)\n/);
    return this;
  }

  /** Stops the server's clock at this time. From then on, only `playGame` moves it. */
  async setClock(time) {
    this.#time = new Date(time).getTime();
    this.child.send(this.#time);
    await once(this.child, 'message');
  }

  async request(method, path, { body, bearer, headers } = {}) {
    const response = await fetch(this.address + path, {
      method,
      headers: { 'content-type': 'application/json', ...(bearer && { authorization: `Bearer ${bearer}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  get(path, options) {
    return this.request('GET', path, options);
  }

  admin(method, path, body) {
    return this.request(method, path, { body, bearer: ADMIN_TOKEN });
  }

  async deal(contest) {
    return bodyOf(await this.request('POST', `contests/${contest}/games`)).options;
  }

  /** Plays a game on a new seed, and lets as much time pass as it took. */
  async playGame(contest, moves) {
    const game = play(await this.deal(contest), moves);
    await (this.#time ? this.setClock(this.#time + game.result.time) : sleep(game.result.time + 2));
    return game;
  }

  post(contest, { seed, replay }, name = 'Ada', bearer) {
    return this.request('POST', `contests/${contest}/scores`, { body: { name, seed, replay }, bearer });
  }

  /** Plays and posts a game as the returning player of this name. Gives the answer. */
  async enter(contest, name, moves) {
    return bodyOf(await this.post(contest, await this.playGame(contest, moves), name, keyOf(name)));
  }

  async list(contest, query = 'limit=100') {
    return bodyOf(await this.get(`contests/${contest}/scores?${query}`)).entries;
  }

  async names(contest, query) {
    return (await this.list(contest, query)).map(({ name }) => name);
  }

  async place(contest, bearer, query = '') {
    return bodyOf(await this.get(`contests/${contest}/place?${query}`, { bearer })).entry;
  }

  /** Every entry that is not removed, newest first, as the owner sees them. */
  async allEntries(contest) {
    const all = [];
    for (let page = 0; page < 1000; page++) {
      const query = page ? `?before=${all.at(-1).id}` : '';
      const { entries } = bodyOf(await this.admin('GET', `admin/contests/${contest}/scores${query}`));
      if (!entries.length) break;
      all.push(...entries);
    }
    return all;
  }
}

export const startServer = (settings) => new Server(settings).ready();

export const killServers = () => Promise.all(servers.splice(0).map((server) => server.stop('SIGKILL')));
