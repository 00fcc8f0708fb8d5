import { readText } from '../../../core/formats/values.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import type { RecordedRound } from '../../../core/round/round.js';
import { restoreRound } from '../../../core/round/restore-round.js';
import type { News } from '../../../store/session/news.js';
import type { Settings } from '../../../store/settings/settings.js';
import { AUTOSAVE_INTERVAL, Keeper } from '../../../store/storage/autosave.js';
import { SaveSlot } from '../../../store/storage/save-slot.js';
import type { Contest, Terms } from './match.js';

/** What the keeper uses of its store. */
interface KeeperOwner {
  readonly settings: Settings;
  /** Of the next contest. */
  readonly terms: Terms;
  readonly session: { readonly contest: Contest | null };
}

type Saved = Pick<Contest, 'rounds' | 'getReplay'>;

function readSaved(value: unknown): Saved {
  const text = readText(value);
  return { rounds: text.split(' ').map(restoreRound), getReplay: () => text };
}

function signatureOf({ opponent, botLevel, wins, seed }: Terms): string {
  return ['versus', opponent === 'bot' ? `bot-${botLevel}` : opponent, wins, seed].join('|');
}

/** Saves the contest in progress, by the rules for a game. A contest has no best. */
export class ContestKeeper extends Keeper {
  /** Those of the saved contest that was last handed out. */
  loadedRounds: readonly RecordedRound[] = [];

  readonly #store: KeeperOwner;
  #slot: SaveSlot<Saved> | null = null;
  #loadedSlot: SaveSlot<Saved> | null = null;
  #roundTimeAtSave = 0;
  #isUnderWay = false;
  #wasPlayed = false;

  constructor(store: KeeperOwner, onFault: (message: string) => void) {
    super(store.settings, onFault);
    this.#store = store;
  }

  override get hasFailed(): boolean {
    return !!this.#slot?.hasFailed;
  }

  override get pageSignature(): string {
    return signatureOf(this.#store.terms);
  }

  /** A contest that began with no key moves in. */
  override open(name: string | null): void {
    super.open(name);
    if (this.#slot || !this.#isUnderWay) return;
    this.#slot = this.#claim(this.#store.session.contest!.terms, true);
    if (this.#slot) this.#slot.hasUnsavedPlay = this.#wasPlayed;
  }

  override hear(news: News, game: RecordedGame): void {
    if (news === 'prepared' || news === 'begun' || news === 'restored') {
      this.#isUnderWay = news !== 'prepared';
      this.#wasPlayed = false;
    }
    if (news === 'played') this.#wasPlayed = true;
    if (news === 'prepared') this.#slot = null;
    if (news === 'begun') this.#slot = this.#claim();
    if (news === 'restored') this.#slot = this.#loadedSlot;
    if (!this.#slot) return;
    if (news === 'played') this.#slot.hasUnsavedPlay = true;
    const isDue = news === 'locked' && Math.abs(game.state.time - this.#roundTimeAtSave) >= AUTOSAVE_INTERVAL;
    if (isDue || news === 'paused' || news === 'round-ended' || news === 'shelved') this.saveGame();
    if (news === 'ended' || news === 'dropped') this.#slot.clear();
  }

  override loadGame(): RecordedGame | null {
    return this.#load(this.#claim());
  }

  override loadNewerCopy(): RecordedGame | null {
    const slot = this.#slot;
    const { terms, rounds } = this.#store.session.contest!;
    if (!slot || slot.hasUnsavedPlay || signatureOf(terms) !== this.pageSignature) return null;
    const continues = (saved: Saved): boolean =>
      rounds.every(({ games }, at) => games.every((game, seat) => saved.rounds[at]?.games[seat].continues(game)));
    return this.#load(slot, continues);
  }

  override saveGame(): void {
    const { contest } = this.#store.session;
    if (!this.#slot || !contest || contest.isFinished || !this.records) return;
    this.#slot.save(contest);
    this.#roundTimeAtSave = contest.round.time;
  }

  #claim(terms: Terms = this.#store.terms, isGuest: boolean = false): SaveSlot<Saved> | null {
    return this.records && new SaveSlot(this.records, signatureOf(terms), readSaved, isGuest);
  }

  #load(slot: SaveSlot<Saved> | null, isWanted: (saved: Saved) => boolean = () => true): RecordedGame | null {
    const saved = slot?.load(isWanted);
    if (!saved) return null;
    // The contest that it replaces has nothing to save.
    this.#slot = null;
    this.#loadedSlot = slot;
    this.loadedRounds = saved.rounds;
    return saved.rounds.at(-1)!.games[0];
  }
}
