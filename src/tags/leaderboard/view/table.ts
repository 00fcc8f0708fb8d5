import { make } from '../../../browser/dom.js';
import { makeButton, makeIcon } from '../../../ui/plain/nodes.js';
import type { Entry } from '../client.js';
import type { Contest } from '../contest.js';
import type { Words } from './words.js';

const PLAY_ICON = 'M8 5v14l11-7z';
const COLUMNS = ['rank', 'name', 'lines', 'result', 'replay'];

/** The entries, and below them the player's own place if that is further down. */
export class Table {
  readonly element = make('table', { part: 'list', 'aria-labelledby': 'title' });
  readonly #watch: (entry: Entry) => void;
  #shown = '';

  constructor(watch: (entry: Entry) => void) {
    this.#watch = watch;
  }

  render(contest: Contest | null, words: Words): void {
    const entries = contest?.rows ?? [];
    const place = contest?.place;
    const isRace = contest?.facts?.rankedBy === 'time';
    const headings = (['rank', 'player', 'lines', isRace ? 'time' : 'score', 'replay'] as const).map((key) =>
      words.get(key),
    );
    this.element.hidden = !entries.length;
    // The rows are made anew only when they change, since that makes a screen reader lose its place.
    const shown = JSON.stringify([entries, place, headings, words.locale, words.get('you'), words.get('watch')]);
    if (shown === this.#shown) return;
    this.#shown = shown;

    const row = (entry: Entry): HTMLElement =>
      this.#makeRow(entry, words.result(entry, contest!.facts), entry.id === place?.id, words);
    const head = headings.map((text, at) =>
      make(
        'th',
        { scope: 'col', class: COLUMNS[at] },
        make('span', { class: COLUMNS[at] === 'replay' ? 'spoken' : null }, text),
      ),
    );
    const isBelow = place && !entries.some(({ id }) => id === place.id);
    const focused = this.element.querySelector(':focus')?.id;
    this.element.replaceChildren(
      make('thead', {}, make('tr', {}, ...head)),
      make('tbody', {}, ...entries.map(row)),
      ...(isBelow ? [make('tfoot', {}, row(place))] : []),
    );
    if (focused) this.element.querySelector<HTMLElement>(`#${focused}`)?.focus({ preventScroll: true });
  }

  #makeRow(entry: Entry, result: string, isOwn: boolean, words: Words): HTMLElement {
    const label = words.get('watch', { name: entry.name });
    const attributes = { id: `entry-${entry.id}`, 'aria-label': label, title: label };
    const button = makeButton(() => this.#watch(entry), attributes, makeIcon(PLAY_ICON));
    const name = make('div', {}, make('bdi', { translate: 'no' }, entry.name));
    if (isOwn) name.append(' ', make('span', { class: 'you' }, words.get('you')));
    return make(
      'tr',
      { part: isOwn ? 'row own' : 'row', 'aria-current': isOwn || null, class: entry.rank <= 3 ? 'top' : null },
      make('td', { class: 'rank' }, words.number(entry.rank)),
      make('td', { class: 'name' }, name),
      make('td', { class: 'lines' }, words.number(entry.lines)),
      make('td', { class: 'result' }, result),
      make('td', { class: 'replay' }, button),
    );
  }
}
