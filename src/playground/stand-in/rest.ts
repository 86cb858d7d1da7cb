import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isForeign, sendFile, sendJson } from '../loopback.js';
import { DiscordError, type ErrorKind, type Reply } from './errors.js';
import { Faults, replyOf } from './faults.js';
import type { Interactions, SentInteraction } from './interactions.js';
import { DOWNLOAD_PATH, type MemberFiles } from './member-files.js';
import { attachmentAt } from './messages.js';
import type { RecordedRequest, Upload } from './model.js';
import { RateLimits } from './rate-limits.js';
import { CALLBACK_PATH, type Call, type Route } from './routes.js';
import type { World } from './world.js';

/** Refusals that a correct bot never gets, whatever happens on Discord. */
const BUGS: ErrorKind[] = ['invalidBody', 'emptyMessage', 'alreadyAcknowledged', 'unknownRoute', 'tooLarge'];
const NEEDS_NO_BOT_TOKEN = /^\/(interactions\/|webhooks\/|gateway$)/;

/** The HTTP side: reads a request, applies any injected fault, runs its route and keeps the records. */
export class RestApi {
  readonly requests: RecordedRequest[] = [];
  readonly violations: string[] = [];
  readonly faults = new Faults();
  private readonly limits = new RateLimits();
  requestCount = 0;

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
    private readonly files: MemberFiles,
    private readonly routes: Route[],
  ) {}

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (isForeign(incoming)) return sendJson(response, 403, { code: 0, message: '403: Forbidden' });
    const url = new URL(incoming.url ?? '/', this.world.origin);
    const attachment = attachmentAt(this.world, url.pathname);
    if (attachment) return sendFile(response, attachment);

    const path = decodeURIComponent(url.pathname).replace(/^\/api(\/v\d+)?/, '');
    const call = { query: url.searchParams, ...(await parseBody(incoming)) };
    const request = { method: incoming.method ?? 'GET', path, status: 0, body: call.body };
    this.requestCount++;
    if (this.world.record) this.requests.push(request);
    const isDownload = DOWNLOAD_PATH.test(url.pathname);
    if (isDownload && this.carriesCredentials(incoming)) {
      this.violations.push(`${request.method} ${path}: a download must carry no token or Authorization header`);
    }

    const { network } = this.world.options;
    if (network) {
      const [least, most] = network.latencyMs;
      await sleep(least + Math.random() * (most - least), undefined, { ref: false });
      const refusal = this.limits.admit(request, response);
      if (refusal) return this.reply(request, response, refusal);
    }

    const fault = this.faults.take(request);
    const sent = this.interactions.find(CALLBACK_PATH.exec(path)?.[1] ?? '');
    if (sent) sent.interaction.acknowledgements++;
    if (sent && fault) sent.excusedRepeats++;
    const work = (): Reply =>
      isDownload ? this.download(url) : this.run(request, call, incoming.headers.authorization, sent);

    const done = fault?.afterEffect ? work() : undefined;
    if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
    if (fault?.reset) return void incoming.socket.resetAndDestroy();
    if (fault?.hang) return;
    this.reply(request, response, (fault && replyOf(fault)) ?? done ?? work());
  }

  private reply(request: RecordedRequest, response: ServerResponse, { status, headers = {}, body }: Reply): void {
    request.status = status;
    response.setHeader('date', new Date(this.world.now()).toUTCString());
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (Buffer.isBuffer(body)) sendFile(response, { contentType: 'application/octet-stream', data: body });
    else if (typeof body === 'string') response.writeHead(status).end(body);
    else sendJson(response, status, body);
  }

  private carriesCredentials({ headers, rawHeaders, url = '' }: IncomingMessage): boolean {
    return 'authorization' in headers || [url, ...rawHeaders].some((text) => text.includes(this.world.token));
  }

  private download(url: URL): Reply {
    const data = this.files.read(url);
    return { status: data ? 200 : 404, body: data };
  }

  private run(request: RecordedRequest, call: Call, authorization: string | undefined, sent?: SentInteraction): Reply {
    const { method, path, body } = request;
    const report = (problem: string): void => void this.violations.push(`${method} ${path}: ${problem}`);
    try {
      if (!NEEDS_NO_BOT_TOKEN.test(path) && authorization !== `Bot ${this.world.token}`) {
        throw new DiscordError('unauthorized');
      }
      if (body !== undefined) this.world.options.validate?.(method, path, body).forEach(report);
      for (const [routeMethod, pattern, handle] of this.routes) {
        const match = routeMethod === method ? pattern.exec(path) : null;
        if (!match) continue;
        const result = handle(call, ...match.slice(1));
        return { status: result === undefined ? 204 : 200, body: result };
      }
      throw new DiscordError('unknownRoute');
    } catch (thrown) {
      // Routes trust the body's shape, so any other error means that it was malformed.
      const error = thrown instanceof DiscordError ? thrown : new DiscordError('invalidBody', [String(thrown)]);
      const isExcused = error.kind === 'alreadyAcknowledged' && sent && sent.excusedRepeats-- > 0;
      if (BUGS.includes(error.kind) && !isExcused) report(error.message);
      return error.reply;
    }
  }
}

async function parseBody(incoming: IncomingMessage): Promise<{ body: unknown; uploads: Upload[] }> {
  const bytes = await buffer(incoming);
  const type = incoming.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) {
    return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
  }
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (index === undefined || typeof file === 'string') continue;
    uploads.push({ index, filename: file.name, contentType: file.type, data: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}
