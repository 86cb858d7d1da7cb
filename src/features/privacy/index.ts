// Erasure: of a member who asks, and of a place that has been idle for long. Each feature erases its own rows.
import { click, command } from '../../discord/handlers.js';
import type { Feature } from '../feature.js';
import { askToForget, forget } from './forget.js';
import { IDS } from './ids.js';
import type { PrivacyParts } from './parts.js';
import { leftovers, retention } from './retention.js';

export { eraseMember, readMemberId, resignUnseen } from './erase-member.js';
export { forgetMember } from './forget.js';

export const privacy: Feature<PrivacyParts> = {
  commands: [command('game forget', {}, askToForget)],
  clicks: [click(IDS.forget, forget)],
  sweepers: (parts) => [retention(parts), leftovers(parts)],
};
