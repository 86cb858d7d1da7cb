import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Resolves to the server's origin. Port 0 takes any free port. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  server.listen(port, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** Any web page can send requests to loopback: directly, which shows in Origin, or by DNS rebinding, in Host. */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return !LOOPBACK_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`);
}

/** Refuses a foreign request for a WebSocket too. */
export function acceptSockets(server: Server, path?: string): WebSocketServer {
  const sockets = new WebSocketServer({
    server,
    path,
    verifyClient: ({ req }: { req: IncomingMessage }) => !isForeign(req),
  });
  // A client that is killed resets its connection.
  return sockets.on('connection', (socket) => socket.on('error', () => socket.terminate()));
}

export function sendJson(response: ServerResponse, status: number, body?: unknown): void {
  if (body === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** Sends an upload, which a browser may show as a picture but never run. */
export function sendFile(response: ServerResponse, file: { contentType: string; data: Buffer }): void {
  const headers = { 'content-security-policy': 'sandbox', 'cache-control': 'private, max-age=86400, immutable' };
  response.writeHead(200, { ...headers, 'content-type': file.contentType }).end(file.data);
}
