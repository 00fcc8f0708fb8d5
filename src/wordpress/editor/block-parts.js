// What the blocks have in common: a sidebar of panels, and a preview of the element.
(({ blockEditor, components, element }, shared) => {
  const { createElement: h } = element;
  const { Setting, toText, useLookStyle } = shared;

  /** A preview must not start, take the keys, make a sound, store anything or call a server. Its wrapper has the language. */
  const NOT_PREVIEWED = ['autostart', 'autofocus', 'sound', 'storage-key', 'server', 'room', 'lang'];
  const RIGHT_TO_LEFT = new RegExp(shared.rightToLeft, 'i');

  /** `extras` is what a panel holds beside the element's attributes, and `controls` replaces an attribute's usual one. */
  function Sidebar({ block, options, panels, extras = {}, controls = {} }) {
    function setting([name, words]) {
      const option = options.find(({ attribute }) => attribute === name);
      return h(Setting, { key: name, option, words, block, Control: controls[name] });
    }
    const panel = ([name, { title, intro, fields = {} }], index) =>
      h(
        components.PanelBody,
        { key: name, title, initialOpen: index === 0 },
        h(
          'div',
          { className: 'tetris-game-fields' },
          intro && h('p', null, intro),
          Object.entries(fields).map(setting),
          extras[name] && h(extras[name], block),
        ),
      );
    return h(blockEditor.InspectorControls, null, Object.entries(panels).map(panel));
  }

  /** A `ref` that makes an element a preview. It takes the classic script, so that a preview follows a setting at once. */
  function previewRef(preview) {
    if (!preview) return;
    // Clicks then select the block, and the keys stay with the editor.
    preview.inert = true;
    // The canvas may be an iframe, and each document has custom elements of its own.
    const canvas = preview.ownerDocument;
    if ([...canvas.scripts].some(({ src }) => src === shared.scriptUrl)) return;
    canvas.head.append(Object.assign(canvas.createElement('script'), { src: shared.scriptUrl }));
  }

  /** The element's attributes for the block's settings, apart from those in `leftOut`. */
  function previewAttributes(settings, options, leftOut) {
    const shown = options.filter(
      ({ attribute, property }) => !leftOut.includes(attribute) && settings[property] !== undefined,
    );
    return Object.fromEntries(shown.map(({ attribute, property }) => [attribute, toText(settings[property])]));
  }

  /** `tag` is that of a game or of a match. */
  function GamePreview({ tag, options, attributes, id }) {
    const { lang } = attributes;
    const shown = previewAttributes(attributes, options, NOT_PREVIEWED);
    return h(
      'div',
      lang ? { lang, dir: RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr' } : null,
      h(tag, { ...shown, id, style: useLookStyle(attributes), ref: previewRef }),
    );
  }

  Object.assign(shared, { GamePreview, Sidebar, previewRef, previewAttributes });
})(window.wp, window.tetrisGameBlock);
