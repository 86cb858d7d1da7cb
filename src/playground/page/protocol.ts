// What the page and its server say to each other. Types only, so that both sides can import it.
import type { CommandNode } from '../stand-in/command-limits.js';
import type { Message, Role } from '../stand-in/model.js';

export interface Named {
  id: string;
  name: string;
}

export interface PageMember extends Named {
  locale: string;
  color: number;
  managesServer: boolean;
  /** The last one in each channel and thread, oldest first. */
  pings: Ping[];
}

export interface Ping {
  channelId: string;
  messageId: string;
}

export interface PageThread extends Named {
  parentId: string;
  archived: boolean;
}

export type PageMessage = Omit<Message, 'attachments'> & {
  attachments: { filename: string; url: string; contentType: string; size: number; description?: string }[];
};

/** What one member sees. */
export interface PageState {
  /** Rises with every change, since states arrive over more than one connection. */
  revision: number;
  bot: Named;
  members: PageMember[];
  roles: Role[];
  channels: Named[];
  /** Oldest first. */
  threads: PageThread[];
  viewer: PageMember;
  commands: CommandNode[];
  /** The entries of the Apps menus. */
  menus: CommandNode[];
  messages: PageMessage[];
  mostFileBytes: number;
}

/** The file picked for an attachment option. */
export interface PageFile {
  option: string;
  name: string;
  base64: string;
}

export interface ActionResult {
  state: PageState;
  error?: string;
}
