import { readFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { Guild, PageAction } from './guild.js';
import { acceptSockets, isForeign, sendFile, sendJson } from './loopback.js';
import type { Member, StandIn } from './stand-in/index.js';

// A browser needs the compiled page, also while this file runs from source.
const PAGE_FOLDER = new URL(import.meta.url.endsWith('.ts') ? '../../dist/playground/page/' : 'page/', import.meta.url);
const PAGE_FILE = /^\/([a-z-]+\.(html|css|js))$/;
const CONTENT_TYPES: Record<string, string> = { html: 'text/html', css: 'text/css', js: 'text/javascript' };
const CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

/** Serves the page, its actions, its states and the bot's uploads. Returns a function that closes the sockets. */
export function serveSite(server: Server, discord: StandIn): () => void {
  const guild = new Guild(discord);
  const addressOf = ({ url = '/' }: IncomingMessage): URL => new URL(url, 'http://127.0.0.1');
  const memberOf = (request: IncomingMessage): Member => guild.member(addressOf(request).searchParams.get('member'));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (isForeign(request)) return sendJson(response, 403, { error: 'The playground answers only its own page' });
    const { pathname } = addressOf(request);
    if (request.method === 'POST' && pathname === '/actions') {
      return sendJson(response, 200, await guild.act(memberOf(request), PageAction.parse(await json(request))));
    }
    const attachment = discord.attachmentAt(pathname);
    return attachment ? sendFile(response, attachment) : sendPageFile(pathname, response);
  }

  server.on('request', (request, response) => {
    answer(request, response).catch((error) => sendJson(response, 400, { error: String(error) }));
  });
  const sockets = acceptSockets(server, '/states').on('connection', (socket, request) => {
    const stop = guild.watch(memberOf(request), (state) => socket.send(JSON.stringify(state)));
    socket.on('close', stop);
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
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
