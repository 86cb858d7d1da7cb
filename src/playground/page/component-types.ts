import type { ComponentType } from 'discord.js';

/** The browser cannot load discord.js, so its numbers are repeated here and the compiler checks them. */
export const Type = {
  ActionRow: 1,
  Button: 2,
  StringSelect: 3,
  RoleSelect: 6,
  ChannelSelect: 8,
  Section: 9,
  TextDisplay: 10,
  MediaGallery: 12,
  File: 13,
  Separator: 14,
} as const satisfies { [Name in keyof typeof ComponentType]?: (typeof ComponentType)[Name] };
