import './small-features.js';

export * from './module.js';
