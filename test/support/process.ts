// The built command, as a real process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './database.js';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export function spawnCommand(args, env = {}, cwd = scratchFolder(), script = MAIN, nodeFlags = []) {
  // Nothing here may reach Discord itself: the default address is a closed port on this machine.
  const child = spawn(process.execPath, [...nodeFlags, script, ...args], {
    cwd,
    env: { DISCORD_API_URL: 'http://127.0.0.1:9/api', ...env },
  });
  const run = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  run.kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return run.exited;
  };
  onTestFinished(() => run.kill());
  return run;
}

export async function runCommand(args, env, cwd) {
  const run = spawnCommand(args, env, cwd);
  return { code: await run.exited, output: run.output };
}

export const settingsFor = (discord) => ({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });

export async function spawnBot(discord, env, nodeFlags) {
  const run = spawnCommand(['start'], { ...settingsFor(discord), ...env }, scratchFolder(), MAIN, nodeFlags);
  await expect.poll(() => run.output).toContain('Invite link');
  return run;
}
