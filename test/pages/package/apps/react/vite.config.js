export default {
  // StrictMode runs components, effects and refs twice only in React's development build.
  define: { 'process.env.NODE_ENV': '"development"' },
};
