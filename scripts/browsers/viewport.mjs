/** The size of the test page in every engine, in CSS pixels. */
export const VIEWPORT = { width: 1000, height: 800 };

/** A `createPage` for `chromeLauncher`, which otherwise shrinks the page to 800 x 600 before each test file. */
export async function createFullSizePage({ context }) {
  const page = await context.newPage();
  const setViewport = page.setViewport.bind(page);
  page.setViewport = async () => {
    await setViewport(VIEWPORT);
    // The previous file may have tabbed out of the page, which then gets no focus events.
    await page.bringToFront();
  };
  return page;
}
