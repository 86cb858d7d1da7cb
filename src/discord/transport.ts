// Every request of the games goes through here, on REST managers of its own, so that a host bot's settings and queues
// do not decide whether a click is answered.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  type InternalRequest,
  parseResponse,
  REST,
  type RESTOptions,
  type RequestMethod,
  Routes,
} from 'discord.js';
import type { Log } from '../log.js';
import { SECOND } from '../time.js';
import { BLOCK_ADVICE, pausingWhenBlocked } from './block.js';
import { SteadyClock } from './clock.js';
import { isRateLimit } from './errors.js';
import type { Payload } from './payload.js';

type Method = `${RequestMethod}`;
type ApiPath = `/${string}`;

/** A request fails rather than wait longer than this for a rate limit, since its game can do nothing else meanwhile. */
const LONGEST_WAIT = 5 * SECOND;
const NO_CONTENT = 204;

/** Two REST managers, because only the bot's own requests count towards Discord's 50 a second. */
type Lanes = Record<'token' | 'bot', REST>;

export class Transport {
  readonly clock = new SteadyClock();
  private readonly options: Partial<RESTOptions>;
  private lanes: Lanes;
  private hasHeardTime = false;
  private isClosed = false;
  private systemOffset = Date.now() - performance.now();

  constructor(
    private readonly client: Client,
    log: Log,
  ) {
    const { options, agent } = client.rest;
    const makeRequest = pausingWhenBlocked(options.makeRequest, (waitMs) => log.warn({ waitMs }, BLOCK_ADVICE));
    const timed: RESTOptions['makeRequest'] = async (url, init) => {
      if (this.isClosed) throw new Error('The bot is stopping');
      const sentAt = this.clock.now();
      const response = await makeRequest(url, init);
      this.clock.observe(response.headers.get('date'), sentAt);
      this.hasHeardTime ||= response.status !== 429;
      return response;
    };
    this.options = {
      ...options,
      agent,
      makeRequest: timed,
      // The library would wait without limit, and by the system's clock, so the waiting is done here.
      rejectOnRateLimit: () => true,
      // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
      // Even half a minute's worth is 12 MB in a rush. A queue that is waiting out a limit is never dropped.
      handlerSweepInterval: 2 * SECOND,
    };
    this.lanes = openLanes(this.options);
  }

  /** For a route that holds an interaction's token. */
  withToken<Answer>(method: Method, route: ApiPath, payload?: Payload, query?: URLSearchParams): Promise<Answer> {
    const request = { method: method as RequestMethod, fullRoute: route, auth: false, query };
    return this.send('token', request, payload);
  }

  asBot<Answer>(method: Method, route: ApiPath, payload?: Payload, query?: URLSearchParams): Promise<Answer> {
    return this.send('bot', { method: method as RequestMethod, fullRoute: route, query }, payload);
  }

  /** Whether the clock has been compared with Discord's. Asks Discord if it has not. */
  async knowsTime(): Promise<boolean> {
    if (!this.hasHeardTime) await this.withToken('GET', Routes.gateway()).catch(() => null);
    return this.hasHeardTime;
  }

  /** Requests that are still waiting are never sent. */
  close(): void {
    this.isClosed = true;
    closeLanes(this.lanes);
  }

  private async send<Answer>(
    lane: keyof Lanes,
    request: InternalRequest,
    payload: Payload | undefined,
  ): Promise<Answer> {
    if (payload?.files) Object.assign(request, await asMultipart(payload.body, payload.files));
    else request.body = payload?.body;
    const giveUpAt = performance.now() + LONGEST_WAIT;
    for (;;) {
      const lanes = this.currentLanes();
      // The client's token comes only with its login, and the library forgets it after any 401.
      if (lane === 'bot' && this.client.token) lanes.bot.setToken(this.client.token);
      try {
        // Most answers have no body, and reading an empty one costs a click a few percent.
        const response = await lanes[lane].queueRequest(request);
        return (response.status === NO_CONTENT ? null : await parseResponse(response)) as Answer;
      } catch (error) {
        if (!isRateLimit(error)) throw error;
        if (this.currentLanes() !== lanes) continue;
        if (performance.now() + error.retryAfter > giveUpAt) throw error;
        await sleep(error.retryAfter);
      }
    }
  }

  /** discord.js times rate limits by the system's clock. If that is set back, they would last too long, so it starts afresh. */
  private currentLanes(): Lanes {
    const offset = Date.now() - performance.now();
    if (offset < this.systemOffset - SECOND && !this.isClosed) {
      closeLanes(this.lanes);
      this.lanes = openLanes(this.options);
    }
    this.systemOffset = offset;
    return this.lanes;
  }
}

function openLanes(options: Partial<RESTOptions>): Lanes {
  return { bot: new REST(options), token: new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY }) };
}

function closeLanes(lanes: Lanes): void {
  for (const lane of Object.values(lanes)) {
    lane.clearHashSweeper();
    lane.clearHandlerSweeper();
  }
}

/** Encoded here, because discord.js's own uploads throw once a host program has loaded undici 7 or later. */
async function asMultipart(body: object, files: NonNullable<Payload['files']>): Promise<Partial<InternalRequest>> {
  const form = new FormData();
  form.append('payload_json', JSON.stringify(body));
  for (const [index, { name, data, type }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([data as Uint8Array<ArrayBuffer>], { type }), name);
  }
  const encoded = new Response(form);
  const headers = { 'Content-Type': encoded.headers.get('content-type') ?? '' };
  return { passThroughBody: true, headers, body: new Uint8Array(await encoded.arrayBuffer()) };
}
