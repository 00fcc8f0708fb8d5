// The match on tetris.html, and the buttons that lead to it and back.

export function replaceAddress(address) {
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** So that a reload stays with the match, or with the game. */
function noteInAddress(opponent) {
  const url = new URL(location.href);
  const others = url.search.split(/[?&]/).filter((field) => field && !/^(opponent|replay)=/i.test(field));
  url.search = [...others, ...(opponent ? [`opponent=${opponent}`] : [])].join('&');
  replaceAddress(url);
}

/** Gives the tag that is shown first. The other is only hidden, so a game or a match in progress waits there, paused. */
export function offerVersus(game, setUpTag, opensMatch) {
  const room = document.querySelector('#match');
  const back = room.querySelector('button');
  const ways = game.querySelectorAll('button');
  let match;

  function show(isMatch) {
    if (isMatch && !match) {
      match = document.querySelector('template').content.firstElementChild;
      setUpTag(match);
      room.append(match);
    }
    room.hidden = !isMatch;
    game.hidden = isMatch;
    return isMatch ? match : game;
  }

  function switchTo(isMatch) {
    (isMatch ? game : match).pause();
    show(isMatch).focus();
    noteInAddress(isMatch && match.opponent);
  }

  /** The texts of another language arrive later. */
  function label() {
    const { versus, back: backText } = game.messages;
    for (const way of ways) if (way.textContent !== versus) way.textContent = versus;
    back.textContent = backText;
  }

  for (const way of ways) way.addEventListener('click', () => switchTo(true));
  back.addEventListener('click', () => switchTo(false));
  // A link to a replay may be opened in this tab.
  addEventListener('hashchange', () => game.hidden && game.replay && switchTo(false));
  customElements.whenDefined('tetris-game').then(() => {
    if (!game.menu) return [back, ...ways].forEach((button) => button.remove());
    game.addController({ hostUpdated: label });
    label();
  });
  return show(opensMatch);
}
