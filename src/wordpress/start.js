// Starts the loader. The loader finds its code beside its own address, so it would break if a caching plugin moved it or
// combined it with other scripts. This script takes its addresses from the page, and so works from anywhere.
(() => {
  function start() {
    const link = document.getElementById('tetris-game-element-loader');
    // A combined script may also be served to pages that hold no game.
    if (!link) return;

    // The modules are gone for a page that was cached before an update, and a CDN may serve them without CORS headers.
    const wholeScript = Object.assign(document.createElement('script'), { src: link.dataset.fallback });
    const fallBack = () => document.head.append(wholeScript);
    import(link.href).catch(fallBack);
    for (const type of ['game-error', 'diagram-error']) {
      addEventListener(type, ({ target }) => target.matches(':not(:defined)') && fallBack());
    }
  }

  // A caching plugin may have moved this script above the link.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
  else start();
})();
