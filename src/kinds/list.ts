import { fourinarow } from './fourinarow/index.js';
import { gomoku } from './gomoku/index.js';
import type { Kind, KindCommand } from './kind.js';
import { tictactoe } from './tictactoe/index.js';

/** Every kind of game that has a command. The first is an embedder's default. */
export const KIND_LIST: readonly Kind<KindCommand>[] = [tictactoe, fourinarow, gomoku];
