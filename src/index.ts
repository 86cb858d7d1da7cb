// Everything that the package promises to keep.
import './kinds/fourinarow/rules.js';
import './kinds/gomoku/rules.js';
import './kinds/ultimate/rules.js';
import './kinds/vanishing/rules.js';

export { type Attachment, type AttachOptions, attach, type StartOptions } from './attach.js';
export type { DailySolved, GameEnd, Leaderboard, MemberStats, Scope, TournamentEnd } from './bot/host-types.js';
export {
  type Ban,
  banAt,
  type Cell,
  createPosition,
  formatMove,
  legalPoints,
  type Move,
  type MoveRefusal,
  type Notation,
  PASS,
  type Point,
  type Position,
  parseMove,
  play,
  type Result,
  type Rules,
  type Side,
} from './engine/index.js';
