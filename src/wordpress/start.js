// Starts the loader. The loader finds its code beside its own address, so it would break if a caching plugin moved it or
// combined it with other scripts. This script takes its addresses from the page, and so works from anywhere.
(() => {
  function start() {
    // An Author can give this id to an element in a post, but cannot write a `link`.
    const link = document.querySelector('link#tetris-game-element-loader');
    // A combined script may also be served to pages that hold no game.
    if (!link) return;

    // The modules are gone for a page that was cached before an update, and a CDN may serve them without CORS headers.
    const classicScript = Object.assign(document.createElement('script'), { src: link.dataset.fallback });
    function fallBack() {
      document.head.append(classicScript);
      for (const note of document.querySelectorAll('tetris-leaderboard:not(:defined) > [hidden]')) note.hidden = false;
    }
    import(link.href).catch(fallBack);
    for (const type of ['game-error', 'diagram-error']) {
      addEventListener(type, ({ target }) => target.matches(':not(:defined)') && fallBack());
    }
  }

  // A caching plugin may have moved this script above the link.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
  else start();
})();
