import { startServer } from './server.mjs';

try {
  const { origin } = await startServer({ port: Number(process.env.PORT ?? 4180) });
  console.log(`The leaderboard: ${origin}/`);
} catch (error) {
  if (error.code !== 'EADDRINUSE') throw error;
  console.error(`Port ${error.port} is taken. Set PORT to another one.`);
  process.exitCode = 1;
}
