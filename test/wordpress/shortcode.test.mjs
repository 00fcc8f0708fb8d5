import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { createGame } from '../../dist/lib/engine.js';
import { switchOn, useSite } from './browser.mjs';
import { attributesOfGames, paragraph, PUZZLE, shortcodeBlock, solvePuzzle } from './games.mjs';

const ROWS = PUZZLE.board.split('/');
const BOARD = { board: ROWS.join('\n') };
const JSON_TEXT = `{"start": "Players' “turn” – go…", "goalLines": "Clear {count} rows"}`;
const MESSAGES = { messages: JSON_TEXT, menu: '' };
const PLACES = { 'classic content': String, 'a Paragraph block': paragraph, 'a Shortcode block': shortcodeBlock };

/** What an editor saves, and the attributes that the author meant. */
const SAVED = {
  'no attributes': ['[tetris]', {}],
  'a closing slash': ['[tetris seed=abc/]', { seed: 'abc' }],
  'curled quotes': ['[tetris seed=“two words” theme=‘light’]', { seed: 'two words', theme: 'light' }],
  'mismatched quotes': ['[tetris seed=”a b" previews=„3″]', { seed: 'a b', previews: '3' }],
  'quotes as entities': ['[tetris seed=&#8220;a b&#8221; mode=&quot;zen&quot;]', { seed: 'a b', mode: 'zen' }],
  'quotes inside a value': ['[tetris seed="a “b” &quot;c&quot; d"]', { seed: 'a “b” "c" d' }],
  capitals: ['[TETRIS Seed="Abc" START-LEVEL=5]', { seed: 'Abc', 'start-level': '5' }],
  'other spellings': ['[Tetris start_level = "5", storageKey=k]', { 'start-level': '5', 'storage-key': 'k' }],
  'non-breaking spaces': ['[tetris&nbsp;seed="a"\u00a0mode="zen"&nbsp;]', { seed: 'a', mode: 'zen' }],
  'bare booleans': ['[tetris Menu touch-controls sound="off"]', { menu: '', 'touch-controls': '', sound: 'off' }],
  'unknown attributes': ['[tetris onclick="go()" style="top:0" title="a menu" seed="a"]', { seed: 'a' }],
  'a board on several lines': [`[tetris\nboard="\n${ROWS.join('\n')}\n"\n]`, BOARD],
  'a board with blank lines': [`[tetris board="${ROWS.join('\n\n')}"]`, BOARD],
  'a board with line breaks': [`[tetris<br>board="<br>${ROWS.join('<br />')}"]`, BOARD],
  'typographic dots': ['[tetris board="X…&#8230;&hellip;"]', { board: 'X.........' }],
  'typographic dashes': ['[tetris goal="t–spin:2" start–level=2]', { goal: 't-spin:2', 'start-level': '2' }],
  'typography in a seed': ['[tetris seed="a – b… -- 3x4"]', { seed: 'a – b… -- 3x4' }],
  "the owner's rules": [
    '[tetris Time_Limit=1:30 gravity=0.5 columns=6 rows=30 autofocus]',
    { 'time-limit': '1:30', gravity: '0.5', columns: '6', rows: '30', autofocus: '' },
  ],
  'a WordPress locale': ['[tetris lang=pt_BR]', { lang: 'pt-BR' }],
  'an empty language': ['[tetris lang=""]', {}],
  'a link to share': [
    '[tetris share-url=“/play?a=1&amp;replay={replay}” menu]',
    { 'share-url': '/play?a=1&replay={replay}', menu: '' },
  ],
  'a clickable link to share': [
    '[tetris share-url=<a href="https://a.example/?r=">https://a.example/?r=</a>{replay}]',
    { 'share-url': 'https://a.example/?r={replay}' },
  ],
  'JSON in single quotes': [`[tetris messages='${JSON_TEXT}' menu]`, MESSAGES],
  'JSON in double quotes': [`[tetris messages="${JSON_TEXT}" menu]`, MESSAGES],
  'bare JSON': [`[tetris messages=${JSON_TEXT} menu]`, MESSAGES],
  'curled JSON': [`[tetris messages=‘${JSON_TEXT.replace(/"(.*?)"/g, '“$1”')}’ menu]`, MESSAGES],
  'half-curled JSON': [`[tetris messages='${JSON_TEXT.replace(/"(.*?)"/g, '"$1”')}' menu]`, MESSAGES],
  'a pattern': ['[tetris queue="T,[SZ]!,[^ti]p2,*p3" menu]', { queue: 'T,[SZ]!,[^ti]p2,*p3', menu: '' }],
  'a bare pattern': ['[tetris queue=I[JL]]', { queue: 'I[JL]' }],
  'several goals': [
    '[tetris goal=“t–spin:2 then lines:4 or score:900”]',
    { goal: 't-spin:2 then lines:4 or score:900' },
  ],
  'escaped markup': ['[tetris seed="&lt;b&gt; &amp;amp; &#91;x&#93;"]', { seed: '<b> &amp; [x]' }],
};

describe('the shortcode', () => {
  const site = useSite();
  const gamesIn = async (content, role) => attributesOfGames(await site.visit(await site.publish(content, role)));

  for (const role of ['administrator', 'author']) {
    it(`gives a game to play in an ${role}'s post`, async () => {
      const shortcode = `[Tetris Board=“<br>${ROWS.join('<br>')}<br>” queue=“I” goal=“lines:1”]`;
      await solvePuzzle(await site.visit(await site.publish(paragraph(shortcode), role)));
    });
  }

  for (const [place, wrap] of Object.entries(PLACES)) {
    it(`is read as it was meant, in ${place}`, async () => {
      const cases = Object.entries(SAVED);
      const games = await gamesIn(cases.map(([, [saved]]) => wrap(saved)).join('\n\n'), 'author');
      assert.deepEqual(
        Object.fromEntries(cases.map(([name], index) => [name, games[index]])),
        Object.fromEntries(cases.map(([name, [, meant]]) => [name, meant])),
      );
    });
  }

  it('takes a board with a paragraph block for each row', async () => {
    const lines = ['[tetris board="', ...ROWS, '"]'];
    assert.deepEqual(await gamesIn(lines.map(paragraph).join('\n\n')), [BOARD]);
  });

  it('is read after a theme has added paragraphs and typography', async () => {
    const url = await site.publish(`[tetris<br>board="${ROWS.join('\n\n')}"\nreplay="a--b---c-3x4"]`);
    const page = await site.visit(`${url}&as-field`);
    assert.deepEqual(await attributesOfGames(page), [{ ...BOARD, replay: 'a--b---c-3x4' }]);
  });

  it('plays a fumen link that the editor has made clickable', async () => {
    const field = Field.create(ROWS.join('').replaceAll('.', '_'));
    const link = `https://fumen.example/?lang=en&amp;d=${encoder.encode([{ field }])}`;
    const shortcode = `[tetris board="<a href="${link}">${link}</a>" queue="I" goal="lines:1"]`;
    await solvePuzzle(await site.visit(await site.publish(paragraph(shortcode), 'author')));
  });

  it('shows a replay that is wrapped over several lines', async () => {
    const played = createGame({ seed: 'replay' });
    for (const action of ['left', 'hard-drop', 'rotate-cw', 'hard-drop']) {
      played.advance(300);
      played.tap(action);
    }
    const wrapped = played.getReplay().replace(/.{20}/g, '$&\n');
    const page = await site.visit(await site.publish(`[tetris replay="${wrapped}"]`, 'author'));
    const board = await page.locator('tetris-game:defined').evaluate(async (game, end) => {
      await game.loaded;
      game.seek(end);
      return game.snapshot().board;
    }, played.snapshot().time);
    assert.deepEqual(board, played.snapshot().board);
  });

  it('reads a very long value between curled quotes', async () => {
    const replay = 'Ab-_'.repeat(200_000);
    const [game] = await gamesIn(`[tetris replay=“${replay}”]`);
    assert.equal(game.replay?.length, replay.length);
  });

  it('keeps markup in a value as text', async () => {
    const seeds = [
      '"><img src=x onerror=alert(1)>',
      '</tetris-game><script>alert(1)</script>',
      '" onclick="go()',
      'a<b',
    ];
    const content = seeds.map((seed) => shortcodeBlock(`[tetris seed='${seed}']`)).join('\n');
    const page = await site.visit(await site.publish(content));
    assert.deepEqual(
      await attributesOfGames(page),
      seeds.map((seed) => ({ seed })),
    );
    assert.equal(await page.locator('.entry-content :is(img, script)').count(), 0);
  });

  it('leaves an escaped shortcode and the text around a game as they are', async () => {
    const page = await site.visit(await site.publish('[tetris]Kept[/tetris] [tetris-like] [[tetris seed=a]]'));
    assert.deepEqual(await attributesOfGames(page), [{}]);
    assert.equal((await page.locator('.entry-content').innerText()).trim(), 'Kept [tetris-like] [tetris seed=a]');
  });

  it('does not stop the post with a replay of over a million characters', async () => {
    const replay = 'A'.repeat(1_200_000);
    const page = await site.visit(await site.publish(`[tetris replay="${replay}"] Text :)`));
    assert.deepEqual(await attributesOfGames(page), [{ replay }]);
  });

  it('survives being typed into the classic editor', async () => {
    const page = await site.signIn('author');
    await switchOn(page, 'classic-editor');
    await page.goto('/wp-admin/post-new.php');
    await page.frameLocator('#content_ifr').locator('#tinymce').click();
    await page.keyboard.type(`[tetris  queue="I" goal="lines:1" board="\n${ROWS.join('\n')}"]`);
    await page.locator('#publish:not(.disabled)').click();
    await solvePuzzle(await site.visit(await page.locator('#message a').getAttribute('href')));
  });
});
