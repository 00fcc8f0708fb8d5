/** Fills a `<details>` with the file that its `data-source` names, so the page never shows a stale copy. */
export function showSourceWhenOpened(details) {
  const { source } = details.dataset;
  const listing = details.appendChild(document.createElement('pre'));
  details.addEventListener('toggle', async () => {
    if (!details.open) return;
    const response = await fetch(source).catch(() => null);
    listing.textContent = response?.ok ? await response.text() : `${source} did not load.`;
  });
}
