/** The host invites a friend, whose page `open` gives, and both get into a match. Gives the link. */
export async function playOnline(host, open) {
  await host.locator('tetris-versus').scrollIntoViewIfNeeded();
  await host.getByRole('button', { name: 'Invite a friend' }).click();
  const link = await host.locator('tetris-versus input[readonly]').inputValue();
  await host.waitForFunction(() => document.querySelector('tetris-versus').seat === 0);
  const friend = await open(link);
  await friend.waitForFunction(() => document.querySelector('tetris-versus').seat === 1);
  for (const page of [host, friend]) await page.getByRole('button', { name: 'Ready' }).click();
  for (const page of [host, friend]) await page.locator('tetris-versus:state(playing)').waitFor();
  return link;
}
