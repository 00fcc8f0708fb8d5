import { readLanguage } from '../language.js';
import { isFumen } from './readers.js';
import { GAME, LEADERBOARD, MATCH } from './tags.js';
import { SCREENS } from './wording.js';

/** What the form asks for, as plain data. The preview and every snippet are made from it. */
export function designOf(tag, fields) {
  const chosen = (target) => fields.filter(({ spec, value }) => spec.target === target && value !== null);
  const valuesOf = (target) =>
    Object.fromEntries(chosen(target).map(({ spec, value }) => [spec.name.replace(`${target}-`, ''), value]));
  const stylesOf = (kind) =>
    chosen('style')
      .filter(({ spec }) => spec.kind === kind)
      .map(({ spec, value }) => [spec.name, value]);

  const attributes = valuesOf('attribute');
  const messages = valuesOf('message');
  const content = valuesOf('screen');
  const { lang } = valuesOf('language');
  const isOnline = attributes.opponent === 'online';
  if (isOnline) attributes.server ??= location.origin;
  else for (const name of ['server', 'room']) delete attributes[name];
  // With no mode a goal makes a puzzle, which cannot start without pieces. A fumen may bring its own.
  const hasPieces = attributes.queue || attributes.hold || isFumen(attributes.board);
  if (attributes.goal && !hasPieces) attributes.mode ??= attributes.goal.startsWith('garbage') ? 'dig' : 'marathon';
  // The start screen is headed by the name of the mode, which a menu needs for its list. A contest's is not known here.
  const mode = tag === MATCH ? 'versus' : (attributes.mode ?? (attributes.goal ? 'puzzle' : 'marathon'));
  if (messages.label && !('menu' in attributes) && tag !== LEADERBOARD) messages[mode] ??= messages.label;
  if (Object.keys(messages).length) attributes.messages = JSON.stringify(messages);

  const screenOf = (slot) => {
    const [logo, alt, text, action, link] = ['logo', 'alt', 'text', 'action', 'link'].map(
      (part) => content[`${slot}-${part}`],
    );
    return { slot, logo, alt, text, action, link };
  };
  return {
    tag: tag === LEADERBOARD ? GAME : tag,
    leaderboard: tag === LEADERBOARD ? { server: location.origin, ...valuesOf('leaderboard') } : null,
    isOnline,
    attributes,
    title: messages.label,
    language: lang ? readLanguage(lang) : null,
    colors: stylesOf('color'),
    fonts: stylesOf('font'),
    cellSize: valuesOf('size').cell,
    pictures: stylesOf('picture'),
    screens: Object.keys(SCREENS)
      .map(screenOf)
      .filter(({ logo, text, link }) => logo || text || link),
  };
}
