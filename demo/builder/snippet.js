import { DIAGRAM, GAME, LEADERBOARD, MATCH } from './tags.js';

const HEIGHTS = { [GAME]: 'height: min(600px, 90svh)', [MATCH]: 'height: min(554px, 90svh)' };
const GAME_ID = 'contest-game';
const FALLBACK = 'This game needs JavaScript.';
const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** What `tetris.html` switches on unless its address says otherwise. */
const FRAME_DEFAULTS = { menu: 'off', sound: 'off', 'storage-key': '' };

/** Only printable ASCII is left, so neither a page's charset nor an editor that indents lines can change the value. */
function escapeText(text) {
  return text.replace(/[&"<>]|[^ -~]/gu, (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`);
}

/** Single quotes keep JSON and `url("…")` readable. */
function attributeText([name, value]) {
  if (!value) return name;
  const text = escapeText(value);
  return value.includes('"') && !value.includes("'")
    ? `${name}='${text.replaceAll('&quot;', '"')}'`
    : `${name}="${text}"`;
}

const startTag = (tag, attributes) => `<${[tag, ...Object.entries(attributes).map(attributeText)].join(' ')}>`;

function lookOf({ colors, fonts, pictures }) {
  const urls = pictures.map(([name, address]) => [name, `url("${address.replace(/["\\]/g, encodeURIComponent)}")`]);
  return [...colors, ...fonts, ...urls].map(([name, value]) => `--tetris-${name}: ${value}`);
}

const styleOf = (design) => ['display: block', HEIGHTS[design.tag], ...lookOf(design)].join('; ');

function screenLines({ slot, logo, alt = '', text, action, link }) {
  const lines = [
    logo && startTag('img', { src: logo, alt, style: 'max-width: 100%; max-height: 64px' }),
    text && `<p style="margin: 0">${text.split('\n').map(escapeText).join('<br>')}</p>`,
    link && `${startTag('a', { href: link, style: 'color: inherit' })}${escapeText(action ?? link)}</a>`,
  ];
  return [
    `<div slot="${slot}" style="display: grid; gap: 8px; justify-items: center">`,
    ...lines.filter(Boolean).map((line) => `  ${line}`),
    '</div>',
  ];
}

/** It holds no words for a page without JavaScript, since a diagram would read them as its board. */
function diagramTag(design) {
  const style = [...(design.cellSize ? [`font-size: ${design.cellSize}px`] : []), ...lookOf(design)].join('; ');
  return `${startTag(DIAGRAM, { ...design.attributes, ...design.language, ...(style && { style }) })}</${DIAGRAM}>`;
}

/** The HTML of the game, the match or the diagram itself. */
export function gameTag(design) {
  if (design.tag === DIAGRAM) return diagramTag(design);
  const id = design.leaderboard && { id: GAME_ID };
  const start = startTag(design.tag, { ...id, ...design.attributes, ...design.language, style: styleOf(design) });
  if (!design.screens.length) return `${start}${FALLBACK}</${design.tag}>`;
  const children = [FALLBACK, ...design.screens.flatMap(screenLines)];
  return [start, ...children.map((line) => `  ${line}`), `</${design.tag}>`].join('\n');
}

/** The list shares the game's look, language and storage key. */
export function leaderboardTag(design) {
  const { theme, 'storage-key': key } = design.attributes;
  const shared = { theme, 'storage-key': key, ...design.language, style: lookOf(design).join('; ') };
  const attributes = Object.entries({ for: GAME_ID, ...design.leaderboard, ...shared }).filter(([, value]) => value);
  return `${startTag(LEADERBOARD, Object.fromEntries(attributes))}</${LEADERBOARD}>`;
}

function loaderSnippet(design) {
  const lines = ['<script type="module" src="tetris-game/loader.js"></script>', gameTag(design)];
  if (design.leaderboard) lines.push(leaderboardTag(design));
  return lines.join('\n');
}

function frameTag({ attributes, language, title, colors }) {
  const query = new URLSearchParams(FRAME_DEFAULTS);
  for (const [name, value] of [...Object.entries(attributes), ...colors]) query.set(name, value || 'on');
  if (language) query.set('lang', language.lang);
  if (title) query.set('title', title);
  const frame = {
    src: `tetris.html?${query}`,
    title: title ?? 'Tetris',
    allow: 'clipboard-write; fullscreen; gamepad; web-share',
    style: `width: 100%; max-width: 600px; ${HEIGHTS[GAME]}; border: 0`,
  };
  return `${startTag('iframe', frame)}</iframe>`;
}

/** Each way to embed a design. */
export const SNIPPETS = {
  loader: loaderSnippet,
  classic: (design) => `<script src="tetris-game.js" defer></script>\n${gameTag(design)}`,
  frame: frameTag,
};

/** Only the loader has the leaderboard and online play, and a frame holds only a game. */
export function formatsFor({ tag, leaderboard, isOnline }) {
  if (leaderboard || isOnline) return ['loader'];
  return tag === GAME ? ['loader', 'classic', 'frame'] : ['loader', 'classic'];
}

/** The parts of a design that an address cannot carry, in words. */
export function lostInFrame({ fonts, pictures, screens }) {
  const parts = { 'your font': fonts, 'your pictures': pictures, 'your own content': screens };
  return Object.keys(parts).filter((words) => parts[words].length);
}
