import { expect, test } from 'vitest';
import { sendScreen } from '../../src/diagram/screen.js';
import { createPosition } from '../../src/engine/index.js';
import { translator } from '../../src/i18n/index.js';
import { stonesLook } from '../../src/kinds/gomoku/drawing.js';
import { textOf } from '../support/reading.js';

test('a picture that cannot be drawn is sent as text', async () => {
  const sent = (size) => {
    const position = createPosition({ size, line: 5, ruleSet: 'freestyle' });
    const look = stonesLook(position.rules);
    const screen = { t: translator('en-US'), position, look, overlay: {}, style: 'picture', state: [], controls: [] };
    return sendScreen(screen, true, async (message) => [message.files?.length, textOf(message).includes('```')]);
  };
  // No picture is smaller than 9×9.
  expect([await sent(9), await sent(7)]).toEqual([
    [1, false],
    [undefined, true],
  ]);
});
