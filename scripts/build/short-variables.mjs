// The styles' own CSS variables get short names. Pages never see them: theirs begin with `--tetris-`.

/** A variable that the styles only read is someone else's, such as an extension's. */
const DECLARATION = /(--[\w-]{3,}):/g;
/** The public ones, and the theme's colours and pictures, whose names the code puts together as it runs. */
const KEPT = /^--(tetris-|_(theme|image|piece)-|_(background|panel|well|grid|line|text|accent|on-accent|garbage)$)/;

/** A Vite plugin. The chunks of one build share their names, since variables are inherited across them. */
export const shortVariables = {
  name: 'short-variables',
  generateBundle(_, files) {
    // The largest file gets the shortest names.
    const chunks = Object.values(files).sort((first, second) => second.code.length - first.code.length);
    const declared = chunks.flatMap(({ code }) => [...code.matchAll(DECLARATION)].map(([, name]) => name));
    const names = [...new Set(declared)].filter((name) => !KEPT.test(name));
    const shorten = (name) => (names.includes(name) ? `--_${names.indexOf(name).toString(36)}` : name);
    for (const chunk of chunks) chunk.code = chunk.code.replace(/--[\w-]+/g, shorten);
  },
};
