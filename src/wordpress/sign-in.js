// Gives the logged-in visitor's token to the leaderboards of the site's own server, and to no other.
(() => {
  async function signIn() {
    const address = document.querySelector('meta[name="tetris-game-element-token"]')?.content;
    // A combined script may also be served to pages that hold no leaderboard.
    if (!address || document.hidden) return;

    const response = await fetch(address, { method: 'POST' });
    const { server, token } = await response.json();
    for (const leaderboard of document.querySelectorAll('tetris-leaderboard[server]')) {
      if (leaderboard.getAttribute('server').replace(/\/+$/, '') === server) leaderboard.token = token;
    }
  }

  // The visitor may have logged in or out in another tab, and a token lasts only a day.
  for (const type of ['visibilitychange', 'game-start']) document.addEventListener(type, signIn);
  addEventListener('online', signIn);
  // A caching plugin may have moved this script above the tags.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', signIn);
  else signIn();
})();
