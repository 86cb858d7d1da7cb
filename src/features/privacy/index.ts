// Erasure: of a member who asks, and of a place that has been idle for long. Each feature erases its own rows.
import { click, command } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { askToForget, FORGET_ID, type ForgetParts, forget } from './forget.js';
import { leftovers, type RetentionParts, retention } from './retention.js';

export { eraseMember, readMemberId, resignUnseen } from './erase-member.js';
export { forgetMember } from './forget.js';

export const privacy: Feature<ForgetParts & RetentionParts> = {
  commands: [command('game forget', {}, askToForget)],
  clicks: [click(FORGET_ID, forget)],
  sweepers: (parts) => [retention(parts), leftovers(parts)],
};
