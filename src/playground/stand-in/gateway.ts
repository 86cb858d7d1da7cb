import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import {
  GatewayCloseCodes as Close,
  type GatewayIdentifyData,
  GatewayIntentBits,
  type GatewaySendPayload,
  GatewayOpcodes as Op,
  ShardClientUtil,
} from 'discord.js';
import { WebSocket, type WebSocketServer } from 'ws';
import { acceptSockets } from '../loopback.js';
import { guildJson, userJson } from './wire.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
/** A session that has missed more events than this cannot be resumed. */
const REPLAY_LIMIT = 1000;

interface Session {
  id: string;
  shard: number;
  shardCount: number;
  socket: WebSocket;
  sequence: number;
  /** The latest frames, each at its sequence number modulo the replay limit. */
  frames: string[];
  missed: number;
}

export class Gateway {
  heartbeats = 0;
  private readonly sockets: WebSocketServer;
  private readonly sessions = new Map<string, Session>();
  /** Connections that carry nothing either way, though neither end has closed them. */
  private readonly silent = new WeakSet<WebSocket>();

  constructor(
    private readonly world: World,
    server: Server,
  ) {
    this.sockets = acceptSockets(server).on('connection', (socket) => this.greet(socket));
  }

  get url(): string {
    return this.world.origin.replace('http', 'ws');
  }

  get hasEveryShard(): boolean {
    const live = [...this.sessions.values()].filter(isConnected);
    return live.some(({ shardCount }) => {
      const peers = live.filter((session) => session.shardCount === shardCount);
      return new Set(peers.map((session) => session.shard)).size === shardCount;
    });
  }

  /** Returns how many connections got the event. A broken one gets it when it resumes. */
  sendInteraction(guildId: string | null, event: object): number {
    const json = JSON.stringify(event);
    let receivers = 0;
    for (const session of this.sessions.values()) {
      if (!serves(session, guildId)) continue;
      this.dispatch(session, 'INTERACTION_CREATE', json);
      if (isConnected(session)) receivers++;
    }
    return receivers;
  }

  drop(closeCode?: number): void {
    for (const socket of this.sockets.clients) {
      if (closeCode === undefined) socket.terminate();
      else socket.close(closeCode);
    }
  }

  requestHeartbeat(): void {
    for (const socket of this.sockets.clients) {
      if (!this.silent.has(socket)) socket.send(JSON.stringify({ op: Op.Heartbeat, d: null }));
    }
  }

  silence(): void {
    for (const socket of this.sockets.clients) this.silent.add(socket);
  }

  private greet(socket: WebSocket): void {
    socket.on('close', (code) => {
      if (code !== 1000 && code !== 1001) return;
      for (const session of this.sessions.values()) if (session.socket === socket) this.sessions.delete(session.id);
    });
    socket.on('message', (frame) => {
      try {
        this.receive(socket, JSON.parse(String(frame)));
      } catch {
        socket.close(Close.DecodeError, 'Error while decoding payload.');
      }
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  private receive(socket: WebSocket, payload: GatewaySendPayload): void {
    if (this.silent.has(socket)) return;
    if (payload.op === Op.Heartbeat) {
      this.heartbeats++;
      socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    }
    if (payload.op !== Op.Identify && payload.op !== Op.Resume) return;
    if (payload.d.token.replace(/^Bot /, '') !== this.world.token) {
      socket.close(Close.AuthenticationFailed, 'Authentication failed.');
      return;
    }
    if (payload.op === Op.Identify) this.identify(socket, payload.d);
    else this.resume(socket, payload.d.session_id, payload.d.seq);
    this.world.emit('change');
  }

  private identify(socket: WebSocket, { shard: [shard, shardCount] = [0, 1], intents }: GatewayIdentifyData): void {
    if (!(shard >= 0 && shard < shardCount)) {
      socket.close(Close.InvalidShard, 'Invalid shard.');
      return;
    }
    const session = { id: randomUUID(), shard, shardCount, socket, sequence: 0, frames: [], missed: 0 };
    this.sessions.set(session.id, session);
    const wantsGuild = (intents & GatewayIntentBits.Guilds) !== 0 && serves(session, this.world.guildId);
    const ready = {
      v: 10,
      user: userJson(this.world.bot),
      application: { id: this.world.bot.id, flags: 0 },
      guilds: wantsGuild ? [{ id: this.world.guildId, unavailable: true }] : [],
      shard: [shard, shardCount],
      session_id: session.id,
      resume_gateway_url: this.url,
    };
    this.dispatch(session, 'READY', JSON.stringify(ready));
    if (wantsGuild) this.dispatch(session, 'GUILD_CREATE', JSON.stringify(guildJson(this.world)));
  }

  private resume(socket: WebSocket, sessionId: string, lastSeen: number): void {
    const session = this.sessions.get(sessionId);
    if (!session || session.sequence - lastSeen > REPLAY_LIMIT) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    Object.assign(session, { socket, missed: 0 });
    for (let next = lastSeen + 1; next <= session.sequence; next++) socket.send(session.frames[next % REPLAY_LIMIT]);
    this.dispatch(session, 'RESUMED', '{}');
  }

  private dispatch(session: Session, name: string, json: string): void {
    const frame = `{"op":${Op.Dispatch},"t":"${name}","s":${++session.sequence},"d":${json}}`;
    session.frames[session.sequence % REPLAY_LIMIT] = frame;
    if (isConnected(session) && !this.silent.has(session.socket)) session.socket.send(frame);
    else if (++session.missed > REPLAY_LIMIT) this.sessions.delete(session.id);
  }
}

function serves({ shard, shardCount }: Session, guildId: string | null): boolean {
  return ShardClientUtil.shardIdForGuildId(guildId ?? '0', shardCount) === shard;
}

function isConnected(session: Session): boolean {
  return session.socket.readyState === WebSocket.OPEN;
}
