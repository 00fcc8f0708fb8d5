import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { projectPath } from '../../../../scripts/project.mjs';

/** The code blocks under one heading of a page in `docs/`, so that tests run what readers copy. */
export function examplesIn(page, heading) {
  const sections = readFileSync(projectPath(`docs/${page}`), 'utf8').split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `docs/${page} has no heading "${heading}".`);
  return [...section.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => code);
}

/** The relative addresses of the links, pictures and scripts in a Markdown or HTML file, but not of those in its examples. */
export function linksIn(file) {
  const text = readFileSync(file, 'utf8').replace(/^ *```.*?^ *```|`[^`\n]*`|<pre.*?<\/pre>/gms, '');
  const links = [...text.matchAll(/(?:\]\(|^\[[^\]\n]+\]: +|\b(?:href|src)=")([^\s)"]+)/gm)].map(([, link]) => link);
  return links.filter((link) => !/^([a-z]+:|#)/.test(link));
}
