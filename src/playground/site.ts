import { readFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type Guild, PageAction } from './guild.js';
import { acceptSockets, isForeign, sendFile, sendJson } from './loopback.js';
import type { ActionResult } from './page/protocol.js';
import type { Member, StandIn } from './stand-in/index.js';

// A browser needs the compiled page, also while this file runs from source.
const PAGE_FOLDER = new URL(import.meta.url.endsWith('.ts') ? '../../dist/playground/page/' : 'page/', import.meta.url);
const PAGE_FILE = /^\/([a-z-]+\.(html|css|js))$/;
const CONTENT_TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript' };
const CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

/** Serves the page, its stream of states, its actions and the bot's uploads. */
export async function serveSite(
  discord: StandIn,
  guild: Guild,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (isForeign(request)) return sendJson(response, 403, { error: 'The playground answers only its own page' });
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1');
  const member = guild.member(searchParams.get('member'));
  if (request.method === 'POST' && pathname === '/actions') return act(guild, member, request, response);
  if (pathname === '/states') return streamStates(guild, member, response);
  const attachment = discord.attachmentAt(pathname);
  return attachment ? sendFile(response, attachment) : sendPageFile(pathname, response);
}

/** The same states over a WebSocket, which is how the page takes them. Returns what closes the sockets. */
export function serveStateSockets(guild: Guild, server: Server): () => void {
  const sockets = acceptSockets(server, '/states').on('connection', (socket, request) => {
    const member = guild.member(new URL(request.url ?? '/', 'http://127.0.0.1').searchParams.get('member'));
    const stop = guild.watch(member, (state) => socket.send(state));
    socket.on('close', stop);
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}

async function act(guild: Guild, member: Member, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const action = PageAction.parse(await json(request));
  const error = await guild.perform(member, action).then(
    () => undefined,
    (refusal: Error) => refusal.message,
  );
  sendJson(response, 200, { state: guild.stateFor(member), error } satisfies ActionResult);
}

function streamStates(guild: Guild, member: Member, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  response.write('retry: 1000\n');
  const stop = guild.watch(member, (state) => response.write(`data: ${state}\n\n`));
  response.on('close', stop);
}

async function sendPageFile(pathname: string, response: ServerResponse): Promise<void> {
  const [, name, extension] = PAGE_FILE.exec(pathname === '/' ? '/index.html' : pathname) ?? [];
  const content = name && (await readFile(new URL(name, PAGE_FOLDER)).catch(() => undefined));
  if (!content) {
    const error = pathname === '/' ? 'The page is not built. Run: npm run build' : 'Not found';
    return sendJson(response, 404, { error });
  }
  response.writeHead(200, {
    'content-type': `${CONTENT_TYPES[extension]}; charset=utf-8`,
    'content-security-policy': CONTENT_POLICY,
    'cache-control': 'no-store',
  });
  response.end(content);
}
