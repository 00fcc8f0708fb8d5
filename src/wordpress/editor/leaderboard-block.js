// The leaderboard block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, components, element }, shared) => {
  const { createElement: h, Fragment, useState } = element;
  const { GamePreview, loaderUrl, previewAttributes, previewRef, Sidebar, toText, useLookStyle } = shared;
  const { options, panels, listAttributes, gameAttributes, siteServer, noServer } = shared.leaderboard;

  const extras = { colors: shared.Colors, pictures: shared.Pictures };
  const optionsNamed = (names) => options.filter(({ attribute }) => names.includes(attribute));

  /** It takes effect when it is left, or the preview would call every host whose name is typed on the way. */
  function Server({ field }) {
    const [typed, setTyped] = useState(null);
    function finish() {
      if (typed !== null) field.onChange(typed.trim());
      setTyped(null);
    }
    return h(components.TextControl, {
      ...field,
      value: typed ?? field.value,
      placeholder: siteServer,
      inputMode: 'url',
      spellCheck: false,
      onChange: setTyped,
      onBlur: finish,
      onKeyDown: ({ key }) => key === 'Enter' && finish(),
    });
  }

  /** The classic script has no leaderboard. The loader comes second, so that it fetches nothing else. */
  function listRef(list) {
    if (!list) return;
    previewRef(list);
    const canvas = list.ownerDocument;
    canvas.defaultView.customElements.whenDefined('tetris-game').then(() => {
      if ([...canvas.scripts].some(({ src }) => src === loaderUrl)) return;
      canvas.head.append(Object.assign(canvas.createElement('script'), { type: 'module', src: loaderUrl }));
    });
  }

  function Contest({ attributes, clientId, server }) {
    const id = attributes.listOnly ? undefined : `tetris-contest-${clientId}`;
    const game = id && h(GamePreview, { tag: 'tetris-game', options: optionsNamed(gameAttributes), attributes, id });
    const shown = previewAttributes(attributes, optionsNamed(listAttributes), ['storage-key']);
    const list = h('tetris-leaderboard', { ...shown, server, for: id, style: useLookStyle(attributes), ref: listRef });
    return h(
      'div',
      null,
      game && h('div', { className: 'wp-block-tetris-game-element-game' }, game),
      h('div', null, list),
    );
  }

  function Preview(block) {
    const server = toText(block.attributes.server) || siteServer;
    const content = server ? h(Contest, { ...block, server }) : h('p', { className: 'tetris-game-note' }, noServer);
    return h('div', blockEditor.useBlockProps(), content);
  }

  const controls = { server: Server, messages: shared.ListedWording };

  blocks.registerBlockType('tetris-game-element/leaderboard', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, extras, controls }), h(Preview, block)),
    save: () => null,
  });
})(window.wp, window.tetrisGameBlock);
