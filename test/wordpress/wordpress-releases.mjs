// The releases that the plugin is tested on. All come from Debian, through the mirror that apt is set up with.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, installDebianPackages } from '../../scripts/programs.mjs';
import { projectPath, run } from '../../scripts/project.mjs';

const FOLDER = 'usr/share/wordpress';
const CACHE = projectPath('node_modules/.cache/wordpress');
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** Debian's WordPress holds links to the files of these. */
const LIBRARIES = [
  'libjs-cropper',
  'libjs-jquery-ui',
  'libjs-lodash',
  'libjs-underscore',
  'libphp-phpmailer',
  'php-getid3',
];

/** Each package, and a path that shows it to be installed. */
const INSTALLED = {
  wordpress: `/${FOLDER}/wp-settings.php`,
  'wordpress-theme-twentytwentythree': `/${FOLDER}/wp-content/themes/twentytwentythree`,
  'mariadb-server': '/usr/sbin/mariadbd',
  'php-matthiasmullie-minify': '/usr/share/php/MatthiasMullie/Minify',
};

/** Installs Debian 12's WordPress, and the servers that every release runs on. */
export function requirePackages() {
  if (Object.values(INSTALLED).every(existsSync) && findProgram('php')) return;
  installDebianPackages([...Object.keys(INSTALLED), 'php']);
}

function debianMirror() {
  const [, codename] = /^VERSION_CODENAME=(.*)$/m.exec(readFileSync('/etc/os-release', 'utf8'));
  const query = ['--no-release-info', '--format', '$(REPO_URI)', `Release: ${codename}`, 'Component: main'];
  const [mirror] = execFileSync('apt-get', ['indextargets', ...query], { encoding: 'utf8' }).split('\n');
  if (!mirror) throw new Error(`apt has no source for Debian ${codename}, so a newer WordPress cannot be fetched.`);
  return mirror;
}

/** Unpacks packages of a Debian suite into `root`. apt gets lists of its own, so the machine's stay as they are. */
function unpack(suite, packages, root) {
  const cwd = `${root}.download`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(join(cwd, 'lists/partial'), { recursive: true });
  writeFileSync(join(cwd, 'sources.list'), `deb [signed-by=${KEYRING}] ${debianMirror()} ${suite} main\n`);
  const options = [
    `Dir::Etc::SourceList=${cwd}/sources.list`,
    'Dir::Etc::SourceParts=-',
    `Dir::State::Lists=${cwd}/lists`,
    `Dir::Cache=${cwd}`,
    'Acquire::Languages=none',
  ].flatMap((option) => ['-o', option]);
  run('apt-get', [...options, '-qq', '--error-on=any', 'update'], { cwd });
  run('apt-get', [...options, '-qq', 'download', ...packages], { cwd });
  for (const file of readdirSync(cwd).filter((name) => name.endsWith('.deb'))) {
    run('dpkg', ['-x', file, 'root'], { cwd });
  }
  renameSync(join(cwd, 'root'), root);
  rmSync(cwd, { recursive: true });
}

function fromSuite(suite, theme) {
  const root = join(CACHE, suite);
  if (!existsSync(root)) unpack(suite, ['wordpress', `wordpress-theme-${theme}`, ...LIBRARIES], root);
  return { folder: join(root, FOLDER), theme };
}

/** Each gives the folder of its WordPress, and the theme to use. */
export const RELEASES = {
  oldest: () => ({ folder: `/${FOLDER}`, theme: 'twentytwentythree' }),
  current: () => fromSuite('trixie', 'twentytwentyfive'),
  unstable: () => fromSuite('unstable', 'twentytwentyfive'),
};

/**
 * The releases that run unless others are named. A released Debian keeps its branch of WordPress and adds only security
 * fixes. Unstable drops a version as soon as it has the next, so it cannot be pinned.
 */
export const PINNED_RELEASES = ['oldest', 'current'];
