const contest = new URLSearchParams(location.search).get('contest')?.trim() || 'default';
const leaderboard = document.querySelector('tetris-leaderboard')!;

document.querySelector('h1')!.textContent = `Contest: ${contest}`;

// This script runs before the loader, so the tag never asks for the wrong contest.
leaderboard.setAttribute('contest', contest);
leaderboard.setAttribute('server', new URL('.', location.href).href);
