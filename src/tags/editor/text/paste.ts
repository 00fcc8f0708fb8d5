import { readPasted } from '../../../core/formats/board-text.js';
import { readQuiz } from '../../../core/formats/fumen-quiz.js';
import { blame, refuse } from '../../../core/formats/values.js';
import { isOff } from '../../../store/settings/setting-table.js';
import { mirror, splicePages } from '../model/draft-edits.js';
import { EMPTY_DRAFT, type Draft } from '../model/draft.js';
import { FIELDS, withFields } from './fields.js';
import { quizOf } from './fumen.js';
import { gameOptionsOf } from './game-options.js';
import { findTag, unescapeMarkup, type Tag } from './markup.js';

/** No event handler matches this, and nor does a framework's, such as `@click` or `x-on:click`. */
const PLAIN_NAME = /^(?!on)[a-z][a-z\d-]*$/;

function withExtras(draft: Draft, { name, attributes }: Tag): Draft {
  const edited: string[] = name === 'diagram' ? [...FIELDS, 'next', 'mirror'] : [...FIELDS];
  // The editor writes the height of a tall board itself, so that it follows the drawing.
  if (name === 'game' && attributes.get('rows') === gameOptionsOf(draft, '').rows) edited.push('rows');
  const extras = [...attributes].filter(([key]) => PLAIN_NAME.test(key) && !edited.includes(key));
  return extras.length && name !== 'editor' ? { ...draft, extras: { [name]: Object.fromEntries(extras) } } : draft;
}

const excerptOf = (markup: string): string => markup.replace(/^(.{40}).+/su, '$1…').replace(/\s+/g, ' ');

/** A tag replaces the whole draft. The text inside a diagram may be its board, but the text inside a game never is. */
function readTag(tag: Tag): Draft {
  const { name, attributes, content, text } = tag;
  const isDiagram = name === 'diagram';
  const board = attributes.get('board') || (isDiagram ? text : '');
  const queue = attributes.get(isDiagram ? 'next' : 'queue');
  const lostContent = name === 'game' ? excerptOf(content) : '';
  const draft = withFields({ ...EMPTY_DRAFT, lostContent }, { ...Object.fromEntries(attributes), board, queue });
  return withExtras(isDiagram && !isOff(attributes.get('mirror')) ? mirror(draft) : draft, tag);
}

/** Takes the hold and the queue from a fumen's quiz. If the comment says nothing else, it is then removed. */
function withQuiz(draft: Draft): Draft {
  const [first, ...others] = draft.pages;
  const quiz = readQuiz(first.comment);
  if (!quiz) return draft;
  const filled = withFields(draft, { hold: quiz.hold, queue: quiz.queue });
  const isOnlyQuiz = first.comment === quizOf(quiz) && !others.some(({ comment }) => readQuiz(comment));
  return isOnlyQuiz ? splicePages(filled, 0, 1, { ...first, comment: '' }) : filled;
}

function tagIn(text: string): Tag | null {
  const [, metadata] = /<metadata>([^<]*)<\/metadata>/.exec(text) ?? [];
  const tag = findTag(metadata ? unescapeMarkup(metadata) : text);
  if (tag === undefined) refuse('Bad tag: it is cut short.');
  return tag ?? (/<svg\b/.test(text) ? refuse('Bad SVG: only one that an editor copied can be read.') : null);
}

/** Reads all that a diagram reads, and all that an editor copies. Bad text throws an error that names the cause. */
export function paste(draft: Draft, pasted: string): Draft {
  const text = blame('text', () => readPasted(pasted) || refuse('it is empty'));
  const tag = tagIn(text);
  // The old marks pointed at the old board.
  return tag ? readTag(tag) : withQuiz(withFields(draft, { marks: '', board: text }));
}
