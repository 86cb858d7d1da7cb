import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIMessage,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { type MessageKey, type Translate, translator, type Values } from '../i18n/index.js';
import { MINUTE } from '../time.js';
import { Caller, type Interaction } from './caller.js';
import { type Message, notice, type Ping } from './components.js';
import { codeOf } from './errors.js';
import type { EditToken } from './messenger.js';
import { isPrivate, type Payload, toPayload } from './payload.js';
import type { Transport } from './transport.js';

/** Half of Discord's three seconds, which leaves the other half to the network. */
const PATIENCE_MS = 1500;
const DOUBLE_TAP_MS = 600;

/** The name, under an interaction's token, of the message that its first answer made or changed. */
const ORIGINAL = '@original';
/** Discord's 15 minutes, less a margin for clocks and slow requests. */
const TOKEN_LIFE = 14 * MINUTE;

export interface Posted {
  readonly id: string;
  readonly token: EditToken;
  /** Discord may have made it private although we asked for a public message. */
  readonly isPrivate: boolean;
}

/**
 * - `clicked`: the token now edits the clicked message.
 * - `placeholder`: a private "thinking" message is waiting for its content.
 * - `public-placeholder`: the same in public, left by a host bot.
 * - `replied`: the token edits a new message.
 * - `dead`: Discord no longer knows the interaction, or another process has it.
 */
type State = Answered | 'clicked' | 'dead';
type Answered = 'fresh' | 'placeholder' | 'public-placeholder' | 'replied';

type CallbackResult = Partial<RESTPostAPIInteractionCallbackWithResponseResult>;

/** For an interaction that a host bot has held for a while, and may have answered. */
export interface Handover {
  readonly answered: Answered;
  readonly heldMs: number;
}

/** One interaction and our answers to it: exactly one acknowledgement, in time, and any number of messages after. */
export class Exchange {
  readonly caller: Caller;
  /** The caller's own language, for private replies. */
  readonly t: Translate;
  private state: State;
  /** The acknowledgement was refused as a second one, so what Discord shows is not known. */
  private contested = false;
  private hasUsedPrompt = false;
  private lastTold: string = ORIGINAL;
  private sending: Promise<unknown> = Promise.resolve();
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly transport: Transport,
    readonly interaction: Interaction,
    readonly shardId: number,
    readonly arrivedAt: number,
    private readonly onAcknowledged: () => void,
    handover?: Handover,
  ) {
    this.state = handover?.answered ?? 'fresh';
    this.caller = new Caller(interaction);
    this.t = translator(interaction.locale);
    this.timer = setTimeout(() => this.defer(), Math.max(0, PATIENCE_MS - (handover?.heldMs ?? 0)));
  }

  get id(): string {
    return this.interaction.id;
  }

  /** The message whose button or select was used; null for a command. */
  get clicked(): APIMessage | null {
    return this.interaction.type === InteractionType.MessageComponent ? this.interaction.message : null;
  }

  /** What was chosen in the select that was used. */
  get picked(): readonly string[] {
    const { data } = this.interaction;
    return 'values' in data ? data.values : [];
  }

  get isAlive(): boolean {
    return this.state !== 'dead';
  }

  /** Whether the token's first message is some other one than the next to be posted. */
  get hasOriginal(): boolean {
    return this.state === 'clicked' || this.state === 'replied';
  }

  /** Whether Discord has taken an acknowledgement from this process, and from no other. */
  get isOursAlone(): boolean {
    return this.state !== 'fresh' && this.state !== 'dead' && !this.contested;
  }

  /** For editing a message of this interaction later: by default, the one that its first answer makes or changes. */
  editToken(target: string = ORIGINAL): EditToken {
    return { token: this.interaction.token, target, expiresAt: this.arrivedAt + TOKEN_LIFE };
  }

  /** Acknowledges, unless that is done. A command defers privately, since it may yet be refused. Never rejects. */
  defer(): Promise<void> {
    return this.inTurn(async () => {
      if (this.state !== 'fresh') return;
      const placeholder = { body: { flags: MessageFlags.Ephemeral } };
      await (this.clicked
        ? this.acknowledge(InteractionResponseType.DeferredMessageUpdate, 'clicked')
        : this.acknowledge(InteractionResponseType.DeferredChannelMessageWithSource, 'placeholder', placeholder));
    }).catch(() => {
      // The answer that follows tries again or reports the failure.
    });
  }

  /** A command that was carried out with nothing new to show, or it would be left "thinking" for good. */
  async confirmIfSilent(): Promise<void> {
    if (!this.clicked && (this.state === 'fresh' || this.hasPlaceholder)) await this.say('notice.done');
  }

  /** Ends the exchange, with a bare acknowledgement if nothing else was said. */
  async finish(): Promise<void> {
    if (this.state === 'fresh') await this.defer();
    clearTimeout(this.timer);
  }

  /** Another process heard the same interaction, and is the one that answers. */
  leaveToOtherProcess(): void {
    this.state = 'dead';
  }

  /** A new private message. */
  tell(message: Message): Promise<void> {
    return this.inTurn(async () => {
      if (this.state === 'dead') return;
      const payload = toPayload(message, 'private');
      if (this.state === 'fresh') {
        await this.acknowledge(InteractionResponseType.ChannelMessageWithSource, 'replied', payload);
      } else if (this.state === 'placeholder') {
        await this.fillPlaceholder(message);
      } else {
        this.lastTold = (await this.followUp(payload)).id;
      }
    });
  }

  say(key: MessageKey, values?: Values): Promise<void> {
    return this.tell(notice(this.t(key, values)));
  }

  /**
   * Says that something has failed. The answer may be showing all the same, if its confirmation was lost or another process
   * gave it. So this is a follow-up, which fills a placeholder that is still there and replaces nothing else.
   */
  apologise(key: MessageKey): Promise<void> {
    return this.inTurn(async () => {
      if (this.state === 'placeholder') this.state = 'replied';
    }).then(() => this.say(key));
  }

  /** Replaces what `tell` sent last. */
  retell(message: Message): Promise<void> {
    return this.inTurn(async () => {
      if (this.state !== 'dead') await this.edit(this.lastTold, message);
    });
  }

  /** Replaces the clicked message. False if this interaction cannot. */
  update(message: Message): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.state === 'fresh') {
        await this.acknowledge(InteractionResponseType.UpdateMessage, 'clicked', toPayload(message, 'edit'));
        if (!this.contested) return true;
      }
      // Another process may have answered with a new message, which the token would edit instead.
      if (this.state === 'clicked' && this.contested && (await this.original()).id !== this.clicked?.id) {
        this.state = 'replied';
      }
      if (this.state !== 'clicked') return false;
      await this.edit(ORIGINAL, message);
      return true;
    });
  }

  /** A private answer that takes the place of the private message it was asked from, if there is one. */
  async respond(message: Message): Promise<void> {
    // An earlier tap on the same message may have deleted it.
    const ifGone = (error: unknown): Promise<boolean> =>
      codeOf(error) === RESTJSONErrorCodes.UnknownMessage ? Promise.resolve(false) : Promise.reject(error);
    const replaced = this.clicked !== null && isPrivate(this.clicked) && (await this.update(message).catch(ifGone));
    if (!replaced) await this.tell(message);
  }

  /** The clicked message has been used, and is to be deleted if it is private. Whatever is said next is a new message. */
  async closePrompt(): Promise<void> {
    if (!this.clicked || !isPrivate(this.clicked)) return;
    await this.defer();
    await this.inTurn(async () => {
      // If another process has answered, the token may lead to that answer instead.
      if (this.state !== 'clicked' || this.contested) return;
      this.state = 'replied';
      this.hasUsedPrompt = true;
    });
  }

  /** The board slides down into a deleted prompt's place, so the wait keeps a double tap from landing on its keys. */
  async deleteUsedPrompt(afterMs: number = DOUBLE_TAP_MS): Promise<void> {
    if (!this.hasUsedPrompt) return;
    await sleep(afterMs);
    await this.deleteOriginal();
  }

  /** A new public message. Null if this interaction cannot send one. */
  post(message: Message | Ping): Promise<Posted | null> {
    return this.inTurn(async () => {
      if (this.state === 'dead') return null;
      if (this.state === 'fresh') return this.reply(message);
      const posted = await this.followUp(toPayload(message, 'public'));
      return { id: posted.id, token: this.editToken(posted.id), isPrivate: isPrivate(posted) };
    });
  }

  private async reply(message: Message | Ping): Promise<Posted | null> {
    const type = InteractionResponseType.ChannelMessageWithSource;
    const result = await this.acknowledge(type, 'replied', toPayload(message, 'public'), true);
    const posted = result?.resource?.message ?? (await this.original());
    if (this.contested) {
      // It may be another process's answer, made at another time or in private.
      if (isPrivate(posted) && !this.caller.isForcedPrivate) return null;
      if ('components' in message) await this.edit(ORIGINAL, message);
    }
    const wasForced = result?.interaction?.response_message_ephemeral ?? false;
    return { id: posted.id, token: this.editToken(), isPrivate: wasForced || isPrivate(posted) };
  }

  private async acknowledge(
    type: InteractionResponseType,
    next: State,
    payload?: Payload,
    withResponse: boolean = false,
  ): Promise<CallbackResult | null> {
    let result: CallbackResult | null = null;
    try {
      result = await this.transport.withToken(
        'POST',
        Routes.interactionCallback(this.id, this.interaction.token),
        { body: { type, data: payload?.body }, files: payload?.files },
        withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined,
      );
    } catch (error) {
      // The library retries a request whose answer was lost, so "already acknowledged" may well mean "by us".
      this.contested = codeOf(error) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
      if (codeOf(error) === RESTJSONErrorCodes.UnknownInteraction) this.state = 'dead';
      if (!this.contested) throw error;
    }
    this.state = next;
    clearTimeout(this.timer);
    this.onAcknowledged();
    return result;
  }

  private get hasPlaceholder(): boolean {
    return this.state === 'placeholder' || this.state === 'public-placeholder';
  }

  private async fillPlaceholder(message: Message): Promise<void> {
    await this.edit(ORIGINAL, message);
    this.state = 'replied';
  }

  private original(): Promise<APIMessage> {
    return this.send('GET', this.route(ORIGINAL));
  }

  private edit(target: string, message: Message): Promise<unknown> {
    return this.send('PATCH', this.route(target), toPayload(message, 'edit'));
  }

  /** Straight after a deferral it would become the placeholder, and as private or public as that, so that is filled first. */
  private async followUp(payload: Payload): Promise<APIMessage> {
    const { hasPlaceholder, interaction } = this;
    if (hasPlaceholder) await this.fillPlaceholder(notice('…'));
    try {
      return await this.send('POST', Routes.webhook(interaction.application_id, interaction.token), payload);
    } finally {
      if (hasPlaceholder) await this.deleteOriginal();
    }
  }

  /** It may be gone already, and one that stays does no harm. */
  private async deleteOriginal(): Promise<void> {
    await this.transport.withToken('DELETE', this.route(ORIGINAL)).catch(() => null);
  }

  /** Discord punishes repeated use of a token that it has refused. */
  private send(method: 'GET' | 'PATCH' | 'POST', route: `/${string}`, payload?: Payload): Promise<APIMessage> {
    return this.transport.withToken<APIMessage>(method, route, payload).catch((error: unknown) => {
      const code = codeOf(error);
      if (code === RESTJSONErrorCodes.UnknownWebhook || code === RESTJSONErrorCodes.InvalidWebhookToken)
        this.state = 'dead';
      throw error;
    });
  }

  private route(target: string): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token, target);
  }

  /** The timer and the handler both answer, and must never overlap. */
  private inTurn<T>(send: () => Promise<T>): Promise<T> {
    const sent = this.sending.then(send, send);
    this.sending = sent;
    return sent;
  }
}
