// The versus block in the editor: its sidebar and its preview.
(({ blockEditor, blocks, element }, shared) => {
  const { createElement: h, Fragment } = element;
  const { versusOptions: options, versusPanels: panels, online, GamePreview, Sidebar } = shared;

  const extras = { colors: shared.Colors, pictures: shared.Pictures };

  /** The classic script cannot play online, and a preview must not take a seat. So two people at one keyboard stand in. */
  function Preview({ attributes }) {
    const isOnline = attributes.opponent === 'online';
    const shown = isOnline ? { ...attributes, opponent: 'player', menu: undefined } : attributes;
    const note = attributes.server || online.siteServer ? online.note : online.noServer;
    return h(
      'div',
      blockEditor.useBlockProps(),
      h(GamePreview, { tag: 'tetris-versus', options, attributes: shown }),
      isOnline && h('p', { className: 'tetris-game-note' }, note),
    );
  }

  blocks.registerBlockType('tetris-game-element/versus', {
    edit: (block) => h(Fragment, null, h(Sidebar, { block, options, panels, extras }), h(Preview, block)),
    save: () => null,
  });
})(window.wp, window.tetrisGameBlock);
