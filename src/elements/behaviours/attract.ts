import { loadFeature } from '../base/features.js';
import { deferred, type BehaviourFactory } from './behaviour.js';

/** Lets the bot play behind the ready screen, while the visitor can see it and does not mind motion. */
export const attract: BehaviourFactory = (_host, store) => {
  const { session, page } = store;
  let chunk: Promise<typeof import('../../store/attract.js') | undefined> | undefined;
  let playsFor = '';

  const isWanted = (): boolean =>
    page.values.attract &&
    session.status === 'ready' &&
    !session.plan.error &&
    !session.plan.replay &&
    !store.surroundings.prefersStill;

  const follow = deferred(async () => {
    const { isInView } = store.surroundings;
    const bot =
      isWanted() && isInView && (await (chunk ??= loadFeature(store, 'bot', import('../../store/attract.js'))));
    if (!isWanted()) return session.demo && session.setDemo(null);
    const { options } = session.game;
    const kind = `${options.rules} ${options.previews}`;
    const demo = bot && (!session.demo || kind !== playsFor) ? new bot.AttractDriver(options) : session.demo;
    if (bot) playsFor = kind;
    session.setDemo(demo, store.surroundings.isInView);
  });

  return (signal) => store.watch(() => [session.status, session.game], follow, signal);
};
