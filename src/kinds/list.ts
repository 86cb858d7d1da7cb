import { fourinarow } from './fourinarow/index.js';
import { gomoku } from './gomoku/index.js';
import type { Kind } from './kind.js';
import { tictactoe } from './tictactoe/index.js';

/** Every kind of game. The first is an embedder's default. */
export const KIND_LIST: readonly Kind[] = [tictactoe, fourinarow, gomoku];
