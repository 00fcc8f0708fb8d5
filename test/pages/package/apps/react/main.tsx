import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { App } from './App';
// The test copies these two files from docs/embedding.md.
import { Game } from './Game';
import { ServerRenderedGame } from './ServerRenderedGame';

const container = document.getElementById('app')!;

if (location.search === '?hydrated') {
  const page = (
    <StrictMode>
      <ServerRenderedGame />
    </StrictMode>
  );
  container.innerHTML = renderToString(page);
  hydrateRoot(container, page);
} else {
  createRoot(container).render(<StrictMode>{location.search === '?guide' ? <Game /> : <App />}</StrictMode>);
}
