import { windowOf } from '../../../browser/window.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { changeTest } from '../../../store/changes.js';
import { request } from '../../../store/player-commands.js';
import type { OwnPlay } from '../../../store/session/play.js';
import type { Playback } from '../../../store/session/playback.js';
import { choiceOf } from '../../../store/settings/menu-choice.js';
import type { SharedLink, Store } from '../../../store/store.js';
import type { Figure } from '../../../ui/parts/figures.js';
import type { Screen, ScreenButton } from '../../../ui/screens/screens.js';
import { withoutReplay } from './address.js';
import { textToBeat, withFigureToBeat } from './challenge.js';
import { replayFor } from './sharing-tags.js';

/** Matches a link such as `example.com/play`, which a browser takes for a folder of this site. */
const SITE_WITHOUT_SCHEME = /^[\w.-]+\.(?!html?\b|php\b|aspx?\b)[a-z]{2,}[/?#]/i;
const SCHEME_WARNING = '<tetris-game>: share-url is read as a path on this site. Begin another site with https://.';

/** Shows the replay that the page's address has for one tag, and leads on from it to the visitor's own game. */
class LinkFollower implements SharedLink {
  readonly #store: Store;
  readonly #host: HTMLElement;
  /** The replay that the address held for this tag when it was last read. */
  #found?: string;
  /** The `replay` that was set from here, and not by the page. */
  #given?: string;
  /** The link's replay, once it has been on the screen. */
  #watched?: Playback;
  /** The visitor's game that made way for the replay, if storage does not have it. */
  #shelved?: OwnPlay;
  /** The shared game at its end. */
  #shared?: RecordedGame;
  /** The `rankingName` of the visitor's games that show the shared result as the one to beat. */
  #challenged?: string;

  constructor(store: Store, host: HTMLElement) {
    this.#store = store;
    this.#host = host;
  }

  /** Call it within a change. With `mayScroll`, a new replay is brought into view. */
  readAddress(mayScroll?: boolean): void {
    const store = this.#store;
    const { page, starter } = store;
    const found = replayFor(this.#host);
    if (found === this.#found) return;
    this.#found = found;
    // A page that sets `replay` itself has the last word.
    if (page.values.replay && !this.#isGiven) return;
    this.#given = found;
    if (!found) {
      // After Back, a saved game that made way is offered again.
      store.autosave?.prepareStart(true);
      return this.#closeReplay();
    }
    this.#shelveGame();
    // The visitor is to have the choice between watching and playing.
    if (page.values.autostart && !starter.wantsRestore) starter.reset();
    store.changeSettings(() => store.set('replay', found));
    if (mayScroll) this.#host.scrollIntoView({ block: 'nearest' });
  }

  /** Call it within a change, at each change of scene. */
  followSession(): void {
    const { session } = this.#store;
    if (!this.#isLinked) return this.#unshelveGame();
    this.#noteReplay();
    if (!session.allows('save')) return;
    // After "Play from here", the next game must not be the recording again.
    if (this.#watched && this.#watched === session.plan.playback) this.#leaveLink();
    else if (this.#isGiven) this.#shelveGame();
  }

  /** Where there is nothing left to watch, the start key does what the main button does. */
  takeStart(): boolean {
    const { session, features } = this.#store;
    const isAtEnd = session.phase === 'replay-over' || (session.phase === 'broken' && !features.blocker);
    if (!isAtEnd || !this.#isLinked) return false;
    this.#playOwn();
    return true;
  }

  amendScreen(screen: Screen | null): Screen | null {
    const { session, texts, features } = this.#store;
    const { phase } = session;
    if (!screen) return screen;
    if (phase === 'over') {
      const toBeat = this.#toBeat;
      // It takes the place of the level, so that the card keeps its rows.
      const level = texts.get(session.game.presentation.levelName);
      const [first, ...others] = screen.figures?.filter(([label]) => label !== level) ?? [];
      return toBeat ? { ...screen, figures: [first, [texts.get('toBeat'), toBeat], ...others] } : screen;
    }
    if (!this.#isLinked || features.blocker) return screen;
    const playOwn: ScreenButton = ['playOwn', () => this.#playOwn()];
    if (phase === 'broken') return { kind: 'cover', title: '', detail: texts.get('badLink'), main: playOwn };
    if (phase === 'replay-over') return { ...screen, main: playOwn };
    if (phase !== 'replay-ready') return screen;
    this.#noteReplay();
    const toBeat = this.#shared && textToBeat(texts, this.#shared, this.#shared);
    return { ...screen, figures: toBeat ? [[texts.get('toBeat'), toBeat]] : undefined, others: [playOwn] };
  }

  amendFigures(figures: Figure[]): Figure[] {
    const toBeat = this.#toBeat;
    return toBeat ? withFigureToBeat(figures, toBeat, this.#store.shown.presentation.levelName) : figures;
  }

  get #isGiven(): boolean {
    return this.#store.page.values.replay === this.#given;
  }

  /** The tag's `replay` came from the address, by this code or by the page's own. */
  get #isLinked(): boolean {
    const { replay, shareUrl } = this.#store.page.values;
    return !!replay && !!shareUrl && (this.#isGiven || !!withoutReplay(this.#host.ownerDocument.URL, replay));
  }

  get #toBeat(): string | undefined {
    const { session, texts } = this.#store;
    const isChallenged = !session.playback && session.own.rankingName === this.#challenged;
    return isChallenged && this.#shared ? textToBeat(texts, this.#shared, session.game) : undefined;
  }

  #noteReplay(): void {
    const { session, settings } = this.#store;
    const { playback } = session;
    if (playback !== settings.plan.playback || playback === this.#watched) return;
    this.#watched = playback;
    this.#shared = playback?.finalGame;
  }

  #shelveGame(): void {
    const { session, autosave } = this.#store;
    if (!session.allows('save')) return;
    session.pause('player');
    const isKept = !session.own.hasInputs || autosave?.save();
    // A practice game never takes the place of the visitor's own.
    if (!isKept && !(this.#shelved && session.game.assisted)) this.#shelved = session.own;
    session.reset('shelved');
  }

  #closeReplay(): void {
    const store = this.#store;
    this.#host.removeAttribute('replay');
    store.changeSettings(() => store.set('replay', null));
    this.#watched = undefined;
    this.#unshelveGame();
  }

  /** After "Play from here", the visitor's own game waits for the next start, as a saved one would. */
  #unshelveGame(): void {
    const { session } = this.#store;
    const shelved = this.#shelved;
    if (!shelved || session.playback || session.game.assisted || session.own.hasInputs) return;
    this.#shelved = undefined;
    session.restore(shelved);
  }

  #leaveLink(): void {
    const { history, location } = windowOf(this.#host);
    const address = withoutReplay(location.href, this.#store.page.values.replay!);
    try {
      if (address) history.replaceState(history.state, '', address);
      this.#found = undefined;
    } catch {
      // A sandboxed frame may not change its address. The game can go ahead all the same.
    }
    this.#closeReplay();
  }

  #playOwn(): void {
    const store = this.#store;
    const { session, page, autosave } = store;
    session.act(() => {
      if (!session.playback) this.#shared = undefined;
      this.#leaveLink();
      const shared = this.#shared;
      if (shared && page.values.menu && !session.hasBegun) {
        // This loads the visitor's last pick, which would otherwise come later, and replace the kind of game that was shared.
        autosave?.postponeOffer();
        store.choose(choiceOf(shared.options));
      }
      this.#challenged = session.own.rankingName;
      // A game that the visitor had under way comes first, paused, as at any start.
      if (!session.hasBegun) request(store, 'start');
    });
  }
}

/** The feature's `attach`. */
export function followLinks(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { page } = store;
  const follower = (store.link ??= new LinkFollower(store, host)) as LinkFollower;
  const view = windowOf(host);
  const hasNewLink = changeTest(() => [page.values.shareUrl]);
  for (const type of ['popstate', 'hashchange', 'DOMContentLoaded']) {
    // Loading a page never scrolls it, and a frame never scrolls the page around it.
    const mayScroll = type !== 'DOMContentLoaded' && view === view.top;
    view.addEventListener(type, () => store.change(() => follower.readAddress(mayScroll)), { signal });
  }
  const follow = (): void => {
    if (hasNewLink()) {
      if (SITE_WITHOUT_SCHEME.test(page.values.shareUrl ?? '')) console.warn(SCHEME_WARNING);
      follower.readAddress();
    }
    follower.followSession();
  };
  // The game may have been waiting for this.
  store.changeSettings(follow);
  store.onScene(() => store.change(follow), signal);
  queueMicrotask(() => store.change(() => store.starter.proceed()));
}
