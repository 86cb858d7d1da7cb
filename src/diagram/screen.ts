// The one way in which a position is shown: its diagram, its words, the keys that enter a move, and other buttons.
import { type Line, type Message, type Part, text } from '../discord/components.js';
import { blamesContent } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { sendWithFallback } from '../discord/fallback.js';
import type { Translate } from '../i18n/index.js';
import { keyRows } from './controls.js';
import type { Diagram, Keypad } from './diagram.js';
import { windowOf } from './window.js';

/** With `buttons`, the keys are the board. A look that has no picture is drawn as text instead. */
export const STYLES = ['buttons', 'text', 'picture'] as const;
export type Style = (typeof STYLES)[number];

export interface BoardScreen extends Diagram {
  readonly t: Translate;
  readonly style: Style;
  /** Begins a picture's alt text. */
  readonly title: string;
  readonly heading?: string;
  /** What changes from move to move. What the player must do now comes last. */
  readonly state: readonly Line[];
  readonly keypad?: Keypad;
  readonly controls: readonly Part[];
  /** The same with X and O, in case Discord rejects a server's emoji. */
  readonly withPlainMarks?: () => BoardScreen;
}

export async function drawScreen(screen: BoardScreen, mayAttach: boolean): Promise<Message> {
  const { t, look, style, heading = null, keypad } = screen;
  const window = keypad && !look.keys ? windowOf(screen, keypad) : undefined;
  const keys = keypad && (window ? keyRows(t, screen, keypad, window) : look.keys?.(t, screen, keypad));
  const controls = [...(keys ?? []), ...screen.controls];
  const overlay = { ...screen.overlay, window: window?.frame, picked: keypad?.pickedColumn ?? undefined };
  const diagram = { position: screen.position, look, overlay };
  const state = [...screen.state, ...(look.notes?.(t, diagram, keypad) ?? [])];
  if (style === 'buttons') return { components: [text(heading, ...state), ...controls] };
  const picture = style === 'picture' && mayAttach ? await look.picture?.(t, diagram, screen.title) : undefined;
  const drawn = picture ? [] : look.textBoard(t, diagram);
  // A board and a window of keys nearly fill a phone, so no words go between them.
  const [above, below] = window ? [[heading, ...state], []] : [[heading], state];
  const words = (lines: readonly Line[]): Part[] => (lines.some(Boolean) ? [text(...lines)] : []);
  return {
    files: picture?.files,
    components: [...words([...above, ...drawn]), ...(picture?.components ?? []), ...words(below), ...controls],
  };
}

/** Falls back to text if the picture cannot be drawn. */
export function drawOrFallBack(screen: BoardScreen, mayAttach: boolean): Promise<Message> {
  return drawScreen(screen, mayAttach).catch(() => drawScreen(screen, false));
}

/** Falls back to text if the picture cannot be drawn or attached, and to X and O if Discord rejects the marks. */
export function sendScreen<Sent>(
  screen: BoardScreen,
  mayAttach: boolean,
  send: (message: Message) => Promise<Sent>,
): Promise<Sent> {
  const draw = (withPicture: boolean): Promise<Message> => drawOrFallBack(screen, withPicture);
  return sendWithFallback(mayAttach, draw, send).catch((error: unknown) => {
    if (!screen.withPlainMarks || !blamesContent(error)) throw error;
    return sendScreen(screen.withPlainMarks(), mayAttach, send);
  });
}

export async function showScreen(
  exchange: Exchange,
  how: 'tell' | 'retell' | 'respond' | 'post',
  screen: BoardScreen,
): Promise<void> {
  await sendScreen<unknown>(screen, exchange.caller.mayAttach, (message) => exchange[how](message));
}
