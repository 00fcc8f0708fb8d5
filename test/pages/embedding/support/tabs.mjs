/** A tab that Playwright does not manage. Those that it does manage claim to be visible at all times. */
export async function openPlainTab(browser, url) {
  const cdp = await browser.newBrowserCDPSession();
  const { targetId } = await cdp.send('Target.createTarget', { url });
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  return {
    async evaluate(job) {
      const reply = new Promise((resolve) => cdp.once('Target.receivedMessageFromTarget', resolve));
      const params = { expression: `(${job})()`, returnByValue: true };
      const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params });
      await cdp.send('Target.sendMessageToTarget', { sessionId, message });
      return JSON.parse((await reply).message).result?.result.value;
    },
    hide: () => cdp.send('Target.createTarget', { url: 'about:blank' }),
    show: () => cdp.send('Target.activateTarget', { targetId }),
  };
}
