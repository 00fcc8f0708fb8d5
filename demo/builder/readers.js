// Values that the game does not judge itself. Each reader gives the clean value, or `null`.
import { readColor } from '../color.js';

/** People leave `https://` out of `example.com/offer`, but `offer.html` and `logo.png` are files. */
function withScheme(text) {
  const [start] = text.split(/[/?#]/);
  const isSite =
    /^([\w-]+\.)+[a-z]{2,}$/i.test(start) && !/\.(html?|php|aspx?|pdf|svg|png|jpe?g|gif|webp|avif)$/i.test(start);
  return isSite ? `https://${text}` : text;
}

function readAddress(text, allowed) {
  const address = withScheme(text);
  try {
    return allowed.test(new URL(address, 'https://relative.invalid')) ? address : null;
  } catch {
    return null;
  }
}

/** A link with no place for the replay gets one after the #, where it needs nothing of the server. */
function readShareLink(text) {
  const hasPlace = /\{replay\}|%7Breplay%7D/i.test(text);
  return readAddress(hasPlace ? text : `${text.split('#')[0]}#replay={replay}`, /^https?:/);
}

/** The snippet goes to another site, so the address must be a whole one. */
function readServer(text) {
  const address = withScheme(text);
  return /^https?:\/\/\S+$/i.test(address) ? readAddress(address, /^https?:/) : null;
}

const readLimit = (text) => (/^\d+$/.test(text) && text >= 1 && text <= 100 ? text : null);

const readFont = (fontFamily) => Object.assign(document.createElement('i').style, { fontFamily }).fontFamily || null;

/** An `@` alone is a grey cell of board text. A pasted fumen may be wrapped anywhere. */
export const isFumen = (text) => /[vmd]1\d\d@/i.test(text?.replace(/\s/g, '') ?? '');

/** By kind of field. */
export const READERS = {
  color: { read: readColor, advice: 'Give a colour, such as #ff0066.' },
  font: { read: readFont, advice: 'Give the name of a font. Put it in quotes if it has a number in it.' },
  link: { read: (text) => readAddress(text, /^(https?|mailto|tel):/), advice: 'Give a web address.' },
  server: { read: readServer, advice: 'Give a whole web address, such as https://scores.example.org.' },
  limit: { read: readLimit, advice: 'Give a whole number from 1 to 100.' },
  size: { read: readLimit, advice: 'Give a whole number of pixels from 1 to 100.' },
  'share-link': { read: readShareLink, advice: 'Give the web address of the page that has your game.' },
  picture: { read: (text) => readAddress(text, /^(https?:|data:image\/)/), advice: "Give a picture's web address." },
};
