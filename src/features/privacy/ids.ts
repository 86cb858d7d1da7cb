import { declareId } from '../../discord/ids.js';

export const IDS = { forget: declareId('forget', {}) };
