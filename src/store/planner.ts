import type { Handling } from '../engine/actions.js';
import { isFumen } from '../formats/board-text.js';
import { isUnset } from '../formats/values.js';
import { describeFault, resolveOptions, type Fault, type ResolvedOptions } from '../game/options.js';
import { RecordedGame } from '../game/recorded-game.js';
import { PlayerDriver, type Driver } from './drivers.js';
import { Loader } from './loader.js';
import type { PageSettings } from './page-settings.js';

/** What the player picked in the menu. */
export type MenuChoice = Partial<Pick<ResolvedOptions, 'rules' | 'mode' | 'startLevel'>>;

/** What the next game will be. */
export interface Plan {
  /** Equal for two plans that give the same games. */
  readonly id: string;
  /** Without the player's choices. */
  readonly pageOptions: ResolvedOptions;
  readonly replay: string | null;
  readonly isLoading: boolean;
  /** Why no game can begin. */
  readonly error: string | null;
  createDriver(): Driver;
}

/** Makes one plan of the page's options, the player's choices, and whatever had to be loaded for them. */
export class Planner {
  readonly #fumen;
  readonly #replay;

  constructor(onLoaded: () => void) {
    this.#fumen = new Loader(async (text) => (await import('../formats/fumen.js')).readFumen(text), onLoaded);
    this.#replay = new Loader(async (text) => (await import('./playback.js')).openReplay(text), onLoaded);
  }

  plan({ given, options, values }: PageSettings, choice: MenuChoice, handling?: Partial<Handling>): Plan {
    const fumenText = isFumen(given.board) ? given.board : null;
    const fumen = this.#fumen.get(fumenText);
    const replay = this.#replay.get(values.replay);
    const ofPage = {
      ...given,
      board: fumenText ? fumen.value?.board : given.board,
      queue: isUnset(given.queue) ? fumen.value?.queue : given.queue,
      hold: options.hold ?? fumen.value?.hold,
    };
    const wanted = { ...ofPage, ...(values.menu && choice), handling: { ...values.handling, ...handling } };
    const faults: Fault[] = [];
    const resolved = resolveOptions(wanted, (fault) => faults.push(fault));
    const fatal = faults.find(({ isFatal }) => isFatal);

    const isLoading = !!(values.replay ? replay : fumen).isLoading;
    const problem = values.replay ? replay.error : (fumen.error ?? (fatal && describeFault(fatal)));
    const error = (!isLoading && problem) || null;
    // Until a real game can be made, an empty well stands in for it.
    const shown = isLoading || error ? { rules: resolved.rules, seed: 0 } : wanted;
    return {
      id: JSON.stringify([values.replay ?? { ...resolved, seed: values.seed }, isLoading, error]),
      pageOptions: resolveOptions(ofPage, () => {}),
      replay: values.replay,
      isLoading,
      error,
      createDriver: replay.value ?? (() => new PlayerDriver(new RecordedGame(resolveOptions(shown, () => {})))),
    };
  }
}
