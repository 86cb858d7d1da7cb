// Random games and actions, for property tests.
import fc from 'fast-check';

export const starts = fc.oneof(
  fc.record({
    kind: fc.constant('tictactoe'),
    options: fc.record({ size: fc.integer({ min: 3, max: 9 }), style: fc.constantFrom(undefined, 'text') }),
  }),
  fc.record({
    kind: fc.constant('gomoku'),
    options: fc
      .tuple(
        fc.constantFrom({}, { ruleSet: 'renju', pace: '5+5' }, { ruleSet: 'standard', opening: 'swap2' }),
        fc.record({
          size: fc.constantFrom(9, 15, 19),
          controls: fc.constantFrom('window', 'window', 'cursor'),
          rated: fc.boolean(),
        }),
      )
      .map(([rules, rest]) => ({ ...rules, ...rest })),
  }),
);
export const actions = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constant('move'),
      move: fc.oneof(fc.integer({ min: -1, max: 80 }), fc.constantFrom(40, 112, 180)),
      key: fc.option(fc.nat(24)),
      confirmFirst: fc.constantFrom(false, false, false, true),
    }),
  },
  fc.record({ type: fc.constant('pick-column'), column: fc.option(fc.nat(19)) }),
  fc.record({ type: fc.constant('step'), arrow: fc.constantFrom('left', 'up', 'down', 'right') }),
  fc.record({ type: fc.constant('choose'), choice: fc.constantFrom('x', 'o', 'add') }),
  fc.record({ type: fc.constant('offer'), kind: fc.constantFrom('draw', 'undo') }),
  fc.record({ type: fc.constant('answer'), offerId: fc.constant(1), accepted: fc.boolean() }),
);
