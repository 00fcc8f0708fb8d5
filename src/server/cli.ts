#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { describeError } from './log.js';
import { defaultDatabase, startServer } from './server.js';

const HELP = `Usage: tetris-server [flags]

  --port NUMBER      4180 by default. 0 takes any that is free.
  --host ADDRESS     127.0.0.1 by default.
  --config FILE      A JSON file with origins, contests and limits.
  --database PLACE   An SQLite file, or a postgres:// address.
  --redis ADDRESS    A redis:// address, so that several servers share their rooms.

Secrets come from the environment: TETRIS_ADMIN_TOKEN and TETRIS_SIGN_IN_SECRET.`;

const FLAGS = {
  port: { type: 'string', default: '4180' },
  host: { type: 'string' },
  config: { type: 'string' },
  database: { type: 'string' },
  redis: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new Error(`Bad --port ${JSON.stringify(text)}: expected a number from 0 to 65535`);
}

function readConfigFile(file: string): unknown {
  try {
    // A decoder drops the byte order mark that editors on Windows write.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`Bad --config ${file}`, { cause });
  }
}

async function main(): Promise<void> {
  const { values: flags } = parseArgs({ options: FLAGS });
  if (flags.help) return console.log(HELP);
  // An unset variable in a script gives an empty flag, which must not fall back to another database or to every network.
  for (const [name, value] of Object.entries(flags)) if (value === '') throw new Error(`Bad --${name}: it is empty`);

  const database = flags.database ?? defaultDatabase();
  const server = await startServer({
    port: readPort(flags.port),
    host: flags.host,
    config: flags.config && readConfigFile(flags.config),
    database,
    redis: flags.redis,
    adminToken: process.env.TETRIS_ADMIN_TOKEN?.trim(),
    signInSecret: process.env.TETRIS_SIGN_IN_SECRET,
  });
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= server.close()));
  console.log(`tetris-server is at ${server.address}`);
  if (!flags.database) console.log(`Scores are kept in ${database}`);
}

await main().catch((error) => {
  console.error(
    error.code === 'EADDRINUSE' ? `Port ${error.port} is taken. Give another with --port.` : describeError(error),
  );
  process.exitCode = 1;
});
