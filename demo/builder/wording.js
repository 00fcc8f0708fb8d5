// What the builder calls things, for someone who does not know the API.

/** By attribute. Whatever is left out here comes from the manifest. The editor sets a field of the kind `drawn`. */
export const ATTRIBUTES = {
  mode: {
    label: 'Kind of game',
    hint: 'A goal or a time limit below replaces its own.',
    unset: 'Usual (marathon)',
    options: {
      marathon: 'Marathon: survive',
      sprint: 'Sprint: 40 lines',
      ultra: 'Ultra: two minutes',
      zen: 'Zen: no hurry',
      puzzle: 'Puzzle: set pieces',
      dig: 'Dig: clear grey rows',
    },
  },
  rules: {
    label: 'Style of play',
    hint: 'How pieces turn, fall and score.',
    unset: 'Usual',
    options: {
      standard: 'Standard',
      guideline: 'Competitive',
      bomb: 'With bombs',
      stages: 'In stages',
      plain: 'Plain and simple',
      classic: 'Classic, as on the NES',
    },
  },
  goal: {
    kind: 'goal',
    label: 'How to win',
    hint: 'The game ends as soon as the player gets there.',
    unset: 'No goal of my own',
    options: {
      'lines:': 'Clear lines',
      'score:': 'Score points',
      'garbage:': 'Dig out grey rows',
      't-spin:': 'Make a T-spin',
      'perfect-clear': 'Empty the well',
      drawn: 'A shape, or several goals',
    },
  },
  'time-limit': {
    label: 'Time limit',
    hint: 'Such as 60, 2m or 1:30. At least 5 seconds.',
    placeholder: 'None of my own',
  },
  gravity: { label: 'Falling speed', hint: '0.5 is half as fast and 2 twice as fast. From 0 to 20.' },
  'start-level': { label: 'Starting level', hint: 'From 1 to 30, or 0 to 29 in classic. Higher is faster.' },
  columns: { label: 'Width of the well', hint: 'From 4 to 24 blocks.' },
  rows: { label: 'Height of the well', hint: 'From 8 to 40 blocks.' },
  previews: { label: 'Next pieces shown', hint: 'From 0 to 6.', placeholder: 'Usual' },
  seed: { label: 'Same pieces for everyone', hint: 'Type any word. The same word deals the same pieces.' },
  board: {
    kind: 'board',
    label: 'Blocks at the start',
    hint: 'Draw them, or paste board text or a fumen link. A puzzle has only the pieces of its queue. A game shows no marks and no caption.',
    edits: { board: 'board', columns: 'columns', hold: 'hold', queue: 'queue', goal: 'goal', rules: 'rules' },
  },
  queue: { kind: 'drawn', label: 'First pieces', hint: 'Letters from I, O, T, S, Z, J and L, or a pattern.' },
  hold: { kind: 'drawn', label: 'Piece in hold', hint: 'One letter.' },
  hints: {
    kind: 'puzzle-flag',
    label: 'Help with the puzzle',
    hint: 'Players can ask where the next piece goes, or watch a solution.',
  },
  theme: {
    label: 'Theme',
    hint: 'It supplies every colour that you do not set.',
    unset: 'Usual (dark)',
    options: { dark: 'Dark', light: 'Light', auto: 'As the device', retro: 'Retro', contrast: 'High contrast' },
  },
  'share-url': {
    kind: 'share-link',
    label: 'Link that players share',
    hint: 'The result screen offers it. `#replay={replay}` leads to the page that has your game, where a friend watches, and then plays.',
    placeholder: '#replay={replay}',
  },
  replay: { label: 'Show a recorded game', hint: 'Paste a replay, and visitors watch it instead of playing.' },
  'touch-controls': {
    label: 'On-screen buttons',
    hint: '',
    unset: 'Usual',
    options: { auto: 'On touch screens', on: 'Always', off: 'Never' },
  },
  'full-screen': { label: 'Offer full screen', hint: 'A button lets the game fill the screen.' },
  'storage-key': {
    label: 'Remember players',
    hint: 'Type any name. Their browser keeps their best score and game under it.',
  },
  attract: { label: 'Play a demo', hint: 'The game plays itself until a visitor starts.' },
  menu: { label: 'Let players choose', hint: 'A menu of styles, kinds of game and levels.' },
  sound: { label: 'Sound on', hint: 'Never heard before the player acts.' },
  autostart: { label: 'Start at once', hint: 'There is no start screen.' },
  autofocus: { label: 'Take the keyboard', hint: 'Keys work without a click. For a page that is all about the game.' },
};

/** By attribute of a match, where it has none in common with a game or needs other words. */
export const MATCH_ATTRIBUTES = {
  opponent: {
    label: 'Opponent',
    hint: 'A second person shares the keyboard, or uses a gamepad. A friend online needs a server.',
    unset: 'Usual (the bot)',
    options: { bot: 'The bot', player: 'A second person', online: 'A friend online' },
  },
  server: {
    kind: 'server',
    label: 'Server',
    placeholder: location.origin,
    hint: 'Where your `tetris-server` is. Left empty, it is the one that runs with this page.',
  },
  room: {
    label: 'One room for everyone',
    hint: 'Left empty, each visitor invites a friend. With a name, the first two visitors play and the rest watch.',
  },
  'bot-level': { label: 'Level of the bot', hint: 'From 1, for beginners, to 10. It counts only against the bot.' },
  menu: { label: 'Let players choose', hint: "A menu of the bot's levels, and a second player." },
  wins: { label: 'Rounds to win', hint: 'From 1 to 9.' },
  'storage-key': {
    ...ATTRIBUTES['storage-key'],
    hint: 'Type any name. Their browser keeps their settings and match under it.',
  },
};

/** By attribute of a diagram. */
export const DIAGRAM_ATTRIBUTES = {
  board: {
    kind: 'board',
    label: 'Board',
    hint: 'Draw it, or paste board text, a fumen link or wiki markup. A diagram shows no goal.',
    edits: { board: 'board', marks: 'marks', hold: 'hold', queue: 'next', caption: 'caption' },
  },
  marks: { kind: 'drawn', label: 'Marks', hint: '' },
  hold: ATTRIBUTES.hold,
  next: { kind: 'drawn', label: 'Next pieces', hint: 'Letters from I, O, T, S, Z, J and L.' },
  caption: { kind: 'drawn', label: 'Caption', hint: 'Plain text below the picture.' },
  rows: {
    draftName: 'diagram-rows',
    label: 'Rows shown',
    hint: 'From 1 to 44.',
    placeholder: 'What the board needs',
  },
  theme: ATTRIBUTES.theme,
  mirror: { label: 'Mirror the picture', hint: 'J swaps with L, and S with Z.' },
  page: { label: 'First page shown', hint: 'For a board with several pages.' },
  playable: { label: 'Let readers play from here', hint: 'The game loads only when a reader asks for it.' },
};

export const COLORS = {
  accent: 'Main button',
  'on-accent': 'Main button text',
  background: 'Background',
  text: 'Text',
  panel: 'Panels',
  line: 'Borders',
  well: 'Well',
  grid: 'Grid in the well',
};

export const PIECES = {
  i: 'Long piece (I)',
  o: 'Square (O)',
  t: 'T piece',
  s: 'S piece',
  z: 'Z piece',
  j: 'J piece',
  l: 'L piece',
};

export const SCREENS = { ready: 'Start screen', paused: 'Pause screen', over: 'Result screen' };

/** The texts that owners change most, by key. */
export const MAIN_TEXTS = {
  label: 'Name of the game',
  tetris: 'Cheer for four lines',
  start: 'Start button',
  playAgain: 'Play-again button',
  gameOver: 'When the well is full',
  timeUp: 'When time runs out',
  win: 'When the player wins',
};

export const MAIN_MATCH_TEXTS = {
  label: 'Name of the game',
  you: 'Name of the player',
  start: 'Start button',
  rematch: 'Rematch button',
  win: 'When the player wins',
  lose: 'When the bot wins',
};
