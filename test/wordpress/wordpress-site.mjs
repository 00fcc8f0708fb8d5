// A release of WordPress, copied to a temporary folder and served on loopback with a database of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../support/ports.mjs';
import { projectPath, run } from '../../scripts/project.mjs';

const DATABASE_SERVER = '/usr/sbin/mariadbd';
const START_TIMEOUT_MS = 180_000;
const POLL_MS = 200;

/** A temporary folder, and the servers that work in it. Neither outlives this process. */
class Workspace {
  folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  #servers = [];

  constructor() {
    process.on('exit', () => {
      // The data is thrown away, so nothing needs a clean shutdown.
      for (const server of this.#servers) server.kill('SIGKILL');
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
    // Node fires no `exit` event when a signal ends it.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
  }

  async startServer(command, args, { env, isReady }) {
    const log = join(this.folder, `server-${this.#servers.length}.log`);
    const output = openSync(log, 'w');
    const server = spawn(command, args, { env, stdio: ['ignore', output, output] });
    this.#servers.push(server);
    await once(server, 'spawn');
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await isReady())) {
      const hasFailed = server.exitCode !== null || server.signalCode !== null || Date.now() > deadline;
      if (hasFailed) throw new Error(`${command} did not start:\n${readFileSync(log, 'utf8')}`);
      await sleep(POLL_MS);
    }
  }
}

/** Gives the path of its socket. It opens no port, and reads none of the machine's own settings. */
async function startDatabase(workspace) {
  const socket = join(workspace.folder, 'mariadb.sock');
  const common = ['--no-defaults', `--datadir=${workspace.folder}/database`, `--user=${userInfo().username}`];
  const small = ['--innodb-log-file-size=8M', '--innodb-flush-log-at-trx-commit=0'];
  run('mariadb-install-db', [...common, ...small, '--auth-root-authentication-method=normal', '--skip-test-db'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const create = ['--no-defaults', `--socket=${socket}`, '--user=root', '--execute=CREATE DATABASE wordpress'];
  await workspace.startServer(DATABASE_SERVER, [...common, ...small, '--skip-networking', `--socket=${socket}`], {
    isReady: () => spawnSync('mariadb', create).status === 0,
  });
  return socket;
}

function copyWordPress(folder, root) {
  const isUnwanted = (path) => /\/(\.htaccess|wp-config\.php|wp-content\/(languages|plugins\/.+))$/.test(path);
  // Debian links some files to other packages, by relative paths.
  cpSync(folder, root, { recursive: true, dereference: true, filter: (path) => !isUnwanted(path) && existsSync(path) });
  cpSync(projectPath('test/wordpress/site'), root, { recursive: true });
}

/** Starts a new site, which lasts until this process ends. Gives the variables by which the tests find it. */
export async function startWordPress({ folder, theme }) {
  const workspace = new Workspace();
  const root = join(workspace.folder, 'site');
  copyWordPress(folder, root);
  const socket = await startDatabase(workspace);
  const address = `${LOOPBACK}:${await freePort()}`;
  const site = {
    WORDPRESS_URL: `http://${address}`,
    WORDPRESS_ROOT: root,
    WORDPRESS_THEME: theme,
    WORDPRESS_LOG: join(workspace.folder, 'php.log'),
    WORDPRESS_PASSWORD: crypto.randomUUID(),
  };
  const env = { PATH: process.env.PATH, WORDPRESS_SOCKET: socket, ...site };
  run('php', [join(root, 'install.php')], { env });
  await workspace.startServer('php', ['-d', 'max_execution_time=0', '-S', address, '-t', root], {
    env,
    isReady: () => fetch(`${site.WORDPRESS_URL}/readme.html`, { method: 'HEAD' }).catch(() => false),
  });
  return site;
}
