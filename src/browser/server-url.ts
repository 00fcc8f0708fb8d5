/** People leave out the `https://`. */
const BARE_HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/;

/** Turns a tag's `server` attribute into a full address that ends in a slash. It throws if the text is no address. */
export function serverUrl(server: string, base: string): string {
  const { protocol, host, pathname } = new URL(BARE_HOST.test(server) ? `https://${server}` : server, base);
  return `${protocol}//${host}${pathname.replace(/\/?$/, '/')}`;
}
