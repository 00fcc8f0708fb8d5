// A pattern as the `queue`. The plan keeps the pattern, which names the saves and the bests, and each game gets a queue.
import { provide } from '../../../browser/loading/registry.js';
import { seededRandom } from '../../../core/engine/random.js';
import { isPattern } from '../../../core/formats/is-pattern.js';
import { drawQueue, readPattern, type Pattern } from '../../../core/formats/queue-pattern.js';
import { toJson } from '../../../core/formats/values.js';
import { FULL_CATALOG } from '../../../core/game/catalog.js';
import { withSeed, type Catalog, type Fit, type ResolvedOptions } from '../../../core/game/options.js';
import { MODES } from '../../../core/modes/modes.js';
import '../../../i18n/en-features.js';
import type { Drill } from '../../../store/drill.js';
import { isPractice } from '../../../store/effective-settings.js';
import type { Plan } from '../../../store/session/plan.js';
import type { PlayEvent } from '../../../store/session/play.js';
import type { Store } from '../../../store/store.js';
import { startButton, type Screen } from '../../../ui/screens/screens.js';
import { PuzzleDealer, type Deal } from './dealer.js';

function readQueue(value: unknown, fit: Fit): string | null {
  if (!isPattern(value)) return FULL_CATALOG.readers.queue(value, fit);
  readPattern(value, fit.pieceTypes);
  return value.trim();
}

function allows(pattern: Pattern, queue: string): boolean {
  const left = [...queue];
  const fits = ({ types, count }: Pattern[number]): boolean =>
    new Set(left.splice(0, count).filter((type) => types.includes(type))).size === count;
  return pattern.every(fits) && left.length === 0;
}

class PatternDrill implements Drill {
  readonly catalog: Catalog = { ...FULL_CATALOG, readers: { ...FULL_CATALOG.readers, queue: readQueue } };

  readonly #store: Store;
  /** Only a puzzle needs a dealer. Any queue will do for another kind of game. */
  #dealer?: PuzzleDealer;
  /** The options that the dealer was made for. */
  #dealt = '';
  /** The deal of a game that is to be played again. */
  #repeated?: Deal;

  constructor(store: Store) {
    this.#store = store;
  }

  amendPlan(plan: Plan): Plan {
    const { options } = plan;
    const needsDealer = isPattern(options.queue) && !plan.isReplay && MODES[options.mode].authored;
    // The handling has no say in what can be solved.
    const dealt = needsDealer ? toJson({ ...options, handling: null }) : '';
    if (dealt !== this.#dealt) {
      this.#dealer?.stop();
      this.#dealt = dealt;
      this.#repeated = undefined;
      this.#dealer = needsDealer ? new PuzzleDealer(options, () => this.#store.replan()) : undefined;
    }
    if (!this.#dealer || this.#deal) return plan;
    const { error } = this.#dealer;
    return { ...plan, id: toJson([plan.id, error]), isLoading: !error, error };
  }

  /** While a puzzle's deal is not ready, this returns a game that is never shown. */
  draw(options: ResolvedOptions): ResolvedOptions {
    if (!isPattern(options.queue)) return options;
    const seeded = withSeed(options);
    return { ...seeded, queue: drawQueue(this.#patternOf(options), seededRandom(seeded.seed)), ...this.#deal };
  }

  queueAsWritten(queue: string | null): string | null {
    const { pageOptions } = this.#store.settings.plan;
    const isDrawn = queue && isPattern(pageOptions.queue) && allows(this.#patternOf(pageOptions), queue);
    return isDrawn ? pageOptions.queue : queue;
  }

  repeatUnlessSolved(): void {
    if (!this.#isDrilling || this.#isSolved) return;
    const { seed, queue } = this.#store.session.own.games[0].options;
    this.#store.changeSettings(() => (this.#repeated = { seed, queue }));
  }

  handlePlayEvent(event: PlayEvent): void {
    if ((event !== 'begun' && event !== 'restored') || !this.#dealer) return;
    this.#store.changeSettings(() => {
      if (event === 'begun' && !this.#repeated) this.#dealer!.use();
      this.#repeated = undefined;
    });
  }

  amendResult(screen: Screen): Screen {
    const store = this.#store;
    // With the page's own seed there is no other queue.
    if (!this.#isDrilling || store.session.plan.options.seed !== null) return screen;
    const others = screen.others!.filter((button) => button && button[0] !== 'playAgain');
    if (this.#isSolved && !store.onward) return { ...screen, main: startButton(store, 'newQueue') };
    return { ...screen, others: [['newQueue', () => store.starter.start(true)], ...others] };
  }

  get #deal(): Deal | undefined {
    return this.#repeated ?? this.#dealer?.next;
  }

  /** The player's game is one of the puzzles that the page sets now. */
  get #isDrilling(): boolean {
    const { session, kind } = this.#store;
    return session.own.saveName === kind.saveName && !!this.#dealer && session.hasBegun && !session.playback;
  }

  get #isSolved(): boolean {
    return this.#store.session.game.state.endReason === 'goal' && !isPractice(this.#store);
  }

  #patternOf({ queue, rules }: ResolvedOptions): Pattern {
    return readPattern(queue, FULL_CATALOG.findRuleSet(rules).rules.pieceTypes);
  }
}

provide('drill', { createDrill: (store: Store): Drill => new PatternDrill(store) });
