// Runs every benchmark, or those named: npm run bench -- browser engine
import { installDependencies } from './project.mjs';

const BENCHMARKS = {
  weight: 'benchWeight',
  browser: 'benchBrowser',
  versus: 'benchVersus',
  engine: 'benchEngine',
  replays: 'benchReplays',
  seeking: 'benchSeeking',
  readers: 'benchReaders',
  bot: 'benchBot',
  solver: 'benchSolver',
  diagrams: 'benchDiagrams',
  leaderboard: 'benchLeaderboard',
  online: 'benchOnline',
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

installDependencies();
await import('./build.mjs');
for (const name of names) {
  const rows = await (await import(`../test/bench/${name}.mjs`))[BENCHMARKS[name]]();
  console.log(`\n${name}`);
  for (const { figure, value, target, isMet } of rows) {
    console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${figure}: ${value} (target: ${target})`);
  }
}
