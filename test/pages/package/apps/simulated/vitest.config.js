import { defineConfig } from 'vitest/config';

const project = (environment, include) => ({
  test: {
    name: environment,
    environment,
    include,
    setupFiles: ['./newer-node.js', 'tetris-game-element/testing/dom'],
    testTimeout: 30_000,
  },
});

export default defineConfig({
  test: {
    projects: [
      project('jsdom', ['tags.spec.js']),
      project('happy-dom', ['tags.spec.js']),
      project('node', ['server.spec.js']),
    ],
  },
});
