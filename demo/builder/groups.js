// The builder's form, as data. A field's `target` says where its value goes: see design.js.
import { LANGUAGES } from '../language.js';
import {
  ATTRIBUTES,
  COLORS,
  DIAGRAM_ATTRIBUTES,
  MAIN_MATCH_TEXTS,
  MAIN_TEXTS,
  MATCH_ATTRIBUTES,
  PIECES,
  SCREENS,
} from './wording.js';

const fieldsFrom = (labels, toField) => Object.entries(labels).map(([key, label]) => ({ label, ...toField(key) }));
const style = (kind, name) => ({ target: 'style', kind, name });

function screenGroup([screen, title]) {
  const field = (part, kind, label, hint) => ({ target: 'screen', name: `${screen}-${part}`, kind, label, hint });
  const fields = [
    field('logo', 'picture', 'Logo or picture'),
    field('alt', 'text', 'What the picture shows', 'For screen readers.'),
    field('text', 'lines', 'Your message'),
    field('action', 'text', 'Words of a link', 'Such as "Get your discount".'),
    field('link', 'link', 'Where the link goes'),
  ];
  return { title, screen, fields };
}

function languageField() {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return {
    target: 'language',
    name: 'lang',
    kind: 'keyword',
    label: 'Language',
    keywords: LANGUAGES,
    options: Object.fromEntries(LANGUAGES.map((tag) => [tag, names.of(tag)])),
    unset: 'Same as my page',
  };
}

function wordingGroup(english, mainTexts) {
  const text = (key) => ({ target: 'message', name: `message-${key}`, kind: 'text', placeholder: english[key] });
  const others = Object.keys(english).filter((key) => !(key in mainTexts));
  const asWords = (key) => key.replace(/[A-Z]|_/g, (mark) => ` ${mark.replace('_', '').toLowerCase()}`);
  return {
    title: 'Language and wording',
    about: 'Pick a language, and reword anything.',
    fields: [languageField(), ...fieldsFrom(mainTexts, text)],
    groups: [
      {
        title: 'Every other text',
        note: 'The game fills in the words in braces, so keep them.',
        fields: others.map((key) => ({ ...text(key), label: asWords(key) })),
      },
    ],
  };
}

function pieceColorsGroup() {
  const pieces = fieldsFrom(PIECES, (piece) => style('color', `piece-${piece}`));
  return {
    title: 'Colours of the pieces',
    fields: [...pieces, { ...style('color', 'garbage'), label: 'Grey blocks' }],
  };
}

function lookGroup(theme) {
  const font = { ...style('font', 'font'), label: 'Font', hint: 'One that your page has, such as Georgia.' };
  const pictured = { ...PIECES, garbage: 'Grey blocks', well: 'Behind the well' };
  return {
    title: 'Look',
    about: 'Theme, colours, font and pictures.',
    fields: [theme, font, ...fieldsFrom(COLORS, (name) => style('color', name))],
    groups: [
      pieceColorsGroup(),
      {
        title: 'Pictures',
        note: "Each block of a piece shows its picture, so square ones fit best. Give a picture's address, or choose a small file.",
        fields: fieldsFrom(pictured, (name) => style('picture', `image-${name}`)),
      },
    ],
  };
}

/** Hands out each attribute's field once, so that those which no group names are `left` for the last. */
function attributeFields(attributes, wording) {
  const left = new Map(attributes.map((item) => [item.name, { target: 'attribute', ...item, ...wording[item.name] }]));
  function take(...names) {
    const fields = names.map((name) => left.get(name));
    for (const name of names) left.delete(name);
    return fields;
  }
  // The wording group writes it.
  left.delete('messages');
  return { take, left };
}

/** Takes the manifest's attributes and the game's English texts. */
export function gameGroups(attributes, english) {
  const { take, left } = attributeFields(attributes, ATTRIBUTES);
  return [
    {
      title: 'Rules of the game',
      about: 'Goal, time, speed and size.',
      fields: take('mode', 'rules', 'goal', 'time-limit', 'gravity', 'start-level', 'columns', 'rows'),
      groups: [{ title: 'Pieces and puzzles', fields: take('seed', 'previews', 'board', 'queue', 'hold', 'hints') }],
    },
    lookGroup(...take('theme')),
    {
      title: 'Your own content',
      about: 'A logo, a message and a link on each screen.',
      groups: Object.entries(SCREENS).map(screenGroup),
    },
    wordingGroup(english, MAIN_TEXTS),
    { title: 'Sharing', about: 'Let players pass their game on.', fields: take('share-url', 'replay') },
    {
      title: 'Behaviour',
      about: 'Demo, sound, menu and memory.',
      fields: [
        ...take('touch-controls', 'storage-key', 'attract', 'menu', 'sound', 'full-screen', 'autostart', 'autofocus'),
        ...left.values(),
      ],
    },
  ];
}

const LEADERBOARD_FIELDS = [
  { name: 'server', ...MATCH_ATTRIBUTES.server },
  {
    name: 'contest',
    kind: 'text',
    label: 'Contest',
    placeholder: 'default',
    hint: "Its name in the server's settings.",
  },
  { name: 'limit', kind: 'limit', label: 'Players shown', placeholder: '10', hint: 'From 1 to 100.' },
].map((spec) => ({ target: 'leaderboard', ...spec }));

/** The contest gives the game its rules, so there are no fields for those. */
export function contestGroups(attributes, english) {
  const { take } = attributeFields(attributes, ATTRIBUTES);
  return [
    {
      title: 'Leaderboard',
      about: 'Server, contest and length.',
      note: "The rules of the game are in the server's settings. The preview always shows the top of this page's own contest.",
      fields: LEADERBOARD_FIELDS,
    },
    lookGroup(...take('theme')),
    wordingGroup(english, MAIN_TEXTS),
    {
      title: 'Behaviour',
      about: 'Touch, sound and memory.',
      fields: take('touch-controls', 'storage-key', 'sound', 'full-screen'),
    },
  ];
}

export function matchGroups(attributes, english) {
  const { take, left } = attributeFields(attributes, { ...ATTRIBUTES, ...MATCH_ATTRIBUTES });
  // Fields of one name share their text, and a match cannot show the replay of a game.
  left.delete('replay');
  // In a snippet, it would give every visitor the same name.
  left.delete('player-name');
  return [
    {
      title: 'Rules of the match',
      about: 'Opponent, level and rounds.',
      fields: take('opponent', 'bot-level', 'wins', 'seed'),
      groups: [
        { title: 'Online', note: 'These count when the opponent is a friend online.', fields: take('server', 'room') },
      ],
    },
    lookGroup(...take('theme')),
    wordingGroup(english, MAIN_MATCH_TEXTS),
    {
      title: 'Behaviour',
      about: 'Touch, sound, menu and memory.',
      fields: [...take('touch-controls', 'storage-key', 'sound'), ...left.values()],
    },
  ];
}

export function diagramGroups(attributes) {
  const { take, left } = attributeFields(attributes, DIAGRAM_ATTRIBUTES);
  const size = {
    target: 'size',
    kind: 'size',
    name: 'size-cell',
    label: 'Size of a block',
    placeholder: 'As my text',
    hint: 'In pixels.',
  };
  const colors = { well: COLORS.well, grid: COLORS.grid };
  return [
    {
      title: 'The picture',
      about: 'Blocks, marks, pieces and a caption.',
      fields: take('board', 'marks', 'hold', 'next', 'caption'),
    },
    {
      title: 'Look',
      about: 'Size, theme and colours.',
      fields: [
        size,
        ...take('rows', 'theme'),
        ...fieldsFrom(colors, (name) => style('color', name)),
        ...take('mirror'),
      ],
      groups: [pieceColorsGroup()],
    },
    {
      title: 'Behaviour',
      about: 'Language, first page and play.',
      fields: [languageField(), ...take('page', 'playable'), ...left.values()],
    },
  ];
}
