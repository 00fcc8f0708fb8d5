// What the tests of several suites ask of a page in Playwright.
import { readFileSync } from 'node:fs';
import { projectPath } from '../../scripts/project.mjs';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The address of every file that the page has fetched. */
export const fetched = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

/** One line for each element that breaks a rule of axe-core. */
export async function axeViolations(page, options) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(readFileSync(projectPath('node_modules/axe-core/axe.min.js'), 'utf8'));
  }
  const run = async (given) => (await window.axe.run({ resultTypes: ['violations'], ...given })).violations;
  const violations = await page.evaluate(run, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.flat().join(' ')}`));
}

/** The events of this name that a script of the page has recorded in `window.heard`. */
export function heard(page, name) {
  return page.evaluate((wanted) => window.heard.filter((event) => event.name === wanted), name);
}
