import { createApp } from 'vue';
import App from './App.vue';
// The test copies this file, and vite.config.js, from docs/embedding.md.
import Game from './Game.vue';

createApp(location.search === '?guide' ? Game : App).mount('#app');
