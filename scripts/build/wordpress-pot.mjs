// The template that a translator starts from: every text of the plugin, in gettext's format.

const PHP_STRING = String.raw`'((?:[^'\\]|\\.)*)'`;
const TRANSLATED = new RegExp(String.raw`(?:__|_x)\( ${PHP_STRING}, (?:${PHP_STRING}, )?'[\w-]+' \)`, 'g');
const HEADER_FIELD = /^ \* (?:Plugin Name|Description): +(.*)$/gm;

const unescapePhp = (literal) => literal?.replace(/\\(['\\])/g, '$1');

function textsOfPhp(code) {
  return [...code.matchAll(HEADER_FIELD), ...code.matchAll(TRANSLATED)].map(([, text, context]) => ({
    text: unescapePhp(text),
    context: unescapePhp(context),
  }));
}

/** WordPress looks these up under contexts of its own. */
function textsOfBlock({ title, description, keywords = [] }) {
  return [
    { text: title, context: 'block title' },
    { text: description, context: 'block description' },
    ...keywords.map((text) => ({ text, context: 'block keyword' })),
  ];
}

function entryOf({ text, context }) {
  const note = text.includes('{') ? '#. Keep the word in braces as it is.\n' : '';
  return `${note}${context ? `msgctxt ${JSON.stringify(context)}\n` : ''}msgid ${JSON.stringify(text)}\nmsgstr ""\n`;
}

/** `sources` holds the text of the plugin's files, by path. */
export function translationTemplate(sources, domain, version) {
  const texts = [
    ...Object.entries(sources).flatMap(([path, code]) => (path.endsWith('.php') ? textsOfPhp(code) : [])),
    ...Object.entries(sources).flatMap(([path, json]) =>
      path.endsWith('block.json') ? textsOfBlock(JSON.parse(json)) : [],
    ),
  ];
  const header = String.raw`msgid ""
msgstr ""
"Project-Id-Version: ${domain} ${version}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"X-Domain: ${domain}\n"
`;
  return [header, ...new Set(texts.map(entryOf))].join('\n');
}
