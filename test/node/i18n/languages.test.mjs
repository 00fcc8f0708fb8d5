import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { englishTexts, importSource } from '../../../scripts/import-source.mjs';
import { projectPath } from '../../../scripts/project.mjs';

const en = await englishTexts();
const { LANGUAGES } = await importSource('src/i18n/languages.ts');
const diagramEn = {
  ...(await importSource('src/tags/diagram/picture/texts.ts')).en,
  ...(await importSource('src/tags/diagram/annotations/texts.ts')).annotationTexts,
};
const { TRANSLATIONS } = await importSource('src/tags/diagram/picture/translations.ts');
const TAGS = Object.keys(LANGUAGES);

const upTo200 = Array.from({ length: 200 }, (_, index) => index + 1);
/** The texts that count things, with the counts that they can be given. One line has a text of its own. */
const COUNTS = {
  goalScore: [...upTo200, 1_000_000],
  goalGarbage: upTo200,
  goalLines: upTo200.slice(1),
  sprintLinesAim: upTo200.slice(1),
};
const blanksOf = (text) => (text.match(/\{\w*\}/g) ?? []).sort();
/** A cause is in English, so a translation leaves it out. */
const blanksFor = (english) => blanksOf(english).filter((blank) => blank !== '{cause}');

it('offers every language that has a file', () => {
  const files = readdirSync(projectPath('src/i18n')).filter((name) => /^(?!en)\w\w(-\w+)?\.ts$/.test(name));
  assert.deepEqual(files.sort(), TAGS.map((tag) => `${tag}.ts`).sort());
});

for (const tag of TAGS) {
  const { messages } = await importSource(`src/i18n/${tag}.ts`);

  describe(`the language ${tag}`, () => {
    it('has every text, in every plural form that it needs, and nothing else', () => {
      const rules = new Intl.PluralRules(tag);
      const forms = Object.entries(COUNTS).flatMap(([key, counts]) => counts.map((n) => `${key}_${rules.select(n)}`));
      const needed = [...Object.keys(en).filter((key) => !key.includes('_')), ...forms];
      assert.deepEqual(
        Object.keys(messages).sort(),
        [...new Set(needed)].filter((key) => !key.endsWith('_other')).sort(),
      );
    });

    it('has the same blanks as English', () => {
      for (const [key, text] of Object.entries(messages)) {
        const [base, form] = key.split('_');
        // Arabic says one and two with the noun alone.
        const expected = tag === 'ar' && ['one', 'two'].includes(form) ? [] : blanksFor(en[base]);
        assert.deepEqual(blanksOf(text), expected, key);
        assert.notEqual(text.trim(), '', key);
      }
    });

    it('has every text of a diagram, with the same blanks as English', () => {
      const blanks = (texts, find) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, find(text)]));
      assert.deepEqual(blanks(TRANSLATIONS[tag], blanksOf), blanks(diagramEn, blanksFor));
    });

    it('has different words for different buttons', () => {
      const keys = 'resume restart stop playAgain undo back watchReplay menu settings softDrop sonicDrop hardDrop hold';
      const words = keys.split(' ').map((key) => messages[key]);
      assert.deepEqual([...new Set(words)], words);
    });
  });
}
