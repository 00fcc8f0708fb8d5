import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import fumen from 'tetris-fumen';
import { importSources } from '../../support/bundled-source.mjs';

const FILES = 'editor model/brush model/draft model/draft-edits model/page-edits text/copies text/fields text/paste';
const code = await importSources(...FILES.split(' ').map((file) => `tags/editor/${file}`));
const { Editor, EMPTY_DRAFT, FIELDS, Refusal, paste, splicePages, textOf, withField, withFields } = code;
const RUNS = { seed: 27, numRuns: 150 };
const ROWS = 25;

const oneOf = (letters) => fc.constantFrom(...letters);
const words = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    '"><img src=x onerror=alert(1)>',
    '&amp; &#10; $& %u0041',
    'one\n\ntwo',
    '</metadata>',
    'v115@vhAAgH',
  ),
  fc.constantFrom('<tetris-game board="X">', '“curled”', ' spaced ', '#1'),
);
const brushes = fc.oneof(
  fc.record({ tool: fc.constant('cells'), kind: oneOf('IOTSZJLX.') }),
  fc.record({ tool: fc.constantFrom('pieces', 'inPlay'), kind: oneOf('IOTSZJL'), turns: fc.nat(3) }),
  fc.record({ tool: fc.constant('marks'), kind: oneOf('IOTSZJL0159x*.') }),
);
const setField = (field, values) => values.map((text) => (editor) => editor.edit(withField(editor.draft, field, text)));
const stroke = fc
  .tuple(brushes, fc.nat(23), fc.oneof(fc.nat(3), fc.nat(ROWS - 1)), fc.nat(30))
  .map(([brush, x, y, length]) => (editor) => {
    const { columns } = editor.draft;
    const cells = Array.from({ length: length + 1 }, (_, step) => [(x + step) % columns, y]);
    editor.editPage(code.applyBrush(brush, editor.page, cells, { columns, rows: ROWS }));
  });
const addPage = (editor, added) => {
  const page = editor.history.page + 1;
  editor.edit(splicePages(editor.draft, page, 0, added), { page });
};
const edits = fc.oneof(
  { weight: 8, arbitrary: stroke },
  { weight: 2, arbitrary: words.map((comment) => (editor) => editor.editPage({ ...editor.page, comment })) },
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      (editor) => addPage(editor, editor.page),
      (editor) => addPage(editor, code.pageAfter(editor.page, editor.draft.columns)),
      (editor) => editor.edit(splicePages(editor.draft, editor.history.page, 1)),
      (editor) => editor.edit(code.mirror(editor.draft)),
      (editor) => editor.edit(code.makeShapeGoal(editor.draft, editor.history.page)),
      (editor) => editor.history.turnTo(0),
    ),
  },
  setField('columns', fc.constantFrom(4, 10, 10, 11, 24)),
  setField('hold', oneOf('IOTSZJL')),
  setField('queue', fc.constantFrom('TIO', 's z', '*p4', 'T,[^ti]p2', '[SZ]!')),
  setField('goal', fc.constantFrom('pc', 'TSD then tst', 'lines:2 or t-spin:1')),
  setField('caption', words),
);

/** Gives `undefined` where the editor would show a message. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const editors = fc.array(edits, { maxLength: 30, size: 'max' }).map((steps) => {
  const editor = new Editor(() => {});
  for (const step of steps) unlessRefused(() => step(editor));
  return editor;
});

/** The draft without the parts that a copy says it leaves out. */
function without(draft, parts, page = 0) {
  const pages = parts.includes('otherPages') ? [draft.pages[page]] : draft.pages;
  const fields = parts.filter((part) => part !== 'otherPages').map((part) => [part, '']);
  return withFields({ ...draft, pages }, Object.fromEntries(fields));
}

for (const name of ['copyDiagram', 'copyPuzzle', 'copyFumen', 'copySvg']) {
  test(`what ${name} writes is pasted as the same draft, less what it names`, () => {
    let copies = 0;
    const holds = fc.property(editors, ({ draft, history }) => {
      const page = name === 'copySvg' ? history.page : 0;
      const copy = unlessRefused(() => (name === 'copySvg' ? code.copySvg(draft, page, {}) : code[name](draft, '')));
      if (!copy) return;
      copies++;
      assert.deepEqual(paste(EMPTY_DRAFT, copy.text), without(draft, copy.leftOut, page));
      assert.doesNotMatch(copy.text, /<img/);
    });
    fc.assert(holds, RUNS);
    assert.ok(copies > RUNS.numRuns / 5, `only ${copies} drafts could be copied`);
  });
}

test('the properties, handed to another editor, give the same draft', () => {
  const holds = fc.property(editors, ({ draft }) => {
    const other = new Editor(() => {});
    assert.deepEqual(other.take(Object.fromEntries(FIELDS.map((field) => [field, textOf(draft, field)]))), []);
    assert.deepEqual(other.draft, draft);
  });
  fc.assert(holds, RUNS);
});

test('tetris-fumen decodes a fumen to the same pages', () => {
  const holds = fc.property(editors, (editor) => {
    const draft = { ...editor.draft, hold: '', queue: '' };
    const copy = unlessRefused(() => code.copyFumen(draft));
    fc.pre(!!copy);
    const decoded = fumen.decoder.decode(copy.text).map((page) => ({
      board: page.field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean),
      piece: page.operation
        ? code.pieceOf(
            page.operation.type,
            page
              .mino()
              .positions()
              .map(({ x, y }) => [x, y]),
          )
        : null,
      comment: page.comment,
    }));
    assert.deepEqual(
      decoded,
      draft.pages.map(({ board, piece, comment }) => ({ board, piece, comment })),
    );
  });
  fc.assert(holds, RUNS);
});

test('every edit can be undone and redone', () => {
  const holds = fc.property(editors, (editor) => {
    const { draft } = editor;
    const undone = Array.from({ length: 30 }).filter(() => editor.undoOrRedo('undo'));
    assert.deepEqual(editor.draft, EMPTY_DRAFT);
    undone.forEach(() => editor.undoOrRedo('redo'));
    assert.equal(editor.draft, draft);
  });
  fc.assert(holds, RUNS);
});

test("another tool's fumen keeps its garbage row, its classic colours and its quiz", () => {
  const text = fumen.encoder.encode([
    {
      field: fumen.Field.create('XXXX______', 'XXXXXXXXX_'),
      comment: '#Q=[S](T)IO',
      operation: { type: 'T', rotation: 'spawn', x: 5, y: 0 },
      flags: { colorize: false },
    },
    { operation: { type: 'I', rotation: 'left', x: 9, y: 1 } },
  ]);
  const pagesOf = (written) => fumen.decoder.decode(written).map(({ field, comment }) => [field.str(), comment]);
  const draft = paste(EMPTY_DRAFT, text);
  assert.deepEqual([draft.hold, draft.queue], ['S', 'TIO']);
  assert.deepEqual(pagesOf(textOf(draft, 'board')), pagesOf(text));
  assert.equal(fumen.decoder.decode(textOf(draft, 'board'))[0].flags.colorize, false);
  assert.equal(code.mirror(draft).pages[0].comment, '#Q=[Z](T)IO');
});

test('a tag is read as people and their programs write it', () => {
  const tags = [
    "See <TETRIS-DIAGRAM Board='XX.T' next=jl>",
    '<tetris-diagram board=“XX.T” next=“JL”></tetris-diagram>',
    '```html\n<tetris-diagram next="JL">\n  <p>XX.T<br></p>\n</tetris-diagram>\n```',
    '<tetris-diagram mirror board="T.XX" next="LJ" />',
    '<tetris-game columns="4" board="XX.T" queue="JL">\n</tetris-game>',
  ];
  for (const tag of tags)
    assert.deepEqual(paste(EMPTY_DRAFT, tag), withFields(EMPTY_DRAFT, { board: 'XX.T', queue: 'JL' }), tag);
  assert.throws(() => paste(EMPTY_DRAFT, '<tetris-diagram board="XX.T'), /cut short/);
  assert.throws(() => paste(EMPTY_DRAFT, '<svg></svg>'), /Bad SVG/);
});

test("a pasted tag's other attributes are copied with its kind of tag, and other copies name them", () => {
  const puzzle = 'board="XXXXXX...." queue="I" goal="lines:1"';
  const handlers = 'ONCLICK="a()" @click="a()" x-on:click="a()"';
  const draft = paste(EMPTY_DRAFT, `<tetris-game hints rules="standard" rows=4 id='"><' ${handlers} ${puzzle}>`);
  assert.deepEqual(code.copyPuzzle(draft, ''), {
    text: `<tetris-game rules="standard" rows="4" ${puzzle} hints id="&#34;&#62;&#60;"></tetris-game>`,
    leftOut: [],
    lostExtras: [],
  });
  for (const copy of [code.copyDiagram(draft), code.copyFumen(draft), code.copySvg(draft, 0, {})])
    assert.deepEqual(copy.lostExtras, ['hints', 'rules', 'rows', 'id']);
  const taller = withField(draft, 'board', Array(5).fill('X.........').join('/'));
  assert.deepEqual(code.copyPuzzle(taller, 'classic').lostExtras, ['rules', 'rows']);
  const diagram = paste(draft, '<tetris-diagram theme="light" mirror board="X...">');
  assert.equal(code.copyDiagram(diagram).text, '<tetris-diagram board="...X" theme="light"></tetris-diagram>');
});

test('what stood inside a pasted game is not its board, and each copy says that it is left out', () => {
  const screen = '<p slot="over">Well done.\n  Now try the next one.</p>';
  const draft = paste(EMPTY_DRAFT, `<tetris-game board="XXXXXX...." queue="I" goal="lines:1">${screen}</tetris-game>`);
  assert.deepEqual(draft.pages[0].board, ['XXXXXX....']);
  for (const copy of [code.copyPuzzle(draft, ''), code.copyDiagram(draft), code.copyFumen(draft)])
    assert.deepEqual(copy.lostExtras, ['<p slot="over">Well done. Now try the …']);
  assert.deepEqual(paste(EMPTY_DRAFT, '<tetris-game>Your browser is too old.</tetris-game>').pages, EMPTY_DRAFT.pages);
});

test('wiki markup keeps its pages and its signs', () => {
  const draft = paste(EMPTY_DRAFT, '{{pfstart}}{{pfrow|G|1|X| }}{{pfend}} then {{pfstart}}{{pfrow|T|T|T| }}{{pfend}}');
  assert.deepEqual(
    draft.pages.map(({ board }) => board),
    [['X...'], ['TTT.']],
  );
  assert.equal(textOf(draft, 'marks'), '.1x.');
});

test('the signs of wiki markup stay when a host then sets no marks', () => {
  const editor = new Editor(() => {});
  editor.take({ board: '{{pfstart}}{{pfrow|G|1|X| }}{{pfend}}' });
  editor.take({ marks: '' });
  assert.equal(textOf(editor.draft, 'marks'), '.1x.');
  editor.take({ marks: '2...' });
  editor.take({ marks: '' });
  assert.equal(textOf(editor.draft, 'marks'), '');
});
