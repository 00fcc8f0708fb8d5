// Turns the manual's Markdown into pages, so that the showcase's links to it can be read in a browser.
import { existsSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { projectPath } from '../scripts/project.mjs';

/** The addresses of the manual's pages. None can match `..` or an escape. */
export const MANUAL_PAGES = /^\/(README|CHANGELOG|THIRD-PARTY-NOTICES|docs(\/[\w-]+)+)\.md$/;

const markdown = new Marked(gfmHeadingId());

/** The HTML for one of those addresses, or null if there is no such page. */
export function manualPage(path) {
  const file = projectPath(path.slice(1));
  if (!existsSync(file)) return null;
  const content = markdown.parse(readFileSync(file, 'utf8'));
  const title = content.match(/<h1.*?>(.*)<\/h1>/)[1].replace(/<\/?code>/g, '');
  return `<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="/demo/styles/base.css" />
      <link rel="stylesheet" href="/demo/styles/manual.css" />
      <nav><a href="/demo/">Showcase</a> <a href="/docs/README.md">Manual</a></nav>
      <main>${content}</main>
    </html>`;
}
